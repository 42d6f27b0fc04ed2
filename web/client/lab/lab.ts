import { messageOf } from "../api";
import { offerFocus } from "../dom";
import { words } from "../words";
import { Connection, type Listener, type Outage } from "./connection";
import { loadCode } from "./loading";
import type { Pane } from "./pane";
import type { LabState, News, RunResult } from "./protocol";
import type { Screen } from "./screen";

const enter = "\r".charCodeAt(0);

/** A run that has been asked for and has not ended. */
interface Pending {
  command: string;
  interrupt: boolean;
  sent: boolean;
  settle(result: RunResult): void;
}

/** The student's sandbox, as one page sees it. */
export class Lab {
  #screen: Screen | undefined;
  #loading: Promise<Screen> | undefined;
  #connection: Connection | undefined;
  #attached = false;
  #wantsFocus = false;
  #state: LabState | undefined;
  #pending = new Map<string, Pending>();
  #watchers: (() => void)[] = [];
  #flush: (() => Promise<void> | undefined) | undefined;
  /** Keys that wait, in order, behind an Enter that waits for the editor. */
  #held: Promise<void> | undefined;

  constructor(
    readonly lessonURL: string,
    readonly pane: Pane,
    private showRun: (result: RunResult) => void,
  ) {}

  /** Fetches the terminal's code, which reading a lesson does not need. */
  load(): Promise<Screen> {
    this.#loading ??= import("./screen").then(
      ({ Screen }) => {
        this.#screen = new Screen(this.pane.screen, {
          type: (keys) => this.#type(keys),
          resize: (resize) => this.#connection?.send({ resize }),
        });
        return this.#screen;
      },
      (error: unknown) => {
        this.#loading = undefined;
        throw error;
      },
    );
    return this.#loading;
  }

  /** Shows the terminal, and starts the sandbox if need be. */
  start(): Promise<void> {
    this.pane.unfold();
    return this.connect();
  }

  /** Starts the sandbox, and leaves a folded terminal folded. */
  async connect(): Promise<void> {
    if (this.#connection) return;
    this.pane.show("starting", words.starting);
    const screen = await loadCode(
      () => this.load(),
      () => this.#lose("reconnecting"),
    );
    const listener: Listener = {
      size: () => screen.size(),
      output: (bytes, drawn) => screen.write(bytes, drawn),
      news: (news) => this.#hear(news, screen),
      outage: (kind) => this.#lose(kind),
      gone: (why) => this.pane.show("reconnecting", words.reconnecting, why),
    };
    this.#connection ??= new Connection(`${this.lessonURL}/terminal`, listener);
  }

  /** The shell's folder under home, "." for home itself, or "" while that is not known. */
  get dir(): string {
    return this.#state?.dir ?? "";
  }

  /** Calls back whenever files in the sandbox may have changed, whoever changed them. */
  watchFiles(changed: () => void): void {
    this.#watchers.push(changed);
  }

  /** Names what saves the editor's text. It returns nothing when all is saved already. */
  flushWith(flush: () => Promise<void> | undefined): void {
    this.#flush = flush;
  }

  /** Resolves once the sandbox has what the editor shows, or throws a Refusal. */
  async flush(): Promise<void> {
    await this.#flush?.();
  }

  /** Enter goes through even if the text cannot be saved: the cure may be a command. */
  #type(keys: Uint8Array<ArrayBuffer>): void {
    const send = () => void (this.#attached && this.#connection?.type(keys));
    const flushing = keys.includes(enter) ? this.#flush?.() : undefined;
    const flushed = flushing?.catch((error: unknown) => this.pane.tell({ text: messageOf(error) }));
    if (flushed || this.#held) {
      const held = Promise.all([this.#held, flushed]).then(() => {
        send();
        if (this.#held === held) this.#held = undefined;
      });
      this.#held = held;
    } else send();
  }

  /** Gives the terminal the keyboard, as soon as there is one. */
  focus(): void {
    this.#wantsFocus = !this.#attached;
    this.#screen?.focus();
  }

  /** Runs a lesson's command, and resolves once it has ended or is waiting for input. */
  async run(command: string, interrupt: boolean, untilWaiting: boolean): Promise<RunResult> {
    const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
    this.showRun({ id, command, state: "running", expected: false, text: words.running });
    try {
      await this.flush();
    } catch (error) {
      const refused: RunResult = { id, command, state: "refused", expected: false, text: messageOf(error) };
      this.showRun(refused);
      return refused;
    }
    // Of the buttons pressed while the sandbox starts, only the last one counts.
    this.#abandon((run) => !run.sent);
    return new Promise((resolve) => {
      const settle = (result: RunResult) => (result.state !== "waiting" || untilWaiting) && resolve(result);
      this.#pending.set(id, { command, interrupt, sent: false, settle });
      void this.start();
      this.#sendRuns();
    });
  }

  #sendRuns(): void {
    for (const [id, run] of this.#pending) {
      if (run.sent || !this.#attached) continue;
      run.sent = true;
      this.#connection?.send({ run: { id, command: run.command, interrupt: run.interrupt } });
      void this.#connection?.expectAnswer();
      this.#screen?.showEnd();
    }
  }

  /** A run is never sent twice. If the sandbox knows of it after all, it says so on the next connection. */
  #abandon(which: (run: Pending) => boolean): void {
    for (const [id, run] of this.#pending) {
      if (which(run)) this.#report({ id, command: run.command, state: "lost", expected: false, text: words.lost });
    }
  }

  #report(result: RunResult): void {
    this.showRun(result);
    // Another page's run can be lost with the sandbox too.
    const { id, command } = result;
    if (!this.#pending.has(id)) this.#pending.set(id, { command, interrupt: false, sent: true, settle() {} });
    if (result.state === "running") return;
    this.#pending.get(result.id)?.settle(result);
    if (result.state !== "waiting") this.#pending.delete(result.id);
  }

  #hear({ state, notice, help, run, reset, resized }: News, screen: Screen): void {
    if (notice) this.pane.tell(notice);
    if (help) this.pane.showHelp(help.html);
    if (run) this.#report(run);
    if (resized) screen.resize(resized);
    if (reset) screen.reset(reset);
    const saved = state?.phase === "ready" && state.snapshot !== this.#state?.snapshot;
    if (state) this.#state = state;
    if (saved) for (const changed of this.#watchers) changed();
    if (state && state.phase !== "ready") this.#detach();
    if (state?.phase === "paused") this.#stop();
    if (!this.#state || !(state || reset)) return;

    const arrived = reset && !this.#attached;
    if (arrived) this.#attached = true;
    const { phase, title, detail, save, saveText } = this.#state;
    if (this.#attached) {
      this.pane.show("ready", "");
      this.pane.showSave(save, saveText);
    } else if (phase !== "ready") this.pane.show(phase, title, detail);
    if (!arrived) return;
    this.#connection?.send({ resize: screen.size() });
    this.#sendRuns();
    if (this.#wantsFocus) offerFocus(screen);
    this.#wantsFocus = false;
  }

  #detach(): void {
    this.#wantsFocus ||= this.pane.screen.contains(document.activeElement);
    this.#attached = false;
    this.#abandon((run) => run.sent);
  }

  #stop(): void {
    this.#connection?.close();
    this.#connection = undefined;
    this.#abandon(() => true);
  }

  #lose(kind: Outage): void {
    this.#detach();
    if (kind === "reconnecting") this.pane.show(kind, words.reconnecting, words.reconnectingMore);
    if (kind === "blocked") this.pane.show(kind, words.blocked, words.blockedMore);
    if (kind !== "signed-out") return;
    this.#stop();
    this.pane.show(kind, words.signedOut);
  }
}
