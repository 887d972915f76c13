// Starts the wasm in which computer players think.
importScripts("cairn-worker.js");

wasm_bindgen({ module_or_path: "cairn-worker_bg.wasm" }).catch((/** @type {unknown} */ error) => {
  // The page hears of a thrown error, but not of a rejected promise.
  setTimeout(() => {
    throw error;
  });
});
