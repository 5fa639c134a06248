// Typesets each formula. One that fails stays visible, and pdf.cpp reads of it in the browser's log.
"use strict";

for (const formula of document.querySelectorAll("x-equation")) {
  const displayMode = formula.getAttribute("type") === "display";
  try {
    const typeset = document.createElement("span");
    window.katex.render(formula.textContent, typeset, { displayMode, strict: false, maxSize: 50 });
    formula.replaceWith(typeset);
  } catch {
    formula.className = "gap";
    const text = encodeURIComponent(formula.textContent);
    window.console.error(`judge-formula/${formula.closest("section").id}/${text}/`);
  }
}
