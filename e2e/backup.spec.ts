import { readFileSync, statSync, writeFileSync } from "node:fs";
import { expect, test } from "./fixtures";
import { everyBlock, LessonPage } from "./lesson";
import { password, Site } from "./site";

const serverOptions = { flags: ["--lessons", everyBlock] };
test.use({ serverOptions });

test("a running site is backed up, and its copy serves beside it", async ({ page, site, anotherBrowser }, info) => {
  const username = await site.signUp(page);
  const original = await new LessonPage(page).open("every-block");
  await original.start();
  await original.expectOutput("echo before > ~/notes; cat ~/notes", "before");
  await original.type("export SHELL_OF=original");
  await original.saved();

  const file = info.outputPath("site.backup");
  await site.command("backup", file);
  expect(statSync(file).mode & 0o777).toBe(0o600);
  await expect(site.command("backup", file)).rejects.toThrow("already exists");
  await expect(site.command("restore", file)).rejects.toThrow("already holds data");
  expect(await site.command("restore", "--check", file)).toContain("is whole");
  await original.expectOutput("echo after > ~/notes; cat ~/notes", "after");

  const copy = new Site(serverOptions);
  try {
    const cut = info.outputPath("cut.backup");
    writeFileSync(cut, readFileSync(file).subarray(0, -1));
    await expect(copy.command("restore", cut)).rejects.toThrow("cut short");
    expect(await copy.command("restore", file)).toContain("Accounts: 2");
    await copy.start();
    expect(copy.setupLink).toBe("");

    const other = await anotherBrowser({ baseURL: copy.url });
    await expect(await other.request.post("/signin", { form: { username, password } })).toBeOK();
    const restored = await new LessonPage(other).open("every-block");
    await restored.start();
    await restored.expectOutput("cat ~/notes; printenv SHELL_OF", "before");
    await other.close();

    await expect.poll(() => copy.sandboxes()).toHaveLength(1);
    await original.expectOutput("echo $SHELL_OF $(cat ~/notes)", "original after");
  } finally {
    await copy.remove();
  }
});
