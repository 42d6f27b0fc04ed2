import { drawChildren } from "../children";
import { baseName, folderOf } from "./paths";
import type { Entry } from "./server";

export interface TreeActions {
  open(path: string): void;
  /** A folder has been unfolded, and its entries are wanted. */
  look(): void;
  rename(): void;
  remove(): void;
}

const collator = new Intl.Collator(undefined, { numeric: true });

/** Folders, then files, then whatever starts with a dot. */
const rank = ({ path, folder }: Entry) => (baseName(path).startsWith(".") ? 2 : 0) + (folder ? 0 : 1);

interface Row {
  entry: Entry;
  level: number;
  position: number;
  among: number;
}

function newRow({ entry: { path }, level }: Row): HTMLElement {
  const row = Object.assign(document.createElement("div"), {
    role: "treeitem",
    textContent: baseName(path),
    title: baseName(path),
    tabIndex: -1,
    ariaLevel: String(level),
  });
  row.dataset.path = path;
  row.style.setProperty("--level", String(level));
  return row;
}

/** The files of home, as a flat list of rows with one tab stop. */
export class Tree {
  readonly unfolded = new Set<string>();
  #entries: Entry[] = [];
  #rows = new Map<string, { entry: Entry; element: HTMLElement }>();
  #current = "";
  #drawn = "";

  constructor(
    private element: HTMLElement,
    private actions: TreeActions,
  ) {
    element.addEventListener("click", ({ target }) => {
      const path = target instanceof HTMLElement ? target.dataset.path : undefined;
      if (path === undefined) return;
      this.#select(path);
      this.#activate();
    });
    element.addEventListener("keydown", (event) => this.#press(event));
  }

  get selected(): Entry | undefined {
    return this.#rows.get(this.#current)?.entry;
  }

  filesIn(folder: string): string[] {
    return this.#entries.filter((entry) => !entry.folder && folderOf(entry.path) === folder).map(({ path }) => path);
  }

  show(entries: Entry[]): void {
    this.#entries = entries;
    this.#draw();
  }

  /** Selects a path, and unfolds the folders above it. */
  reveal(path: string): void {
    for (let above = folderOf(path); above !== "."; above = folderOf(above)) this.unfolded.add(above);
    this.#draw();
    this.#select(path);
  }

  #draw(): void {
    const drawing = JSON.stringify([this.#entries, ...this.unfolded]);
    if (drawing === this.#drawn) return;
    this.#drawn = drawing;
    const place = [...this.#rows.keys()].indexOf(this.#current);
    const focused = this.element.contains(document.activeElement);
    const held = new Map<string, Entry[]>();
    for (const entry of this.#entries) {
      const folder = folderOf(entry.path);
      if (!held.get(folder)?.push(entry)) held.set(folder, [entry]);
    }
    const rows: Row[] = [];
    const addRows = (folder: string, level: number) => {
      const entries = held.get(folder) ?? [];
      held.delete(folder);
      entries.sort((a, b) => rank(a) - rank(b) || collator.compare(a.path, b.path));
      entries.forEach((entry, i) => {
        rows.push({ entry, level, position: i + 1, among: entries.length });
        if (this.unfolded.has(entry.path)) addRows(entry.path, level + 1);
      });
    };
    addRows(".", 1);
    this.#rows.clear();
    const drawn = drawChildren(this.element, rows, ({ entry }) => entry.path, newRow);
    for (const [{ entry, position, among }, element] of drawn) {
      element.ariaPosInSet = String(position);
      element.ariaSetSize = String(among);
      element.ariaExpanded = entry.folder ? String(this.unfolded.has(entry.path)) : null;
      element.toggleAttribute("data-link", entry.link === true);
      this.#rows.set(entry.path, { entry, element });
    }
    const paths = [...this.#rows.keys()];
    this.element.hidden = paths.length === 0;
    const lost = place >= 0 && !this.#rows.has(this.#current);
    this.#select(lost ? (paths[place] ?? paths.at(-1) ?? "") : this.#current, focused, place < 0);
  }

  #select(path: string, focus = false, scroll = true): void {
    this.#current = path;
    for (const old of this.element.querySelectorAll<HTMLElement>("[tabindex='0']")) {
      Object.assign(old, { tabIndex: -1, ariaSelected: null });
    }
    const row = this.#rows.get(path)?.element;
    const stop = row ?? this.#rows.values().next().value?.element;
    if (stop) Object.assign(stop, { tabIndex: 0, ariaSelected: row ? "true" : null });
    if (focus) stop?.focus();
    else if (scroll) row?.scrollIntoView({ block: "nearest" });
  }

  #activate(): void {
    const entry = this.selected;
    if (entry && !entry.folder) this.actions.open(entry.path);
    if (!entry?.folder) return;
    if (!this.unfolded.delete(entry.path)) this.unfolded.add(entry.path);
    this.#draw();
    this.actions.look();
  }

  #press(event: KeyboardEvent): void {
    const path = event.target instanceof HTMLElement ? event.target.dataset.path : undefined;
    if (path === undefined || event.altKey || event.ctrlKey) return;
    const paths = [...this.#rows.keys()];
    const here = paths.indexOf(path);
    const go = (to?: string) => to !== undefined && this.#rows.has(to) && this.#select(to, true);
    const unfolded = this.unfolded.has(path);
    const keys: Record<string, () => unknown> = {
      ArrowDown: () => go(paths[here + 1]),
      ArrowUp: () => go(paths[here - 1]),
      Home: () => go(paths[0]),
      End: () => go(paths.at(-1)),
      ArrowRight: () => this.selected?.folder && (unfolded ? go(paths[here + 1]) : this.#activate()),
      ArrowLeft: () => (unfolded ? this.#activate() : go(folderOf(path))),
      Enter: () => this.#activate(),
      " ": () => this.#activate(),
      F2: this.actions.rename,
      Delete: this.actions.remove,
    };
    const act = keys[event.key];
    if (!act) return;
    event.preventDefault();
    this.#select(path);
    act();
  }
}
