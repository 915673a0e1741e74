// `node build.js` builds the npm tarball in target/packages, and `node build.js site` the static game
// in target/site. Each prints the path of what it built.

import { execFileSync, execSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

const here = import.meta.dirname;
const root = resolve(here, "../..");
const [built, staged, packages, site] = ["wasm", "npm", "packages", "site"].map((it) => join(root, "target", it));

const build = { package: buildTarball, site: buildSite }[process.argv[2] ?? "package"];
if (!build) throw new Error("expected package or site");
console.log(await build());

/**
 * Starts `folder` afresh, with the module and its glue in it.
 * @param {"package" | "game"} feature
 * @param {string} folder
 */
function buildModule(feature, folder) {
  /** @type {(args: string[], env?: object) => unknown} */
  const cargo = (args, env) =>
    execFileSync("cargo", args, { cwd: here, env: { ...process.env, CARGO_TARGET_DIR: built, ...env }, stdio: [0, 2, 2] });
  const module = ["-p", "sudoku-wasm", "--no-default-features", "--features", feature, "--target", "wasm32-unknown-unknown"];
  // WebAssembly cannot detect its vector instructions at run time.
  cargo(["build", "--locked", "--profile", "wasm", ...module], { RUSTFLAGS: "-C target-feature=+simd128" });
  rmSync(folder, { recursive: true, force: true });
  cargo(["run", "--locked", "-p", "sudoku-glue", "--", join(built, "wasm32-unknown-unknown/wasm/sudoku_wasm.wasm"), folder]);
}

function buildTarball() {
  buildModule("package", staged);
  const base64 = readFileSync(join(staged, "wasm_bg.wasm"), "base64");
  writeFileSync(join(staged, "wasm-base64.js"), `export default "${base64}";\n`);
  writeFileSync(join(staged, "wasm-base64.d.ts"), "declare const base64: string;\nexport default base64;\n");
  cpSync(join(here, "package"), staged, { recursive: true });
  cpSync(join(here, "README.md"), join(staged, "README.md"));
  for (const name of ["LICENSE-APACHE", "LICENSE-MIT"]) cpSync(join(root, name), join(staged, name));
  mkdirSync(packages, { recursive: true });
  const name = execSync("npm pack --silent --pack-destination ../packages", { cwd: staged, encoding: "utf8" });
  return join(packages, name.trim());
}

/** The page of `sudoku play`, with a Worker in the server's place and the means to work offline. */
async function buildSite() {
  buildModule("game", site);
  // The types are for checking `site/`, and not for a browser.
  for (const name of readdirSync(site).filter((it) => it.endsWith(".ts"))) renameSync(join(site, name), join(built, name));
  for (const folder of [join(root, "sudoku-cli/web"), join(here, "site")]) cpSync(folder, site, { recursive: true });
  writeFileSync(join(site, "words.json"), await pageWords());
  const links = '<link rel="manifest" href="manifest.json">\n  <link rel="apple-touch-icon" href="icon-192.png">';
  edit("index.html", (page) => page.replace("</head>", `  ${links}\n</head>`));

  const files = readdirSync(site).sort();
  const hash = files.reduce((hash, name) => hash.update(readFileSync(join(site, name))), createHash("sha256"));
  const release = { version: hash.digest("hex").slice(0, 16), files };
  edit("service-worker.js", (script) => `const RELEASE = ${JSON.stringify(release)};\n\n${script}`);
  return site;
}

/** The page shows its menu before the module has loaded, so its words are a file of their own. */
async function pageWords() {
  // Node takes the glue for a module only under this ending.
  const glue = join(built, "wasm.mjs");
  cpSync(join(site, "wasm.js"), glue);
  const engine = await import(pathToFileURL(glue).href);
  engine.initSync({ module: readFileSync(join(site, "wasm_bg.wasm")) });
  return engine.words();
}

/**
 * @param {string} name
 * @param {(text: string) => string} change
 */
function edit(name, change) {
  writeFileSync(join(site, name), change(readFileSync(join(site, name), "utf8")));
}
