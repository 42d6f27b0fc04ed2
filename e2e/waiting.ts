import type { Locator, Page } from "@playwright/test";

/** Keeps the page's requests to an address waiting, until the result is called. */
export async function hold(page: Page, address: string): Promise<() => void> {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route(address, (route) => released.then(() => route.continue()));
  return release;
}

/** A click with something between press and release, as a hand's tenth of a second allows. */
export async function clickDuring(target: Locator, meanwhile: () => Promise<unknown>): Promise<void> {
  const { mouse } = target.page();
  await target.hover();
  await mouse.down();
  await meanwhile();
  await mouse.up();
}
