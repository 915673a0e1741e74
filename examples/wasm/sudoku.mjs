// The JavaScript side of the WebAssembly module. It runs in Node and in browsers.

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} text
 * @property {(seed: bigint, index: bigint, side: number) => number} generate
 * @property {() => number} solve
 */

/** @param {BufferSource} bytes the compiled module */
export async function load(bytes) {
  const { instance } = await WebAssembly.instantiate(bytes);
  const wasm = /** @type {Exports} */ (instance.exports);

  /** @param {number} length */
  function buffer(length) {
    // Growing the memory detaches its old buffer, so ask for the address first.
    const address = wasm.text(length);
    return new Uint8Array(wasm.memory.buffer, address, length);
  }

  /**
   * @param {string} input
   * @param {() => number} job
   */
  function call(input, job) {
    const encoded = new TextEncoder().encode(input);
    buffer(encoded.length).set(encoded);
    const length = job();
    const reply = new TextDecoder().decode(buffer(Math.abs(length)));
    if (length < 0) throw new Error(reply);
    return reply;
  }

  return {
    /** @type {(level: string, seed: bigint, index?: bigint, side?: number) => string} */
    generate: (level, seed, index = 0n, side = 9) => call(level, () => wasm.generate(seed, index, side)),
    /** @type {(puzzle: string) => string} */
    solve: (puzzle) => call(puzzle, wasm.solve),
  };
}
