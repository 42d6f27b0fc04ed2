import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { Request } from "@playwright/test";
import { expect, expectAccessible, test } from "./fixtures";
import { everyBlock, LessonPage } from "./lesson";

test.use({ serverOptions: { flags: ["--lessons", everyBlock] } });

test("a student reads any built-in lesson for under 100 KB, with nothing cached", async ({ site, page }) => {
  await site.signUp(page);
  await page.route("**", (route) => route.continue()); // Routing turns the cache off.
  const folders = readdirSync(join(import.meta.dirname, "../lessons"), { withFileTypes: true });
  for (const { name } of folders.filter((entry) => entry.isDirectory())) {
    const sizes: Promise<{ responseBodySize: number }>[] = [];
    const count = (request: Request) => sizes.push(request.sizes());
    page.on("requestfinished", count);
    expect((await page.goto(`/lessons/${name}`, { waitUntil: "networkidle" }))?.status()).toBe(200);
    page.off("requestfinished", count);
    const bytes = (await Promise.all(sizes)).reduce((sum, size) => sum + size.responseBodySize, 0);
    expect.soft(bytes, name).toBeLessThan(100_000);
  }
});

test("a visitor reads the lesson, is given no answer, and costs no sandbox", async ({ site, page }) => {
  const lesson = await new LessonPage(page).open("every-block");
  await expect(lesson.command("tofu init")).toContainText("Shown, not run. Sign up to run it");
  await expect(lesson.command("tofu init")).toContainText("Apply complete!");
  await expect(page.locator("[data-run], [data-check]")).toHaveCount(0);
  for (const cell of await page.locator("[data-cell]").all()) await expect(cell).toHaveValue("");
  const html = await page.content();
  for (const secret of [
    "is an update in place",
    "That one carries the plan out",
    "Open <code>",
    "The value is a plain",
  ]) {
    expect(html.includes(secret), secret).toBe(false);
  }
  await expect(page.getByRole("img", { name: /Three boxes/ })).not.toHaveJSProperty("naturalWidth", 0);
  await expectAccessible(page);
  await expect.poll(() => site.engine).not.toBe("");
  expect(await site.sandboxes()).toEqual([]);

  await lesson.command("tofu init").getByRole("link").click();
  await expect(page).toHaveURL(/\/signup\?next=%2Flessons%2Fevery-block/);
});

test("answers, hints and the solution are kept, in any language", async ({
  site,
  page,
  anotherBrowser,
  browserErrors,
}) => {
  browserErrors.allow(/422/);
  await site.signUp(page);
  await new LessonPage(page).open("every-block");

  const single = page.locator("#question-single");
  await single.getByRole("button").click();
  await expect(single).toContainText("Give an answer first");
  await single.getByLabel("tofu apply").check();
  await single.getByRole("button").click();
  await expect(single).toContainText("That one carries the plan out");

  const several = page.locator("#question-several");
  for (const name of ["-", "-/+"]) await several.getByRole("checkbox", { name, exact: true }).check();
  await several.getByRole("button").click();
  await expect(several).toContainText("That is right");

  const words = "\n</textarea><b>it destroys</b>";
  await page.locator("#question-open textarea").fill(words);
  await page.getByRole("button", { name: "Hand in" }).click();
  await page.locator("#worksheet-notes input").first().fill('"><i>looks');
  await expect(page.locator("#worksheet-notes output")).toHaveText("Saved");

  const task = page.locator("#task-greet");
  await task.getByRole("button", { name: "Hint 1 of 2" }).click();
  await task.getByRole("button", { name: "Hint 2 of 2" }).click();
  await task.getByRole("button", { name: "Show the solution" }).click();
  await page.getByRole("button", { name: "Go ahead" }).click();
  await expect(task).toContainText("The value is a plain string");
  await expect(page.locator("#lesson-meter")).toContainText("3 of 6 done");
  await expectAccessible(page);

  await page.getByTitle("Language").click();
  await page.getByRole("button", { name: "日本語" }).click();
  await expect(page.locator(".opening .notice")).toContainText("日本語版がない");
  await expect(page.locator("#lesson-meter")).toContainText("3/6");
  await expect(page.locator("[data-step=exercises]")).toBeInViewport();
  await expect(single.getByLabel("tofu apply")).toBeChecked();
  await expect(single.getByLabel("tofu apply")).toBeDisabled();
  await expect(page.locator("#question-open textarea")).toHaveValue(words);
  await expect(page.locator("#worksheet-notes input").first()).toHaveValue('"><i>looks');
  await expect(task.locator(".help")).toHaveCount(3);

  await test.step("the notice is in the reader's language, and the lesson in its own", async () => {
    await expect(page.locator(".opening .notice")).toHaveAttribute("lang", "ja");
    await expect(page.locator("article.lesson")).toHaveAttribute("lang", "en");
    await page.goto("/lessons/practice-cloud");
    await expect(page.locator("article.lesson")).toHaveAttribute("lang", "ja");
    await expect(page.locator(".opening .notice")).toHaveCount(0);
  });

  await test.step("the instructor sees what help was taken", async () => {
    const instructor = await anotherBrowser();
    await site.signIn(instructor);
    await instructor.goto("/classes/1/grades/2/every-block");
    await expect(instructor.locator("#task-greet header")).toContainText(/2 hints opened\s*Solution opened/);
    await instructor.goto("/classes/1/insights/every-block");
    await expect(instructor.locator(".chart.hints li")).toHaveText([
      /Hint 1\s*1 student/,
      /Hint 2\s*1 student/,
      /Solution\s*1 student/,
    ]);
  });
});

test("on a phone the page never scrolls sideways, and the terminal is a drawer", async ({ site, page }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await site.signUp(page);
  const lesson = await new LessonPage(page).open("every-block");
  const overflow = (element: Element) => element.scrollWidth - element.clientWidth;
  expect(await page.locator("[data-scroller]").evaluate(overflow)).toBe(0);
  expect(await page.locator("html").evaluate(overflow)).toBe(0);
  await expect(page.locator(".lab-body")).toBeHidden();
  await expect(await lesson.run(lesson.command("tofu init"))).toHaveText("Exit code 0");
  await expect(lesson.screen).toBeVisible();

  const file = lesson.command('variable "size"');
  expect(await (await lesson.run(file)).evaluate(overflow), "the result runs into a button").toBe(0);
  expect(await file.locator(".command-bar").evaluate(overflow)).toBe(0);
  await page.locator("[data-scroller]").press("?");
  await expect(page.locator(".dialog:has(.shortcuts)")).toBeInViewport({ ratio: 1 });
});
