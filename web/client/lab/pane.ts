import { messageOf, request } from "../api";
import { button, find, parse } from "../dom";
import { prose, words } from "../words";
import type { LabState, Notice } from "./protocol";

/** Good news leaves by itself, and gives its rows back to the terminal. */
const undoneMs = 10_000;

/** Besides the server's phases: before Start, and while the server cannot be reached. */
type Phase = LabState["phase"] | "off" | "reconnecting" | "blocked" | "signed-out";

/** What surrounds the terminal: its title bar, its notices, and the cover that says why it is not there. */
export class Pane {
  readonly screen: HTMLElement;
  #fold: HTMLElement;
  #notice: HTMLElement;
  #told = "";

  constructor(readonly element: HTMLElement) {
    this.screen = find(element, "[data-screen]");
    this.#fold = find(element, "[data-fold]");
    this.#notice = find(element, "[data-notice]");
    this.#fold.addEventListener("click", () => this.unfold(this.#fold.ariaExpanded !== "true"));
    find(element, "[data-dismiss]").addEventListener("click", () => this.#notice.replaceChildren());
  }

  /** The pane folds away in a narrow window, and under a tool. */
  unfold(open = true): void {
    this.#fold.ariaExpanded = String(open);
  }

  show(phase: Phase, title: string, detail = ""): void {
    this.element.dataset.phase = phase;
    this.screen.inert = phase !== "ready";
    find(this.element, "[data-cover-title]").textContent = title;
    find(this.element, "[data-cover-detail]").replaceChildren(...prose(detail));
    if (phase !== "ready") this.showSave("", "");
  }

  showSave(state: string, text: string): void {
    const label = find(this.element, "[data-save]");
    label.dataset.save = state;
    label.textContent = text;
  }

  showHelp(html: string): void {
    find(this.element, "[data-help]").replaceChildren(parse(html));
  }

  tell({ text, undo }: Notice): void {
    this.#told = text;
    this.#notice.replaceChildren(...prose(text));
    if (undo) this.#notice.append(button(words.undo, () => void this.undo(undo)));
  }

  /** Takes a notice back, unless another has replaced it. */
  withdraw(text: string): void {
    if (this.#told === text) this.#notice.replaceChildren();
  }

  async undo(url: string): Promise<void> {
    try {
      await request("POST", url);
      this.tell({ text: words.undone });
      const said = this.#notice.firstChild;
      setTimeout(() => said?.remove(), undoneMs);
    } catch (error) {
      this.tell({ text: messageOf(error), undo: url });
    }
  }
}
