// Runs the real server on the built-in problems, and Chromium on its pages.
"use strict";

const assert = require("node:assert/strict");
const { spawn } = require("node:child_process");
const { once } = require("node:events");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const readline = require("node:readline");
const { chromium } = require("playwright-core");

const PATIENCE_MS = 120000;
const LOOKS = {
  light: { colorScheme: "light", width: 1280, height: 800 },
  dark: { colorScheme: "dark", width: 1280, height: 800 },
  phone: { colorScheme: "light", width: 360, height: 740 },
};

function reference(name) {
  return fs.readFileSync(path.join(__dirname, "../../reference", name), "utf8");
}

// `files` are written into the server's folder first.
async function serve(test, files = {}) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "judge-browser-"));
  const workspace = path.join(folder, "workspace");
  fs.mkdirSync(workspace);
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(workspace, name)), { recursive: true });
    fs.writeFileSync(path.join(workspace, name), text);
  }
  const server = spawn(process.env.JUDGE, ["serve", "--json", "--listen", "127.0.0.1:0"], {
    cwd: workspace,
    env: { PATH: process.env.PATH, HOME: folder, JUDGE_PRECOMPILE: "0" },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const ended = once(server, "exit");
  test.after(async () => {
    server.kill();
    await ended;
    fs.rmSync(folder, { recursive: true });
  });
  const [line] = await once(readline.createInterface(server.stdout), "line");
  assert.ok(JSON.parse(line).url, line);
  return JSON.parse(line);
}

async function launch(test) {
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: ["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
  });
  test.after(() => browser.close());
  return browser;
}

// A visitor's tab. It notes script errors, breaches of the policy, and requests to other hosts.
async function visitor(browser, server, options = {}) {
  const page = await browser.newPage({ baseURL: server.url, locale: "en-GB", ...options });
  page.setDefaultTimeout(PATIENCE_MS);
  page.faults = [];
  page.on("pageerror", (error) => page.faults.push(error.message));
  page.on("console", (message) => {
    if (message.text().includes("Content Security Policy")) page.faults.push(message.text());
  });
  page.on("request", (request) => {
    if (!request.url().startsWith(server.url)) page.faults.push(request.url());
  });
  return page;
}

// What must hold of every page, in each look.
async function inspect(page, name) {
  for (const [look, { colorScheme, ...size }] of Object.entries(LOOKS)) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize(size);
    const found = await page.evaluate(() => ({
      scrollsSideways: document.documentElement.scrollWidth > window.innerWidth,
      isDark: Number(getComputedStyle(document.body).backgroundColor.match(/\d+/)[0]) < 128,
      titles: document.querySelectorAll("h1").length,
      unlabelled: [...document.querySelectorAll("input:not([type=hidden]), select, textarea")]
        .filter((field) => field.labels.length === 0 && !field.ariaLabel)
        .map((field) => field.name),
    }));
    const wanted = { scrollsSideways: false, isDark: look === "dark", titles: 1, unlabelled: [] };
    assert.deepEqual(found, wanted, `${name}, ${look}: ${JSON.stringify(found)}`);
    const folder = process.env.JUDGE_SCREENSHOTS;
    if (folder) await page.screenshot({ path: `${folder}/${name}-${look}.png`, fullPage: true });
  }
  await page.setViewportSize(LOOKS.light);
  assert.deepEqual(page.faults, []);
}

module.exports = { inspect, launch, reference, serve, visitor };
