import { setDiagnostics } from "@codemirror/lint";
import { messageOf } from "../api";
import { drawChildren } from "../children";
import { find } from "../dom";
import { prose } from "../words";
import type { Buffer } from "./buffer";
import { baseName, folderOf, isConfiguration } from "./paths";
import type { Diagnostic, Server } from "./server";
import { nearestLine } from "./text";
import { editorWords } from "./words";

const isWarning = ({ severity }: Diagnostic) => severity === "warning";

/** What `tofu validate` says of the folder of the file in front: on the file's lines, and in a list. */
export class Problems {
  #summary: HTMLElement;
  #list: HTMLElement;
  /** The folder and the state of the files that are being, or were last, validated. */
  #asked = "";
  #running = false;
  #found: Diagnostic[] | undefined;
  #marked = new WeakMap<Buffer, Diagnostic[]>();

  constructor(
    element: HTMLElement,
    private server: Server,
    private answered: () => void,
  ) {
    this.#summary = find(element, "[data-validation]");
    this.#list = find(element, "[data-problems]");
    this.#summary.addEventListener("click", () => {
      if (!this.#found) this.#asked = ""; // Try again.
      this.#summary.ariaExpanded = String(this.#summary.ariaExpanded !== "true");
      answered();
    });
  }

  update(buffer: Buffer | undefined, stamp: number): void {
    const applies = buffer?.state === "open" && isConfiguration(buffer.path);
    this.#summary.hidden = !applies || (buffer.dirty && !this.#found);
    this.#list.hidden = !applies || this.#summary.ariaExpanded !== "true" || !this.#list.firstChild;
    if (!applies || this.#running || buffer.dirty) return;
    const folder = folderOf(buffer.path);
    if (this.#asked !== `${stamp} ${folder}`) void this.#validate(folder, stamp);
    else if (this.#found && this.#marked.get(buffer) !== this.#found) this.#mark(buffer, this.#found);
  }

  async #validate(folder: string, stamp: number): Promise<void> {
    this.#asked = `${stamp} ${folder}`;
    this.#running = true;
    this.#say("running", editorWords.validating);
    try {
      const found = await this.server("validate", { path: folder });
      this.#found = found;
      if (found.length === 0) this.#say("valid", editorWords.valid);
      else this.#say("invalid", editorWords.problems.replace("$", String(found.length)));
    } catch (error) {
      this.#found = undefined;
      this.#say("failed", messageOf(error));
    }
    drawChildren(this.#list, this.#found ?? [], JSON.stringify, item);
    this.#running = false;
    this.answered();
  }

  #say(state: string, text: string): void {
    this.#summary.dataset.validation = state;
    this.#summary.replaceChildren(...prose(text));
  }

  #mark(buffer: Buffer, found: Diagnostic[]): void {
    this.#marked.set(buffer, found);
    const marks = found
      .filter(({ file }) => file === buffer.path)
      .map((diagnostic) => {
        const { from, to, text } = nearestLine(buffer.view, diagnostic.line ?? 1);
        return {
          from: from + Math.max(text.search(/\S/), 0),
          to,
          severity: isWarning(diagnostic) ? ("warning" as const) : ("error" as const),
          message: `${diagnostic.summary}\n${diagnostic.detail ?? ""}`.trim(),
        };
      });
    buffer.view.dispatch(setDiagnostics(buffer.view.state, marks));
  }
}

function item(diagnostic: Diagnostic): HTMLElement {
  const { summary, detail = "", file, line = 1 } = diagnostic;
  const part = (tag: string, textContent: string) => Object.assign(document.createElement(tag), { textContent });
  const row = document.createElement("li");
  const severity = part("strong", isWarning(diagnostic) ? editorWords.warning : editorWords.error);
  severity.className = isWarning(diagnostic) ? "symbol-change" : "symbol-destroy";
  row.append(severity, " ", Object.assign(part("strong", summary), { lang: "en" }), " ");
  if (file) {
    const place = Object.assign(part("button", ""), { type: "button", className: "place" });
    Object.assign(place.dataset, { edit: file, line });
    place.append(part("code", `${baseName(file)}:${line}`));
    row.append(place);
  }
  row.append(Object.assign(part("p", detail), { lang: "en" }));
  return row;
}
