// Starts the wasm in which computer players think.
importScripts("cairn-worker.js");

/** The opcodes of a function's body that has no locals and only traps. */
const [UNREACHABLE, END] = [0x00, 0x0b];

/** Where there is no SIMD, as before Safari 16.4, the functions that use it are left blank and unused. */
async function start() {
  const response = await fetch("cairn-worker_bg.wasm");
  const wasm = new Uint8Array(await response.arrayBuffer());
  const hasSimd = WebAssembly.validate(wasm);
  for (const [first, end] of hasSimd ? [] : SIMD_FUNCTIONS) wasm.fill(UNREACHABLE, first, end)[end - 1] = END;
  Object.assign(self, { hasSimd });
  await wasm_bindgen({ module_or_path: wasm });
}

start().catch((/** @type {unknown} */ error) => {
  // The page hears of a thrown error, but not of a rejected promise.
  setTimeout(() => {
    throw error;
  });
});
