import { expect, type Page } from "@playwright/test";

/** The editor, in the terms that a student would use. */
export function editorOf(page: Page) {
  const panel = page.locator("[data-editor]");
  const text = panel.locator(".cm-content");
  return {
    panel,
    text,
    tab: panel.locator("[data-tabs] [aria-current]"),
    row: (name: string) => panel.getByRole("treeitem", { name, exact: true }),
    press: (name: string) => panel.getByRole("button", { name, exact: true }).click(),
    is: (state: string) => expect(panel.locator("[data-editor-save]")).toHaveAttribute("data-editor-save", state),
    async append(added: string) {
      await expect(text, "a file's tab shows before its text").toBeVisible();
      await text.focus();
      await page.keyboard.press("Control+End");
      await page.keyboard.insertText(added);
    },
  };
}
