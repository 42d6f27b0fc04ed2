import { expect, test } from "./fixtures";
import { everyBlock, LessonPage } from "./lesson";

test.use({ serverOptions: { flags: ["--lessons", everyBlock, "--graders=1"] } });

test("a check that waits shows its place, and leaves the keyboard in the terminal", async ({
  site,
  anotherBrowser,
}) => {
  const prepare = async (name: string, command: string) => {
    const page = await anotherBrowser();
    await site.signUp(page, name);
    const lesson = await new LessonPage(page).open("every-block");
    await lesson.start();
    await lesson.expectOutput(`cd ~/every-block/greet && ${command} && echo done`, "done");
    return lesson;
  };
  const slow = await prepare(
    "Grace Hopper",
    `printf 'data "local_command" "slow" {\\ncommand = "sleep"\\narguments = ["14"]\\n}' >slow.tf`,
  );
  const next = await prepare("Alan Turing", "sed -i s/TODO/hello/ main.tf");
  const task = next.page.locator(".task").first();

  await slow.page.locator("[data-check]").first().click();
  await expect.poll(() => site.processes("grader"), { intervals: [100] }).toContain("sleep 14");
  await task.locator("[data-check]").click();
  await expect(task).toContainText("Your check is number 1 in the queue.");
  await next.expectOutput("echo typing", "typing");

  // Closing the page gives up its grader.
  await slow.page.close();
  await expect(task.locator(".verdict.passed")).toBeVisible();
  await expect(next.page.locator(".xterm-helper-textarea")).toBeFocused();
});
