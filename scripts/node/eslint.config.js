"use strict";

const js = require("@eslint/js");
const globals = require("globals");

module.exports = [
  js.configs.recommended,
  {
    languageOptions: { sourceType: "script", globals: globals.browser },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error", "no-shadow": "error" },
  },
  {
    // The tests keep the browser's names too, for the functions that they run in a page.
    ignores: ["judge/online/web/static/**"],
    languageOptions: { sourceType: "commonjs", globals: globals.node },
  },
];
