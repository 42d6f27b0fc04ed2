/**
 * Gives an element these children, and leaves in place those that it has already.
 * A browser drops a click whose target is replaced between press and release.
 */
export function placeChildren(parent: Element, wanted: Element[]): void {
  const staying = new Set(wanted);
  for (const child of [...parent.children]) if (!staying.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const child of wanted) {
    if (child === next) next = next.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}

/** The same, for children that are all made anew and have no listeners: an old one with the same HTML stays. */
export function drawChildren(parent: Element, made: Element[]): void {
  const known = new Map([...parent.children].map((child) => [child.outerHTML, child]));
  const wanted = made.map((child) => {
    const kept = known.get(child.outerHTML);
    known.delete(child.outerHTML);
    return kept ?? child;
  });
  placeChildren(parent, wanted);
}
