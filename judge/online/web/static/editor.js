// The solution's form: CodeMirror in place of the plain field, and runs that leave the page alone.
"use strict";

/* global CodeMirror, pageOf, saveDraft, showParts */

// By the package format's names of languages.
const MODES = {
  c: "text/x-csrc",
  cpp: "text/x-c++src",
  java: "text/x-java",
  kotlin: "text/x-kotlin",
  python3: "python",
  rust: "rust",
  go: "go",
  javascript: "javascript",
};

const solutionForm = document.querySelector("form.editor");
const { source: sourceField, language: languageMenu, file: fileField } = solutionForm.elements;
const runReport = document.getElementById("run");

function markLine(editor, number) {
  editor.eachLine((line) => void editor.removeLineClass(line, "background", "faulty"));
  if (!(number >= 1 && number <= editor.lineCount())) return;
  editor.addLineClass(number - 1, "background", "faulty");
  editor.setCursor(number - 1, 0);
}

function startEditor() {
  const label = sourceField.labels[0];
  const editor = CodeMirror.fromTextArea(sourceField, {
    lineNumbers: true,
    indentUnit: 4,
    matchBrackets: true,
    screenReaderLabel: label.textContent,
    // Tab indents, so the keyboard needs another way out.
    extraKeys: { Tab: "indentMore", "Shift-Tab": "indentLess", Esc: () => fileField.focus() },
  });
  const setMode = () => editor.setOption("mode", MODES[languageMenu.selectedOptions[0].dataset.family] ?? null);
  setMode();
  languageMenu.addEventListener("change", setMode);
  label.addEventListener("click", () => editor.focus());
  editor.on("changes", () => {
    editor.save();
    saveDraft(solutionForm);
  });
  if (sourceField.value === sourceField.defaultValue) markLine(editor, Number(sourceField.dataset.faultyLine));
  runReport.addEventListener("replaced", () =>
    markLine(editor, Number(runReport.querySelector("[data-faulty-line]")?.dataset.faultyLine)),
  );
}

function chooseLanguageByFile() {
  const names = [...fileField.files].map((file) => file.name.toLowerCase());
  const fits = (option) =>
    option.dataset.extensions?.split(" ").some((end) => end && names.some((name) => name.endsWith(end)));
  const fitting = [...languageMenu.options].find(fits);
  if (fitting && fitting.dataset.family !== languageMenu.selectedOptions[0].dataset.family) fitting.selected = true;
}

async function runInPlace(address, body) {
  const response = await fetch(address, { method: "POST", body });
  const page = await pageOf(response);
  if (!page.getElementById("run")) throw new Error(`${address}: ${response.status}`);
  if (response.ok) document.body.dataset.address = page.body.dataset.address;
  showParts(page);
  runReport.scrollIntoView({ block: "nearest" });
}

fileField.addEventListener("change", chooseLanguageByFile);
// A file that was chosen just now wins over a draft that may be days old.
solutionForm.addEventListener("formdata", ({ formData }) => {
  if (fileField.files.length > 0) formData.set("source", "");
});
solutionForm.addEventListener("submit", (event) => {
  const address = event.submitter?.getAttribute("formaction");
  if (!address) return;
  event.preventDefault();
  runInPlace(address, new FormData(solutionForm)).catch(() => {
    solutionForm.action = address;
    solutionForm.submit();
  });
});
if (window.CodeMirror) startEditor();
