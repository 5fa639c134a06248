"use strict";

const assert = require("node:assert/strict");
const { test } = require("node:test");
const { inspect, launch, serve, visitor } = require("./harness.js");
const { PASSWORD, press, scoreboardOf, typeIn, watchVerdict, write } = require("./steps.js");

const FILES = {
  "accounts.csv": `username,name,role,seat,password\nowls,Night Owls,,B7,${PASSWORD}\nroot,Root,admin,,${PASSWORD}\n`,
  "sum/problem.yaml": "problem_format_version: 2025-09\nname: Sum\ntype: scoring\nlimits: {time_limit: 2}\n",
  "sum/statement/problem.en.md": "Print $a + b$. <!-- a note -->\n",
  "sum/data/sample/1.in": "1 2\n",
  "sum/data/sample/1.ans": "3\n",
  "sum/data/secret/small/test_group.yaml": "max_score: 30\n",
  "sum/data/secret/small/1.in": "2 2\n",
  "sum/data/secret/small/1.ans": "4\n",
  "sum/data/secret/large/test_group.yaml": "max_score: 70\n",
  "sum/data/secret/large/1.in": "200 200\n",
  "sum/data/secret/large/1.ans": "400\n",
};

test("a contest ranked by score, which the jury runs without a restart", async (t) => {
  const start = new Date(Date.now() - 30 * 60000).toISOString();
  const contest = `start: ${start}\nlength: 1h\nranking: ioi\nproblems: [{id: sum, label: A, color: red}]\n`;
  const server = await serve(t, { ...FILES, "contest.yaml": contest });
  const browser = await launch(t);
  const [team, admin] = [await visitor(browser, server), await visitor(browser, server)];
  for (const [page, username] of [[team, "owls"], [admin, "root"]]) {
    await page.goto("/login");
    await typeIn(page, username, PASSWORD);
  }

  await team.goto("/problems/sum");
  assert.doesNotMatch(await team.content(), /a note/);
  await team.locator("select[name=language]").selectOption("python");
  await write(team, "print(sum(map(int, input().split())) % 100)");
  await admin.goto("/admin");
  await admin.getByLabel("Minutes to add").fill("120");
  await press(admin, "Extend the contest");
  await team.locator("#clock b", { hasText: /^2:2/ }).waitFor();
  await press(team, "Submit");
  assert.equal(await watchVerdict(team), "Partly accepted");
  await inspect(team, "subtasks");

  await admin.goto("/submissions/1");
  await admin.getByLabel("Decision").selectOption("AC");
  await admin.getByLabel("Reason").fill("The statement says modulo 100.");
  await press(admin, "Overrule");
  await team.locator(".verdict.AC").waitFor();
  await inspect(admin, "overruled");
  await team.goto("/scoreboard");
  assert.deepEqual(await scoreboardOf(team), [["1", "Night Owls", "100", "100"]]);
  await inspect(team, "scores");

  // A question arrives while an announcement is half written.
  await admin.goto("/clarifications");
  await admin.locator("select[name=recipient]").selectOption({ label: "Night Owls" });
  await admin.getByLabel("Message").fill("Lunch is at");
  await team.goto("/clarifications");
  await team.getByLabel("Message").fill("When is lunch?");
  await press(team, "Send");
  await admin.getByText("When is lunch?").waitFor();
  await admin.keyboard.type(" noon.");
  await admin.locator("section").getByRole("button", { name: "Send" }).click();
  await admin.getByText("Correct this").click();
  await admin.locator("details textarea").fill("Lunch is at one.");
  await admin.locator("details").getByRole("button", { name: "Send" }).click();
  await team.locator("s", { hasText: "Lunch is at noon." }).waitFor();
  await team.getByText("Lunch is at one.").waitFor();
  await inspect(admin, "corrected");

  await admin.goto("/admin/balloons");
  await admin.getByText("B7").waitFor();
  await inspect(admin, "balloons");
  await press(admin, "Delivered");
  await admin.getByText("No balloon is waiting.").waitFor();

  await admin.getByRole("link", { name: "Accounts" }).click();
  const adding = admin.locator("form[method=post][action='/admin/accounts']");
  await adding.getByLabel("Username").fill("foxes");
  await adding.getByLabel("Password").fill(PASSWORD);
  await press(admin, "Add an account");
  await admin.getByRole("row", { name: "foxes" }).waitFor();
  await admin.getByRole("row", { name: "owls" }).getByRole("button", { name: "Disable" }).click();
  await admin.getByText("Disabled").waitFor();
  await inspect(admin, "accounts");
  await team.getByRole("link", { name: "Sign in" }).waitFor();

  await admin.goto("/admin");
  await inspect(admin, "overview");
  for (const name of ["The results, as CSV", "All sources, as a zip"]) {
    const [download] = await Promise.all([admin.waitForEvent("download"), admin.getByText(name).click()]);
    assert.equal(await download.failure(), null);
  }
  await admin.getByLabel("Problem to compare").selectOption("sum");
  await press(admin, "Compare the sources");
  await admin.getByText("no proof of copying").waitFor();
});
