// The page's words, from the library's catalogues. They are fetched once, before anything is shown.

import { capitalised } from "./dom.js";

/** @type {Record<string, Record<string, string>>} A server sends one language, and a static host all. */
const catalogues = await (await fetch("words.json")).json();
const wanted = [...navigator.languages.map((tag) => tag.split("-")[0]), "en"];

export const language = wanted.find((tag) => tag in catalogues) ?? Object.keys(catalogues)[0];
const words = catalogues[language];

/**
 * The message of `key`, with its blanks filled in.
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export function say(key, values = {}) {
  return (words[key] ?? key).replace(/\{(\w+)\}/g, (blank, name) => String(values[name] ?? blank));
}

/**
 * A game's name is saved in English, like "hard 6x6 killer".
 * @param {{level: string}} game
 */
export function nameOf({ level }) {
  /** @type {(word: string) => string} */
  const translate = (word) => words[`level-${word}`] ?? words[`technique-${word}`] ?? words[`pattern-${word}`] ?? (language === "en" ? word : (words[`page-kind-${word}`] ?? word));
  return level.replace(/([a-z][a-z-]+)( or above)?/g, (_, word, isBound) =>
    isBound ? say("level-or-above", { level: translate(word) }) : translate(word),
  );
}

/** @param {string} house As the engine names it, like "extra region 1" or "row 3 of the centre grid". */
export function houseName(house) {
  const [, kind, number, place, grid] = /^(.+?) (\d+)(?: of the (.+) grid| of grid (\d+))?$/.exec(house) ?? [];
  const name = say(`house-${kind.replace(" ", "-")}`, { number });
  return place || grid ? say(`house-in-${place?.replace(" ", "-") ?? "grid"}`, { house: name, number: grid }) : name;
}

// In the document, `data-say` names an element's text, and `data-title` and so on its attributes.
document.documentElement.lang = language;
for (const name of ["say", "aria-label", "title", "placeholder"]) {
  for (const element of document.querySelectorAll(`[data-${name}]`)) {
    const key = element.getAttribute(`data-${name}`) ?? "";
    if (name !== "say") element.setAttribute(name, say(key));
    else element.append(key.startsWith("level-") ? capitalised(say(key)) : say(key));
  }
}
