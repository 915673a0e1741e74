// Answers each message with the library's reply or refusal, or with a word for why the module has failed.

import init, { answer } from "./wasm.js";

/** As long as `sudoku play` allows. */
const LONGEST_SECONDS = 20;

const fault = init({ module_or_path: new URL("wasm_bg.wasm", import.meta.url) }).then(
  () => "",
  // A file that did not arrive fails in another way.
  (error) => (typeof WebAssembly === "undefined" || error instanceof WebAssembly.CompileError ? "too-old" : "failed"),
);

addEventListener("message", async ({ data }) => {
  try {
    postMessage((await fault) || { isRefusal: false, json: answer(data.request, data.language, LONGEST_SECONDS) });
  } catch (thrown) {
    postMessage(typeof thrown === "string" ? { isRefusal: true, json: thrown } : "failed");
  }
});
