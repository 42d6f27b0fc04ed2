import { placeChildren } from "../children";
import type { Buffer } from "./buffer";
import type { Desk } from "./desk";
import { baseName, folderOf } from "./paths";
import { editorWords } from "./words";

export interface TabActions {
  turnTo(buffer: Buffer): void;
  close(buffer: Buffer): void;
}

interface Tab {
  item: HTMLElement;
  name: HTMLElement;
  close: HTMLElement;
}

/** A tab for each open file, which lasts as long as the file is open. */
export class Tabs {
  #tabs = new WeakMap<Buffer, Tab>();
  #drawn = "";

  constructor(
    private list: HTMLElement,
    private actions: TabActions,
  ) {}

  draw({ buffers, active }: Desk): void {
    const drawing = JSON.stringify([active?.id, buffers.map(({ id, path, dirty, state }) => [id, path, dirty, state])]);
    if (drawing === this.#drawn) return;
    this.#drawn = drawing;
    const items = buffers.map((buffer) => this.#item(buffer, buffers, buffer === active));
    placeChildren(this.list, items);
    this.list.querySelector(":has(> [aria-current])")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  #item(buffer: Buffer, all: Buffer[], active: boolean): HTMLElement {
    const { path, dirty, state } = buffer;
    const shared = all.some((other) => other !== buffer && baseName(other.path) === baseName(path));
    const label = shared ? `${baseName(folderOf(path))}/${baseName(path)}` : baseName(path);
    const { item, name, close } = this.#tabs.get(buffer) ?? this.#add(buffer);
    if (name.textContent !== label) name.textContent = label;
    name.title = `~/${path}`;
    name.ariaLabel = dirty ? `${label} (${editorWords.unsaved})` : null;
    name.ariaCurrent = active ? "true" : null;
    close.ariaLabel = `${editorWords.close} ${label}`;
    item.dataset.state = dirty ? "dirty" : state;
    return item;
  }

  #add(buffer: Buffer): Tab {
    const name = Object.assign(document.createElement("button"), { onclick: () => this.actions.turnTo(buffer) });
    const close = Object.assign(document.createElement("button"), { onclick: () => this.actions.close(buffer) });
    const tab = { item: document.createElement("li"), name, close };
    tab.item.append(name, close);
    this.#tabs.set(buffer, tab);
    return tab;
  }
}
