import { mayHaveHappened, messageOf, request } from "../api";
import { on } from "../dom";
import { words } from "../words";
import { say, submit } from "./submit";

const pauseMs = 400;
const retryMs = 3000;

function responseOf(form: HTMLFormElement): object {
  const cells = [...form.querySelectorAll<HTMLInputElement>("[data-cell]")].map((cell) => [cell.name, cell.value]);
  return {
    cells: Object.fromEntries(cells),
    choices: [...form.querySelectorAll<HTMLInputElement>(".choices :checked")].map((choice) => choice.value),
    text: form.querySelector<HTMLInputElement | HTMLTextAreaElement>("[name=text]")?.value ?? "",
  };
}

/** What the server may have for a form: its last known save, and all sent since. */
const mayBeSaved = new WeakMap<HTMLFormElement, object[]>();

/** The response, with what it is meant to replace, so that another tab's answer is not overwritten. */
function change(form: HTMLFormElement): { response: object; body: object } {
  const drawn = form.cloneNode(true) as HTMLFormElement;
  drawn.reset();
  const response = responseOf(form);
  const over = mayBeSaved.get(form) ?? [responseOf(drawn)];
  mayBeSaved.set(form, [...over.slice(0, 1), ...over.slice(1).slice(-20), response]);
  return { response, body: { ...response, over } };
}

/** Saves what is typed into exercises as a draft, and hands it in when asked. */
export function enableAnswers(): void {
  const unsaved = new Map<HTMLFormElement, number>();
  // These keep their error, since "Saved" would pass for handed in.
  const notHandedIn = new WeakSet<HTMLFormElement>();
  // One at a time, so that an older draft never lands on a newer one.
  let saving = Promise.resolve();

  const save = async (form: HTMLFormElement) => {
    clearTimeout(unsaved.get(form));
    if (!unsaved.delete(form)) return;
    try {
      const { response, body } = change(form);
      await request("PUT", form.dataset.answer ?? "", body);
      mayBeSaved.set(form, [response]);
      if (!unsaved.has(form) && !form.ariaBusy && !notHandedIn.has(form)) say(form, words.saved);
    } catch (error) {
      say(form, messageOf(error), true);
      if (mayHaveHappened(error)) saveSoon(form, retryMs);
    }
  };
  const saveSoon = (form: HTMLFormElement, delay: number) => {
    clearTimeout(unsaved.get(form));
    const timer = setTimeout(() => {
      saving = saving.then(() => save(form));
    }, delay);
    unsaved.set(form, timer);
  };

  on<HTMLFormElement>("input", "[data-answer]", (form) => {
    notHandedIn.delete(form);
    say(form, words.saving);
    saveSoon(form, pauseMs);
  });
  document.addEventListener("visibilitychange", () => {
    for (const form of [...unsaved.keys()]) void save(form);
  });
  // Locking a prediction is final, so it takes the button and not a stray Enter.
  on("keydown", "[data-cell]", (_, event) => {
    if (event instanceof KeyboardEvent && event.key === "Enter") event.preventDefault();
  });
  on<HTMLFormElement>("submit", "[data-answer]", async (form, event) => {
    event.preventDefault();
    clearTimeout(unsaved.get(form));
    await saving;
    await submit(form, form.dataset.answer ?? "", change(form).body);
    if (!form.isConnected) return void unsaved.delete(form);
    notHandedIn.add(form);
    if (unsaved.has(form)) saveSoon(form, pauseMs);
  });
}
