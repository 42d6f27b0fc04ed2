import type { StateEffect } from "@codemirror/state";
import { find } from "../dom";
import { prose, words } from "../words";
import type { Buffer } from "./buffer";
import type { Desk } from "./desk";
import { isHCL } from "./paths";
import { type TabActions, Tabs } from "./tabs";
import { editorWords } from "./words";

/** Draws what surrounds the text: tabs, banners and the saved state. */
export class Frame {
  #shown: Buffer | undefined;
  #scrolls = new WeakMap<Buffer, StateEffect<unknown>>();
  #tabs: Tabs;

  constructor(
    private element: HTMLElement,
    actions: TabActions,
  ) {
    this.#tabs = new Tabs(find(element, "[data-tabs]"), actions);
  }

  draw(desk: Desk, loaded: boolean): void {
    const { active } = desk;
    const state = active?.theirs && active.state === "open" ? "conflict" : active?.state;
    this.element.dataset.state = state ?? (loaded ? "empty" : "loading");
    for (const banner of this.element.querySelectorAll<HTMLElement>("[data-banner]")) {
      banner.hidden = banner.dataset.banner !== state;
    }
    this.#say("[data-cover=unfit]", state === "unfit" ? (active?.trouble ?? "") : "");
    find(this.element, "[data-theirs]").textContent = active?.theirs?.problem ?? active?.theirs?.text ?? "";
    // What the editor cannot show, it does not overwrite either.
    find(this.element, "[data-banner=conflict] [data-act=keepMine]").hidden = Boolean(active?.theirs?.problem);
    find(this.element, "[data-act=format]").hidden = !(active && state === "open" && isHCL(active.path));
    this.#drawText(active);
    this.#tabs.draw(desk);
    this.#drawSaving(desk);
  }

  /** Leaves a live region alone unless it has something new to say. */
  #say(selector: string, message: string): void {
    const place = find(this.element, selector);
    place.hidden = !message;
    if (place.dataset.said !== message) place.replaceChildren(...prose(message));
    place.dataset.said = message;
  }

  #drawText(active: Buffer | undefined): void {
    if (active === this.#shown) return;
    if (this.#shown) this.#scrolls.set(this.#shown, this.#shown.view.scrollSnapshot());
    this.#shown = active;
    find(this.element, "[data-text]").replaceChildren(active?.view.dom ?? "");
    active?.view.dispatch({ effects: this.#scrolls.get(active) ?? [] });
  }

  #drawSaving(desk: Desk): void {
    const failed = desk.buffers.find((buffer) => buffer.due && buffer.trouble);
    const fate = desk.unkept.size > 0 ? editorWords.notKept : editorWords.kept;
    this.#say("[data-trouble]", failed ? `${failed.trouble} ${fate}` : desk.trouble);
    const stuck = failed || desk.buffers.some((buffer) => buffer.theirs);
    let [state, text] = ["", ""];
    if (stuck) [state, text] = ["unsaved", editorWords.notSaved];
    else if (desk.dirty) [state, text] = ["saving", words.saving];
    else if (desk.active?.state === "open") [state, text] = ["saved", words.saved];
    const label = find(this.element, "[data-editor-save]");
    label.dataset.editorSave = state;
    label.textContent = text;
  }
}
