import { expect, test } from "./fixtures";
import { everyBlock, LessonPage, serverAway } from "./lesson";

test.use({ serverOptions: { flags: ["--lessons", everyBlock] } });

let lesson: LessonPage;

test.beforeEach(async ({ site, page }) => {
  await site.signUp(page);
  lesson = await new LessonPage(page).open("every-block");
  await lesson.start();
});

test("the terminal follows the window's size, and takes any text", async ({ page, context }) => {
  await lesson.type("wide=$COLUMNS");
  await lesson.expectOutput("echo $((COLUMNS < wide))", "0");
  await page.setViewportSize({ width: 1100, height: 700 });
  await expect.poll(() => lesson.screen.locator("> div").count()).toBeLessThan(35);
  await lesson.expectOutput("echo $((COLUMNS < wide)) $LINES", `1 ${await lesson.screen.locator("> div").count()}`);

  await lesson.expectOutput("printf é日本語 | wc -m", "4");
  const devtools = await context.newCDPSession(page);
  await page.keyboard.type("echo '");
  // AltGr on a French keyboard under Windows, then a word composed with a Japanese input method.
  await devtools.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "{", code: "Digit4", modifiers: 3 });
  await devtools.send("Input.dispatchKeyEvent", { type: "char", key: "{", text: "{" });
  await devtools.send("Input.dispatchKeyEvent", { type: "keyUp", key: "{", code: "Digit4", modifiers: 3 });
  await devtools.send("Input.imeSetComposition", { text: "けいかく", selectionStart: 4, selectionEnd: 4 });
  await devtools.send("Input.insertText", { text: "計画" });
  await expect(lesson.screen).toContainText("{計画");
  await page.keyboard.type("' > typed\n");
  await lesson.expectOutput("cat typed", "{計画");

  await lesson.type(String.raw`printf '\e[38;2;1;200;3mtrue colour\e[m\n'`);
  await expect(lesson.screen.getByText("true colour", { exact: true })).toHaveCSS("color", "rgb(1, 200, 3)");
  await page.keyboard.press("F6");
  await expect(page.locator("[data-scroller]")).toBeFocused();
});

test("Ctrl-C copies a selection or else interrupts, and Ctrl-V pastes without running", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  // It is with its prompt that the shell asks to be told what was pasted.
  const paste = () => lesson.prompt().then(() => page.keyboard.press("Control+v"));
  await lesson.type("clear; echo sele''ction");
  await lesson.screen.getByText("selection", { exact: true }).dblclick({ force: true, position: { x: 9, y: 5 } });
  await page.keyboard.press("Control+c");
  await expect.poll(clipboard).toBe("selection");

  await page.evaluate(() => navigator.clipboard.writeText("first=1\nsecond=2\n"));
  await paste();
  await expect(lesson.screen).toContainText("second=2");
  await page.keyboard.press("Control+c");
  await lesson.expectOutput("echo $first$second", "");
  await paste();
  await page.keyboard.press("Enter");
  await lesson.expectOutput("echo $first$second", "12");

  await lesson.type("yes flood");
  await expect(lesson.screen).toContainText("floodfloodflood");
  await page.keyboard.press("Control+c");
  await lesson.expectOutput("echo $?", "130");

  await lesson.command("tofu console").getByRole("button", { name: "Copy" }).click();
  await expect.poll(clipboard).toBe("tofu console");
});

test("a reconnect puts vim back as it was, and types nothing", async ({ site, page, browserErrors }) => {
  browserErrors.allow(serverAway);
  await lesson.type("echo before vim; vim main.tf");
  await expect(lesson.screen).toContainText('"main.tf"');
  await page.keyboard.type("Ounsaved line");
  await expect(lesson.screen).toContainText("unsaved line");
  const picture = await lesson.screen.innerText();

  await site.restart();
  await page.reload();
  await lesson.ready();
  await expect
    .poll(async () => (await lesson.screen.innerText()).replace(/\s+/g, " "))
    .toBe(picture.replace(/\s+/g, " "));

  await expect(await lesson.run(lesson.command("tofu init"))).toContainText("vim is using the terminal");
  await page.keyboard.press("F6");
  await page.keyboard.type(" grows");
  await page.keyboard.press("Escape");
  await page.keyboard.type(":wq\n");
  await expect(lesson.screen).toContainText("before vim");
  await lesson.expectOutput("head -1 main.tf", "unsaved line grows");
});

test("Run offers to interrupt, starts the program that input is for, and reports a surprise", async ({
  page,
  site,
}) => {
  const create = lesson.command("tofu init");
  await lesson.type("cd /tmp; sleep 600");
  await expect.poll(() => site.processes("learner")).toContain("sleep 600");
  await expect(await lesson.run(create)).toContainText("sleep is using the terminal");
  await create.getByRole("button", { name: "Interrupt it and run" }).click();
  await expect(create.locator("output")).toHaveText("Exit code 0");
  await expect(create.locator(".output-lines")).toBeVisible();

  // Nothing has changed, so tofu gives 0 and grep finds nothing.
  await expect(await lesson.run(lesson.command("| grep double"))).toHaveText(
    "Exit code 0 | 1; the lesson expects 2 | 0",
  );

  const expression = lesson.command("var.size > 0");
  await expect(await lesson.run(expression)).toContainText("tofu console is not running");
  await expression.getByRole("button", { name: "Start it and send" }).click();
  await expect(expression.locator("output")).toHaveText("Sent");
  await expect(lesson.screen.locator("> div", { hasText: /^"some"\s*$/ })).toHaveCount(1);

  await page.reload();
  await expect(create.locator("output")).toHaveText("Exit code 0");
});

test("a mishap is explained, and the shell comes back", async () => {
  await lesson.type("echo my work > notes");
  await lesson.type("cat /dev/zero > big");
  await expect(lesson.notice).toContainText("Look at ~/every-block/big");
  await lesson.expectOutput("rm big; cat notes", "my work");
  await lesson.saved();
  for (const [command, explanation] of [
    [":(){ :|:& };:", "Too many processes"],
    ["tail /dev/zero", "ran out of memory"],
    ["kill -9 -1", "Every process in the sandbox was killed"],
    ["exit", "The shell ended"],
  ] as const) {
    await lesson.type(command);
    await expect(lesson.notice).toContainText(explanation);
    await lesson.expectOutput("cat notes", "my work");
    await lesson.saved();
  }
  await lesson.type("rm -rf ~");
  await expect(lesson.notice).toContainText("Everything in your home folder was deleted");
  await lesson.notice.getByRole("button", { name: "Undo" }).click();
  await expect(lesson.notice).toHaveText("Your files are back.");
  await lesson.expectOutput("cat ~/every-block/notes", "my work");
});

test("a reset, a start at a later step and a stop can all be undone", async ({ page }) => {
  const menu = async (item: string) => {
    await page.getByLabel("Sandbox menu").click();
    await page.getByRole("button", { name: item }).click();
  };
  const undo = async () => {
    await lesson.notice.getByRole("button", { name: "Undo" }).click();
    await expect(lesson.notice).toHaveText("Your files are back.");
    await lesson.lab.locator("[data-dismiss]").click(); // Or it would pass for the next one.
  };
  await lesson.type("echo mine > main.tf; echo mine > greet/main.tf; touch extra");
  await lesson.expectOutput("echo *", "extra greet main.tf");

  await page.getByRole("button", { name: "Reset the files" }).click();
  await expect(lesson.notice).toContainText("~/every-block/greet is back");
  await lesson.expectOutput("grep -l mine main.tf greet/main.tf", "main.tf");
  await undo();

  await page.getByRole("button", { name: "Start here" }).click();
  await page.getByRole("button", { name: "Go ahead" }).click();
  await expect(lesson.notice).toContainText("You can start at this step");
  await lesson.expectOutput("tofu output double | tr -d '\\n'; cat greet/main.tf", "2mine");
  await lesson.expectOutput("echo since | tee greet/main.tf", "since");
  await undo();
  await lesson.expectOutput("echo * $(cat main.tf greet/main.tf)", "extra greet main.tf mine since");

  await lesson.type("rm extra");
  await lesson.expectOutput("echo *", "greet main.tf");
  await menu("Stop the sandbox");
  await expect(lesson.lab).toContainText("Your sandbox is paused");
  await lesson.start();
  await menu("Go back to earlier files");
  await page
    .getByRole("radio", { name: /3 files/ })
    .first()
    .check();
  await page.keyboard.press("Enter");
  await expect(lesson.notice).toHaveText("Your files are back.");
  await lesson.expectOutput("ls extra", "extra");
});

test("signing out elsewhere closes the terminal", async ({ page, browserErrors }) => {
  browserErrors.allow(/401/);
  await page.request.post("/signout");
  await expect(lesson.lab).toContainText("You are signed out");
});
