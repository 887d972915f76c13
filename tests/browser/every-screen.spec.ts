// Walks through every screen and sheet: no axe-core violation, and no sideways scroll on a phone.
import type { Page } from "@playwright/test";
import { axeViolations, expect, SIZES, test } from "./harness";
import { presetSettings } from "./pages/records";
import { expectMainButtonInSight } from "./pages/sheets";
import { PARTS, Walk } from "./pages/walk";

/** A review keeps both cores busy, so two walks do for studying. */
const WITHOUT_STUDYING = PARTS.filter(({ name }) => name !== "studying");

/** Each theme meets each layout, and each language meets the phone. */
const WALKS = [
  { language: "en", size: "tablet", axe: ["light", "dark"], parts: PARTS },
  { language: "en", size: "phone", axe: [], parts: WITHOUT_STUDYING },
  { language: "fr", size: "phone", axe: ["light"], parts: WITHOUT_STUDYING },
  { language: "de", size: "phone", axe: ["dark"], parts: PARTS },
] as const;

/** How far the page, or a sheet, can be scrolled sideways. */
function sidewaysOverflow(): number {
  const boxes = [document.documentElement, ...document.querySelectorAll(".sheet-body")];
  return Math.max(...boxes.map((box) => box.scrollWidth - box.clientWidth));
}

async function check(page: Page, plan: (typeof WALKS)[number], screen: string): Promise<void> {
  await expect(page.locator("html")).toHaveAttribute("lang", plan.language);
  expect.soft(await page.evaluate(sidewaysOverflow), `sideways scroll: ${screen}`).toBe(0);
  // German has the longest words.
  if (plan.language === "de") await expectMainButtonInSight(page, screen);
  for (const [place, colorScheme] of plan.axe.entries()) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
    // A theme changes only colours.
    const rules = place > 0 ? ["color-contrast", "link-in-text-block"] : undefined;
    expect.soft(await axeViolations(page, rules), `axe-core, ${colorScheme}: ${screen}`).toEqual([]);
  }
}

for (const plan of WALKS) {
  for (const part of plan.parts) {
    test(`${part.name} in ${plan.language} on a ${plan.size}`, async ({ page }) => {
      test.slow();
      await page.setViewportSize(SIZES[plan.size]);
      await presetSettings(page, { language: plan.language, pace: "instant" });
      await part(new Walk(page, plan.language, (screen) => check(page, plan, screen)));
    });
  }
}
