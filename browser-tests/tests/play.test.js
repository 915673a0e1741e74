import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE, visit } from "./player.js";
import { PUZZLE, SOLUTION, blanksOf, nameOf, possible, sudoku } from "./support.js";

/** Names what the eye would call a computed colour. */
function hue(colour) {
  const [red, green, blue] = colour.match(/\d+/g).map(Number);
  if (red + green + blue === 0) return "black";
  if (red + green + blue === 765) return "white";
  if (red > 230 && green > 130 && green < 200 && blue < 100) return "orange";
  if (blue > 150 && red > 80 && green < 70) return "purple";
  if (red > 150 && green < 60 && blue < 60) return "red";
  return red > 240 && green > 190 && green < 230 && Math.abs(green - blue) < 10 ? "light red" : colour;
}

async function colours(cell) {
  const pair = await cell.evaluate((it) => [getComputedStyle(it).color, getComputedStyle(it).backgroundColor]);
  return pair.map(hue).join(" on ");
}

test("a debug game is won by keyboard alone", async (t) => {
  const player = await visit(t);
  await player.press(...Array(8).fill("Tab"), "Enter");
  const line = await player.line();
  assert.equal(blanksOf(line).length, 2);
  await player.page.evaluate(() => addEventListener("animationstart", () => (window.hasAnimated = true)));
  for (const index of blanksOf(line)) {
    assert(await player.page.locator("#victory").isHidden());
    await player.press("Home", ...Array(8).fill("ArrowUp"));
    await player.press(...Array(Math.floor(index / 9)).fill("ArrowDown"), ...Array(index % 9).fill("ArrowRight"));
    await player.press(possible(line, index)[0]);
  }
  await player.sees("#victory-title:focus", "Solved!");
  assert(await player.page.evaluate(() => window.hasAnimated));
  await player.press("Tab", "Enter");
  await player.sees("#menu", "Start a new game");
});

test("a debug game is won by mouse alone, on a phone, with no animation where motion is reduced", async (t) => {
  const player = await visit(t, null, { ...PHONE, reducedMotion: "reduce" });
  await player.click(/^Debug/);
  const line = await player.line();
  await player.page.evaluate(() => addEventListener("animationstart", () => (window.hasAnimated = true)));
  for (const index of blanksOf(line)) {
    await player.cell(nameOf(index)).click();
    await player.click(possible(line, index)[0]);
  }
  await player.sees("#victory-title:focus", "Solved!");
  assert.equal(await player.page.evaluate(() => window.hasAnimated), undefined);
  assert.equal(await player.page.evaluate(() => document.documentElement.scrollWidth), 375);
});

test("a full board with a wrong digit does not win", async (t) => {
  const player = await visit(t, `.${SOLUTION.slice(1)}`);
  await player.write("r1c1", "4");
  assert(await player.page.locator("#victory").isHidden());
  await player.press("7");
  await player.sees("#victory-title:focus", "Solved!");
});

test("each level gives a puzzle of that level", async (t) => {
  const player = await visit(t);
  for (const level of ["easy", "medium", "hard", "expert", "extreme"]) {
    await player.page.locator(`#levels [value=${level}]`).click();
    assert.equal(JSON.parse(sudoku(["rate", "--format", "json"], await player.line())).difficulty, level);
    await player.click("New game");
  }
});

test("colours tell givens, entries, conflicts and the active cell apart", async (t) => {
  const player = await visit(t, PUZZLE);
  // 8 is wrong in r1c1 but breaks no rule. 2 is given in r1c7.
  await player.write("r1c1", "8");
  assert.equal(await colours(player.cell("r1c1")), "purple on orange");
  await player.write("r1c2", "2");
  await player.write("r1c9", "5", "Delete");
  assert.equal(await player.line(), `82${PUZZLE.slice(2)}`);
  const seen = await Promise.all(["r1c1", "r1c2", "r1c7", "r1c9", "r2c3"].map((it) => colours(player.cell(it))));
  assert.deepEqual(seen, ["purple on white", "red on white", "black on light red", "black on orange", "black on white"]);

  const underline = (it) => getComputedStyle(it.firstChild).textDecorationLine;
  assert.equal(await player.cell("r1c2").evaluate(underline), "underline");
  assert.equal(await player.cell("r1c1").evaluate(underline), "none");
  assert.match(await player.cell("r1c7").evaluate((it) => getComputedStyle(it, "::after").clipPath), /polygon/);
  assert.equal(await player.cell("r1c2").getAttribute("aria-label"), "Row 1, column 2: 2, conflict in row 1");

  await player.write("r1c2", "8", "ArrowDown");
  assert.equal(await colours(player.cell("r1c7")), "black on white");
  assert.equal(await colours(player.cell("r1c1")), "red on light red");
});

test("helper mode shows each possible digit in its fixed spot", async (t) => {
  const player = await visit(t, PUZZLE);
  await player.click("Helper");
  await player.write("r1c1", "8");
  const spots = await player.page.locator("#board .cell").evaluateAll((cells) =>
    cells.map((cell) =>
      [...cell.querySelectorAll(".small")].map((small) => {
        const [outer, inner] = [cell, small].map((it) => it.getBoundingClientRect());
        const third = (axis, size) => Math.floor((3 * (inner[axis] + inner[size] / 2 - outer[axis])) / outer[size]);
        return `${small.textContent} at ${third("y", "height") * 3 + third("x", "width") + 1}`;
      }),
    ),
  );
  const line = `8${PUZZLE.slice(1)}`;
  const expected = [...line].map((it, index) => (it === "." ? possible(line, index) : []));
  assert.deepEqual(spots, expected.map((digits) => digits.map((digit) => `${digit} at ${digit}`)));
  await player.click("Helper");
  assert.equal(await player.page.locator("#board .small").count(), 0);
});

test("pencil marks and entries are undone and redone", async (t) => {
  const player = await visit(t, PUZZLE);
  await player.write("r1c2", "Shift+Digit8", "/", "1", "4", "1", "/");
  assert.equal(await player.marks("r1c2"), "48");
  await player.write("r1c2", "4");
  await player.press("Control+z");
  assert.deepEqual([await player.line(), await player.marks("r1c2")], [PUZZLE, "48"]);
  await player.click("Undo");
  assert.equal(await player.marks("r1c2"), "148");
  await player.click("Redo");
  await player.press("Control+y");
  assert.equal(await player.line(), `.4${PUZZLE.slice(2)}`);
  await player.press("Control+z", "1", "Control+y");
  assert.equal(await player.line(), `.1${PUZZLE.slice(2)}`);
});

test("a mark on a filled cell leaves its entry", async (t) => {
  const player = await visit(t, PUZZLE);
  await player.write("r1c1", "7", "Shift+Digit8");
  assert.equal(await player.line(), `7${PUZZLE.slice(1)}`);
});

test("keys that outrun the engine are all taken, in order, and show at once", async (t) => {
  const player = await visit(t, PUZZLE);
  await player.settled();
  const release = await player.holdEngine();
  await player.press("/", "7", "8", "1", "7", "ArrowRight", "4", "3", "Control+z", "/", "ArrowRight", "8", "ArrowDown");
  assert.deepEqual([await player.marks("r1c1"), await player.cell("r1c3").textContent()], ["178", "8"]);
  await release();
  assert.equal(await player.line(), `..8${PUZZLE.slice(3)}`);
  assert.deepEqual([await player.marks("r1c1"), await player.marks("r1c2")], ["18", "4"]);
  assert.equal(await player.page.locator("#board .unchecked").count(), 0);
});

test("a pasted puzzle is refused with its reason, and is never markup", async (t) => {
  const player = await visit(t);
  const refusals = [
    [".".repeat(81), "more than one solution"],
    [`11${".".repeat(79)}`, "1 repeats in row 1"],
    [`12345678.........9${".".repeat(63)}`, "no solution"],
    [PUZZLE.slice(1), "80 cells"],
    [`{"puzzle": "${PUZZLE}", "box": "<img src=x>"}`, "<img src=x>"],
    [`${PUZZLE} rules=fog`, "fog"],
    [
      JSON.stringify({ size: 4, grid: Array(4).fill([{}, {}, {}, {}]), ruleset: "Kings differ" }),
      '"Kings differ"',
    ],
    ["0A1B2C3D4E".padStart(100, "."), "ambiguous alphabet"],
  ];
  for (const [text, reason] of refusals) {
    await player.page.locator("#pasted").evaluate((it, text) => (it.value = text), text);
    await player.click("Play this puzzle");
    await player.sees("#paste-error", reason);
    assert.equal(await player.page.locator("#paste-error *").count(), 0);
    assert.doesNotMatch(await player.page.textContent("#paste-error"), /--\w/);
  }
  await player.paste(sudoku(["convert", "--format", "grid", PUZZLE]));
  assert.equal(await player.line(), PUZZLE);
});

test("a paste error selects its place in the text, and goes when the text is mended", async (t) => {
  const player = await visit(t);
  const rows = PUZZLE.match(/.{9}/g);
  await player.paste(rows.with(4, "1...%.9..").join("\n"));
  await player.sees("#paste-error", /line 5, column 5/i);
  const selected = (it) => [it === document.activeElement, it.value.slice(it.selectionStart, it.selectionEnd)];
  assert.deepEqual(await player.page.locator("#pasted").evaluate(selected), [true, "%"]);
  await player.press(".");
  assert(await player.page.locator("#paste-error").isHidden());
  await player.click("Play this puzzle");
  assert.equal(await player.line(), PUZZLE);
});

test("the opening screen offers sizes", async (t) => {
  const player = await visit(t);
  for (const side of [4, 6, 16]) {
    await player.page.getByLabel("Size").selectOption(String(side));
    await player.page.locator("#levels [value=easy]").click();
    const { status, puzzle } = JSON.parse(sudoku(["validate", "--format", "json"], await player.line()));
    assert.deepEqual([status, puzzle.length], ["unique", side * side]);
    await player.click("New game");
  }
});

test("a board of another size is played to the end, in its own symbols", async (t) => {
  const made = ["generate", "--size", "12", "--difficulty", "debug", "--seed", "1", "--alphabet", "letters"];
  const { puzzle, solution } = JSON.parse(sudoku([...made, "--format", "json"]));
  const player = await visit(t);
  await player.paste(puzzle);
  assert.equal(await player.line(), puzzle);
  for (const index of blanksOf(puzzle)) {
    await player.page.locator("#board .cell").nth(index).click();
    await player.press(solution[index].toLowerCase());
  }
  await player.sees("#victory-title:focus", "Solved!");
});
