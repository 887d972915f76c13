// What the page holds after each change, so that no test has to catch a moment as it passes.
import type { Page } from "@playwright/test";

export type Glimpse<Part extends string> = Record<Part, string>;

/** From now on, notes the texts and labels under each selector. The result lists what has been seen so far. */
export async function watchFor<Part extends string>(page: Page, parts: Record<Part, string>): Promise<() => Promise<Glimpse<Part>[]>> {
  const seen = await page.evaluateHandle((selectors) => {
    const all: string[] = [];
    const textOf = (selector: string): string =>
      Array.from(document.querySelectorAll(selector), (part) => `${part.getAttribute("aria-label") ?? ""}${part.textContent}`).join("|");
    const look = (): void => {
      const now = JSON.stringify(Object.fromEntries(selectors.map(([part, selector]) => [part, textOf(selector)])));
      if (now !== all.at(-1)) all.push(now);
    };
    new MutationObserver(look).observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true });
    look();
    return all;
  }, Object.entries<string>(parts));
  return async () => (await seen.jsonValue()).map((glimpse) => JSON.parse(glimpse) as Glimpse<Part>);
}

/** The values that a part has had, in order. */
export function valuesOf<Part extends string>(glimpses: Glimpse<Part>[], part: Part): string[] {
  return glimpses.map((glimpse) => glimpse[part]).filter((value, place, all) => value !== all[place - 1]);
}
