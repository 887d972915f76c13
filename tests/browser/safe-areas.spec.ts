// A phone on its side has a notch at one end and rounded corners at both.
import type { Page } from "@playwright/test";
import { expect, test } from "./harness";
import { Frame } from "./pages/frame";
import { presetSettings } from "./pages/records";
import { EACH_GAME, openShown } from "./pages/shown-games";

const INSETS = { left: 47, right: 47, bottom: 21 };

/** The controls in sight that reach into the side insets. */
function underTheNotch(page: Page): Promise<string[]> {
  return page.locator("button, a, select, input").evaluateAll((controls, { left, right }) => {
    const isAstray = (control: Element): boolean => {
      const box = control.getBoundingClientRect();
      const isInSight = control.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
      return isInSight && (box.left < left - 1 || box.right > innerWidth - right + 1);
    };
    return controls.filter(isAstray).map((control) => control.outerHTML.slice(0, 120));
  }, INSETS);
}

for (const game of EACH_GAME) {
  test(`${game}: the table, a hint and a sheet keep out of the side safe areas`, async ({ page }) => {
    await page.setViewportSize({ width: 844, height: 340 });
    await (await page.context().newCDPSession(page)).send("Emulation.setSafeAreaInsetsOverride", { insets: INSETS });
    await presetSettings(page, { pace: "instant" });
    await openShown(page, game, 0.8);
    const frame = new Frame(page);
    expect(await underTheNotch(page)).toEqual([]);
    await frame.button("Hint").click();
    await expect(frame.button("Play it")).toBeEnabled();
    expect(await underTheNotch(page)).toEqual([]);
    await frame.button("Close the hint").click();
    await frame.button("Menu").click();
    await expect(page.getByRole("dialog")).toBeVisible();
    expect(await underTheNotch(page)).toEqual([]);
  });
}
