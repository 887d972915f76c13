// Starts the wasm in which computer players think.
importScripts("cairn-worker.js");

/** The opcodes of a function's body that has no locals and only traps. */
const [UNREACHABLE, END] = [0x00, 0x0b];

/** Where there is no SIMD, as before Safari 16.4, the functions that use it are left blank and unused. */
async function start() {
  const wasm = await fetchBytes("cairn-worker_bg.wasm");
  const hasSimd = WebAssembly.validate(wasm);
  for (const [first, end] of hasSimd ? [] : SIMD_FUNCTIONS) wasm.fill(UNREACHABLE, first, end)[end - 1] = END;
  Object.assign(self, { hasSimd, fetchWeights });
  await wasm_bindgen({ module_or_path: wasm });
}

/**
 * @param {string} game
 * @param {(bytes: Uint8Array) => void} then
 */
function fetchWeights(game, then) {
  fetchBytes(`weights/${game}.bin`).then(then).catch(fail);
}

/** @param {string} file */
async function fetchBytes(file) {
  const response = await fetch(file);
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** @param {unknown} error which the page hears of if it is thrown, but not from a rejected promise */
function fail(error) {
  setTimeout(() => {
    throw error;
  });
}

start().catch(fail);
