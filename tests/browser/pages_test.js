"use strict";

const assert = require("node:assert/strict");
const { test } = require("node:test");
const { inspect, launch, reference, serve, visitor } = require("./harness.js");
const { PASSWORD, press, scoreboardOf, typeIn, upload, watchVerdict, write } = require("./steps.js");

test("practice: register, submit to both problems, and read the scoreboard", async (t) => {
  const server = await serve(t);
  const browser = await launch(t);
  const page = await visitor(browser, server);

  await page.goto("/");
  await page.getByRole("link", { name: "Register" }).click();
  await inspect(page, "register");
  await typeIn(page, "ada", "Ada", PASSWORD);

  await page.getByRole("link", { name: "Marble Escape 2" }).click();
  await page.getByText("Sample input 1").waitFor();
  await inspect(page, "problem");
  await write(page, reference("13460/accepted/bfs.cpp"));
  await page.getByRole("button", { name: "Submit", exact: true }).dblclick();
  assert.equal(await watchVerdict(page), "Accepted");
  await inspect(page, "accepted");

  await upload(page, "1726", "robot.cpp", reference("1726/wrong_answer/jumps_walls.cpp"));
  assert.equal(await watchVerdict(page), "Wrong answer");
  await page.locator("#explanation img").scrollIntoViewIfNeeded();
  await page.waitForFunction(() => document.querySelector("#explanation img").naturalWidth > 0);
  await inspect(page, "wrong");

  // It dawdles, so that its tests can be seen filling in.
  const dawdling = `import time\ntime.sleep(0.05)\n${reference("1726/accepted/bfs.py")}`;
  await upload(page, "1726", "robot.py", dawdling);
  await page.locator("#result:has(.verdict.waiting):has(.tests li.AC)").waitFor();
  await inspect(page, "judging");
  assert.equal(await watchVerdict(page), "Accepted");

  await page.getByRole("link", { name: "Submissions" }).click();
  await page.waitForURL("/submissions");
  assert.deepEqual(await page.locator(".badge").allTextContents(), ["Accepted", "Wrong answer", "Accepted"]);
  await inspect(page, "submissions");

  await page.getByRole("link", { name: "Scoreboard" }).click();
  await page.waitForURL("/scoreboard");
  const [row] = await scoreboardOf(page);
  assert.deepEqual([...row.slice(0, 3), ...row.slice(3).sort()], ["1", "Ada", "2", "+", "+1"]);
  await inspect(page, "scoreboard");

  for (const [name, address] of Object.entries({
    problems: "/",
    account: "/account",
    explanation: "/submissions/2/explanation",
    missing: "/nowhere",
    setup: server.admin_link,
  })) {
    await page.goto(address);
    await inspect(page, name);
  }

  const korean = await visitor(browser, server, { locale: "ko-KR" });
  await korean.goto("/problems/1726");
  await korean.getByRole("heading", { name: "로봇", level: 1 }).waitFor();
  await korean.getByRole("heading", { name: "입력", exact: true }).waitFor();
  await inspect(korean, "korean");
});

test("a contest: formulas, clarifications, the freeze, and the admin's pages", async (t) => {
  const start = new Date(Date.now() - 125 * 60000).toISOString();
  const accounts = ["owls,Night Owls,", "foxes,여우들,", `long,${"W".repeat(100)},`, "root,Root,admin"];
  const server = await serve(t, {
    "contest.yaml": `name: Winter Cup\nstart: ${start}\nlength: 3h\nfreeze: 1h\nproblems: [sum, 13460, 1726]\n`,
    "accounts.csv": `username,name,role,password\n${accounts.map((row) => `${row},${PASSWORD}\n`).join("")}`,
    "sum/problem.yaml": "problem_format_version: 2025-09\nname: Sum\nlimits: {time_limit: 1}\n",
    "sum/statement/problem.en.tex": "Print $a + b$.\n\\section*{Input}\nWith \\[ 1 \\le a, b \\le 10^9. \\]",
    "sum/data/sample/1.in": "1 2\n",
    "sum/data/sample/1.ans": "3\n",
    "sum/data/secret/1.in": "2 2\n",
    "sum/data/secret/1.ans": "4\n",
  });
  const browser = await launch(t);
  const team = await visitor(browser, server);
  const admin = await visitor(browser, server);
  // This one has no scripts.
  const rival = await visitor(browser, server, { javaScriptEnabled: false });
  for (const [page, username] of [[team, "owls"], [rival, "foxes"], [admin, "root"]]) {
    await page.goto("/login");
    if (page === team) await inspect(page, "login");
    await typeIn(page, username, PASSWORD);
  }

  await team.goto("/problems/sum");
  assert.equal(await team.locator(".katex").count(), 2);
  await inspect(team, "formulas");
  for (const [page, language, source, verdict] of [
    [team, "c", "int main() { return x; }", "CE"],
    [rival, "python", "print(sum(map(int, input().split())))", "AC"],
  ]) {
    await page.goto("/problems/sum");
    await page.locator("select[name=language]").selectOption(language);
    await (page === rival ? page.getByLabel("Source code").fill(source) : write(page, source));
    await press(page, "Submit");
    await page.locator(`.verdict.${verdict}`).waitFor();
  }
  await inspect(team, "compile-error");

  await team.goto("/clarifications");
  await team.getByLabel("Message").fill("May a be negative?");
  await press(team, "Send");
  await team.locator(".question").waitFor();
  await admin.goto("/clarifications");
  await inspect(admin, "answering");
  await admin.locator("article textarea").fill("No. See the input section.");
  await admin.locator("article").getByRole("button", { name: "Send" }).click();
  await admin.locator(".answer").waitFor();
  await team.getByText("No. See the input section.").waitFor();
  await inspect(team, "clarifications");

  await team.goto("/scoreboard");
  assert.deepEqual((await scoreboardOf(team)).find((row) => row[1] === "여우들").slice(2, 5), ["0", "0", "?1"]);
  await inspect(team, "frozen");
  await admin.goto("/scoreboard");
  assert.deepEqual((await scoreboardOf(admin))[0].slice(0, 3), ["1", "여우들", "1"]);
  await inspect(admin, "live");

  await admin.goto("/admin");
  await press(admin, "Rejudge");
  await admin.locator("#changes[data-refresh] .tiles div", { hasText: "Done2" }).waitFor();
  await inspect(admin, "rejudging");
  for (const [name, address] of Object.entries({ admin: "/admin", all: "/submissions", jury: "/submissions/2" })) {
    await admin.goto(address);
    await inspect(admin, name);
  }
});
