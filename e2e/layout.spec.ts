import { expect, expectAccessible, test } from "./fixtures";

test("the language follows the browser, and switching keeps the place", async ({ anotherBrowser }) => {
  const page = await anotherBrowser({ locale: "fr-CA" });
  await page.goto("/signup?code=ABC#main");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Créer un compte");
  await page.getByTitle("Langue").click();
  await page.getByRole("button", { name: "日本語" }).click();
  await expect(page.getByLabel("クラスコード")).toHaveValue("ABC");
  await expect(page).toHaveURL("/signup?code=ABC#main");
  await expect(page.locator("html")).toHaveAttribute("lang", "ja");
});

test("switching language on the answer to a post leads to a page that exists", async ({ page, browserErrors }) => {
  browserErrors.allow(/status of 4\d\d.*lti\/enter/);
  await page.goto("/signin");
  await page.locator("main form").evaluate((form: HTMLFormElement) => {
    form.action = "/lti/enter";
    form.submit();
  });
  await expect(page.locator(".error-page")).toBeVisible();
  await page.getByTitle("Language").click();
  await page.getByRole("button", { name: "Français" }).click();
  await expect(page).toHaveURL("/");
});

test("the theme follows the system until it is toggled", async ({ page }) => {
  const [light, dark] = ["rgb(250, 249, 247)", "rgb(18, 18, 24)"];
  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto("/signin");
  await expect(page.locator("body")).toHaveCSS("background-color", dark);
  await page.getByRole("button", { name: "Switch between light and dark" }).click();
  await expect(page.locator("body")).toHaveCSS("background-color", light);
  // Already in the HTML, so there is no moment in the other theme.
  expect(await (await page.reload())?.text()).toContain('data-theme="light"');
});

test("the page's nonce admits a style element, and nothing else does", async ({ page, browserErrors }) => {
  await page.goto("/signin");
  await page.evaluate(() => {
    const nonce = document.querySelector<HTMLElement>("meta[name=style-nonce]")?.nonce;
    document.head.append(
      Object.assign(document.createElement("style"), { nonce, textContent: "h1 { order: 1 }" }),
      Object.assign(document.createElement("style"), { textContent: "h1 { order: 2 }" }),
    );
  });
  await expect(page.locator("h1")).toHaveCSS("order", "1");
  await expect.poll(() => browserErrors.unexpected()).toEqual([expect.stringContaining("Content Security Policy")]);
  browserErrors.allow(/Content Security Policy/);
});

for (const [colorScheme, locale, width] of [
  ["light", "fr", 390],
  ["dark", "ja", 1440],
] as const) {
  test(`account pages are accessible and fit: ${colorScheme}, ${locale}, ${width}`, async ({
    site,
    anotherBrowser,
  }) => {
    const page = await anotherBrowser({ colorScheme, locale, viewport: { width, height: 900 } });
    const check = async (path: string) => {
      await page.goto(path);
      await expectAccessible(page);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBeLessThanOrEqual(width);
    };
    for (const path of ["/signin", "/signup"]) await check(path);
    await site.signUp(page, "W".repeat(100));
    await site.signIn(page);
    for (const path of ["/account", "/classes", "/classes/1?done=setup", "/admin/users"]) await check(path);
  });
}

test("the buttons under every command fit on a phone", async ({ site, anotherBrowser }) => {
  const page = await anotherBrowser({ locale: "ja", viewport: { width: 390, height: 844 } });
  await site.signUp(page);
  await page.goto("/lessons/lifecycle");
  const overflows = await page
    .locator(".command-bar")
    .evaluateAll((bars) => bars.map((bar) => bar.scrollWidth - bar.clientWidth));
  expect(Math.max(...overflows)).toBe(0);
});

test("no width cuts a link off the longest header", async ({ site, anotherBrowser }) => {
  const page = await anotherBrowser({ locale: "fr" });
  await site.signIn(page);
  await page.goto("/classes");
  for (const width of [390, 600, 800, 1000, 1280]) {
    await page.setViewportSize({ width, height: 720 });
    await expect(page.locator(".site-nav a").last(), `${width}px`).toBeInViewport({ ratio: 0.99 });
  }
});
