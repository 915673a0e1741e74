// The entry for a server. Its engine is in a script, since bundlers leave other files behind.

import { load } from "./calls.js";
import engine from "./wasm-base64.js";

export * from "./calls.js";

load(Buffer.from(engine, "base64"));
