/** The module that wasm-bindgen writes beside the scripts of public/app/. */
export default function init(options: { module_or_path: URL | Promise<Response> }): Promise<unknown>;
