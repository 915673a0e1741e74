// The page follows the browser's language.

import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE, visit } from "./player.js";

const KILLER = "..4.3......2.1.. rules=cage:3:r1c1r1c2";

test("a Spanish browser gets its menu, rules, hints and refusals in Spanish", async (t) => {
  const player = await visit(t, undefined, { ...PHONE, locale: "es-MX" });
  assert.equal(await player.page.locator("html").getAttribute("lang"), "es");
  const paste = async (text) => {
    await player.page.getByLabel("O pega un sudoku").fill(text);
    await player.click("Jugar este sudoku");
  };
  await paste("11..............");
  await player.sees("#paste-error", "el 1 se repite en la fila 1");
  await paste(KILLER);
  await player.sees("#statement", "Las cifras de una jaula");
  await player.click("Pista");
  await player.sees("#hint-text", "Fíjate en");
  assert.equal(await player.cell("r1c3").getAttribute("aria-label"), "Fila 1, columna 3: 4, inicial");
  // The saved game can be opened in any other language.
  assert.equal((await player.saved()).level, "easy 4x4 variant");
  assert.equal(await player.page.locator("#level").textContent(), "Fácil 4x4 Variante");
});

test("a language with no catalogue gets English", async (t) => {
  const player = await visit(t, KILLER, { locale: "fi" });
  await player.sees("#statement", "Digits in a dashed cage");
  await player.click("Hint");
});

for (const locale of ["de", "es"]) {
  test(`no word of the game runs out of its button or off a phone, in ${locale}`, async (t) => {
    const player = await visit(t, KILLER, { ...PHONE, locale });
    const spills = (all) => all.filter((it) => it.scrollWidth > it.clientWidth + 1).map((it) => it.textContent);
    assert.deepEqual(await player.page.locator("#main, #play button").evaluateAll(spills), []);
  });
}
