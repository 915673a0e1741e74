// What a player who comes back every day turns on, or comes back for.

import assert from "node:assert/strict";
import { test } from "node:test";

import { visit } from "./player.js";
import { PUZZLE, SOLUTION, blanksOf, nameOf, sudoku } from "./support.js";

const namesWhere = (isWanted) => [...PUZZLE].flatMap((digit, at) => (isWanted(digit, at) ? [nameOf(at)] : []));

test("a digit's twins and its houses light up, once that is asked for, and in later games too", async (t) => {
  const player = await visit(t, PUZZLE);
  await player.write("r1c7");
  assert.deepEqual(await player.cellsThatAre(":is(.twin, .peer)"), []);
  await player.set("Light up");
  await player.page.reload();
  await player.page.locator("#board .peer").first().waitFor();
  assert.deepEqual(await player.cellsThatAre(".twin"), namesWhere((digit) => digit === "2"));
  assert.deepEqual(await player.cellsThatAre(".peer"), namesWhere((_, at) => at < 9 || at % 9 === 6 || (at < 27 && at % 9 > 5)));

  await player.click("Helper");
  await player.click("New game");
  await player.page.locator("#levels [value=easy]").click();
  await player.page.locator("#board .peer .small").first().waitFor();
});

test("the pad shows the digits that are used up", async (t) => {
  const player = await visit(t, `..${SOLUTION.slice(2)}`);
  const left = () => player.page.locator("#pad button:not(.finished)").allTextContents();
  await player.settled();
  assert.deepEqual(await left(), ["4", "7"]);
  await player.write("r1c1", "7");
  assert.deepEqual(await left(), ["4"]);
});

test("a digit is chosen first, and then its cells", async (t) => {
  const player = await visit(t, PUZZLE);
  await player.set("Choose a digit first");
  await player.click("8");
  assert.equal(await player.line(), PUZZLE);
  for (const name of ["r1c3", "r1c7", "r2c1"]) await player.write(name);
  assert.equal(await player.line(), `..8...2.38${PUZZLE.slice(10)}`);
});

test("a drag, Shift and a click, and Shift and an arrow each select more cells, for one move", async (t) => {
  const player = await visit(t, PUZZLE);
  await player.cell("r1c1").hover();
  await player.page.mouse.down();
  await player.cell("r1c2").hover();
  await player.page.mouse.up();
  await player.cell("r1c4").click({ modifiers: ["Shift"] });
  await player.press("Shift+ArrowRight", "Shift+Digit1");
  await player.settled();
  assert.deepEqual(await player.cellsThatAre(":has(.small)"), ["r1c1", "r1c2", "r1c4", "r1c5"]);
  await player.press("Control+z");
  assert.deepEqual(await player.cellsThatAre(":has(.small)"), []);
  await player.write("r5c5");
  assert.deepEqual(await player.cellsThatAre(".active"), ["r5c5"]);
});

test("centre marks, corner marks and colours are saved and undone", async (t) => {
  const player = await visit(t, PUZZLE);
  await player.set("Centre and corner marks", "Cell colours");
  await player.write("r1c1", "Space", "7", "Space", "8");
  await player.write("r1c7");
  await player.click("colour 2");
  await player.page.reload();
  await player.settled();
  assert.deepEqual([await player.marks("r1c1"), await player.cell("r1c1").locator(".corners").textContent()], ["7", "8"]);
  assert.deepEqual(await player.cellsThatAre(".colour-2"), ["r1c7"]);
  await player.press("Control+z", "Control+z");
  assert.deepEqual(await player.cellsThatAre(":is(.colour-2, :has(.corners))"), []);
});

test("a pause hides the board and stops the clock, and a restart can be undone", async (t) => {
  const player = await visit(t, PUZZLE);
  await player.write("r1c1", "7");
  await player.click("Settings");
  await player.click("Pause");
  const time = await player.page.textContent("#timer");
  await player.press("8");
  await player.page.waitForTimeout(1500);
  assert.deepEqual([await player.cell("r1c1").isHidden(), await player.page.textContent("#timer")], [true, time]);
  await player.click("Go on");
  await player.click("Settings");
  await player.click("Restart");
  assert.equal(await player.line(), PUZZLE);
  await player.click("Undo");
  assert.equal(await player.line(), `7${PUZZLE.slice(1)}`);
});

test("the page is dark where the device is, unless the player says otherwise", async (t) => {
  const player = await visit(t, PUZZLE, { colorScheme: "dark" });
  const ink = () => player.cell("r1c7").evaluate((it) => getComputedStyle(it).color);
  assert.equal(await ink(), "rgb(255, 255, 255)");
  await player.click("Settings");
  await player.page.getByLabel("Theme").selectOption("light");
  await player.page.reload();
  assert.equal(await ink(), "rgb(0, 0, 0)");
});

test("a day's puzzle is the same for everyone, and winning it on two days is a streak", async (t) => {
  const [player, friend] = [await visit(t, null, { reducedMotion: "reduce" }), await visit(t)];
  const open = async (who, day) => {
    await who.page.clock.setSystemTime(`${day}T12:00:00`);
    await who.click("Today: easy");
    return who.line();
  };
  const puzzles = [];
  for (const day of ["2027-02-28", "2027-03-01"]) {
    const puzzle = await open(player, day);
    const solution = sudoku(["solve", puzzle]);
    for (const index of blanksOf(puzzle)) {
      await player.cell(nameOf(index)).focus();
      await player.press(solution[index]);
    }
    await player.page.locator("#play-again").click();
    await player.page.locator("#dailies .won").waitFor();
    await player.page.clock.setSystemTime("2027-03-01T12:00:00");
    await player.page.reload();
    puzzles.push(puzzle);
  }
  assert.deepEqual([puzzles[0] === puzzles[1], await open(friend, "2027-03-01")], [false, puzzles[1]]);
  await player.sees("#streak", "days in a row: 2");
  assert.deepEqual([await player.page.locator("#best li").count(), await player.page.locator("#history li").count()], [1, 2]);
});
