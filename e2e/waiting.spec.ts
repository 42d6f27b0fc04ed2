import { editorOf } from "./editor";
import { expect, test } from "./fixtures";
import { everyBlock, LessonPage } from "./lesson";
import { clickDuring, hold } from "./waiting";

test.use({ serverOptions: { flags: ["--lessons", everyBlock] } });

test("a late answer does not take the keyboard from whoever is typing", async ({ site, page, browserErrors }) => {
  browserErrors.allow(/status of 503.*validate/); // Stopping the sandbox may cut a validation short.
  await site.signUp(page);
  const showTerminal = await hold(page, "**/assets/screen-*.js");
  const lesson = await new LessonPage(page).open("every-block");
  const editor = editorOf(page);
  const answer = page.locator("[data-answer] textarea").first();

  await test.step("the terminal starts", async () => {
    await lesson.lab.locator("[data-start]").click();
    await answer.click();
    showTerminal();
    await lesson.ready();
    await expect(answer).toBeFocused();
  });

  await test.step("a file opens", async () => {
    const showFile = await hold(page, "**/lab/files/look*");
    await lesson.command('variable "size"').getByRole("button", { name: "Open in the editor" }).click();
    await answer.click();
    showFile();
    await editor.is("saved");
    await expect(answer).toBeFocused();
  });

  await test.step("a file is formatted", async () => {
    await editor.append("locals {\na=1\n}\n");
    const format = await hold(page, "**/lab/files/format*");
    await editor.press("Format");
    await answer.click();
    format();
    await expect(editor.text).toContainText("a = 1");
    await expect(answer).toBeFocused();
  });

  await test.step("F6 asks for the terminal, even from a field and before it is there", async () => {
    await lesson.lab.getByLabel("Sandbox menu").click();
    await lesson.lab.locator("[data-pause]").click();
    await expect(lesson.lab).toHaveAttribute("data-phase", "paused");
    await editor.text.press("F6");
    await expect(lesson.lab.locator(".xterm-helper-textarea")).toBeFocused();
  });
});

test("a click in the editor counts, whatever is redrawn under it", async ({ site, page }) => {
  await site.signUp(page);
  const lesson = await new LessonPage(page).open("every-block");
  const editor = editorOf(page);
  await lesson.command('variable "size"').getByRole("button", { name: "Open in the editor" }).click();
  await lesson.type("touch a.txt");

  await test.step("a row of the tree, while a file appears", async () => {
    await expect(editor.row("a.txt")).toBeVisible();
    const look = await hold(page, "**/lab/files/look*");
    await lesson.type("touch z.txt");
    await clickDuring(editor.row("a.txt"), async () => {
      look();
      await expect(editor.row("z.txt")).toBeVisible();
    });
    await expect(editor.tab).toHaveText("a.txt");
  });

  const tab = editor.panel.locator("[data-tabs]").getByRole("button", { name: "main.tf", exact: true });
  await test.step("a tab, while the text is saved", async () => {
    const save = await hold(page, "**/lab/files/save*");
    await editor.append("text");
    await clickDuring(tab, async () => {
      save();
      await editor.is("saved");
    });
    await expect(editor.tab).toHaveText("main.tf");
  });

  await test.step("a problem, while the folder is validated again", async () => {
    await editor.append("wrong = 1\n");
    await editor.press("Problems: 1");
    const validate = await hold(page, "**/lab/files/validate*");
    await editor.append("# more\n");
    const summary = editor.panel.locator("[data-validation]");
    await expect(summary).toHaveAttribute("data-validation", "running");
    await clickDuring(editor.panel.locator("[data-problems] button"), async () => {
      validate();
      await expect(summary).toHaveAttribute("data-validation", "invalid");
    });
    await expect(editor.text.locator(".cm-activeLine")).toHaveText("wrong = 1");
  });
});

test("a click in a draft counts, while a save redraws its lists", async ({ site, page }) => {
  await site.signIn(page);
  await page.goto("/authoring");
  await page.getByLabel("Id", { exact: true }).fill("doors");
  await page.getByRole("button", { name: "Create the lesson" }).click();
  const text = page.locator(".cm-content");
  const clickDuringSave = async (name: RegExp, added: string) => {
    const review = await hold(page, "**/authoring/doors/*");
    await text.press("Control+End");
    await page.keyboard.insertText(`\n\n${added}`);
    await clickDuring(page.getByRole("button", { name }), async () => {
      review();
      await expect(page.locator("[data-saving]")).toHaveAttribute("data-saving", "saved");
    });
  };

  await text.press("Control+End");
  await page.keyboard.insertText("\n\n![A dot](dot.gif)");
  await expect(page.locator("[data-summary]")).toHaveText("1 problem");
  await clickDuringSave(/cannot read the image/, "More.");
  await expect(page.locator(".cm-activeLine")).toHaveText("![A dot](dot.gif)");
  await clickDuringSave(/^checks\.hcl$/, "Yet more.");
  await expect(text).toHaveAccessibleName("checks.hcl");
});
