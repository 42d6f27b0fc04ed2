import { placeChildren } from "../children";
import { parse } from "../dom";
import { localiseTimes } from "../times";

/** The HTML of each child of the elements with these ids, as web/view/regions.go has it. */
export type Regions = Record<string, string[]>;

/** What each element was made from. One that came with the page is in here once it is matched. */
const sources = new WeakMap<Element, string>();

/** Replaces only the children whose HTML has changed, which keeps scroll, focus and selection. */
export function drawRegions(regions: Regions): void {
  for (const [id, items] of Object.entries(regions)) {
    const region = document.getElementById(id);
    if (!region) continue;
    const focused = region.contains(document.activeElement) ? document.activeElement : null;
    reconcile(region, items);
    if (!focused || focused === document.activeElement) continue;
    const heir = document.getElementById(focused.id) ?? region.closest<HTMLElement>("[tabindex]");
    heir?.focus({ preventScroll: true });
  }
}

function reconcile(region: Element, items: string[]): void {
  const before = [...region.children];
  const known = new Map(before.map((child) => [sources.get(child), child]));
  const wanted = items.map((html, i) => {
    const kept = known.get(html);
    known.delete(html);
    return kept ?? make(html, before[i]);
  });
  placeChildren(region, wanted);
}

function make(html: string, fromPage: Element | undefined): Element {
  const made = parse(html).children[0];
  if (!made) throw new Error("A region's item has no element");
  if (made.querySelector("time")) localiseTimes(made);
  const element = fromPage && !sources.has(fromPage) && fromPage.isEqualNode(made) ? fromPage : made;
  sources.set(element, html);
  return element;
}
