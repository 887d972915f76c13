// Loads the wasm and hands the screen to it.
import init from "./cairn-app.js";
import { keepOffline, onUpdate } from "./updates.js";
import { keepAwake } from "./wake-lock.js";

window.cairnDevice = { keepAwake, onUpdate };
init({ module_or_path: new URL("cairn-app_bg.wasm", import.meta.url) })
  .catch((/** @type {unknown} */ error) => window.cairnBoot.showIncomplete(String(error)))
  // Also after a fault: an update may be its cure.
  .then(keepOffline);
