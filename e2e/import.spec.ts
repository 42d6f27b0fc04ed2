import { join } from "node:path";
import { expect, expectAccessible, test } from "./fixtures";
import { LessonPage } from "./lesson";

test.use({
  serverOptions: { flags: ["--lessons", join(import.meta.dirname, "../internal/importer/testdata/short-answers.md")] },
});

test("a short answer, as an imported quiz has, is typed and marked", async ({ site, page }) => {
  await site.signUp(page);
  await new LessonPage(page).open("short-answers");
  for (const [prompt, typed, verdict] of [
    ["installs providers", " init ", "That is right."],
    ["changes nothing", "tofu apply", /Not quite\.\s*Accepted:\s*plan/],
  ] as const) {
    const question = page.locator("form", { hasText: prompt });
    await question.getByRole("textbox").fill(typed);
    await question.getByRole("textbox").press("Enter");
    await expect(question.getByRole("textbox")).toBeDisabled();
    await expect(question).toContainText(verdict);
  }
  await expectAccessible(page);
});
