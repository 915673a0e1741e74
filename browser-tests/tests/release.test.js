// What the page of release 0.2.0 stored and shared. That page made the fixtures: never edit them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { visit } from "./player.js";

const fixture = (name) => JSON.parse(readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8"));
const pick = (record, names) => Object.fromEntries(names.map((name) => [name, record[name]]));

const PUZZLE_FIELDS = ["box", "rules", "givens", "limits"];
const GAME_FIELDS = [...PUZZLE_FIELDS, "entries", "marks", "filled", "undo", "redo"];

test("each game of a stored list opens whole", async (t) => {
  const storage = fixture("saved-games-v2.json");
  const [current, oldest, older] = Object.values(storage).map((text) => JSON.parse(text));
  const player = await visit(t);
  await player.openWith(storage);

  for (const game of [oldest, older, current]) {
    await player.click("New game");
    assert.equal(await player.page.locator("#games li").count(), 3);
    await player.page.locator("#games li:last-child button").first().click();
    assert.equal(await player.line(), game.givens.map((given, cell) => given || game.entries[cell] || ".").join(""));
    const saved = await player.saved();
    assert.deepEqual(pick(saved, GAME_FIELDS), pick(game, GAME_FIELDS));
    assert(saved.seconds >= game.seconds);
  }
});

test("each stored link opens its puzzle", async (t) => {
  const { server } = await visit(t);
  for (const link of fixture("links-v1.json")) {
    const friend = await visit(t, link.fragment, {}, { ...server, start: server.url + link.fragment });
    assert.deepEqual(pick(await friend.saved(), PUZZLE_FIELDS), pick(link, PUZZLE_FIELDS));
  }
});
