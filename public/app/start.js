// Waits for the wasm and the words, and hands the screen to them.
import init from "./cairn-app.js";
import { loadFaces, showFace, showKeptFace } from "./faces.js";
import { withstandTranslation } from "./translation.js";
import { keepOffline, onUpdate } from "./updates.js";
import { keepAwake } from "./wake-lock.js";
import { loadedWords, loadWords } from "./words.js";

const { firstLanguage, wasm, showIncomplete } = window.cairnBoot;
window.cairnDevice = { keepAwake, onUpdate, loadWords, loadedWords, showFace, showKeptFace, firstLanguage: () => firstLanguage };
withstandTranslation();
init({ module_or_path: Promise.all([loadWords(firstLanguage), loadFaces()]).then(() => wasm) })
  .catch((/** @type {unknown} */ error) => showIncomplete(String(error)))
  // Also after a fault: an update may be its cure.
  .then(keepOffline);
