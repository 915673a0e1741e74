// `npm run lint` runs from the repository's root, so that this covers the page and the examples too.

import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-eval": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  {
    files: ["sudoku-cli/web/**"],
    languageOptions: { globals: globals.browser },
    rules: {
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Text must never be treated as markup.",
        })),
      ],
    },
  },
  {
    files: ["examples/**"],
    languageOptions: { globals: globals.node },
  },
  {
    // Some functions of the tests run in the page.
    files: ["browser-tests/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
