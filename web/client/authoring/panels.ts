import { drawChildren } from "../children";
import { find, parse } from "../dom";
import { prose } from "../words";
import type { Entry, State } from "./server";
import type { Sheet } from "./sheet";

function element<K extends keyof HTMLElementTagNameMap>(tag: K, ...children: (Node | string)[]) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

function opener(path: string, line: number, ...label: (Node | string)[]): HTMLLIElement {
  const button = Object.assign(element("button", ...label), { type: "button" });
  Object.assign(button.dataset, { open: path, line });
  return element("li", button);
}

function folderRow(folder: string): HTMLLIElement {
  const names = folder.split(/(?<=\/)/).flatMap((name) => [name, element("wbr")]);
  return Object.assign(element("li", ...names), { className: "folder" });
}

const folderOf = (path: string) => path.slice(0, path.lastIndexOf("/") + 1);

function fileRow(path: string): HTMLLIElement {
  const row = opener(path, 0, path.slice(folderOf(path).length));
  find(row, "button").ariaLabel = path;
  return row;
}

/** The parts of the page around the editor. */
export class Panels {
  #listed: [Entry[], string] | undefined;
  #step = 0;

  constructor(private readonly root: HTMLElement) {}

  listFiles(files: Entry[], current: string): void {
    if (this.#listed?.[0] === files && this.#listed[1] === current) return;
    this.#listed = [files, current];
    const paths = files.map(({ path }) => path).sort((a, b) => folderOf(a).localeCompare(folderOf(b)));
    const rows = new Set(paths.flatMap((path) => [folderOf(path), path]).filter(Boolean));
    const make = (path: string) => (path.endsWith("/") ? folderRow(path) : fileRow(path));
    for (const [path, row] of drawChildren(find(this.root, "[data-files]"), [...rows], String, make)) {
      const button = row.querySelector("button");
      if (button) button.ariaCurrent = path === current ? "true" : null;
    }
  }

  review({ problems, summary, preview }: State): void {
    find(this.root, "[data-summary]").textContent = summary;
    drawChildren(find(this.root, "[data-problems]"), problems, JSON.stringify, ({ path, line, message }) =>
      opener(path, line, element("code", line ? `${path}:${line}` : path), " ", message),
    );
    find(this.root, "[data-preview]").replaceChildren(parse(preview));
  }

  /** Scrolls the preview to a step, counted from 1 among those with a heading, when it is another than last time. */
  reveal(step: number): void {
    if (step === this.#step) return;
    this.#step = step;
    const preview = find(this.root, "[data-preview]");
    preview.scrollTo({
      top: preview.querySelectorAll<HTMLElement>(".step:has(> .step-heading)")[step - 1]?.offsetTop ?? 0,
    });
  }

  /** Shows a text, or else the image at an address. */
  show(sheet: Sheet | undefined, image = ""): void {
    const [code, picture] = [find(this.root, "[data-code]"), find(this.root, "[data-image]")];
    code.hidden = !sheet;
    picture.hidden = !!sheet;
    find(this.root, "[data-conflict]").hidden = !sheet?.rival;
    if (image) find<HTMLImageElement>(picture, "img").src = image;
    if (sheet && code.firstChild !== sheet.view.dom) code.replaceChildren(sheet.view.dom);
  }

  saving(state: "saved" | "saving" | "unsaved", text: string): void {
    const status = find(this.root, "[data-saving]");
    if (status.dataset.saving !== state) Object.assign(status, { textContent: text }).dataset.saving = state;
  }

  trouble(message: string): void {
    const notice = find(this.root, "[data-trouble]");
    notice.hidden = !message;
    notice.replaceChildren(element("span", ...prose(message)));
  }
}
