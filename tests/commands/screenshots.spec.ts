// Writes screenshots/, the README's pictures, and the picture of a link's preview.
import { join } from "node:path";
import { expect, ROOT } from "../browser/harness";
import { test } from "../browser/harness/relay";
import { GlenMoreTable } from "../browser/pages/glen-more";
import { presetSettings } from "../browser/pages/records";
import { resize, SCREENS, sizeName } from "../browser/pages/screens";
import { openShown } from "../browser/pages/shown-games";
import { PARTS, Walk } from "../browser/pages/walk";
import { FURTHER_PARTS, liveTable } from "./further-walk";
import type { Page } from "@playwright/test";

async function shoot(page: Page, file: string): Promise<void> {
  await page.mouse.move(0, 0);
  await page.screenshot({ path: join(ROOT, file), animations: "disabled" });
}

/** Takes the screen as it stands at each size and in both themes, and leaves it as it was. */
async function shootAll(page: Page, name: string): Promise<void> {
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
    for (const screen of SCREENS.toReversed()) {
      await resize(page, screen);
      await shoot(page, `screenshots/${name.replace(/\W+/g, "-")}/${colorScheme}-${sizeName(screen)}.png`);
    }
  }
}

async function shootingWalk(page: Page, name: string, settings = {}): Promise<Walk> {
  let stops = 10;
  await presetSettings(page, { pace: "instant", ...settings });
  return new Walk(page, "en", (stop) => shootAll(page, `${name} ${stops++} ${stop}`));
}

for (const part of [...PARTS, ...FURTHER_PARTS]) {
  test(`${part.name} at each size and in both themes`, async ({ page }) => part(await shootingWalk(page, part.name)));
}

test("a live table at each size and in both themes", async ({ page, otherDevice, startRelay }) => {
  const settings = { relays: (await startRelay()).url };
  await liveTable(await shootingWalk(page, "host", settings), await shootingWalk(await otherDevice(), "guest", settings));
});

test("the README's pictures", async ({ page }) => {
  await presetSettings(page, { pace: "instant" });
  await openShown(page, "glen-more", 0.75);
  await new GlenMoreTable(page).takeableTiles.first().click();
  await page.waitForLoadState("networkidle");
  await shoot(page, "docs/images/glen-more.png");
  await openShown(page, "moai", 0.6);
  await shoot(page, "docs/images/moai.png");
});

test("the picture of a link's preview", async ({ page }) => {
  await page.setViewportSize({ width: 1200, height: 630 });
  await page.goto("./");
  await expect(page.locator(".cover")).toHaveCount(2);
  await page.evaluate(async () => {
    const cover = (game: string): string => `<svg width="600" height="410"><use href="#covers.${game}" /></svg>`;
    const picture = `<div style="position: fixed; inset: 0; z-index: 999; background: #f4ecd9; color: #2b2a26">
      <div style="display: flex">${cover("glen-more")}${cover("moai")}</div>
      <div style="display: flex; gap: 24px; align-items: center; justify-content: center; height: 220px">
        <svg width="140" height="140"><use href="#covers.cairn" /></svg>
        <div style="font: 700 110px/1 Alegreya">Cairn<div style="font: 400 40px Signika">Glen More · Moai</div></div>
      </div>
    </div>`;
    document.body.insertAdjacentHTML("beforeend", picture);
    await Promise.all(["700 1em Alegreya", "400 1em Signika"].map((font) => document.fonts.load(font)));
  });
  await page.screenshot({ path: join(ROOT, "public/preview.jpg"), quality: 60 });
});
