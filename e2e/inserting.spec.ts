import { expect, test } from "./fixtures";

// So short that the editor draws only a part of the file.
test.use({ viewport: { width: 1280, height: 760 } });

test("lines that arrive at once, as from dictation, change nothing else in the file", async ({ site, page }) => {
  await site.signIn(page);
  await page.request.post("/authoring", { form: { id: "doors" } });
  const saved = async () => (await page.request.get("/authoring/doors/file?path=lesson.md")).text();
  const before = await saved();
  await page.goto("/authoring/doors");
  await page.locator(".cm-content").press("Control+End");
  await page.keyboard.insertText("\n\nOne\r\nTwo");
  await expect.poll(saved).toBe(`${before}\n\nOne\nTwo`);

  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Input.imeSetComposition", { text: "さん", selectionStart: 2, selectionEnd: 2 });
  await page.keyboard.insertText("三\n四");
  await expect.poll(saved, "from an input method").toBe(`${before}\n\nOne\nTwo三\n四`);
});
