/** Finds an element that the server always renders. */
export function find<T extends HTMLElement = HTMLElement>(within: ParentNode, selector: string): T {
  const element = within.querySelector<T>(selector);
  if (!element) throw new Error(`The page has no ${selector}`);
  return element;
}

/** Listens on the whole page, so that parts which the server redraws need no new listeners. */
export function on<T extends HTMLElement = HTMLElement>(
  type: string,
  selector: string,
  handle: (element: T, event: Event) => void,
): void {
  document.addEventListener(type, (event) => {
    const element = event.target instanceof Element && event.target.closest<T>(selector);
    if (element) handle(element, event);
  });
}

/** Parses HTML from our own server. */
export function parse(html: string): DocumentFragment {
  return Object.assign(document.createElement("template"), { innerHTML: html }).content;
}

/** Puts each top-level element of the server's HTML in place of the one with its id. */
export function redraw(html: string): void {
  for (const part of [...parse(html).children]) document.getElementById(part.id)?.replaceWith(part);
}

/** For a focus that comes after a wait. Whoever has gone on to type elsewhere keeps the keyboard. */
export function offerFocus(target: { focus(): void } | null | undefined): void {
  if (!document.activeElement?.matches("input, textarea, [contenteditable]")) target?.focus();
}

export function fieldsOf(form: HTMLFormElement): URLSearchParams {
  return new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
}

export function button(label: string, press: () => void): HTMLButtonElement {
  const element = Object.assign(document.createElement("button"), {
    type: "button",
    className: "button small",
    textContent: label,
  });
  element.addEventListener("click", press);
  return element;
}
