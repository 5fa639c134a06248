// Every page works without scripts. This one adds a few conveniences.
"use strict";

/* global restoreDrafts */
/* exported fetchPage, pause */

async function pageOf(response) {
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

async function fetchPage(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return pageOf(response);
}

function pause(milliseconds) {
  return new Promise((resume) => setTimeout(resume, milliseconds));
}

function showLocalTimes(root) {
  const format = new Intl.DateTimeFormat(document.documentElement.lang, {
    dateStyle: "medium",
    timeStyle: "short",
    hourCycle: "h23",
  });
  for (const time of root.querySelectorAll("time.local")) {
    time.title = time.textContent;
    time.textContent = format.format(new Date(time.dateTime));
  }
}

function offerCopying(root) {
  if (!navigator.clipboard) return; // there is none over plain HTTP
  for (const button of root.querySelectorAll("button.copy")) {
    const label = button.textContent;
    button.hidden = false;
    button.addEventListener("click", async () => {
      await navigator.clipboard.writeText(button.closest("figure").querySelector("pre").textContent);
      button.textContent = button.dataset.done;
      await pause(1500);
      button.textContent = label;
    });
  }
}

// If this fails, the part's own link stays.
async function loadLinkedPart(part) {
  const page = await fetchPage(part.querySelector("a").href).catch(() => null);
  const whole = page?.getElementById(part.id);
  if (!whole) return;
  part.replaceChildren(...whole.childNodes);
  enhance(part);
}

// A double click would be a second submission, and a second penalty.
function sendOnce(event) {
  const form = event.target;
  if (form.method !== "post" || event.defaultPrevented) return;
  if (form.ariaBusy === "true") {
    event.preventDefault();
    return;
  }
  form.ariaBusy = "true";
  setTimeout(() => (form.ariaBusy = null), 3000);
}

function typesetFormulas(root) {
  for (const formula of window.katex ? root.querySelectorAll("x-equation") : []) {
    const displayMode = formula.getAttribute("type") === "display";
    try {
      const typeset = document.createElement("span");
      window.katex.render(formula.textContent, typeset, { displayMode, strict: false, maxSize: 50 });
      formula.replaceWith(typeset);
    } catch {
      // It stays as its TeX.
    }
  }
}

function enhance(root) {
  showLocalTimes(root);
  offerCopying(root);
  typesetFormulas(root);
  restoreDrafts(root);
  root.querySelectorAll("[data-load]").forEach(loadLinkedPart);
}

document.addEventListener("submit", sendOnce);
// Some browsers keep a page for Back whatever the server says, and its reader may have signed out.
addEventListener("pageshow", (event) => event.persisted && location.reload());
// What live.js compares with is the page as the server sent it.
for (const part of document.querySelectorAll("[data-refresh]")) part.asSent = part.innerHTML;
enhance(document);
