import { drawChildren } from "../children";
import { find } from "../dom";
import type { Buffer } from "./buffer";
import type { Desk } from "./desk";
import { baseName, folderOf } from "./paths";
import { editorWords } from "./words";

export interface TabActions {
  turnTo(buffer: Buffer): void;
  close(buffer: Buffer): void;
}

/** A tab for each open file, which lasts as long as the file is open. */
export class Tabs {
  #drawn = "";

  constructor(
    private list: HTMLElement,
    private actions: TabActions,
  ) {}

  draw({ buffers, active }: Desk): void {
    const drawing = JSON.stringify([active?.id, buffers.map(({ id, path, dirty, state }) => [id, path, dirty, state])]);
    if (drawing === this.#drawn) return;
    this.#drawn = drawing;
    const make = (buffer: Buffer) => this.#make(buffer);
    for (const [buffer, tab] of drawChildren(this.list, buffers, ({ id }) => id, make)) {
      describe(tab, buffer, buffers, buffer === active);
    }
    this.list.querySelector(":has(> [aria-current])")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  #make(buffer: Buffer): HTMLElement {
    const tab = document.createElement("li");
    tab.append(
      Object.assign(document.createElement("button"), { onclick: () => this.actions.turnTo(buffer) }),
      Object.assign(document.createElement("button"), { onclick: () => this.actions.close(buffer) }),
    );
    return tab;
  }
}

function describe(tab: HTMLElement, buffer: Buffer, all: Buffer[], active: boolean): void {
  const { path, dirty, state } = buffer;
  const shared = all.some((other) => other !== buffer && baseName(other.path) === baseName(path));
  const label = shared ? `${baseName(folderOf(path))}/${baseName(path)}` : baseName(path);
  const name = find(tab, ":first-child");
  if (name.textContent !== label) name.textContent = label;
  name.title = `~/${path}`;
  name.ariaLabel = dirty ? `${label} (${editorWords.unsaved})` : null;
  name.ariaCurrent = active ? "true" : null;
  find(tab, ":last-child").ariaLabel = `${editorWords.close} ${label}`;
  tab.dataset.state = dirty ? "dirty" : state;
}
