import { messageOf, send } from "../api";
import { fieldsOf, find, on, redraw } from "../dom";

const scoreForm = "form[data-score]";

/**
 * Saves scores as they are given, and goes from one answer to the next on Enter.
 * A refusal never takes the focus back: what is typed next is another student's score.
 */
export function enableScoring(): void {
  const unsaved = new Set<HTMLFormElement>();
  const refused = new Set<HTMLFormElement>();
  const warning = find(document, "[data-refused]");
  // One at a time, so that an earlier save cannot overtake a later one.
  let saving = Promise.resolve();
  const save = (form: HTMLFormElement) => {
    saving = saving.then(async () => {
      if (!unsaved.has(form)) return; // Enter both changes a field and submits its form.
      const sent = fieldsOf(form).toString();
      if (await post(form)) {
        refused.delete(form);
        if (sent === fieldsOf(form).toString()) unsaved.delete(form);
      } else refused.add(form);
      warning.hidden = refused.size === 0;
    });
  };

  on<HTMLFormElement>("input", scoreForm, (form) => unsaved.add(form));
  on<HTMLFormElement>("change", scoreForm, save);
  // Captured, to come before the guard against double submission.
  document.addEventListener(
    "submit",
    (event) => {
      const form = event.target;
      if (!(form instanceof HTMLFormElement) || !form.matches(scoreForm)) return;
      event.preventDefault();
      unsaved.add(form);
      save(form);
      focusAfter(form);
    },
    { capture: true },
  );
  on("click", "[data-refused] button", () => {
    const [first] = refused;
    first?.closest(".essay")?.removeAttribute("hidden");
    if (first) focusOn(first);
  });
  on<HTMLInputElement>("change", "[data-only-unscored]", ({ checked }) => {
    for (const essay of document.querySelectorAll<HTMLElement>(".essay")) {
      essay.hidden = checked && !essay.querySelector("[data-unscored]");
    }
  });
  addEventListener("beforeunload", (event) => {
    if (unsaved.size > 0) event.preventDefault();
  });
}

async function post(form: HTMLFormElement): Promise<boolean> {
  const problem = find(form, "[role=alert]");
  try {
    redraw(await send(form.action, { method: "POST", body: fieldsOf(form) }));
    problem.textContent = "";
    return true;
  } catch (error) {
    problem.textContent = messageOf(error);
    return false;
  }
}

function focusAfter(form: HTMLFormElement): void {
  const forms = [...document.querySelectorAll<HTMLFormElement>(`.essay:not([hidden]) ${scoreForm}`)];
  const next = forms[forms.indexOf(form) + 1];
  if (next) focusOn(next);
}

function focusOn(form: HTMLFormElement): void {
  const score = find<HTMLInputElement>(form, "[name=score]");
  score.focus({ preventScroll: true });
  score.select();
  form.closest(".essay")?.scrollIntoView({ block: "nearest" });
}
