// A tap is quick because the page changes only where the game has.
import { findNextTap } from "../commands/next-tap";
import { expect, test } from "./harness";
import { presetSettings } from "./pages/records";
import { allowQuickTaps, painted } from "./pages/screens";
import { EACH_GAME, openShown } from "./pages/shown-games";

// Drawing a face must redraw nothing else.
test.use({ sharesFaces: false });

/** Runs in the page: notes each attribute that is given the value that it had, and each line that leaves the log and comes back. */
function watchForWaste(): { changes: number; waste: string[] } {
  const seen = { changes: 0, waste: [] as string[] };
  const takenOut = new Set<string | null>();
  const lines = (): (string | null)[] => Array.from(document.querySelectorAll(".log li"), (line) => line.textContent);
  let told = lines();
  addEventListener("click", () => { takenOut.clear(); told = lines(); }, true);
  new MutationObserver((changes) => {
    for (const { target, attributeName, oldValue, addedNodes, removedNodes } of changes) {
      const element = target as Element;
      if (element.closest(".log")) {
        removedNodes.forEach((line) => takenOut.add(line.textContent));
        const isBack = ({ textContent }: Node): boolean => takenOut.has(textContent) && told.indexOf(textContent) === told.lastIndexOf(textContent);
        seen.waste.push(...Array.from(addedNodes).filter(isBack).map((line) => `the line "${line.textContent}"`));
      } else if (attributeName && attributeName !== "aria-label") {
        seen.changes += 1;
        const isRewritten = oldValue !== null && oldValue === element.getAttribute(attributeName);
        if (isRewritten && ["class", "data-face"].includes(attributeName)) seen.waste.push(`${attributeName}="${oldValue}"`);
      }
    }
  }).observe(document.querySelector(".frame-table") as Node, { subtree: true, childList: true, attributeOldValue: true });
  return seen;
}

for (const game of EACH_GAME) {
  test(`a tap in ${game} redraws no piece and no line of the log that stays as it was`, async ({ page }) => {
    await presetSettings(page, { pace: "instant" });
    await openShown(page, game, 0.8);
    await allowQuickTaps(page);
    const seen = await page.evaluateHandle(watchForWaste);
    for (let turn = 0; turn < 6; turn++) {
      await expect.poll(() => page.evaluate(findNextTap, ["plain", turn] as const)).toHaveProperty("kind");
      await page.locator("[data-next-tap]").click();
      await painted(page);
    }
    const { changes, waste } = await seen.jsonValue();
    expect(waste).toEqual([]);
    expect(changes).toBeGreaterThan(50);
  });
}

// One selector such as `.note + *`, for any screen, has Chromium style whole lists anew at each change, on every screen.
test("a new line in the log has only its neighbours styled anew", async ({ page, browser }) => {
  await openShown(page, "moai", 0.8);
  await expect(page.locator(".log li").nth(20)).toBeAttached();
  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  await page.locator(".log ul").evaluate((list: HTMLElement) => {
    const stamp = (): void => { console.timeStamp(`styled ${list.offsetHeight}`); };
    stamp();
    list.prepend(document.createElement("li"));
    stamp();
  });
  interface Traced { name: string; ts: number; args: { elementCount?: number } }
  const { traceEvents } = JSON.parse(String(await browser.stopTracing())) as { traceEvents: Traced[] };
  const [from, to] = traceEvents.filter(({ name }) => name === "TimeStamp").map(({ ts }) => ts);
  const stylings = traceEvents.filter(({ name, ts }) => name === "UpdateLayoutTree" && ts >= from && ts <= to);
  expect(stylings).toHaveLength(1);
  expect(stylings[0].args.elementCount).toBeLessThanOrEqual(4);
});
