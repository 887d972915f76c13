// Waits for the wasm and the words, and hands the screen to them.
import init from "./cairn-app.js";
import { loadFaces, showFace, showKeptFace } from "./faces.js";
import { loadLater } from "./later.js";
import { withstandTranslation } from "./translation.js";
import { keepOffline, onUpdate } from "./updates.js";
import { keepAwake } from "./wake-lock.js";
import { loadedWords, loadFirstWords, loadWords } from "./words.js";

const { firstLanguage, wasm, showIncomplete } = window.cairnBoot;
/** @type {Promise<typeof import("./sound.js")> | undefined} */
let sound;
let hasTapped = false;
for (const type of ["click", "keydown"]) addEventListener(type, () => (hasTapped = true), { capture: true, once: true });

window.cairnDevice = {
  keepAwake,
  onUpdate,
  loadLater: () => Promise.all([loadLater(), loadWords(firstLanguage)]),
  loadWords,
  loadedWords,
  showFace,
  showKeptFace,
  firstLanguage: () => firstLanguage,
  // Where sound cannot be had, the game goes on in silence.
  playSounds(names, volume, vibrates) {
    if (hasTapped) (sound ??= import("./sound.js")).then(({ play }) => play(names.split(" "), volume, vibrates)).catch(() => undefined);
  },
  setVolume: (volume) => void sound?.then(({ setVolume }) => setVolume(volume), () => undefined),
  drawPicture: async (result, name) => (await import("./picture.js")).drawPicture(result, name),
};
// A first visit asks for the fonts only once its page is drawn. Later ones have them at hand.
if ("serviceWorker" in navigator && navigator.serviceWorker.controller) document.fonts.forEach((font) => void font.load().catch(() => undefined));
withstandTranslation();
init({ module_or_path: Promise.all([loadFirstWords(firstLanguage), loadFaces()]).then(() => wasm) })
  .catch((/** @type {unknown} */ error) => showIncomplete(String(error)))
  // Also after a fault: an update may be its cure.
  .then(keepOffline);
