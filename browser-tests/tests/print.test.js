// The PDF as poppler reads it.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";

import { sudoku } from "./support.js";

const folder = mkdtempSync(join(tmpdir(), "sudoku-print-"));
const BOOK = join(folder, "book.pdf");
after(() => rmSync(folder, { recursive: true }));

/** Poppler repairs a faulty file and only complains, so a complaint is a failure. */
function poppler(tool, ...args) {
  const { stdout, stderr, status, error } = spawnSync(tool, args, { encoding: "utf8", maxBuffer: Infinity });
  assert.deepEqual({ error, status, stderr }, { error: undefined, status: 0, stderr: "" });
  return stdout;
}

function generate(...options) {
  const lines = sudoku(["generate", "--seed", "5", "--format", "json", ...options]);
  return { lines, made: lines.split("\n").map((line) => JSON.parse(line)) };
}

/** Each page's words in the order in which they are drawn, with their boxes. */
function pagesOfWords() {
  const word = /xMin="(.+?)" yMin="(.+?)" xMax="(.+?)" yMax="(.+?)">(.+?)</g;
  const pages = poppler("pdftotext", "-raw", "-bbox", BOOK, "-").split("<page ").slice(1);
  return pages.map((page) =>
    [...page.matchAll(word)].map((it) => ({ left: +it[1], top: +it[2], right: +it[3], foot: +it[4], text: it[5] })),
  );
}

/** Reads every board back from where its symbols stand. Its caption spans its width. */
function readBoards(side) {
  return pagesOfWords().flatMap((words) => {
    const starts = words.flatMap((word, at) => (word.text === "Puzzle" ? [at] : []));
    return starts.map((start, index) => {
      const [name, number, level, ...symbols] = words.slice(start, starts[index + 1]);
      const cell = (level.right - name.left) / side;
      const top = name.foot + 0.4 * (name.foot - name.top);
      const line = Array(side * side).fill(".");
      for (const it of symbols) {
        const column = ((it.left + it.right) / 2 - name.left) / cell;
        assert(Math.abs((column % 1) - 0.5) < 0.02, `${it.text} is off centre`);
        line[Math.floor(((it.top + it.foot) / 2 - top) / cell) * side + Math.floor(column)] = it.text;
      }
      return `${number.text} ${level.text} ${line.join("")}`;
    });
  });
}

function expectedBoards(made) {
  return ["puzzle", "solution"].flatMap((kind) => made.map((it, at) => `${at + 1} ${it.difficulty} ${it[kind]}`));
}

for (const [paper, perPage] of [["A4", 1], ["letter", 2], ["A4", 4], ["letter", 6]]) {
  test(`${perPage} to a page on ${paper}: the pages, and every digit in its cell`, () => {
    const { lines, made } = generate("-n", "13", "--difficulty", "any");
    sudoku(["print", "-o", BOOK, "--paper", paper, "--per-page", String(perPage)], lines);
    const info = poppler("pdfinfo", BOOK);
    assert.match(info, new RegExp(`Pages: +${Math.ceil(13 / perPage) + 2}\n`));
    assert(info.includes(`(${paper})`), info);
    assert.deepEqual(readBoards(9), expectedBoards(made));
  });
}

for (const side of [4, 6, 12, 16, 25]) {
  test(`a ${side}x${side} book reads back`, () => {
    const { lines, made } = generate("-n", "2", "--size", String(side), "--difficulty", "easy");
    sudoku(["print", "-o", BOOK], lines);
    assert.deepEqual(readBoards(side), expectedBoards(made));
  });
}

test("the title comes out as typed and within the page, and nothing is a picture", () => {
  const title = `Œuvres (n° 1) \\ “Café” – ${"WWW ".repeat(20)}€`;
  sudoku(["print", "-o", BOOK, "--title", title], generate().lines);
  assert(poppler("pdftotext", "-raw", BOOK, "-").startsWith(`${title}\n`));
  assert(pagesOfWords().flat().every((word) => word.right < 560));
  assert.doesNotMatch(poppler("pdfimages", "-list", BOOK), /^ +\d/m);
});
