// Loads the wasm and hands the screen to it.
import init from "./cairn-app.js";
import { applyWaitingUpdate, keepOffline, updates } from "./updates.js";
import { keepAwake } from "./wake-lock.js";

async function start() {
  // Nothing is on the screen yet, so this is the one moment when a reload disturbs nobody.
  if (await applyWaitingUpdate()) return;
  window.cairnDevice = { keepAwake, ...updates };
  await init({ module_or_path: new URL("cairn-app_bg.wasm", import.meta.url) });
}

start()
  .catch((/** @type {unknown} */ error) => window.cairnBoot.showIncomplete(String(error)))
  // Also after a fault: an update may be its cure.
  .then(keepOffline);
