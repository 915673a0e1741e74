// Keys as other layouts and systems send them.

import assert from "node:assert/strict";
import { test } from "node:test";

import { visit } from "./player.js";
import { PUZZLE, SOLUTION } from "./support.js";

async function strike(player, key, code, modifiers = {}) {
  await player.page.locator(":focus").dispatchEvent("keydown", { key, code, ...modifiers });
  await player.settled();
}

const SHIFT = { shiftKey: true };
const isPencilOn = async ({ page }) => (await page.getAttribute("#pencil", "aria-pressed")) === "true";

test("where / is Shift and 7 it marks a 7, and Space is the pencil", async (t) => {
  const player = await visit(t, PUZZLE);
  await strike(player, "/", "Digit7", SHIFT);
  assert.deepEqual([await player.marks("r1c1"), await isPencilOn(player)], ["7", false]);
  await player.press("Space");
  assert(await isPencilOn(player));
});

test("a key that is held marks once", async (t) => {
  const player = await visit(t, PUZZLE);
  for (const repeat of [false, true]) await strike(player, "&", "Digit7", { ...SHIFT, repeat });
  assert.equal(await player.marks("r1c1"), "7");
});

test("on AZERTY a digit's key enters it, and with Shift marks it", async (t) => {
  const player = await visit(t, PUZZLE);
  await strike(player, "7", "Digit7", SHIFT);
  assert.equal(await player.marks("r1c1"), "7");
  await strike(player, "è", "Digit7");
  assert.equal(await player.line(), `7${PUZZLE.slice(1)}`);
});

test("on the numpad Shift marks, and without Num Lock the arrows move", async (t) => {
  const player = await visit(t, PUZZLE);
  await strike(player, "Home", "Numpad7", { ...SHIFT, modifierNumLock: true });
  // Windows hides the Shift.
  await strike(player, "ArrowUp", "Numpad8", { modifierNumLock: true });
  assert.equal(await player.marks("r1c1"), "78");
  await strike(player, "ArrowRight", "Numpad6");
  await strike(player, "4", "Numpad4", { modifierNumLock: true });
  assert.equal(await player.line(), `.4${PUZZLE.slice(2)}`);
});

test("undo and redo work on a Cyrillic layout, and follow the letters on a German one", async (t) => {
  const player = await visit(t, PUZZLE);
  await player.write("r1c1", "7");
  for (const [key, code, digit] of [["я", "KeyZ", "."], ["н", "KeyY", "7"], ["z", "KeyY", "."], ["y", "KeyZ", "7"]]) {
    await strike(player, key, code, { ctrlKey: true });
    assert.equal(await player.line(), digit + PUZZLE.slice(1));
  }
});

test("a hint is read and applied with Enter alone, and the keys go back to the board", async (t) => {
  const player = await visit(t, PUZZLE);
  await player.press("?");
  await player.sees("#hint-title", "Where to look");
  await player.press("Enter", "Enter", "Enter");
  const changed = [...(await player.line())].flatMap((it, at) => (it === PUZZLE[at] ? [] : [it === SOLUTION[at]]));
  assert.deepEqual(changed, [true]);
  assert.equal(await player.page.locator("#board .entry:focus").count(), 1);
});
