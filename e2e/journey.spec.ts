import { expect, expectAccessible, test } from "./fixtures";
import { LessonPage, serverAway } from "./lesson";
import { password } from "./site";

test.use({ serverOptions: { flags: ["--pool-size=1", "--grader-pool=1"] } });

test("from the first admin's link to a verdict that outlives the server and the sandbox", async ({
  site,
  page,
  anotherBrowser,
  browserErrors,
}) => {
  test.slow();
  const lesson = new LessonPage(page);
  const prediction = page.locator("[id^=prediction-]").first();
  const task = page.locator("#task-spare-the-ledger");

  await test.step("the admin sets the site up, and a student signs up with the class code", async () => {
    const admin = await anotherBrowser();
    await admin.goto(site.setupLink);
    for (const [name, value] of Object.entries({ name: "Ada", username: "ada", password, class: "Morning" })) {
      await admin.locator(`input[name=${name}]`).fill(value);
    }
    await admin.keyboard.press("Enter");
    const code = await admin.locator("[data-class-code]").innerText();

    await page.goto("/");
    await page.getByRole("link", { name: "Create an account" }).click();
    for (const [name, value] of Object.entries({ code, name: "Grace", username: "grace", password })) {
      await page.locator(`input[name=${name}]`).fill(value);
    }
    await page.keyboard.press("Enter");
    await page.getByRole("link", { name: "Reading a plan" }).click();
  });

  await test.step("every Run button does what the lesson says", async () => {
    for (const folded of await page.locator(".faq summary").all()) await folded.click();
    for (const block of await page.locator("[data-command]").all()) {
      await lesson.run(block);
      await expect(block).toHaveAttribute("data-expected");
    }
    const results = page.locator("[data-command] output");
    await expect(results.filter({ hasText: "Exit code 2, as expected" }).first()).toBeAttached();
    await expect(results.filter({ hasText: "Exit code 2 | 0, as expected" }).first()).toBeAttached();
    await lesson.expectOutput("terraform version | head -1", "OpenTofu v1.11.5");
  });

  await test.step("a prediction is saved as it is filled in, then marked against a real plan", async () => {
    await expect(prediction.locator(".reveal")).toHaveCount(0);
    for (const cell of await prediction.locator("select").all()) await cell.selectOption("~");
    await expect(prediction.locator("output")).toHaveText("Saved");
    await page.reload();
    await expect(prediction.locator("select").first()).toHaveValue("~");
    await prediction.getByRole("button", { name: "Lock in and reveal" }).click();
    await expect(prediction.getByRole("img", { name: "Right" })).toHaveCount(1);
    await expect(prediction.getByRole("img", { name: "Wrong" })).toHaveCount(1);
    await expect(prediction.locator("select")).toHaveCount(0);
  });

  await test.step("the starter fails with a reason, and an edit in vim passes", async () => {
    await task.getByRole("button", { name: "Check" }).click();
    await expect(task.locator(".verdict-summary")).toContainText("Not passed");
    await expect(task.locator(".comparison").first()).toContainText(/Expected.*updated in place.*Observed.*-\/\+/s);
    await expectAccessible(page);

    await lesson.type("vim ~/reading-a-plan/spare-the-ledger/main.tf");
    await expect(lesson.screen).toContainText('"~/reading-a-plan/spare-the-ledger/main.tf"');
    await page.keyboard.type(":g/hours  = var/d\n:wq\n");
    await lesson.expectOutput("grep -c 'hours  =' ~/reading-a-plan/spare-the-ledger/main.tf", "0");
    await task.getByRole("button", { name: "Check" }).click();
    await expect(task.locator(".verdict-summary strong")).toHaveText("Passed");
  });

  await test.step("after the server is killed, the same shell is there", async () => {
    browserErrors.allow(serverAway);
    await lesson.type("mine=kept; mkdir -p ~/here && cd ~/here && echo noted > notes");
    await lesson.expectOutput("cat notes", "noted");
    await site.stop("SIGKILL");
    await expect(lesson.lab).toContainText("Reconnecting");
    await site.start();
    await lesson.expectOutput("echo $mine", "kept");
    await lesson.saved();
  });

  await test.step("after the container is removed, the files and the progress are", async () => {
    await site.removeSandboxes();
    await expect(lesson.notice).toContainText("you have a new one");
    await lesson.expectOutput("cat notes", "noted");
    await lesson.expectOutput("cd ~/reading-a-plan/spare-the-ledger; tofu plan >/dev/null; echo $?", "0");

    await task.scrollIntoViewIfNeeded();
    await page.reload({ waitUntil: "commit" });
    await page.waitForResponse(/\/steps\//);
    await expect(task.locator(".verdict-summary strong")).toHaveText("Passed");
    const step = new URL(page.url()).hash;
    await page.goto("/");
    await expect(page.locator(".shelf .meter")).toContainText(/^\s*2 of \d+ done/);
    await expectAccessible(page);
    await page.getByRole("link", { name: "Continue" }).click();
    await expect(page.locator(step)).toBeInViewport();
  });
});
