/** @param {string} name */
async function get(name) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name}: the server answered ${response.status}`);
  return response;
}

/**
 * Fetches the game, and compiles it as it comes. Throws a `CompileError` in a browser that is too old for it.
 * @param {(fraction: number) => void} onProgress
 */
export async function downloadGame(onProgress) {
  const [description, response] = await Promise.all([get("download.json"), get("shackle.wasm")]);
  /** @type {{bytes: number}} */
  const { bytes } = await description.json();
  let received = 0;
  const counter = new WritableStream({
    write(/** @type {Uint8Array} */ chunk) {
      received += chunk.length;
      onProgress(received / bytes);
    },
  });
  // The response itself is compiled, and not its copy, so that the browser keeps the compiled code.
  const counted = response.clone().body?.pipeTo(counter);
  const [compiled] = await Promise.all([WebAssembly.compileStreaming(response), counted]);
  return compiled;
}
