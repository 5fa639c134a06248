// Every page works without this. It keeps them current, and adds a few conveniences.
"use strict";

const LONGEST_PAUSE_MS = 30000;

async function fetchPage(address) {
  const response = await fetch(address);
  // A redirect leads to the sign-in page.
  if (!response.ok || response.redirected) throw new Error(`${address}: ${response.status}`);
  return new DOMParser().parseFromString(await response.text(), "text/html");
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

function enhance(root) {
  showLocalTimes(root);
  offerCopying(root);
  root.querySelectorAll("[data-load]").forEach(loadLinkedPart);
}

// Keeps the reader's place: the focus, and how far a table is scrolled.
function replaceContent(part, fresh) {
  const focusable = () => [...part.querySelectorAll("a, button, [tabindex]")];
  const focused = focusable().indexOf(document.activeElement);
  const scrolled = [...part.querySelectorAll(".table")].map((table) => table.scrollLeft);
  part.replaceChildren(...fresh.childNodes);
  enhance(part);
  part.querySelectorAll(".table").forEach((table, i) => (table.scrollLeft = scrolled[i] ?? 0));
  focusable()[focused]?.focus({ preventScroll: true });

  const news = part.querySelector("[data-announce]")?.textContent;
  const announcer = document.getElementById("announcer");
  if (news && news !== announcer.textContent) announcer.textContent = news;
}

// The server says in data-refresh how soon to ask again; 0 is never.
async function keepCurrent(part) {
  let shown = part.innerHTML;
  let interval = Number(part.dataset.refresh);
  while (interval > 0) {
    // Uneven, so that a hall of browsers does not ask all at once.
    await pause(interval * (0.8 + 0.4 * Math.random()));
    if (document.hidden) continue;
    const page = await fetchPage(location.href).catch(() => null);
    const fresh = page?.getElementById(part.id);
    if (!fresh) {
      interval = Math.min(2 * interval, LONGEST_PAUSE_MS);
      continue;
    }
    interval = Number(fresh.dataset.refresh);
    if (fresh.innerHTML === shown) continue;
    shown = fresh.innerHTML;
    replaceContent(part, fresh);
  }
}

// It counts from the server's figure, since the reader's clock may be wrong.
function countDown(clock) {
  const end = Date.now() + Number(clock.dataset.countdown);
  const twoDigits = (number) => String(Math.floor(number) % 60).padStart(2, "0");
  const timer = setInterval(async () => {
    const left = Math.max(0, end - Date.now()) / 1000;
    clock.textContent = `${Math.floor(left / 3600)}:${twoDigits(left / 60)}:${twoDigits(left)}`;
    if (left > 0) return;
    clearInterval(timer);
    await pause(3000 * Math.random());
    const next = (await fetchPage(location.href).catch(() => null))?.querySelector(".clock");
    if (!next) return;
    clock.closest(".clock").replaceWith(next);
    next.querySelectorAll("[data-countdown]").forEach(countDown);
  }, 250);
}

function chooseLanguageByFile(input) {
  input.addEventListener("change", () => {
    const names = [...input.files].map((file) => file.name.toLowerCase());
    const fits = (option) =>
      option.dataset.extensions?.split(" ").some((end) => names.some((name) => name.endsWith(end)));
    const menu = input.form.elements.language;
    const fitting = [...menu.options].find(fits);
    if (fitting && !fits(menu.selectedOptions[0])) fitting.selected = true;
  });
}

// A double click would be a second submission, and a second penalty.
function sendOnce(event) {
  const form = event.target;
  if (form.method !== "post") return;
  if (form.ariaBusy === "true") {
    event.preventDefault();
    return;
  }
  form.ariaBusy = "true";
  setTimeout(() => (form.ariaBusy = null), 3000);
}

function typesetFormulas() {
  for (const formula of window.katex ? document.querySelectorAll("x-equation") : []) {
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

document.querySelectorAll("[data-refresh]").forEach(keepCurrent);
document.querySelectorAll("[data-countdown]").forEach(countDown);
document.querySelectorAll("input[type=file]").forEach(chooseLanguageByFile);
document.addEventListener("submit", sendOnce);
enhance(document);
typesetFormulas();
