// Keeps every part with data-refresh current, by fetching the page again: as often as a part asks,
// and whenever the server's pulse changes.
"use strict";

/* global enhance, fetchPage, pause */
/* exported showParts */

const PULSE_MS = 4000;
const TICK_MS = 100;
const LONGEST_PAUSE_MS = 30000;

let partsShownAt = Date.now();

// Keeps the reader's place: the focus, the caret, what is open, and how far a table is scrolled.
function replaceContent(part, fresh) {
  const all = (selector) => [...part.querySelectorAll(selector)];
  const nameOf = (one) => `${one.closest("[data-draft]")?.dataset.draft} ${one.name ?? one.href}`;
  const focusable = "a, button, select, textarea, input, summary, [tabindex]";
  const active = document.activeElement;
  const focused = all(focusable).filter((one) => nameOf(one) === nameOf(active)).indexOf(active);
  const { selectionStart, selectionEnd } = active;
  const focusName = nameOf(active);
  const opened = all("details[open] form").map((form) => form.dataset.draft);
  const scrolled = all(".table").map((table) => table.scrollLeft);

  part.replaceChildren(...fresh.childNodes);
  enhance(part);
  all(".table").forEach((table, i) => (table.scrollLeft = scrolled[i] ?? 0));
  for (const form of all("details form")) {
    if (opened.includes(form.dataset.draft)) form.closest("details").open = true;
  }
  const heir = all(focusable).filter((one) => nameOf(one) === focusName)[focused];
  heir?.focus({ preventScroll: true });
  if (heir && typeof selectionStart === "number") heir.setSelectionRange(selectionStart, selectionEnd);

  const news = part.querySelector("[data-announce]")?.textContent;
  const announcer = document.getElementById("announcer");
  if (news && news !== announcer.textContent) announcer.textContent = news;
  part.dispatchEvent(new Event("replaced"));
}

function showParts(page) {
  partsShownAt = Date.now();
  for (const part of document.querySelectorAll("[data-refresh]")) {
    const fresh = page.getElementById(part.id);
    if (!fresh) continue;
    part.dataset.refresh = fresh.dataset.refresh;
    if (fresh.innerHTML === part.asSent) continue;
    part.asSent = fresh.innerHTML;
    replaceContent(part, fresh);
  }
}

async function refresh() {
  const { address } = document.body.dataset;
  const page = await fetchPage(address);
  if (address !== document.body.dataset.address) return;
  // Signed out, here or in another tab: what this page shows is no longer the reader's.
  if (page.body.dataset.account !== document.body.dataset.account) location.assign(address);
  else showParts(page);
}

// Uneven, so that a hall of browsers does not ask all at once.
function isDue(since, interval, luck) {
  return Date.now() - since > interval * (0.8 + 0.4 * luck);
}

async function keepCurrent() {
  let pulse = null;
  let pulseAskedAt = Date.now();
  let failures = 0;
  for (let luck = Math.random(); ; await pause(Math.min(TICK_MS * 2 ** failures, LONGEST_PAUSE_MS))) {
    if (document.hidden) continue;
    const intervals = [...document.querySelectorAll("[data-refresh]")].map((part) => Number(part.dataset.refresh));
    try {
      if (isDue(partsShownAt, Math.min(...intervals.filter(Boolean)), luck)) {
        await refresh();
      } else if (isDue(pulseAskedAt, PULSE_MS, luck)) {
        const now = await (await fetch("/pulse")).text();
        if (now !== pulse) await refresh();
        pulse = now;
        pulseAskedAt = Date.now();
      } else {
        continue;
      }
      failures = 0;
      luck = Math.random();
    } catch {
      failures += 2;
    }
  }
}

// It counts from the server's figure, since the reader's clock may be wrong.
function countDown() {
  const clock = document.querySelector("[data-countdown]");
  if (!clock) return;
  clock.end ??= Date.now() + Number(clock.dataset.countdown);
  const twoDigits = (number) => String(Math.floor(number) % 60).padStart(2, "0");
  const left = Math.max(0, clock.end - Date.now()) / 1000;
  clock.textContent = `${Math.floor(left / 3600)}:${twoDigits(left / 60)}:${twoDigits(left)}`;
  if (left === 0) document.getElementById("clock").dataset.refresh = 1500;
}

if (document.body.dataset.address) {
  // So that a reload does not send a refused form again.
  if (document.querySelector("form .alert, #run .alert")) {
    history.replaceState(null, "", document.body.dataset.address);
  }
  keepCurrent();
}
countDown();
setInterval(countDown, 250);
