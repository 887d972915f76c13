// Writes screenshots/ and the README's pictures.
import { join } from "node:path";
import { expect, ROOT, test } from "../browser/harness";
import { GlenMoreTable } from "../browser/pages/glen-more";
import { SCREENS } from "../browser/pages/moai-layout";
import { presetSettings } from "../browser/pages/records";
import { EACH_GAME, openShown } from "../browser/pages/shown-games";
import type { Page } from "@playwright/test";

const STAGES = { early: 0.08, midway: 0.5, late: 0.9, end: 1 };

async function shoot(page: Page, file: string): Promise<void> {
  await page.mouse.move(0, 0);
  await page.waitForLoadState("networkidle");
  await page.screenshot({ path: join(ROOT, file), animations: "disabled" });
}

test.beforeEach(({ page }) => presetSettings(page, { pace: "instant" }));

for (const game of EACH_GAME) {
  test(`${game} at each size, stage and theme`, async ({ page }) => {
    for (const [stage, share] of Object.entries(STAGES)) {
      for (const [device, size] of SCREENS.map(({ width, height }) => [`${width}x${height}`, { width, height }] as const)) {
        await page.setViewportSize(size);
        await openShown(page, game, share);
        for (const colorScheme of ["dark", "light"] as const) {
          await page.emulateMedia({ colorScheme });
          await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
          await shoot(page, `screenshots/${game}-${stage}-${device}-${colorScheme}.png`);
        }
      }
    }
  });
}

test("the README's pictures", async ({ page }) => {
  await page.goto("./");
  await expect(page.getByRole("heading", { name: "Moai" })).toBeVisible();
  await shoot(page, "screenshots/home.png");
  await openShown(page, "glen-more", 0.75);
  await new GlenMoreTable(page).takeableTiles.first().click();
  await shoot(page, "docs/images/glen-more.png");
  await openShown(page, "moai", 0.6);
  await shoot(page, "docs/images/moai.png");
});
