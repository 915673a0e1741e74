import assert from "node:assert/strict";
import { test } from "node:test";

import { visit } from "./player.js";
import { PUZZLE, SOLUTION, nameOf, possible, sudoku } from "./support.js";

/** The small digits that match `selector`, in the form that `sudoku hint` writes. */
function candidates(player, selector) {
  const read = (all) => all.map((it) => ({ cell: it.parentElement.dataset.cell, digit: Number(it.textContent) }));
  return player.page.locator(`#board .small${selector}`).evaluateAll(read);
}

const NEXT = ["hint", "--next", "--method", "players"];

/** Opens a position at which a step of this technique comes next, and shows its hint in full. */
async function practise(t, technique) {
  const player = await visit(t);
  await player.page.getByText("Practise a technique").click();
  await player.page.getByLabel("Technique").selectOption(technique);
  await player.click("Find it on a board");
  await player.settled();
  await showInFull(player);
  return player;
}

async function showInFull(player) {
  await player.click("Hint");
  await player.sees("#hint-title", "Where to look");
  await player.press("Enter", "Enter");
}

/** Follows the hints of a puzzle that needs `technique` up to one that `isWanted`, and gives that step. */
async function reach(t, technique, isWanted) {
  const player = await visit(t, sudoku(["generate", "--seed", "1", "--require", technique]));
  await player.click("Fill in marks");
  await player.click("Auto-clear marks");
  await player.settled();
  await showInFull(player);
  for (;;) {
    await player.sees("#hint-title", "3 of 3");
    const step = JSON.parse(sudoku([...NEXT, "--format", "json"], JSON.stringify(await player.saved()))).steps.at(-1);
    if (isWanted(step)) return { player, step };
    await player.click("Next step");
  }
}

test("a hint comes in three degrees, and applying it enters a right digit", async (t) => {
  const player = await visit(t, PUZZLE);
  await player.click("Hint");
  for (const detail of ["1", "2"]) {
    await player.sees("#hint-text", sudoku([...NEXT, "--detail", detail, PUZZLE]));
    assert.equal(await player.page.locator("#board .area").count(), 9);
    assert.equal(await player.line(), PUZZLE);
    await player.click("Show more");
  }
  await player.sees("#hint-text", sudoku([...NEXT, PUZZLE]));
  await player.click("Apply");
  const changed = [...(await player.line())].flatMap((it, at) => (it === PUZZLE[at] ? [] : [it === SOLUTION[at]]));
  assert.deepEqual(changed, [true]);
  assert.equal(await player.page.locator("#board .entry").count(), 1);
  assert(await player.page.locator("#hint").isHidden());
});

test("a hint points at a wrong entry first", async (t) => {
  const player = await visit(t, PUZZLE);
  await player.write("r1c1", "8", "?");
  await player.sees("#hint-text", "r1c1 breaks no rule, but is wrong");
  assert.equal(await player.page.locator("#board .wrong").getAttribute("data-cell"), "r1c1");
});

test("a step shows its eliminations and its chain as arrows, and is not given again", async (t) => {
  const { player, step } = await reach(t, "aic", (it) => it.chains);
  assert.deepEqual(await candidates(player, ".eliminated"), step.eliminations);
  const targets = step.chains.flatMap((chain) => chain.links).flatMap(({ from, to }) => from.map(() => `${to.cell} ${to.digit}`));
  assert.deepEqual(await player.page.locator("#board .arrow polygon").evaluateAll(nearestDigits), targets);

  await player.click("Apply");
  await player.settled();
  for (const { cell, digit } of step.eliminations) assert(!(await player.marks(cell)).includes(digit));
});

/** Runs in the page: the small digit at which each arrowhead points. */
function nearestDigits(heads) {
  return heads.map((head) => {
    const [tip, left, right] = [...head.points].map((point) => point.matrixTransform(head.getScreenCTM()));
    const ahead = (axis) => 2 * tip[axis] - (left[axis] + right[axis]) / 2;
    const small = document.elementFromPoint(ahead("x"), ahead("y"));
    return `${small.parentElement.dataset.cell} ${small.textContent}`;
  });
}

test("each role of a pattern has its own look, which the key names", async (t) => {
  const { player, step } = await reach(t, "xy-wing", (it) => it.technique === "xy-wing");
  for (const role of ["pivot", "wing"]) {
    const look = await player.page.locator("#hint-key li", { hasText: role }).locator("span").getAttribute("class");
    const cells = new Set((await candidates(player, look.replace("small", "").replaceAll(" ", "."))).map((it) => it.cell));
    assert.deepEqual([...cells].sort(), step.groups.filter((it) => it.role === role).flatMap((it) => it.cells).sort());
  }
});

test("Apply adds nothing to the player's own marks", async (t) => {
  const { player, step } = await reach(t, "pointing", (it) => it.eliminations.length > 0);
  const [{ cell, digit }] = step.eliminations;
  const index = [...PUZZLE].findIndex((_, at) => nameOf(at) === cell);
  const right = JSON.parse(sudoku(["solve", "--format", "json"], JSON.stringify(await player.saved()))).solution[index];
  await player.write(cell, "Delete", `Shift+Digit${right}`, `Shift+Digit${digit}`);
  await showInFull(player);
  await player.click("Apply");
  await player.settled();
  assert.equal(await player.marks(cell), right);
});

test("quick presses of Next step all count", async (t) => {
  const player = await visit(t, sudoku(["generate", "--difficulty", "easy", "--seed", "1"]));
  await showInFull(player);
  await player.page.locator("#hint-next").click({ clickCount: 4 });
  await player.page.waitForFunction(() => document.querySelectorAll("#board .entry").length === 4);
});

test("a reveal is asked about first", async (t) => {
  const player = await visit(t, PUZZLE);
  // On an empty board no step can be taken.
  await player.openWith({ "sudoku.game": JSON.stringify({ ...(await player.saved()), givens: Array(81).fill(0) }) });
  await player.click("Hint");
  await player.sees("#hint-text", "Shall a digit of the solution be shown?");
  assert.deepEqual(await player.cellsThatAre(":has(.digit)"), []);
  await player.click("Reveal");
  assert.equal((await player.cellsThatAre(":has(.digit)")).length, 1);
});

test("a hidden single's hint draws what blocks each other blank", async (t) => {
  const player = await practise(t, "hidden-single-box");
  const [, digit] = /(\d) has only one possible place/.exec(await player.page.textContent("#hint-text"));
  const others = await player.cellsThatAre(".area:not(:has(.digit))");
  assert.equal(await player.page.locator("#board .block").count(), others.length);
  for (const name of await player.cellsThatAre(".blocker")) assert.equal(await player.cell(name).textContent(), digit);
});

test("practice gives a lesson, and knows when its step is found", async (t) => {
  const player = await practise(t, "x-wing");
  await player.sees("#hint-text", /X-wing/i);
  const [{ cell, digit }] = await candidates(player, ".eliminated");
  await player.press("Escape");
  await player.sees("#prose", "two places in each of two rows");
  await player.write(cell, String(digit));
  await player.sees("#task", "You found it!");
  const line = await player.line();
  await player.click("Another");
  await player.sees("#task", "Find it");
  assert.notEqual(await player.line(), line);
});

test("a lone pencil mark is a note, and changes no hint", async (t) => {
  const player = await visit(t, PUZZLE);
  await player.click("Helper");
  // The mark leaves out the cell's right digit.
  await player.write("r1c1", "Shift+Digit8", "?");
  await player.sees("#hint-title", "Where to look");
  await player.press("Enter", "Enter");
  await player.sees("#hint-text", sudoku([...NEXT, PUZZLE]));
});

test("marks that were filled in are all that a cell can hold, and a digit can clear its peers'", async (t) => {
  const player = await visit(t, PUZZLE);
  const expected = (line) => [...line].map((it, index) => (it === "." ? possible(line, index).map(Number) : []));
  await player.click("Fill in marks");
  await player.click("Auto-clear marks");
  await player.settled();
  assert.deepEqual((await player.saved()).marks, expected(PUZZLE));
  await player.write("r1c2", "4");
  assert.deepEqual((await player.saved()).marks, expected(`.4${PUZZLE.slice(2)}`));
  await player.press("Control+z");
  assert.deepEqual((await player.saved()).marks, expected(PUZZLE));

  await player.write("r1c1", "Shift+Digit7", "?");
  assert.equal(await player.page.locator("#board .wrong").getAttribute("data-cell"), "r1c1");
  await player.click("Apply");
  await player.settled();
  assert.deepEqual((await player.saved()).marks, expected(PUZZLE));
});

test("correcting a wrong digit gives its peers their marks back", async (t) => {
  const player = await visit(t, PUZZLE);
  await player.write("r1c1", "8");
  await player.click("Fill in marks");
  await player.write("r1c1", "7");
  assert.equal(await player.marks("r1c3"), possible(PUZZLE, 2).join(""));
});

test("the active cell shows a hint's shading", async (t) => {
  const player = await visit(t, PUZZLE);
  await player.click("Hint");
  const [first, second] = [0, 1].map((at) => player.page.locator("#board .area:not(.pattern)").nth(at));
  await first.click();
  const shade = (it) => getComputedStyle(it).backgroundColor;
  assert.match(await first.getAttribute("class"), /active/);
  assert.equal(await first.evaluate(shade), await second.evaluate(shade));
});
