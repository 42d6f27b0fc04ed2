import { messageOf, send } from "../api";
import { find, parse } from "../dom";
import type { Lab } from "../lab/lab";
import type { Mount, Tool } from "../lab/tools";
import { Stage } from "./stage";

const url = "/lab/picture";

type Field = HTMLInputElement | HTMLSelectElement;

/** What the picture on show was made from. */
interface Origin {
  dir: string;
  stamp: string | undefined;
  values: Record<string, string>;
}

class PlanTool implements Tool {
  #stage: Stage;
  #folder: HTMLSelectElement;
  #source: HTMLSelectElement;
  #form: HTMLElement;
  #stale: HTMLElement;
  /** The folder that the form and the sources belong to. */
  #dir = "";
  #origin: Origin | undefined;
  #stamp: string | undefined;
  /** Surveys are numbered as they are asked for. One counts unless a later one has been heard. */
  #asked = 0;
  #heard = 0;

  constructor(
    private panel: HTMLElement,
    private lab: Lab,
  ) {
    this.#stage = new Stage(panel);
    this.#folder = find(panel, "[data-folder]");
    this.#source = find(panel, "[data-source]");
    this.#form = find(panel, "[data-form]");
    this.#stale = find(panel, "[data-stale]");
    panel.addEventListener("submit", (event) => {
      event.preventDefault();
      void this.#run();
    });
    for (const select of [this.#folder, this.#source]) select.addEventListener("change", () => void this.#run());
    this.#form.addEventListener("input", () => this.#sayIfStale());
    lab.watchFiles(() => void (panel.hidden || this.#survey()));
  }

  /** Someone who comes back from the editor wants the plan of what they wrote. */
  async shown(): Promise<void> {
    await this.lab.flush().catch(messageOf); // A run tries again, and says what is wrong.
    if (this.#origin) await this.#survey();
    if (!this.#stage.working && (!this.#origin || !this.#stale.hidden)) await this.#run();
  }

  #chosenDir(): string {
    return this.#folder.value || this.lab.dir || (this.#folder.options[0]?.dataset.otherwise ?? ".");
  }

  #fields(): Field[] {
    return [...this.#form.querySelectorAll<Field>("[data-variable]")];
  }

  #values(): Record<string, string> {
    const filled = this.#fields().filter((field) => field.value);
    return Object.fromEntries(filled.map((field) => [field.dataset.variable, field.value]));
  }

  async #run(): Promise<void> {
    this.#origin = undefined;
    this.#stale.hidden = true;
    await this.#stage.make(async (signal) => {
      await this.#sandbox();
      await this.lab.flush();
      signal.throwIfAborted();
      const dir = this.#chosenDir();
      if (dir !== this.#dir) {
        this.#dir = dir;
        this.#form.replaceChildren();
        this.#source.length = 1;
      }
      const [values, kind] = [this.#values(), this.#source.selectedOptions[0]?.dataset.kind];
      const body = JSON.stringify({ dir, values, ...(kind && { [kind]: this.#source.value }) });
      this.#form.hidden = kind === "saved";
      const parts = parse(await send(url, { method: "POST", body, signal }));
      this.#heard = this.#asked;
      this.#showSources(parts);
      this.#showForm(parts.querySelector("[data-form]"));
      this.#stage.picture.replaceChildren(find(parts, ".picture"));
      this.#origin = { dir, stamp: this.#stamp, values };
      find(this.panel, "[data-announce]").textContent = this.panel.querySelector("[data-verdict]")?.textContent ?? "";
    });
    // The files may have changed during the run, and a failed one brings no sources.
    await this.#survey();
  }

  /** Waits for the terminal, before which the lesson's files are not laid out. */
  async #sandbox(): Promise<void> {
    const pane = find(document, "[data-lab]");
    if (pane.dataset.phase === "ready") return;
    this.#stage.say(find(this.panel, "[data-waiting]").dataset.waiting);
    void this.lab.connect();
    await new Promise<void>((resolve) => {
      new MutationObserver((_, observer) => {
        if (pane.dataset.phase !== "ready") return;
        observer.disconnect();
        resolve();
      }).observe(pane, { attributeFilter: ["data-phase"] });
    });
    this.#stage.say();
  }

  async #survey(): Promise<void> {
    if (this.#stage.working || !this.#dir) return;
    const turn = ++this.#asked;
    const html = await send(`${url}/sources?dir=${encodeURIComponent(this.#dir)}`).catch(
      (error) => void messageOf(error),
    );
    if (turn <= this.#heard || this.#stage.working) return;
    this.#heard = turn;
    if (html) this.#showSources(parse(html));
    else this.#stamp = undefined; // The folder may be gone. The next run says what is wrong.
    this.#sayIfStale();
  }

  #showSources(parts: DocumentFragment): void {
    const fresh = find<HTMLSelectElement>(parts, "[data-stamp]");
    this.#stamp = fresh.dataset.stamp;
    if (fresh.innerHTML === this.#source.innerHTML) return;
    const chosen = this.#source.value;
    this.#source.replaceChildren(...fresh.options);
    this.#source.value = chosen;
    if (this.#source.selectedIndex < 0) this.#source.selectedIndex = 0;
  }

  /** Keeps what was typed, the focus and the fold. Files that cannot be read leave the form as it was. */
  #showForm(fresh: Element | null): void {
    if (!fresh) return;
    const typed = new Map(this.#fields().map((field) => [field.id, field.value]));
    const focused = document.activeElement?.id;
    if (this.#form.querySelector("details")?.open) fresh.querySelector("details")?.setAttribute("open", "");
    this.#form.replaceChildren(...fresh.children);
    for (const field of this.#fields()) {
      field.value = typed.get(field.id) ?? "";
      if (field.id === focused) field.focus({ preventScroll: true });
    }
  }

  #sayIfStale(): void {
    if (!this.#origin) return;
    const { files, inputs, moved } = this.#stale.dataset;
    const { values } = this.#origin;
    const retyped = this.#fields().some((field) => field.value !== (values[field.dataset.variable ?? ""] ?? ""));
    const reason =
      (this.#origin.dir !== this.#chosenDir() && moved) ||
      (this.#origin.stamp !== this.#stamp && files) ||
      (retyped && inputs);
    this.#stale.hidden = !reason;
    find(this.#stale, "span").textContent = reason || "";
  }
}

export const mount: Mount = (panel, lab) => {
  const content = find(panel, "[data-style]");
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: content.dataset.style });
  for (const ending of ["load", "error"]) link.addEventListener(ending, () => content.removeAttribute("hidden"));
  document.head.append(link);
  return new PlanTool(panel, lab);
};
