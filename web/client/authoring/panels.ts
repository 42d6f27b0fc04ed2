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

/** The parts of the page around the editor. */
export class Panels {
  #listed: [Entry[], string] | undefined;
  #step = 0;

  constructor(private readonly root: HTMLElement) {}

  listFiles(files: Entry[], current: string): void {
    if (this.#listed?.[0] === files && this.#listed[1] === current) return;
    this.#listed = [files, current];
    const list = find(this.root, "[data-files]");
    const hadFocus = list.contains(document.activeElement);
    const rows: HTMLElement[] = [];
    let folder = "";
    for (const { path } of files.toSorted((a, b) => folderOf(a.path).localeCompare(folderOf(b.path)))) {
      if (folderOf(path) !== folder) rows.push(folderRow(folderOf(path)));
      folder = folderOf(path);
      const row = opener(path, 0, path.slice(folder.length));
      Object.assign(find(row, "button"), { ariaLabel: path, ariaCurrent: path === current ? "true" : null });
      rows.push(row);
    }
    drawChildren(list, rows);
    if (hadFocus && !list.contains(document.activeElement)) list.querySelector<HTMLElement>("[aria-current]")?.focus();
  }

  review({ problems, summary, preview }: State): void {
    find(this.root, "[data-summary]").textContent = summary;
    const rows = problems.map(({ path, line, message }) =>
      opener(path, line, element("code", line ? `${path}:${line}` : path), " ", message),
    );
    drawChildren(find(this.root, "[data-problems]"), rows);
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
