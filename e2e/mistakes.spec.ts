import { expect, expectAccessible, test } from "./fixtures";
import { everyBlock, LessonPage } from "./lesson";

test.use({ serverOptions: { flags: ["--lessons", everyBlock] }, viewport: { width: 1280, height: 720 } });

test("a student on a small laptop does the first lesson out of order", async ({ site, page, browserErrors }) => {
  browserErrors.allow(/status of 404.*picture\/sources/);
  await site.signUp(page);
  const lesson = await new LessonPage(page).open("first-apply");

  await test.step("a plan before init is no success, though the block's last line is", async () => {
    await lesson.run(lesson.command('resource "cloud_server" "web"'));
    const plan = lesson.command(/tofu plan\s+cloud list/);
    await expect(await lesson.run(plan)).toHaveText("An error was printed that the lesson does not expect");
    await expect(page.locator("[data-help]")).toContainText("tofu init");
    await lesson.run(lesson.command("tofu init"));
    await expect(await lesson.run(plan)).toHaveText("Exit code 0");
    await lesson.expectOutput("echo $((COLUMNS >= 80))", "1");
  });

  await test.step("a refusal goes when it is no longer true, and Ctrl-C earns no tick", async () => {
    const [apply, yes] = [lesson.command(/^tofu apply\s*$/), lesson.command(/^yes/)];
    await expect(await lesson.run(yes)).toContainText("is not running");
    await expect(await lesson.run(apply)).toHaveText("Waiting for input");
    await expect(yes.locator("output")).toBeEmpty();
    await page.keyboard.press("F6");
    await page.keyboard.press("Control+c");
    await expect(apply.locator("output")).toHaveText("Ended");
    await expect(apply).toHaveAttribute("data-neutral");
  });

  await test.step("a number in words does not use up the one guess", async () => {
    const prediction = page.locator("#prediction-after-plan");
    const [total, other] = [prediction.locator("input").first(), prediction.locator("input").last()];
    await total.fill("one");
    await other.fill("0");
    await prediction.getByRole("button").click();
    await expect(total).toBeFocused();
    await total.fill("１");
    await prediction.getByRole("button").click();
    await expect(prediction).toContainText("You called it.");
  });

  await test.step("the plan takes the terminal's room, until the terminal is wanted", async () => {
    await page.locator("[data-tool=plan]").click();
    await expect(page.locator('[data-address="cloud_server.web"]')).toBeInViewport({ ratio: 0.3 });
    await expect(lesson.screen).toBeHidden();
    await expectAccessible(page);
    await lesson.run(lesson.command(/^cloud list/));
    await expect(lesson.screen).toBeVisible();
  });

  await test.step("a deleted folder comes back from the save that deleted it", async () => {
    await lesson.expectOutput("rm -rf ~/first-apply/bakery; echo gone", "gone");
    await lesson.saved();
    await page.getByLabel("Sandbox menu").click();
    await page.getByRole("button", { name: "Go back to earlier files" }).click();
    await expect(page.locator(".history time").first()).toHaveText(/^\d+ \w+ \d{4}, \d\d:\d\d$/);
    await page.getByRole("button", { name: "Go back to just before this" }).first().click();
    await expect(lesson.notice).toHaveText("Your files are back.");
    await lesson.expectOutput("grep -c debian ~/first-apply/bakery/main.tf", "1");
  });
});

test("a lost network is named, and takes nothing off the page", async ({ site, page, context, browserErrors }) => {
  browserErrors.allow(/ERR_INTERNET_DISCONNECTED|WebSocket connection to/);
  await site.signUp(page);
  const lesson = await new LessonPage(page).open("every-block");
  const task = page.locator("#work-greet");

  await test.step("before the code of the terminal and the editor has come", async () => {
    await context.setOffline(true);
    await page.locator("[data-tool=editor]").click();
    await expect(lesson.lab).toContainText("Reconnecting");
    await expect(page.locator("#tool-editor")).toContainText("The server cannot be reached");
    await context.setOffline(false);
    // The page reloads itself, if the browser will not fetch the code again.
    await expect(lesson.lab).toHaveAttribute("data-phase", /off|ready/);
    await lesson.open("every-block");
    await lesson.run(lesson.command('variable "size"'));
  });

  await test.step("a check that is refused does not lead to the verdict of the one before", async () => {
    await task.locator("[data-check]").click();
    await expect(task.locator(".verdict")).toBeVisible();
    await page.setViewportSize({ width: 1280, height: 400 });
    await page.route("**/check", (route) => route.fulfill({ status: 429, json: { error: "Wait a little." } }));
    browserErrors.allow(/status of 429/);
    await task.locator("[data-check]").click();
    await expect(task.getByText("Wait a little.")).toBeInViewport();
  });

  await test.step("while typing", async () => {
    await context.setOffline(true);
    await lesson.type("true");
    await expect(lesson.lab).toContainText("Reconnecting");
    await context.setOffline(false);
    await lesson.ready();
    await lesson.expectOutput("echo back", "back");
  });

  await test.step("an answer that could not be handed in is still saved, and does not pass for handed in", async () => {
    const question = page.locator("#question-open");
    await context.setOffline(true);
    await question.locator("textarea").fill("typed on a train");
    await question.getByRole("button").click();
    await expect(question).toContainText("The server cannot be reached");
    const saved = page.waitForResponse(
      (response) => response.request().method() === "PUT" && /open$/.test(response.url()),
    );
    await context.setOffline(false);
    await (await saved).finished();
    await expect(question).toContainText("The server cannot be reached");
    await page.reload();
    await expect(question.locator("textarea")).toHaveValue("typed on a train");
  });
});

test("a lesson's plain address keeps the student's place, and leads to it", async ({ site, page }) => {
  await site.signUp(page);
  const arrive = (address: string) => Promise.all([page.waitForResponse(/\/steps\//), page.goto(address)]);
  await arrive("/lessons/first-apply#step-destroy");
  await page.goto("/");
  await arrive("/lessons/first-apply");
  await page.locator(".opening").getByRole("link", { name: "Take it away" }).click({ trial: true });
  await page.goto("/");
  await expect(page.getByRole("link", { name: "Continue" })).toHaveAttribute("href", /#step-destroy$/);
});

test("a link that was cut off still opens a lesson that works", async ({ site, page }) => {
  await site.signUp(page);
  await page.goto("/lessons/every-block#step-%E6%9");
  await page.getByRole("button", { name: "Hint 1 of 2" }).click();
  await expect(page.locator("#task-greet .help")).toHaveCount(1);
});

test("the terminal of a lesson that was taken away says so", async ({ site, page, browserErrors }) => {
  browserErrors.allow(/status of 404/);
  await site.signUp(page);
  await page.routeWebSocket(/terminal/, (socket) => socket.close());
  await page.route("**/terminal", (route) => route.fulfill({ status: 404, json: { error: "It is an exam now." } }));
  const lesson = await new LessonPage(page).open("every-block");
  await lesson.lab.locator("[data-start]").click();
  await expect(lesson.lab).toContainText("It is an exam now.");
});
