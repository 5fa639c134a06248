"use strict";

const assert = require("node:assert/strict");
const { test } = require("node:test");
const { inspect, launch, reference, serve, visitor } = require("./harness.js");
const { PASSWORD, press, typeIn, watchVerdict, write } = require("./steps.js");

const CRASHES = "#include <stdio.h>\nint cells[4];\nint main(void) {\n  volatile int far = 1 << 28;\n  cells[far] = 1;\n}\n";

function draftOn(page) {
  return page.locator(".CodeMirror").evaluate((editor) => editor.CodeMirror.getValue());
}

test("a learner runs, crashes, edits, and gets a counterexample", async (t) => {
  const server = await serve(t);
  const page = await visitor(await launch(t), server);
  await page.goto("/register");
  await typeIn(page, "ada", "Ada", PASSWORD);

  await page.goto("/problems/13460");
  await page.locator("select[name=language]").selectOption("python");
  await write(page, "print(input().split()[1])");
  await page.reload();
  await page.getByRole("link", { name: "한국어" }).click();
  await page.getByRole("link", { name: "English" }).click();
  await page.getByRole("heading", { name: "Submit a solution" }).waitFor();
  assert.equal(await draftOn(page), "print(input().split()[1])");

  await press(page, "Run");
  await page.locator("#run .verdict.WA").waitFor();
  await page.getByText("Run on an input of your own").click();
  await page.locator("textarea[name=input]").fill("first second");
  await press(page, "Run");
  await page.locator("#run pre", { hasText: "second" }).waitFor();
  await inspect(page, "run");

  await page.locator("select[name=language]").selectOption("");
  await press(page, "Submit");
  await page.getByRole("alert").waitFor();
  assert.equal(await draftOn(page), "print(input().split()[1])");

  await page.locator("select[name=language]").selectOption("c");
  await write(page, CRASHES);
  await press(page, "Submit");
  assert.equal(await watchVerdict(page), "Run-time error");
  assert.match(page.url(), /submissions\/1$/);
  assert.match(await page.locator(".cause").textContent(), /outside.*Line 5/s);
  assert.match(await page.locator(".numbered mark").textContent(), /cells\[far\]/);
  await inspect(page, "crash");
  await page.getByRole("link", { name: "Edit and resubmit" }).click();
  assert.match(await page.locator(".CodeMirror-code > div:has(.faulty)").textContent(), /cells\[far\]/);
  await inspect(page, "editing");

  await page.locator("select[name=language]").selectOption("cpp");
  await write(page, reference("13460/wrong_answer/limit_of_nine.cpp"));
  await press(page, "Submit");
  assert.equal(await watchVerdict(page), "Wrong answer");
  await page.getByRole("link", { name: "한국어" }).click();
  await page.setViewportSize({ width: 390, height: 800 });
  const picture = page.locator(".counterexample img");
  await picture.scrollIntoViewIfNeeded();
  await page.waitForFunction(() => document.querySelector(".counterexample img").naturalWidth > 0);
  const box = await picture.boundingBox();
  assert.ok(box.x + box.width <= 390);
  await inspect(page, "counterexample");

  await page.getByRole("button", { name: "로그아웃" }).click();
  await page.getByRole("link", { name: "로그인" }).waitFor();
  assert.equal(await page.evaluate(() => localStorage.length), 0);
  await page.goBack();
  await page.waitForURL(/login/);
});
