import { execFileSync } from "node:child_process";
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { expect, expectAccessible, test } from "./fixtures";
import { everyBlock } from "./lesson";

// The pages and states that none of the longer stories passes through.

async function visit(page: Page, ...paths: string[]): Promise<void> {
  for (const path of paths) {
    expect((await page.goto(path))?.status(), path).toBe(200);
    await expectAccessible(page);
  }
}

test("a new class's pages say what to do next", async ({ site, page }) => {
  await site.signIn(page);
  const tabs = ["", "/assignments", "/grades", "/insights", "/live", "/live/log", "/roster", "/invitations"];
  await visit(page, ...tabs.map((tab) => `/classes/1${tab}`), "/authoring");
});

test("a visitor's pages, and those of errors", async ({ site, page, browserErrors }) => {
  browserErrors.allow(/status of 40[34]/);
  await visit(page, "/", "/search", "/reset");
  await site.signUp(page);
  for (const [path, status] of [
    ["/nowhere", 404],
    ["/admin/users", 403],
  ] as const) {
    expect((await page.goto(path))?.status()).toBe(status);
    await expect(page.locator(".error-page .eyebrow")).toHaveText(String(status));
    await expectAccessible(page);
  }
});

test("an instructor declines to teach a class, then accepts", async ({ site, page, anotherBrowser }) => {
  const username = await site.signUp(page);
  await site.command("user", "role", username, "instructor");
  const owner = await anotherBrowser();
  await site.signIn(owner);
  await expect(await owner.request.post("/classes", { form: { class: "Networks" } })).toBeOK();
  const answer = page.getByRole("button", { name: /Accept|Decline/ });
  for (const [name, status] of [
    ["Decline", 404],
    ["Accept", 200],
  ] as const) {
    await expect(await owner.request.post("/classes/2/instructors", { form: { username } })).toBeOK();
    await visit(page, "/classes");
    await answer.filter({ hasText: name }).click();
    await expect(answer).toHaveCount(0);
    expect((await page.request.get("/classes/2")).status()).toBe(status);
  }
});

test("lessons come from a git repository, and a bad commit leaves them in service", async ({ site, page }) => {
  const folder = join(site.dataDir, "course");
  const git = (...args: string[]) =>
    execFileSync("git", ["-C", folder, "-c", "user.name=Ada", "-c", "user.email=ada@example.org", ...args]);
  const commit = () => {
    git("add", ".");
    git("commit", "--no-gpg-sign", "--message=Change the course");
  };
  cpSync(everyBlock, join(folder, "every-block"), { recursive: true });
  git("init", "--initial-branch=main");
  commit();

  await site.signIn(page);
  await visit(page, "/authoring/-/repository");
  await page.locator("[name=address]").fill(folder);
  await page.keyboard.press("Enter");
  const served = page.getByRole("link", { name: "every-block" });
  await expect(served).toBeVisible();

  writeFileSync(join(folder, "every-block/checks.hcl"), "task {");
  commit();
  await page.getByRole("button", { name: "Sync now" }).click();
  await expect(page.getByRole("alert")).toContainText("checks.hcl");
  await expectAccessible(page);
  await served.click();
  await expect(page.locator("#task-greet")).toBeAttached();
});
