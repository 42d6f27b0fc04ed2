import { drawChildren } from "../children";
import { parse } from "../dom";
import { localiseTimes } from "../times";

/** The HTML of each child of the elements with these ids, as web/view/regions.go has it. */
export type Regions = Record<string, string[]>;

/** Until a region is in here, its children are those that came with the page. */
const redrawn = new WeakSet<Element>();

/** Replaces only the children whose HTML has changed, which keeps scroll, focus and selection. */
export function drawRegions(regions: Regions): void {
  for (const [id, items] of Object.entries(regions)) {
    const region = document.getElementById(id);
    if (!region) continue;
    const focused = region.contains(document.activeElement) ? document.activeElement : null;
    const fromPage = redrawn.has(region) ? [] : [...region.children];
    redrawn.add(region);
    drawChildren(region, items, String, (html, place) => make(html, fromPage[place]));
    if (!focused || focused === document.activeElement) continue;
    const heir = document.getElementById(focused.id) ?? region.closest<HTMLElement>("[tabindex]");
    heir?.focus({ preventScroll: true });
  }
}

function make(html: string, fromPage: Element | undefined): HTMLElement {
  const made = parse(html).children[0];
  if (!made) throw new Error("A region's item has no element");
  if (made.querySelector("time")) localiseTimes(made);
  return (fromPage?.isEqualNode(made) ? fromPage : made) as HTMLElement;
}
