import { messageOf, Refusal } from "../api";
import { ask } from "../dialog";
import { find, offerFocus } from "../dom";
import type { Lab } from "../lab/lab";
import type { Mount, Place, Tool } from "../lab/tools";
import { pause } from "../pause";
import { prose } from "../words";
import type { Buffer } from "./buffer";
import { Desk } from "./desk";
import { Drafts } from "./drafts";
import { Frame } from "./frame";
import { askPath } from "./naming";
import { baseName, folderOf, isConfiguration, isHCL, isWithin } from "./paths";
import { Problems } from "./problems";
import { type Server, type Sight, serverFor } from "./server";
import { goToLine } from "./text";
import { Tree } from "./tree";
import { editorWords } from "./words";

/** How long Run, Check and Enter wait for a save on a network that neither answers nor fails. */
const flushMs = 8000;

export const mount: Mount = (panel, lab) => new Editor(panel, lab);

/** Joins the tree, the open files and their problems, and does what the student asks of them. */
class Editor implements Tool {
  #element: HTMLElement;
  #server: Server;
  #desk: Desk;
  #tree: Tree;
  #frame: Frame;
  #problems: Problems;
  #sight: Sight | undefined;
  /** A folder whose main file is to be opened, once the sandbox has laid it out. */
  #awaited: string | undefined;
  /** Whether the student has been told of text that is still not saved. */
  #warned = false;

  #actions: Record<string, (buffer: Buffer | undefined) => unknown> = {
    newFile: () => this.#create(editorWords.newFile, false),
    newFolder: () => this.#create(editorWords.newFolder, true),
    rename: () => this.#rename(),
    remove: () => this.#remove(),
    save: () => this.#desk.save(),
    format: (buffer) => buffer && this.#format(buffer),
    close: (buffer) => buffer && this.#close(buffer),
    keepBoth: (buffer) => buffer && this.#resolve(() => this.#desk.keepBoth(buffer)),
    keepMine: (buffer) => this.#resolve(() => buffer?.insist()),
    takeTheirs: (buffer) => this.#resolve(() => buffer?.theirs && buffer.load(buffer.theirs)),
  };

  constructor(
    private panel: HTMLElement,
    private lab: Lab,
  ) {
    const element = find(panel, "[data-editor]");
    const { owner = "", folder = "." } = element.dataset;
    this.#element = element;
    this.#server = serverFor(owner);
    this.#problems = new Problems(element, this.#server, () => this.#draw());
    this.#frame = new Frame(element, {
      turnTo: ({ path }) => void this.#open({ path }),
      close: (buffer) => void this.#close(buffer),
    });
    this.#tree = new Tree(find(element, "[data-tree]"), {
      open: (path) => void this.#open({ path }),
      look: () => void this.#desk.sync(),
      rename: () => void this.#act("rename"),
      remove: () => void this.#act("remove"),
    });
    this.#desk = new Desk(this.#server, new Drafts(owner), {
      folders: () => [...this.#tree.unfolded],
      saw: (sight) => this.#saw(sight),
      isFolder: (path) => this.#openFolder(path),
      changed: () => this.#draw(),
    });
    this.#openFolder(folder);
    if (this.#desk.recover() && this.#desk.active) {
      void this.#open(this.#desk.active, false);
      lab.pane.tell({ text: editorWords.recovered });
    }
    lab.watchFiles(() => void this.#desk.sync());
    lab.flushWith(() => (this.#desk.dirty ? this.#flush() : undefined));
    this.#listen();
  }

  shown(place?: Place): void {
    if (place?.path.endsWith("/")) this.#openFolder(place.path.slice(0, -1));
    else if (place) void this.#open(place);
    else void this.#desk.sync();
  }

  #listen(): void {
    const element = this.#element;
    const save = () => this.#desk.dirty && void this.#desk.save();
    element.addEventListener("click", ({ target }) => {
      const button = target instanceof Element ? target.closest<HTMLElement>("[data-act], [data-show-files]") : null;
      if (button?.dataset.act) void this.#act(button.dataset.act);
      else if (button) this.#showFiles(button.ariaExpanded !== "true");
    });
    element.addEventListener("keydown", (event) => {
      const saves = (event.ctrlKey || event.metaKey) && !event.altKey && event.key === "s";
      const formats = event.shiftKey && event.altKey && !event.ctrlKey && event.code === "KeyF";
      if (!saves && !formats) return;
      event.preventDefault();
      void this.#act(saves ? "save" : "format");
    });
    element.addEventListener("input", () => void this.lab.connect()); // A paused sandbox sends no news.
    element.addEventListener("focusout", save);
    document.addEventListener("visibilitychange", save);
    addEventListener("online", () => void this.#desk.sync());
    addEventListener("beforeunload", (event) => this.#desk.unkept.size > 0 && event.preventDefault());
  }

  async #act(name: string): Promise<void> {
    try {
      await this.#actions[name]?.(this.#desk.active);
    } catch (error) {
      this.lab.pane.tell({ text: messageOf(error) });
    }
  }

  #draw(): void {
    if (this.#warned && !this.#desk.dirty) {
      this.#warned = false;
      this.lab.pane.withdraw(editorWords.notFlushed);
    }
    this.#frame.draw(this.#desk, (this.#sight?.entries.length ?? 0) > 0);
    if (this.#sight && !this.panel.hidden) this.#problems.update(this.#desk.active, this.#sight.stamp);
  }

  /** Only a narrow panel puts the tree away. */
  #showFiles(shown: boolean): void {
    find(this.#element, "[data-show-files]").ariaExpanded = String(shown);
  }

  #saw(sight: Sight): void {
    this.#sight = sight;
    this.#tree.show(sight.entries);
    const files = this.#awaited ? this.#tree.filesIn(this.#awaited) : [];
    const path = files.find((file) => baseName(file) === "main.tf") ?? files.find(isConfiguration);
    if (files.length > 0) this.#awaited = undefined;
    if (path) void this.#open({ path }, false);
  }

  #openFolder(folder: string): void {
    this.#awaited = folder;
    this.#tree.unfolded.add(folder);
    this.#tree.reveal(folder);
    this.#showFiles(true);
    void this.#desk.sync();
  }

  async #open({ path, line }: Place, focus = true): Promise<void> {
    this.#awaited = undefined;
    this.#showFiles(false);
    this.#tree.reveal(path);
    const buffer = this.#desk.open(path);
    const looked = this.#desk.sync();
    if (buffer.state === "loading") await looked;
    if (line && buffer === this.#desk.active) goToLine(buffer.view, line);
    if (focus) offerFocus(this.#desk.active?.view);
  }

  async #flush(): Promise<void> {
    await Promise.race([this.#desk.save(), pause(flushMs)]);
    const stuck = this.#desk.buffers.find((buffer) => buffer.dirty);
    if (!stuck) return;
    void this.#open(stuck, false); // Its banner says what to do.
    this.#warned = true;
    throw new Refusal(editorWords.notFlushed, 0);
  }

  async #resolve(choose: () => unknown): Promise<void> {
    await choose();
    offerFocus(this.#desk.active?.view);
    await this.#desk.sync();
  }

  async #close(buffer: Buffer): Promise<void> {
    if (buffer.due) await this.#desk.save();
    if (buffer.dirty && !(await ask(...prose(editorWords.confirmDiscard)))) return;
    this.#desk.close(buffer);
    offerFocus(this.#desk.active?.view ?? this.#element.querySelector<HTMLElement>("[data-tree] [tabindex='0']"));
  }

  async #format(buffer: Buffer): Promise<void> {
    if (!isHCL(buffer.path) || buffer.state !== "open") return;
    const { doc } = buffer.view.state;
    const text = await this.#server("format", { text: doc.toString() });
    if (buffer.view.state.doc !== doc) return; // The student has typed on.
    buffer.replace(text);
    offerFocus(buffer.view);
    await this.#desk.save();
  }

  async #create(question: string, folder: boolean): Promise<void> {
    const { path: near = "", folder: inside } = this.#tree.selected ?? {};
    const start = `${inside ? near : folderOf(near)}/`.replace(/^\.\//, "");
    const path = await askPath(question, start, (name) => this.#server("create", { path: name, folder }));
    if (path && folder) this.#openFolder(path);
    else if (path) await this.#open({ path });
  }

  async #rename(): Promise<void> {
    const from = this.#tree.selected?.path;
    if (!from) return;
    const move = async (to: string) => {
      if (to === from) return;
      await this.#server("move", { path: from, to });
      for (const buffer of this.#desk.buffers) {
        if (isWithin(buffer.path, from)) buffer.path = to + buffer.path.slice(from.length);
      }
      if (this.#tree.unfolded.delete(from)) this.#tree.unfolded.add(to);
      this.#tree.reveal(to);
    };
    await askPath(editorWords.rename, from, (to) => this.#desk.inTurn(() => move(to)));
    await this.#desk.sync();
  }

  async #remove(): Promise<void> {
    const path = this.#tree.selected?.path;
    if (!path) return;
    await this.#desk.save(); // So that Undo brings back the last keystroke too.
    this.lab.pane.tell(await this.#desk.inTurn(() => this.#server("remove", { path })));
    for (const buffer of this.#desk.buffers) {
      if (isWithin(buffer.path, path) && !buffer.dirty) this.#desk.close(buffer);
    }
    await this.#desk.sync();
  }
}
