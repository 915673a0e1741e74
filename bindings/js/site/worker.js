// Answers each message with the library's reply or refusal, or with null if the module has failed.

import init, { answer } from "./wasm.js";

/** As long as `sudoku play` allows. */
const LONGEST_SECONDS = 20;

const isLoaded = init({ module_or_path: new URL("wasm_bg.wasm", import.meta.url) }).then(() => true, () => false);

addEventListener("message", async ({ data }) => {
  try {
    postMessage((await isLoaded) ? { isRefusal: false, json: answer(data.request, data.language, LONGEST_SECONDS) } : null);
  } catch (thrown) {
    postMessage(typeof thrown === "string" ? { isRefusal: true, json: thrown } : null);
  }
});
