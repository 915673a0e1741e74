// The entry for a page or a Worker, which fetches the engine from beside this file.

import { load } from "./calls.js";

export * from "./calls.js";

const url = new URL("./wasm_bg.wasm", import.meta.url);

if ("DedicatedWorkerGlobalScope" in globalThis) {
  // A Worker drops the messages that come while its modules wait, so it must not.
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.responseType = "arraybuffer";
  request.send();
  load(request.response);
} else {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} could not be fetched: ${response.status}`);
  const bytes = await response.arrayBuffer();
  // Where it cannot be compiled, `load` says why.
  load((await globalThis.WebAssembly?.compile(bytes).catch(() => undefined)) ?? bytes);
}
