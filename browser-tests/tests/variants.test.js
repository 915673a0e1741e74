import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { visit } from "./player.js";
import { SOLUTION, nameOf, sudoku } from "./support.js";

/** Never edit this file: it is what players' browsers hold. A new version gets a new one. */
const VERSION_2 = readFileSync(new URL("../fixtures/saved-game-v2.json", import.meta.url), "utf8");

for (const variant of ["killer", "jigsaw"]) {
  test(`a ${variant} from the opening screen is won, across a reload`, async (t) => {
    const player = await visit(t, null, { reducedMotion: "reduce" });
    await player.page.getByLabel("Rules").selectOption(variant);
    await player.click("Easy");
    await player.sees("#level", `Easy ${variant}`);
    const record = JSON.stringify(await player.saved());
    assert.equal(JSON.parse(record).version, 2);
    const { puzzle, solution, status } = JSON.parse(sudoku(["solve", "--format", "json"], record));
    assert.deepEqual([status, await player.line()], ["unique", puzzle]);

    for (const [index, digit] of [...solution].entries()) {
      if (index === 40) await player.page.reload();
      if (puzzle[index] !== ".") continue;
      await player.cell(nameOf(index)).click();
      await player.press(digit);
    }
    await player.sees("#victory", "Solved!");
  });
}

test("a pasted link shows its rules, and a broken cage shows as a conflict", async (t) => {
  const player = await visit(t);
  const line = "1.........41.... rules=cage:3:r1c1r1c2,thermo:r2c1r2c2";
  await player.paste(sudoku(["convert", "--format", "f-puzzles", line]));
  await player.sees("#statement", /dashed cage.*thermometer/);
  assert.deepEqual(await player.page.locator("#board .picture text").allTextContents(), ["3"]);
  await player.click("Helper");
  assert.equal(await player.marks("r1c2"), "2");

  await player.write("r1c2", "4");
  await player.sees("#broken", "The cage at r1c1 adds up to 5, not 3.");
  assert.deepEqual(await player.cellsThatAre(".clashed"), ["r1c1", "r1c2"]);
  assert(await player.page.locator("#board .ruler").first().isVisible());
  await player.press("?");
  await player.sees("#hint-text", "Conflict: the cage at r1c1");
});

test("a pasted link keeps its title, its author and its words, as text", async (t) => {
  const player = await visit(t);
  const record = { puzzle: "1.........41....", rules: "cage:3:r1c1r1c2,thermo:r2c1r2c2", title: "<b>Tiny</b>", author: "A setter", description: "Mind the cage." };
  await player.paste(sudoku(["convert", "--format", "f-puzzles"], JSON.stringify(record)));
  await player.settled();
  await player.page.reload();
  await player.sees("#credit", "<b>Tiny</b> by A setter");
  await player.sees("#prose", "Mind the cage.");
});

test("a cage's combinations are shown on request, and follow its digits", async (t) => {
  const player = await visit(t, `.${SOLUTION.slice(1).replace("48", "..")} rules=cage:19:r1c1r1c2r1c3`);
  await player.set("Show a cage's combinations");
  await player.sees("#sums", /^19 = 2 ?\+ ?8 ?\+ ?9/);
  const sets = async () => (await player.page.textContent("#sums")).split("=")[1].split(",").map((it) => it.replace(/\D/g, ""));
  assert.deepEqual((await sets()).sort(), ["289", "379", "469", "478", "568"]);
  await player.write("r1c1", "7");
  await player.page.locator("#sums", { hasNotText: "2" }).waitFor();
  assert.deepEqual((await sets()).sort(), ["379", "478"]);
});

test("a jigsaw's regions show their numbers during a hint", async (t) => {
  const player = await visit(t, sudoku(["generate", "--rules", "jigsaw", "--size", "6", "--seed", "1"]));
  const numbers = player.page.locator("#board .region-numbers");
  await numbers.waitFor({ state: "attached" });
  assert(await numbers.isHidden());
  await player.click("Hint");
  await numbers.waitFor();
  assert.equal(await numbers.textContent(), "123456");
});

test("a version 2 record opens, and its hints and its solver follow the rules", async (t) => {
  const player = await visit(t);
  await player.openWith({ "sudoku.game": VERSION_2 });
  assert.deepEqual([await player.line(), await player.marks("r1c2")], ["5".padEnd(25, "."), "23"]);
  await player.page.locator("#board .picture").waitFor();
  await player.press("?");
  await player.sees("#hint-title", "Where to look");
  await player.press("Escape");

  await player.click("Watch the solver");
  await player.page.locator("#speed").fill("10");
  await player.click("Play");
  await player.sees("#narration", "Solved.");
  assert.equal(await player.line("#solver-board"), JSON.parse(sudoku(["solve", "--format", "json"], VERSION_2)).solution);
  assert(await player.page.getByRole("radio", { name: /rescanning/ }).isDisabled());
});

test("a samurai from the opening screen is moved about in, hinted and won", async (t) => {
  const player = await visit(t, null, { reducedMotion: "reduce" });
  await player.page.getByLabel("Rules").selectOption("samurai");
  await player.click("Easy");
  await player.sees("#statement", "five overlapping grids");
  const record = JSON.stringify(await player.saved());
  const { puzzle, solution } = JSON.parse(sudoku(["solve", "--format", "json"], record));
  assert.deepEqual([JSON.parse(record).version, await player.line()], [3, puzzle]);

  await player.cell("r1c9").click();
  await player.press("ArrowRight");
  assert.equal(await player.active(), "r1c13");
  await player.press("?", "Enter");
  await player.sees("#hint-text", / of the .* grid/);
  await player.press("Escape");

  const names = await player.page.locator("#board .cell").evaluateAll((all) => all.map((it) => it.dataset.cell));
  for (const [index, name] of names.entries()) {
    if (puzzle[index] !== ".") continue;
    await player.cell(name).focus();
    await player.press(solution[index]);
  }
  await player.sees("#victory", "Solved!");
});

test("a version 3 record opens with its grids and its letters", async (t) => {
  const player = await visit(t);
  const record = readFileSync(new URL("../fixtures/saved-game-v3.json", import.meta.url), "utf8");
  await player.openWith({ "sudoku.game": record });
  await player.sees("#statement", "The symbols are D, O, R and W.");
  const { puzzle, solution } = JSON.parse(sudoku(["solve", "--format", "json"], record));
  assert.equal(await player.line(), puzzle);
  await player.press(solution[puzzle.indexOf(".")].toLowerCase());
  assert.equal(await player.line(), puzzle.replace(".", solution[puzzle.indexOf(".")]));
});
