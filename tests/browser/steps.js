// What the tests do on a page, as its user would.
"use strict";

const assert = require("node:assert/strict");

const PASSWORD = "correct horse";

function press(page, name) {
  return page.getByRole("main").getByRole("button", { name, exact: true }).click();
}

// By keyboard alone, from the field that has the focus when the page opens.
async function typeIn(page, ...values) {
  await page.locator("input[name=username]:focus").waitFor();
  for (const [i, value] of values.entries()) {
    if (i > 0) await page.keyboard.press("Tab");
    await page.keyboard.type(value);
  }
  await page.keyboard.press("Enter");
  await page.locator("a.me").waitFor();
}

// The tab must get there by itself, without being loaded again.
async function watchVerdict(page) {
  await page.waitForURL(/submissions\/\d+$/);
  await page.evaluate(() => (window.isSameDocument = true));
  const verdict = await page.locator(".verdict:not(.waiting)").textContent();
  assert.ok(await page.evaluate(() => window.isSameDocument));
  return verdict;
}

async function upload(page, problem, name, source) {
  await page.goto(`/problems/${problem}`);
  const file = { name, mimeType: "text/plain", buffer: Buffer.from(source) };
  await page.getByLabel("Or choose a file").setInputFiles(file);
  await press(page, "Submit");
}

function scoreboardOf(page) {
  return page
    .locator(".board tbody tr")
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));
}

// Replaces what the editor holds.
async function write(page, source) {
  await page.locator(".CodeMirror").click();
  await page.keyboard.press("Control+a");
  await page.keyboard.insertText(source);
  await page.waitForFunction((text) => document.getElementById("source").value === text, source);
}

module.exports = { PASSWORD, press, scoreboardOf, typeIn, upload, watchVerdict, write };
