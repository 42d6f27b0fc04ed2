import type { Page } from "@playwright/test";
import { expect, expectAccessible, test } from "./fixtures";
import { LessonPage } from "./lesson";
import { expectOvertyping } from "./overtyping";

const dot = Buffer.from("R0lGODlhAQABAAAAACwAAAAAAQABAAACAkQBADs=", "base64");

async function append(page: Page, text: string): Promise<void> {
  await page.locator(".cm-content").press("ControlOrMeta+End");
  await page.keyboard.type("\n\n");
  await page.keyboard.insertText(text);
}

test("a lesson is written in two tabs, tried, tested and published", async ({
  page,
  site,
  context,
  anotherBrowser,
  browserErrors,
}) => {
  test.slow();
  browserErrors.allow(/status of 409/);
  await site.signIn(page);
  await page.goto("/authoring");
  await page.getByLabel("Id", { exact: true }).fill("doors");
  await page.getByRole("button", { name: "Create the lesson" }).click();
  const preview = page.locator("[data-preview]");
  await expect(preview).toContainText("A new lesson");
  await expect(page.locator(".cm-line:has(.hl-heading)").first()).toHaveText("# A new lesson");

  await test.step("a problem leads to its line, and an upload mends it", async () => {
    await append(page, "![A dot](dot.gif)");
    await page.getByRole("button", { name: "checks.hcl" }).click();
    await page.locator("[data-problems] button", { hasText: "cannot read the image" }).click();
    await expect(page.locator(".cm-activeLine")).toHaveText("![A dot](dot.gif)");
    await expect(preview.getByText("Greet anyone")).toBeInViewport();
    await expectAccessible(page);
    await page.locator("[data-upload]").setInputFiles({ name: "dot.gif", mimeType: "image/gif", buffer: dot });
    await expect(preview.locator("img")).toHaveJSProperty("naturalWidth", 1);
    await page.getByRole("button", { name: "Rename or move" }).click();
    await page.getByRole("textbox", { name: "Path of the file" }).fill("spot.gif");
    await page.keyboard.press("Enter");
    await expect(page.locator("[data-summary]")).toHaveText("1 problem");
    await page.getByRole("button", { name: "Delete" }).click();
    await page.getByRole("button", { name: "Go ahead" }).click();
    await expect(page.getByRole("button", { name: "spot.gif" })).toBeHidden();
    await page.locator(".cm-content").press("ControlOrMeta+End");
    await page.keyboard.press("Shift+Home");
    await page.keyboard.press("Backspace");
    await expect(page.locator("[data-summary]")).toHaveText("No problems");
  });

  await test.step("a tab that was cut off overwrites nothing, and loses nothing", async () => {
    const other = await context.newPage();
    await other.goto("/authoring/doors");
    await expect(other.locator(".cm-content")).toContainText("A new lesson");
    await other.route("**/authoring/doors/*", (route) => route.abort());
    browserErrors.allow(/ERR_FAILED/);
    await append(other, "Written offline.");
    await expect(other.locator("[data-saving]")).toHaveText("Not saved");
    await append(page, "Written first.");
    await expect(preview).toContainText("Written first.");
    await other.close();

    await page.reload();
    await page.locator(".cm-content").press("ControlOrMeta+End");
    await expect(page.locator(".cm-deletedChunk")).toContainText("Written first.");
    await expectAccessible(page);
    await page.getByRole("button", { name: "Save this text" }).click();
    await expect(preview).toContainText("Written offline.");
    await page.getByRole("button", { name: /^set-aside/ }).click();
    await page.locator('.cm-content[aria-label^="set-aside"]').press("ControlOrMeta+End");
    await expect(page.locator(".cm-content")).toContainText("Written first.");
  });

  await test.step("typing replaces a selection", () => expectOvertyping(page));

  await page.getByRole("button", { name: "Try it" }).click();
  await expect(page).toHaveURL(/draft--doors/);
  const lesson = new LessonPage(page);
  await lesson.start();
  await lesson.expectOutput("test -f main.tf && basename $PWD", "draft--doors");
  await page.getByRole("button", { name: "Check", exact: true }).click();
  await expect(page.locator("#work-greet .verdict")).toContainText("Hello, ", { timeout: 60_000 });

  const student = await anotherBrowser();
  await site.signUp(student);
  const status = async (path: string) => (await student.request.get(site.url + path)).status();
  expect(await status("/lessons/doors")).toBe(404);
  const publish = async () => {
    await page.goto("/authoring/doors/publish");
    await page.getByRole("button", { name: /^Run the test/ }).click();
    await expect(page.getByText("The draft passed.")).toBeVisible({ timeout: 90_000 });
    await expectAccessible(page);
    await page.getByRole("button", { name: "Publish", exact: true }).click();
    await expect(page.getByText("That version is now in service.")).toBeVisible();
  };
  await publish();

  await test.step("a second version is rolled back, and the student's work stays", async () => {
    const reading = await new LessonPage(student).open("doors");
    await expect(await reading.run(reading.command("tofu init"))).toHaveText("Exit code 0");
    await student.locator("select[data-cell]").selectOption("~");
    await student.getByRole("button", { name: "Lock in and reveal" }).click();
    await expect(student.locator(".outcome")).toBeVisible();

    await page.goto("/authoring/doors");
    await append(page, "A regrettable sentence.");
    await expect(preview).toContainText("A regrettable sentence.");
    await publish();
    await student.reload();
    await expect(student.getByText("A regrettable sentence.")).toBeAttached();
    await page.goto("/authoring/doors/versions/1");
    await expect(page.locator("main .lead")).toContainText("Ada Lovelace");
    await expectAccessible(page);
    await page.getByRole("button", { name: "Put this version in service" }).click();
    await page.goto("/authoring");
    await expectAccessible(page);
    await student.reload();
    await expect(student.getByText("A regrettable sentence.")).not.toBeAttached();
    await expect(student.locator(".outcome")).toBeVisible();
    await reading.expectOutput("tofu state list", "terraform_data.door");
  });

  await student.goto("/search?q=offline");
  await expect(student.locator('main a[href^="/lessons/doors"]').first()).toBeVisible();
  expect(await Promise.all(["/lessons/doors", "/lessons/draft--doors", "/authoring/doors"].map(status))).toEqual([
    200, 404, 404,
  ]);
  await student.context().clearCookies();
  expect(await status("/lessons/doors")).toBe(404);
});
