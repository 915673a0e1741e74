// The PDF as poppler and qpdf read it.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";

import { BINARY, PUZZLE, SOLUTION, sudoku } from "../support.js";

const folder = mkdtempSync(join(tmpdir(), "sudoku-print-"));
const BOOK = join(folder, "book.pdf");
after(() => rmSync(folder, { recursive: true }));

/** Poppler repairs a faulty file and only complains, so a complaint is a failure. */
function poppler(tool, ...args) {
  const { stdout, stderr, status, error } = spawnSync(tool, args, { encoding: "utf8", maxBuffer: Infinity });
  const complaints = stderr?.replaceAll("no word list\n", ""); // It says that of a blank page.
  assert.deepEqual({ error, status, complaints }, { error: undefined, status: 0, complaints: "" });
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
      const top = name.foot + 0.22 * (name.foot - name.top);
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
  assert(poppler("pdftotext", "-raw", BOOK, "-").split("\n").includes(title));
  assert(pagesOfWords().flat().every((word) => word.right < 560));
  assert.doesNotMatch(poppler("pdfimages", "-list", BOOK), /^ +\d/m);
});

test("a bad record keeps its number among the puzzles and the answers", () => {
  const input = [SOLUTION, PUZZLE.slice(1), ".".repeat(81), SOLUTION].join("\n");
  assert.equal(spawnSync(BINARY, ["print", "-o", BOOK], { input }).status, 2);
  const captions = ["1 easy", "2 unreadable", "3 several solutions", "4 easy"];
  const found = poppler("pdftotext", "-raw", BOOK, "-").matchAll(/Puzzle (\d [a-z]+(?: [a-z]+)?)/g);
  assert.deepEqual([...found].map((it) => it[1]), [...captions, ...captions]);
});

/** The operands of one operator, on every page. */
function operands(pattern) {
  const pages = poppler("qpdf", "--qdf", "--object-streams=disable", BOOK, "-").split("%% Contents for page").slice(1);
  return pages.flatMap((page) => [...page.split("endstream")[0].matchAll(pattern)].map((it) => Number(it[1])));
}

const pageTexts = () => poppler("pdftotext", "-raw", BOOK, "-").split("\f").slice(0, -1);

test("a 6x9 book in Polish is one that a printer accepts", () => {
  const settings = join(folder, "polish.json");
  const levels = { easy: "łatwe", medium: "średnie", hard: "trudne", expert: "mistrzowskie" };
  const words = { ...levels, "Puzzle {n}": "Zadanie {n}", Answers: "Rozwiązania", "Answer on page {n}": "Strona {n}" };
  writeFileSync(settings, JSON.stringify({ title: "Łamigłówki", subtitle: "Судоку, Σουντόκου", words }));
  const { lines, made } = generate("-n", "120", "--difficulty", "expert,hard,medium,easy");
  sudoku(["print", "--book", "--paper", "6x9", "--settings", settings, "-o", BOOK], lines);

  assert.match(poppler("qpdf", "--check", BOOK), /No syntax or stream encoding errors/);
  assert.match(poppler("pdfinfo", BOOK), /Page size: +432 x 648 pts/);
  const fonts = poppler("pdffonts", BOOK).trim().split("\n").slice(2);
  assert(fonts.length === 2 && fonts.every((font) => / yes yes yes /.test(font)), String(fonts));
  assert(Math.min(...operands(/^(\S+) w$/gm)) === 0.75 && Math.min(...new Set(operands(/ (\S+) Tf$/gm))) >= 7);

  const texts = pageTexts();
  assert(texts.length % 2 === 0 && texts[0].includes("Судоку, Σουντόκου") && !/Puzzle \d|Answer|easy/.test(texts.join()));
  const { outlines } = JSON.parse(poppler("qpdf", "--json", "--json-key=outlines", BOOK));
  assert.deepEqual(outlines.map((it) => it.title), ["Łamigłówki", "Contents", "How to play", "Łatwe", "Średnie", "Trudne", "Mistrzowskie", "Rozwiązania"]);
  assert(outlines.slice(3).every((it) => it.destpageposfrom1 % 2 === 1 && texts[it.destpageposfrom1 - 1].includes(it.title)));

  for (const [index, words] of pagesOfWords().entries()) {
    if (!texts[index].includes("Zadanie")) continue;
    const [left, right] = [Math.min(...words.map((it) => it.left)), 432 - Math.max(...words.map((it) => it.right))];
    assert.deepEqual([left, right].map((it) => Math.round(it - 2.5)), index % 2 === 0 ? [45, 36] : [36, 45]);
    assert(words.every((it) => it.top > 30 && it.foot < 648 - 30));
  }

  const inOrder = Object.keys(levels).flatMap((level) => made.filter((it) => it.difficulty === level));
  const references = [...texts.join("").matchAll(/Zadanie (\d+)[^Z]*?Strona (\d+)/g)];
  assert.equal(references.length, 120);
  for (const [, number, page] of references) {
    const { difficulty, solution } = inOrder[number - 1];
    assert(texts[page - 1].replace(/\s/g, "").includes(`Zadanie${number}${levels[difficulty]}${solution}`));
  }
});

test("a thick book gets a wider gutter", () => {
  sudoku(["print", "--book", "--paper", "a5", "--per-page", "1", "--no-answers", "-o", BOOK], `${PUZZLE}\n`.repeat(160));
  assert.equal(Math.round(Math.min(...pagesOfWords()[6].map((it) => it.left)) - 2.5), 54);
});

test("large print is large and black in the answers too", () => {
  sudoku(["print", "--book", "--large-print", "--paper", "letter", "-o", BOOK], generate("-n", "5").lines);
  assert(Math.min(...operands(/ (\S+) Tf$/gm)) >= 16);
  assert.deepEqual([...new Set(operands(/^(\S+) g$/gm))], [0]);
});

test("a record's own level is its caption and its section, and a killer states its rules", () => {
  const killer = JSON.parse(sudoku(["generate", "--seed", "1", "--rules", "killer", "--format", "json"]));
  const records = [{ puzzle: PUZZLE, difficulty: "gentle" }, { puzzle: killer.puzzle, rules: killer.rules, difficulty: "deadly" }];
  const input = [...records, records[0]].map((it) => JSON.stringify(it)).join("\n");
  sudoku(["print", "--book", "--caption", "difficulty", "--no-answers", "-o", BOOK], input);
  assert.match(pageTexts().join(""), /Gentle.*Puzzle 1 gentle.*Puzzle 2 gentle.*Deadly.*dashed cage.*Puzzle 3 deadly/s);
});

test("a magazine has its sections by kind, and keeps its gray ink half an inch from the trim", () => {
  const orders = [["-d", "hard,easy"], ["--size", "6"], ["--word", "BLUMENTOP"], ["--rules", "killer"], ["--rules", "samurai"]];
  const whisper = ["--rules", "whisper:5:r1c1r1c2r2c3"];
  const lines = [...orders, whisper].map((order) => generate("-n", "4", ...order).lines).join("\n");
  const settings = join(folder, "imprint.json");
  writeFileSync(settings, JSON.stringify({ imprint: "© Verlag\nISBN 0", "per-page": { Classic: 1 } }));
  sudoku(["print", "--sections", "kind", "--language", "de", "--paper", "6x9", "--title", "Ärger", "--settings", settings, "-o", BOOK], lines);

  const texts = pageTexts();
  assert.equal(texts[1], "© Verlag\nISBN 0\n");
  const contents = poppler("pdftotext", "-layout", "-f", "3", "-l", "3", BOOK, "-");
  const entries = [...contents.matchAll(/^ *(\S.*?) {2,}(\d+)$/gm)].map((it) => [it[1], Number(it[2])]);
  assert.deepEqual(entries.slice(0, 6).map(([name]) => name), ["Spielanleitung", "Klassisch", "6×6", "Wort-Sudoku", "Killer", "Samurai"]);
  assert(entries.every(([name, page]) => texts[page - 1].startsWith(`${page}\n${name}\n`)));
  const opening = (name) => entries.find((it) => it[0] === name)[1] - 1;
  assert.match(texts[opening("Killer")], /Käfig.*gelöstes Beispiel/s);
  const captions = (page) => [...texts[page].matchAll(/Rätsel \d+ (\S+)/g)].map((it) => it[1]);
  assert.deepEqual([1, 2, 3, 4].map((it) => captions(opening("Klassisch") + it)), [["leicht"], ["leicht"], ["schwer"], ["schwer"]]);
  assert.deepEqual(["6×6", "Killer"].map((it) => captions(opening(it) + 1).length), [4, 1]);
  assert(!texts[opening("Wort-Sudoku") + 1].replace(/\W/g, "").includes("BLUMENTOP"));

  assert.deepEqual(operands(/^(\S+) \S+ \S+ (?:rg|RG)$/gm), []);
  // At 144 dots an inch the page is 864 by 1296, and half an inch is 72.
  poppler("pdftoppm", "-gray", "-r", "144", BOOK, join(folder, "page"));
  for (const name of readdirSync(folder).filter((it) => it.endsWith(".pgm"))) {
    const dots = readFileSync(join(folder, name)).subarray(-864 * 1296);
    const isInMargin = (at) => Math.min(at % 864, 863 - (at % 864), Math.floor(at / 864), 1295 - Math.floor(at / 864)) < 72;
    assert(!dots.some((gray, at) => gray < 255 && isInMargin(at)), name);
  }
});
