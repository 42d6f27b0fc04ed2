const keys = new WeakMap<Element, string>();

/**
 * Gives an element a child for each item, and returns them in pairs. A child whose key is still wanted
 * stays, with its focus. Replaced between press and release, it would also lose a click.
 */
export function drawChildren<T>(
  parent: Element,
  items: T[],
  keyOf: (item: T) => string,
  make: (item: T, place: number) => HTMLElement,
): [T, HTMLElement][] {
  const before = [...parent.children] as HTMLElement[];
  const known = new Map(before.map((child) => [keys.get(child), child]));
  const drawn = items.map((item, place): [T, HTMLElement] => {
    const key = keyOf(item);
    const child = known.get(key) ?? make(item, place);
    known.delete(key);
    keys.set(child, key);
    return [item, child];
  });
  const staying = new Set(drawn.map(([, child]) => child));
  for (const child of before) if (!staying.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const child of staying) {
    if (child === next) next = next.nextElementSibling;
    else parent.insertBefore(child, next);
  }
  return drawn;
}
