import { join } from "node:path";
import { expect, type Locator, type Page } from "@playwright/test";

/** A lesson with one of each block, for the --lessons flag. */
export const everyBlock = join(import.meta.dirname, "../internal/lesson/testdata/every-block");

/** What a browser logs while its server is away. */
export const serverAway = /ERR_CONNECTION|ERR_EMPTY_RESPONSE|WebSocket connection to/;

/** A lesson's page, in the terms that a student would use. */
export class LessonPage {
  readonly screen: Locator;
  readonly lab: Locator;
  readonly notice: Locator;
  #echoes = 0;

  constructor(readonly page: Page) {
    this.screen = page.locator(".xterm-rows");
    this.lab = page.locator("[data-lab]");
    this.notice = page.locator("[data-notice]");
  }

  async open(id: string): Promise<this> {
    await this.page.goto(`/lessons/${id}`);
    return this;
  }

  async start(): Promise<void> {
    await this.lab.locator("[data-start]").click();
    await this.prompt();
  }

  ready(): Promise<void> {
    return expect(this.lab).toHaveAttribute("data-phase", "ready");
  }

  async type(line: string): Promise<void> {
    await this.ready();
    await this.page.locator(".xterm").click();
    await this.page.keyboard.insertText(line);
    await this.page.keyboard.press("Enter");
  }

  /** Keys that come before it may go to a program that is ending, or into a line that Ctrl-C is dropping. */
  async prompt(): Promise<void> {
    await this.ready();
    await expect(this.screen).toHaveText(/\$\s*$/);
  }

  /** Types a command at the prompt, and waits until it has printed exactly this line. */
  async expectOutput(command: string, line: string): Promise<void> {
    const mark = ++this.#echoes;
    await this.prompt();
    await this.type(`echo "<${mark}:$(${command})>"`);
    await expect(this.screen).toContainText(`<${mark}:${line}>`);
  }

  async saved(): Promise<void> {
    await expect(this.page.locator("[data-save]")).toHaveAttribute("data-save", "saved");
  }

  command(text: string | RegExp): Locator {
    return this.page.locator("[data-command]", { has: this.page.locator("> pre", { hasText: text }) }).first();
  }

  /** Presses Run, and returns what is shown beside the button. */
  async run(block: Locator): Promise<Locator> {
    await block.locator("[data-run]").click();
    await expect(block).not.toHaveAttribute("data-state", "running");
    return block.locator("output");
  }
}
