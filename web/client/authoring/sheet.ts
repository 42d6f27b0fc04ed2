import { setDiagnostics } from "@codemirror/lint";
import { unifiedMergeView } from "@codemirror/merge";
import { Compartment, EditorState } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { basics, forFile } from "../editor/codemirror";
import { changesTo, goToLine, nearestLine } from "../editor/text";
import { markdown } from "./markdown";
import type { Content, Problem } from "./server";

/** One open file, with its own undo history. */
export class Sheet {
  readonly view: EditorView;
  /** What the server has instead of what this text was made from. */
  rival: Content | undefined;
  /** The server's version that this text was made from. Its text is unknown after a recovery. */
  saved: { version: string; text?: string };
  #comparison = new Compartment();

  constructor(
    readonly path: string,
    content: Content,
    listeners: { edited(): void; moved(): void },
  ) {
    this.saved = content;
    const extensions = [
      basics,
      forFile(path),
      path.endsWith(".md") ? [markdown, EditorView.lineWrapping] : [],
      this.#comparison.of([]),
      EditorView.updateListener.of((update) => {
        if (update.docChanged) listeners.edited();
        if (update.selectionSet) listeners.moved();
      }),
    ];
    this.view = new EditorView({ state: EditorState.create({ doc: content.text, extensions }) });
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  get unsaved(): boolean {
    return this.rival !== undefined || this.text !== this.saved.text;
  }

  /** How many steps' headings there are up to the cursor. */
  get step(): number {
    const { doc, selection } = this.view.state;
    const before = doc.sliceString(0, doc.lineAt(selection.main.head).to);
    return before.replace(/^(`{3,})[\s\S]*?(^\1|(?![\s\S]))/gm, "").match(/^## /gm)?.length ?? 0;
  }

  /** Takes the server's text. */
  adopt(content: Content): void {
    this.compare(undefined);
    this.saved = content;
    this.view.dispatch({ changes: changesTo(this.view, content.text) });
  }

  /** Shows where the text differs from a rival's, or stops doing so. */
  compare(rival: Content | undefined): void {
    this.rival = rival;
    this.view.dispatch({ effects: this.#comparison.reconfigure([]) });
    if (!rival) return;
    const differences = unifiedMergeView({ original: rival.text, mergeControls: false });
    this.view.dispatch({ effects: this.#comparison.reconfigure(differences) });
  }

  mark(problems: Problem[]): void {
    const diagnostics = problems
      .filter(({ path }) => path === this.path)
      .map(({ line, message }) => {
        const { from, to } = nearestLine(this.view, line);
        return { from, to, message, severity: "error" as const };
      });
    this.view.dispatch(setDiagnostics(this.view.state, diagnostics));
  }

  goTo(line: number): void {
    goToLine(this.view, line);
    this.view.focus();
  }
}
