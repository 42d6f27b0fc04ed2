import { editorOf } from "./editor";
import { expect, expectAccessible, test } from "./fixtures";
import { everyBlock, LessonPage } from "./lesson";
import { expectOvertyping } from "./overtyping";

test.use({ serverOptions: { flags: ["--lessons", everyBlock] } });

test("the editor and the terminal work on the same files", async ({ site, page }) => {
  await site.signUp(page);
  const lesson = await new LessonPage(page).open("every-block");
  const editor = editorOf(page);
  await lesson.command('variable "size"').getByRole("button", { name: "Open in the editor" }).click();
  await expect(editor.text.locator(".hl-keyword").first()).toHaveText("variable");

  await test.step("a folder that was never initialised is validated, and formatted", async () => {
    await editor.append('resource "random_pet" "a" {\nlenght=2\n}\n');
    await expect(editor.text.locator(".cm-lintRange-error")).toHaveText("lenght=2", { timeout: 30_000 });
    await editor.press("Problems: 1");
    await expect(editor.panel.locator("[data-problems]")).toContainText("Unsupported argument main.tf:10");
    await expectAccessible(page);
    await editor.press("Format");
    await expect(editor.text).toContainText("  lenght = 2");
  });

  await test.step("Enter and Run wait for a save that is slow", async () => {
    await page.route("**/lab/files/save*", (route) => setTimeout(() => route.continue(), 200));
    await editor.append("# by enter\n");
    await lesson.expectOutput("tail -1 main.tf", "# by enter");
    await editor.append("# by run\n");
    await lesson.run(lesson.command('variable "size"'));
    await expect(lesson.screen).toContainText("# by run");
    await page.unrouteAll();
  });

  await test.step("a change from outside keeps the cursor, the undo history, CRLF and the BOM", async () => {
    await editor.append("# here");
    await lesson.type(String.raw`sed -i -e '1s/^/\xef\xbb\xbf# top\r\n/' -e '$!s/$/\r/' main.tf`);
    await expect(editor.text).toContainText("# top");
    await editor.text.focus();
    await page.keyboard.type("!\n");
    await lesson.expectOutput("head -c4 main.tf | cat -v; tail -1 main.tf | cat -v", "M-oM-;M-?## here!^M");
    await editor.text.focus();
    for (let i = 0; i < 4; i++) await page.keyboard.press("Control+z");
    await expect(editor.text).not.toContainText(/# top|# here/);
  });

  await test.step("a tab follows its file, and outlives it", async () => {
    await lesson.type("mv main.tf '<b>.tf'");
    await expect(editor.tab).toHaveText("<b>.tf");
    await lesson.type(String.raw`rm '<b>.tf'; printf 'a\0' > plan`);
    await editor.press("Save it again");
    await editor.is("saved");
    await editor.row("plan").click();
    await expect(editor.panel).toContainText("This file is binary");
    await lesson.type("seq 100000 > large");
    await editor.row("large").click();
    await expect(editor.panel).toContainText("larger than the 256 KiB");
  });

  await test.step("the tree works by keyboard, and a deletion is undone", async () => {
    await editor.press("New file");
    await page.keyboard.type("notes.txt\n");
    await expect(editor.tab).toHaveText("notes.txt");
    await expect(editor.text).toBeFocused();
    await page.keyboard.type("kept");
    await page.keyboard.press("Tab");
    await expect(editor.text).toHaveText("  kept", { useInnerText: true });
    await page.keyboard.press("Escape");
    await page.keyboard.press("Shift+Tab");
    await expect(editor.row("notes.txt")).toBeFocused();
    await page.keyboard.press("F2");
    await page.keyboard.type("read.me\n");
    await expect(editor.row("read.me")).toBeFocused();
    await page.keyboard.press("Delete");
    await expect(editor.row("read.me")).toBeHidden();
    await lesson.notice.getByRole("button", { name: "Undo" }).click();
    await editor.row("read.me").click();
    await expect(editor.text).toHaveText("kept");
  });

  await test.step("history shows what changed, and takes one file back", async () => {
    await editor.append(" twice");
    await lesson.lab.getByLabel("Sandbox menu").click();
    await page.getByRole("button", { name: "Go back to earlier files" }).click();
    const latest = page.locator(".save").first();
    await latest.getByText("every-block/read.me").click();
    await expect(latest.locator(".hl-inserted")).toHaveText("+  kept twice");
    await expectAccessible(page);
    await latest.getByRole("button").click();
    await expect(editor.text).toHaveText("kept");
  });

  await test.step("a verdict leads to its line, and the files can be downloaded", async () => {
    const task = page.locator("#task-greet");
    await task.getByRole("button", { name: "Open in the editor" }).click();
    await expect(editor.tab).toHaveAttribute("title", "~/every-block/greet/main.tf");
    await editor.append("\nwrong = 1\n");
    await task.locator("[data-check]").click();
    await task.locator(".diagnostic button").first().click({ timeout: 30_000 });
    await expect(editor.text.locator(".cm-activeLine")).toHaveText("wrong = 1");

    await lesson.lab.getByLabel("Sandbox menu").click();
    const download = page.waitForEvent("download");
    await page.getByRole("button", { name: "Download all files" }).click();
    expect((await download).suggestedFilename()).toBe("workspace.zip");
    expect(await (await download).failure()).toBeNull();
  });

  await test.step("typing replaces a selection", () => expectOvertyping(page));
});

test("text that cannot be saved is never lost, nor shown to the next student", async ({
  site,
  context,
  browserErrors,
}) => {
  browserErrors.allow(/ERR_FAILED|status of 40[19]/);
  const enter = async () => {
    const page = await context.newPage();
    return { page, lesson: await new LessonPage(page).open("every-block"), editor: editorOf(page) };
  };
  const first = await site.signUp(await context.newPage());
  let { page, lesson, editor } = await enter();
  await page.getByRole("button", { name: "Editor", exact: true }).click();
  await expect(editor.tab).toHaveText("main.tf");

  await test.step("a save whose answer is lost is no conflict", async () => {
    await page.route("**/lab/files/save*", (route) => route.fetch().then(() => route.abort()), { times: 1 });
    const lost = page.waitForEvent("requestfailed");
    await editor.append("# one");
    await lost;
    await editor.append(" two\n");
    await lesson.expectOutput("tail -1 main.tf", "# one two");
  });

  await test.step("offline, the text is kept and Run refuses", async () => {
    const validation = editor.panel.locator("[data-validation]");
    await page.route("**/lab/files/validate*", (route) => route.abort());
    await editor.append("# three\n");
    await expect(validation).toContainText("cannot be reached");
    await context.route("**/lab/files/*", (route) => route.abort());
    await editor.append("# mine\n");
    await expect(await lesson.run(lesson.command('variable "size"'))).toContainText("could not be saved");
    await editor.is("unsaved");
    await expect(validation, "a failure about older text").toBeHidden();
    await lesson.expectOutput("echo '# theirs' >> main.tf; echo done", "done");
    await page.close();
    await context.unrouteAll();
  });

  await test.step("the next student sees none of it", async () => {
    await site.signUp(await context.newPage());
    ({ page, lesson, editor } = await enter());
    await page.getByRole("button", { name: "Editor", exact: true }).click();
    await expect(editor.text).toContainText("variable");
    await expect(editor.text).not.toContainText("# mine");
  });

  await test.step("a page left open saves nothing in another's home", async () => {
    await site.signIn(page, first);
    await editor.press("New file");
    await page.keyboard.type("stray\n");
    await expect(page.getByRole("dialog").getByRole("alert")).toContainText("signed out");
    await page.close();
  });

  await test.step("its owner gets it back, and keeps both sides", async () => {
    ({ page, lesson, editor } = await enter());
    await expect(editor.text).toContainText("# mine");
    await editor.panel.getByText("See the other version").click();
    await expect(editor.panel.locator("[data-theirs]")).toContainText("# theirs");
    await lesson.type("");
    await expect(lesson.notice).toContainText("could not be saved");
    await expectAccessible(page);
    await editor.press("Keep both");
    await editor.is("saved");
    await expect(lesson.notice, "a warning that no longer holds").toBeEmpty();
    await lesson.expectOutput("tail -qn1 main.tf main.tf.mine | xargs", "# theirs # mine");
    expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("# mine");
  });
});
