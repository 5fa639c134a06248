// Keeps what is typed into a form with data-draft, until it is sent or its author signs out. A
// solution is kept even after it is sent.
"use strict";

/* exported restoreDrafts */

const DRAFT_PREFIX = `${document.body.dataset.account} `;

// Storage may be full or forbidden. A draft then lasts as long as the page.
const draftsOfThisPage = new Map();

function readDraft(form) {
  const name = DRAFT_PREFIX + form.dataset.draft;
  try {
    return JSON.parse(draftsOfThisPage.get(name) ?? localStorage.getItem(name));
  } catch {
    return null;
  }
}

function writeDraft(form, draft) {
  const name = DRAFT_PREFIX + form.dataset.draft;
  draftsOfThisPage.set(name, JSON.stringify(draft));
  try {
    if (draft) localStorage.setItem(name, JSON.stringify(draft));
    else localStorage.removeItem(name);
  } catch {
    // It is in the map.
  }
}

function typedFields(form) {
  return [...form.querySelectorAll("textarea[name], select, input:not([type])")];
}

// Set when the server has filled the form with a submission to edit.
function originOf(form) {
  return form.querySelector("[data-origin]")?.dataset.origin;
}

function saveDraft(form) {
  const fields = Object.fromEntries(typedFields(form).map((field) => [field.name, field.value]));
  writeDraft(form, { origin: originOf(form), fields });
}

function restoreDrafts(root) {
  for (const form of [root.closest?.("[data-draft]"), ...root.querySelectorAll("[data-draft]")]) {
    const draft = form && readDraft(form);
    if (!draft || (originOf(form) && originOf(form) !== draft.origin)) continue;
    for (const field of typedFields(form)) {
      const value = draft.fields[field.name];
      const isGone = field.options && ![...field.options].some((option) => option.value === value);
      if (value === undefined || isGone || value === field.value) continue;
      field.value = value;
      field.closest("details")?.setAttribute("open", "");
    }
  }
}

function forgetAllDrafts() {
  try {
    for (const name of Object.keys(localStorage)) {
      if (name.startsWith(DRAFT_PREFIX)) localStorage.removeItem(name);
    }
  } catch {
    // Nothing was stored.
  }
}

document.addEventListener("input", (event) => {
  if (event.target.form?.dataset.draft) saveDraft(event.target.form);
});

// A refused form comes back with its text, so the draft can go.
document.addEventListener("submit", ({ target: form }) => {
  if (form.getAttribute("action") === "/logout") forgetAllDrafts();
  else if (form.dataset.draft && !form.classList.contains("editor")) writeDraft(form, null);
});
for (const form of document.querySelectorAll("[data-draft]:not(.editor):has(.alert)")) saveDraft(form);
