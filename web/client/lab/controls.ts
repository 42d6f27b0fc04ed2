import { messageOf, request } from "../api";
import { find, on } from "../dom";
import { enableHistory, goBack } from "./history";
import type { Lab } from "./lab";

/** The buttons and keys that act on the sandbox as a whole. */
export function enableLabControls(lab: Lab): void {
  const { pane } = lab;
  const attempt = (selector: string, work: (button: HTMLElement) => Promise<unknown>) =>
    on("click", selector, async (button) => {
      button.closest("details.menu")?.removeAttribute("open");
      const tell = (error: unknown) => pane.tell({ text: messageOf(error) });
      await lab.flush().catch(tell);
      await work(button).catch(tell);
    });

  on("pointerover", "[data-lab], [data-run]", () => void lab.load().catch(() => undefined));
  on("click", "[data-start]", () => {
    void lab.start();
    lab.focus();
  });
  attempt("[data-pause]", () => request("POST", "/lab/pause"));
  attempt("[data-reset]", async (button) => {
    void lab.start();
    pane.tell(JSON.parse(await request("POST", button.dataset.reset ?? "")));
  });
  attempt("[data-history]", () => goBack(pane));
  attempt("[data-download]", async (button) => {
    const href = button.dataset.download ?? "";
    await request("GET", `${href}?check`); // A refusal is told here, and not saved as a file.
    Object.assign(document.createElement("a"), { href, download: "" }).click();
  });
  enableHistory(pane);

  const screenReader = find(pane.element, "[data-screen-reader]");
  const setScreenReader = async (wanted: boolean) => {
    screenReader.ariaPressed = String(wanted);
    localStorage.setItem("screen-reader", String(wanted));
    (await lab.load()).forScreenReader = wanted;
  };
  screenReader.addEventListener("click", () => void setScreenReader(screenReader.ariaPressed !== "true"));
  if (localStorage.getItem("screen-reader") === "true") void setScreenReader(true);

  // The terminal and the editor take Tab for themselves, so F6 goes round the panes.
  document.addEventListener("keydown", (event) => {
    if (event.key !== "F6") return;
    event.preventDefault();
    const panes = [...document.querySelectorAll<HTMLElement>("[data-scroller], .tool:not([hidden]), [data-lab]")];
    const here = Math.max(
      panes.findIndex((each) => each.contains(document.activeElement)),
      0,
    );
    const next = panes.at((here + (event.shiftKey ? -1 : 1)) % panes.length);
    if (next !== pane.element) return (next?.querySelector<HTMLElement>("[contenteditable]") ?? next)?.focus();
    // A terminal that is still to come would leave the keyboard with a field.
    if (event.target instanceof HTMLElement) event.target.blur();
    void lab.start();
    lab.focus();
  });

  if ("live" in pane.element.dataset) void lab.start();
}
