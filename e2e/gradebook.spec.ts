import { cp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, expectAccessible, test } from "./fixtures";
import { everyBlock, LessonPage } from "./lesson";
import { hold } from "./waiting";

const parent = join(tmpdir(), `tofulab-e2e-gradebook-${process.pid}`);
const folder = join(parent, "every-block");
const checks = join(folder, "checks.hcl");
const lessonPath = "/lessons/every-block";

// The lesson is served with a check that no right answer passes.
test.use({
  serverOptions: async ({ browserName: _ }, use) => {
    await cp(everyBlock, folder, { recursive: true });
    await writeFile(checks, (await readFile(checks, "utf8")).replace('greeting = "hello"', 'greeting = "hullo"'));
    await use({ flags: ["--lessons", folder] });
    await rm(parent, { recursive: true });
  },
});

test("an instructor finds a faulty check, regrades, scores and exports", async ({
  site,
  page,
  anotherBrowser,
  browserErrors,
}) => {
  browserErrors.allow(/status of 422/);
  const student = await anotherBrowser();
  for (const name of ["Zoé Martin", "Grace Hopper"]) {
    await student.context().clearCookies();
    await site.signUp(student, name);
    await expect(await student.request.post(`${lessonPath}/answers/question/open`, { data: { text: name } })).toBeOK();
  }
  const lesson = await new LessonPage(student).open("every-block");
  await lesson.start();
  await lesson.expectOutput("sed -i s/TODO/hello/ ~/every-block/greet/main.tf && echo done", "done");
  await expect(await student.request.post(`${lessonPath}/tasks/greet/check`)).toBeOK();
  await student.close();

  await site.signIn(page);
  const form = { opens: "2020-01-01T08:00", due: "2099-01-01T08:00", scale: "20" };
  const rule = { "points-task-greet": "1", "points-open-open": "3", hint_penalty: "0", solution_penalty: "0" };
  await expect(
    await page.request.post("/classes/1/assignments/new?lesson=every-block", {
      form: { ...form, ...rule, late_penalty: "0" },
    }),
  ).toBeOK();

  await test.step("from the chart to the plan", async () => {
    await page.goto("/classes/1/insights/every-block");
    await page.getByText("Still failing: 1.").click();
    await expectAccessible(page);
    await page.getByRole("link", { name: "Grace Hopper" }).click();
    await expect(page.locator("[data-file='main.tf']")).toContainText('"hello"');
    await page.getByRole("button", { name: "Show the plan" }).click();
    await expect(page.locator(".picture")).toContainText("output.greeting");
    await expectAccessible(page);
  });

  await test.step("scoring by keyboard", async () => {
    await page.goto("/classes/1/insights/every-block/questions/open");
    const [grace, zoe] = [page.locator(".essay").first(), page.locator(".essay").last()];
    const refuse = await hold(page, "**/questions/open*");
    await grace.getByLabel("Score out of 3").fill("4");
    await page.keyboard.press("Enter");
    refuse();
    await expect(grace.getByRole("alert")).toContainText("from 0 to 3");
    await expectAccessible(page);
    await page.keyboard.type("3\n");
    await expect(zoe.locator(".badge"), "a late refusal leaves the keyboard with the next student").toBeVisible();
    await page.getByRole("button", { name: "Go to the answer" }).click();
    await page.keyboard.type("1,5\n");
    await expect(page.locator(".essay .badge")).toHaveText([/^1.5\s\/\s3$/, /^3\s\/\s3$/]);
    await expect(page.getByText("A score or a comment is not saved.")).toBeHidden();
    await expectAccessible(page);
  });

  await test.step("a regrade once the check is fixed", async () => {
    await page.goto("about:blank");
    await cp(join(everyBlock, "checks.hcl"), checks);
    await site.restart();
    await page.goto("/classes/1/insights/every-block/tasks/greet/regrade");
    await page.getByRole("button", { name: "Regrade", exact: true }).click();
    await expect(page.getByText("Every attempt has been graded by the current checks.")).toBeVisible();
    await expect(page.getByText("1 verdict changed. Now passing: 1.")).toBeVisible();
    await expectAccessible(page);
  });

  await test.step("the pages that lead to a student's work", async () => {
    for (const path of ["assignments", "insights", "grades/3", "grades/3/every-block"]) {
      await page.goto(`/classes/1/${path}`);
      await expectAccessible(page);
    }
  });

  await test.step("the gradebook", async () => {
    await page.goto("/classes/1/grades?sort=total&order=down");
    await expect(page.locator("tbody td > a")).toHaveText(["15", "12.5"]);
    await page.getByLabel("Find a student").fill("zoe");
    await expect(page.locator("tbody th a")).toHaveText(["Zoé Martin"]);
    await expect(page).toHaveURL(/sort=total&order=down&q=zoe$/);
    await expectAccessible(page);
    await page.getByText("Export CSV").click();
    const download = page.waitForEvent("download");
    await page.getByRole("main").getByRole("link", { name: "Français" }).click();
    expect(await readFile(await (await download).path(), "utf8")).toContain("Grace Hopper;student2;12,5;12,5;62,5;");
  });
});
