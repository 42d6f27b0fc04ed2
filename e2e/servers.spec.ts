import { expect, partAway, test } from "./cluster";
import { LessonPage } from "./lesson";
import { Student } from "./student";

test("a student and their instructor carry on when one of two servers is killed", async ({
  site,
  other,
  balancer,
  database,
  page,
  anotherBrowser,
  browserErrors,
}) => {
  await test.step("either server's link sets the site up, once", async () => {
    const unused = site.setupLink.replace(site.url, "");
    site.setupLink = other.setupLink.replace(other.url, site.url);
    await site.classCode();
    expect((await page.request.get(unused)).status()).toBe(404);
  });

  const student = await Student.arrive(site, page);
  const tab = await new Student(await page.context().newPage()).open("every-block");
  await test.step("two tabs that start at once on two servers share a sandbox", async () => {
    const start = (lesson: LessonPage) => lesson.lab.locator("[data-start]").click();
    const terminals = () => balancer.journal.filter(({ path }) => path.includes("/terminal?"));
    // Neither is given a sandbox until both servers have started one.
    const claims = await database.holdUp("labs");
    for (const [i, lesson] of [student, tab].entries()) {
      balancer.steer(/every-block\/terminal/, i === 0 ? site : other);
      await start(lesson);
      await expect.poll(() => terminals().length).toBe(i + 1);
    }
    await claims.caught(2);
    claims.release();
    await student.type("mine=kept");
    await student.expectSameShell();
    await expect(tab.screen).toContainText("<1:kept>");
    expect(await database.ask("SELECT generation FROM labs")).toBe("1");
  });

  await test.step("what is edited through one server shows in a tab on the other", async () => {
    balancer.steer(/files\/save/, other);
    await student.openEditor();
    await tab.openEditor();
    await tab.editor.append("# from the tab\n");
    await expect(student.editor.text).toContainText("# from the tab");
    await student.saved();
    await tab.page.close();
  });

  const teacher = await anotherBrowser();
  const watched = new LessonPage(teacher);
  await test.step("the board and the watcher see what came through the other server", async () => {
    balancer.steer(/\/hand$|\/check$/, site);
    balancer.steer(/\/live/, other);
    await site.signIn(teacher);
    await teacher.goto("/classes/1/live");
    await page.getByRole("button", { name: "Raise hand" }).click();
    await student.check();
    await expect(teacher.locator("#board-rows")).toContainText("×1");
    await teacher.locator("#board-hands").getByRole("link", { name: "Watch Grace Hopper" }).click();
    await expect(page.locator("#classroom-watchers")).toContainText("Ada Lovelace is watching");
    await student.type("echo $((6 * 7)) before");
    await expect(watched.screen).toContainText("42 before");
  });

  await test.step("the terminal's server is killed during a command and a check", async () => {
    browserErrors.allow(...partAway);
    await student.solve(5);
    await student.type("(until [ -e /tmp/go ]; do sleep 0.1; done; echo $((6 * 9)) after) & echo $((6 * 8)) waits");
    await expect(student.screen).toContainText("48 waits");
    await student.check();
    await expect.poll(() => site.processes("grader"), { intervals: [100] }).toContain("sleep 5");
    await site.stop("SIGKILL");

    await student.expectPass();
    await student.expectSameShell();
    await student.type("touch /tmp/go");
    await expect(watched.screen).toContainText("54 after");
    expect(await database.ask("SELECT array_agg(passed ORDER BY id) FROM attempts")).toBe("{f,t}");
    expect(await database.ask("SELECT generation FROM labs")).toBe("1");
  });
});

test.describe("with two seats", () => {
  test.use({ flags: ["--capacity=2"] });

  test("an announcement, the seats and the queue are the site's, and outlive a server", async ({
    site,
    other,
    balancer,
    page: teacher,
    anotherBrowser,
    browserErrors,
  }) => {
    const pages = [await anotherBrowser(), await anotherBrowser(), await anotherBrowser(), await anotherBrowser()];
    for (const page of pages) await site.signUp(page);
    await site.signIn(teacher);
    await teacher.goto("/classes/1");
    await teacher.getByRole("button", { name: "Announce the class" }).click();
    for (const server of [site, other]) {
      const card = async () => (await teacher.request.get(`${server.url}/classes/1`)).text();
      await expect.poll(card).toContain("Students who can start at once: 2 of 4");
    }
    expect(await site.sandboxes("learner")).toHaveLength(2);

    const students = pages.map((page) => new Student(page));
    for (const [i, student] of students.entries()) {
      balancer.steer(/terminal/, i % 2 === 0 ? site : other);
      await student.open("every-block");
      if (i < 2) await student.begin();
      else {
        await student.lab.locator("[data-start]").click();
        await expect(student.lab).toContainText(`You are number ${i - 1} in the queue`);
      }
    }

    browserErrors.allow(...partAway);
    const before = balancer.journal.length;
    await site.stop("SIGKILL");
    const moved = () => balancer.journal.slice(before).filter(({ path }) => path.includes("/terminal?"));
    await expect.poll(() => moved().length).toBeGreaterThanOrEqual(2);
    const [first, , third, fourth] = students as [Student, Student, Student, Student];
    await expect(third.lab).toContainText("You are number 1 in the queue");
    await first.expectSameShell();
    await first.page.request.post("/lab/pause");
    await third.expectOutput("whoami", "student");
    await expect(fourth.lab).toContainText("You are number 1 in the queue");
    await teacher.reload();
    await expect(teacher.getByRole("button", { name: "Announce again" })).toBeVisible();
  });
});
