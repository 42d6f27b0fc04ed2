import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page, Route } from "@playwright/test";
import { expect, expectAccessible, test } from "./fixtures";
import { everyBlock, LessonPage } from "./lesson";

test.use({ serverOptions: { flags: ["--lessons", everyBlock] } });

const recorded = (name: string) => join(import.meta.dirname, "../internal/plan/testdata/recorded", name);

/** Pastes text, or drops it as a file. */
function bring(page: Page, how: "paste" | "drop", text: string): Promise<void> {
  return page.evaluate(
    ([how, text]) => {
      const data = new DataTransfer();
      if (how === "paste") data.setData("text/plain", text);
      else data.items.add(new File([text], "dropped.json"));
      document.dispatchEvent(
        how === "paste" ? new ClipboardEvent(how, { clipboardData: data }) : new DragEvent(how, { dataTransfer: data }),
      );
    },
    [how, text] as const,
  );
}

test("a visitor chooses, pastes and drops plans", async ({ page, browserErrors }) => {
  browserErrors.allow(/status of 422/);
  await page.goto("/plan");
  await page.locator("[type=file]").setInputFiles(recorded("basic.tfstate"));
  await expect(page.getByRole("alert")).toContainText("This is a state file, not a plan.");
  await expectAccessible(page);

  await page.locator("[type=file]").setInputFiles(recorded("mixed.json"));
  await expect(page.getByRole("heading", { name: "This plan destroys 2 objects." })).toBeFocused();
  await expect(page.locator(".picture-sign").first()).toHaveText("-");
  await expect(page.locator('[data-address="terraform_data.server"]')).toContainText(/"v1".*"v2".*forces replacement/);
  await expect(page.locator('[data-address="terraform_data.server"]')).toContainText(/1 to add\s*1 to destroy/);
  await expect(page.locator('[data-address="terraform_data.server"] .picture-why')).toContainText("cannot be updated");
  await expect(page.locator(".picture-unknown").first()).toHaveText("(known after apply)");
  await expect(page.locator("tfoot td")).toHaveText([/\d/, "1", "1", "2"]);
  await expect(page.locator(".picture-exit")).toContainText("Exit code 2 There are changes to apply.");
  await page.getByText("The graph as text").click();
  await expect(page.getByRole("row", { name: /terraform_data.server.*Replaced/ })).toBeVisible();
  await expectAccessible(page);

  await page.getByRole("button", { name: "Read another plan" }).click();
  await bring(page, "paste", readFileSync(recorded("sensitive.json"), "utf8"));
  await expect(page.locator(".picture-sensitive").first()).toBeVisible();
  expect(await page.content()).not.toContain("SECRET");

  const resource_changes = Array.from({ length: 1000 }, (_, i) => ({
    address: `terraform_data.node[${i}]`,
    change: { actions: ["create"], after: { input: i } },
  }));
  await bring(page, "drop", JSON.stringify({ format_version: "1.2", resource_changes }));
  await expect(page.getByText("1000 instances")).toBeVisible();
  await page.getByRole("searchbox", { name: "Find an address" }).fill("[777]");
  await expect(page.locator("[data-address]:visible")).toHaveText([/node\[777\]/]);
});

test("a student sees the plan of their files, with their inputs", async ({ site, page }) => {
  await site.signUp(page);
  const lesson = await new LessonPage(page).open("every-block");
  const panel = page.locator("#tool-plan");
  await expect(page.locator("link[href*=picture]")).toHaveCount(0);
  await page.locator("[data-tool=plan]").click();
  await expect(panel.locator(".picture-totals")).toContainText("1 to add");

  await lesson.type("tofu apply -auto-approve && tofu plan -var size=7 -out=tfplan");
  await expect(panel.getByRole("option", { name: "Saved plan tfplan" })).toBeAttached();
  await expect(panel).toContainText("Your files have changed");
  await panel.getByRole("button", { name: "Plan again" }).click();
  await expect(panel).toContainText("Exit code 0");

  const box = panel.locator('[data-address="terraform_data.box"]');
  await panel.locator("summary", { hasText: "Inputs" }).click();
  await panel.getByLabel("size number").fill("5");
  await expect(panel).toContainText("The inputs have changed");
  await page.keyboard.press("Enter");
  await expect(box).toContainText(/1\s*→\s*5/);
  await expect(panel.getByLabel("size number")).toHaveValue("5");
  await expect(panel.locator("[data-stale]")).toBeHidden();
  await expectAccessible(page);

  await panel.getByLabel("What to show").selectOption("tfplan");
  await expect(box).toContainText(/1\s*→\s*7/);

  await lesson.expectOutput(`echo 'output "a" { value = var.typo }' >> main.tf; echo ok`, "ok");
  await panel.getByLabel("What to show").selectOption("");
  await expect(panel).toContainText("Reference to undeclared input variable");
  await panel.getByRole("button", { name: "main.tf, line 9" }).click();
  await expect(page.locator("#tool-editor .cm-activeLine")).toContainText("var.typo");

  await test.step("each of the four kinds of condition has its status", async () => {
    const rule = (kind: string, condition: string) => `${kind} {\ncondition = ${condition}\nerror_message = "No."\n}`;
    const resource = (name: string, guard: string) =>
      `resource "terraform_data" "${name}" {\nlifecycle {\n${guard}\n}\n}`;
    const source = [
      `variable "size" {\ndefault = 1\n${rule("validation", "var.size > 0")}\n}`,
      resource("early", rule("precondition", "var.size > 0")),
      resource("late", rule("postcondition", "length(self.id) > 1")),
      `check "large" {\n${rule("assert", "var.size > 5")}\n}`,
    ].join("\n");
    await lesson.expectOutput(`base64 -d <<<${btoa(source)} > main.tf; echo ok`, "ok");
    // The tool asks whether the files have changed, and a save makes it ask again before it has heard.
    const questions: Route[] = [];
    await page.route("**/lab/picture/sources*", async (route) => {
      if (questions.length < 2) questions.push(route);
      else await route.continue();
    });
    await page.locator("[data-scroller]").press("p");
    await expect.poll(() => questions.length).toBeGreaterThan(0);
    await lesson.type("touch notes");
    await expect.poll(() => questions.length).toBe(2);
    for (const question of questions) await question.fulfill({ response: await question.fetch() });
    for (const [kind, status] of [
      ["Variable validation", "var.size passes"],
      ["Preconditions", "terraform_data.early passes"],
      ["Postconditions", "terraform_data.late not decided yet"],
      ["Check blocks", "check.large warns"],
    ] as const) {
      await expect(panel.locator(`div:has(> h4:text-is("${kind}")) li`)).toContainText(status);
    }
    await expectAccessible(page);
  });
});
