// The installed package, under each tool that its users have.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { buildSync } from "esbuild";
import { build, createServer, preview } from "vite";

import { browser } from "../chromium.js";
import { PUZZLE, SOLUTION } from "../support.js";
import { ROOT, project, put } from "./project.js";

const [, example] = /```js\n(.*?)```/s.exec(readFileSync(join(ROOT, "bindings/js/README.md"), "utf8"));
const run = (program, ...args) => execFileSync(program, args, { cwd: project, encoding: "utf8" });

test("the README's example prints what it says", () => {
  put("example.js", example);
  assert.deepEqual(run("node", "example.js").trim().split("\n"), example.match(/(?<=; \/\/ ).*/g));
});

test("TypeScript takes the right calls and refuses the wrong", () => {
  put("typed.ts", `
    import { SudokuError, generate, hint, read, solve, write } from "sudoku-core-wasm";
    const made = generate({ difficulty: ["easy", "hard"], clues: [24, 30], seed: 1n });
    export const texts: string[] = [solve(made), solve([[1, null]]), solve(new Uint8Array(81)), write([made], "csv")];
    export const digit: number | undefined = hint(made.puzzle).steps?.[0].placements?.[0].digit;
    export const solved = read("").flatMap((it) => (it.puzzle === null ? [] : [solve(it)]));
    export const isStuck = (error: unknown) => error instanceof SudokuError && error.status === "gave-up";
    // @ts-expect-error
    generate({ difficulty: "tough" });
    // @ts-expect-error
    solve(81);
  `);
  assert.equal(run("tsc", "--noEmit", "--strict", "--target", "es2022", "--module", "nodenext", "typed.ts"), "");
});

test("a bundle for Node needs no other file", () => {
  put("server.js", `import { solve } from "sudoku-core-wasm"; console.log(solve("${PUZZLE}"));`);
  for (const [format, outfile] of [["esm", "out/server.mjs"], ["cjs", "out/server.cjs"]]) {
    buildSync({ absWorkingDir: project, entryPoints: ["server.js"], bundle: true, platform: "node", format, outfile });
    assert.equal(run("node", outfile).trim(), SOLUTION);
  }
});

test("another host gives the engine itself", () => {
  put("host.js", `
    import { readFileSync } from "node:fs";
    import { load, solve } from "sudoku-core-wasm/unloaded";
    try { solve("${PUZZLE}"); } catch (error) { console.log(error.message); }
    load(new WebAssembly.Module(readFileSync(new URL(import.meta.resolve("sudoku-core-wasm/engine.wasm")))));
    console.log(solve("${PUZZLE}"));
  `);
  assert.match(run("node", "host.js"), new RegExp(`needs load.*\n${SOLUTION}`));
});

test("a host with no WebAssembly is told that it is too old", () => {
  put("old.js", 'delete globalThis.WebAssembly; import("sudoku-core-wasm").catch((error) => console.log(error.message));');
  assert.match(run("node", "old.js"), /needs WebAssembly with vectors/);
});

const VITE = {
  root: project,
  logLevel: "error",
  worker: { format: "es" },
  server: { host: "127.0.0.1", port: 0 },
  preview: { host: "127.0.0.1", port: 0 },
};
const SERVERS = {
  "while developing": async () => (await createServer(VITE)).listen(),
  "once built": () => build(VITE).then(() => preview(VITE)),
};

for (const [when, start] of Object.entries(SERVERS)) {
  test(`a page and its Worker solve through Vite ${when}`, async (t) => {
    put("index.html", '<script type="module" src="page.js"></script><p></p>');
    put("worker.js", 'import { solve } from "sudoku-core-wasm"; onmessage = ({ data }) => postMessage(solve(data));');
    put("page.js", `
      import { solve } from "sudoku-core-wasm";
      const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
      worker.onmessage = ({ data }) => document.querySelector("p").append(solve("${PUZZLE}"), " ", data);
      worker.postMessage("${PUZZLE}");
    `);
    const [server, page] = [await start(), await browser.newPage()];
    t.after(() => page.close().then(() => server.close()));
    await page.goto(server.resolvedUrls.local[0]);
    assert.equal(await page.locator("p:not(:empty)").textContent(), `${SOLUTION} ${SOLUTION}`);
  });
}
