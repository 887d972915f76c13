// The Glen More table holds still and fits, at every size that a browser really gives the page.
import type { CDPSession, Locator, Page } from "@playwright/test";
import { expect, test } from "./harness";
import { Coach } from "./pages/coach";
import { Example, GlenMoreTable } from "./pages/glen-more";
import { sample } from "./pages/records";
import { painted, resize, SCREENS, sizeName, slowTap } from "./pages/screens";
import { shownRecord } from "./pages/shown-games";

/** Five players with no names, so that their names are all alike. */
const LATE = shownRecord("glen-more", 0.85).join("\n").replace(/^seat .*/gm, "seat human");

/** Runs in the page: what is too small to tap, out of reach, or cut. */
function misfits(target: number): string[] {
  const found: string[] = [];
  const isSeen = (element: Element): boolean => element.checkVisibility({ visibilityProperty: true });
  const all = (selector: string): Element[] => Array.from(document.querySelectorAll(selector)).filter(isSeen);
  const report = (element: Element, fault: string): number =>
    found.push(`${element.className} “${(element.getAttribute("aria-label") ?? element.textContent).slice(0, 30)}” ${fault}`);
  const scrolls = all(".gm").some((table) => table.scrollHeight > table.clientHeight);
  if (scrolls && getComputedStyle(document.documentElement).fontSize === "16px") found.push("the table scrolls");
  for (const button of all(".gm button:not(.log *, .gm-aside *, .gm-dock *)")) {
    const { left, top, width, height } = button.getBoundingClientRect();
    if (Math.min(width, height) < target - 0.05) report(button, `is ${width}x${height}`);
    // These may have to be panned or scrolled to.
    if (scrolls || button.matches(".gm-cell, .gm-choice, .gm-card")) continue;
    const onTop = document.elementFromPoint(left + width / 2, top + height / 2);
    const isUnderHint = button.matches(".gm-strip") && onTop?.closest(".hints");
    if (!button.contains(onTop) && !isUnderHint) report(button, "is covered");
  }
  for (const box of all(".gm-strip, .gm-stall, .gm-pile, .gm-end, .gm-repay, .gm-choice")) {
    const frame = box.getBoundingClientRect();
    const texts = document.createTreeWalker(box, NodeFilter.SHOW_TEXT);
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
      const range = new Range();
      range.selectNode(text);
      const { left, top, right, bottom, width } = range.getBoundingClientRect();
      const isCut = left < frame.left - 1 || right > frame.right + 1 || top < frame.top - 1 || bottom > frame.bottom + 1;
      // A name's start may give way to its end.
      if (width > 0 && isCut && !text.parentElement?.matches(".gm-name > :first-child")) report(box, `cuts “${text.textContent}”`);
    }
  }
  return found;
}

function boxes(page: Page): Promise<string[]> {
  return page
    .locator(".gm-chain, .gm-territory, .gm-desk, .gm-market, .gm-players")
    .evaluateAll((parts) => parts.map((part) => JSON.stringify(part.getBoundingClientRect())));
}

for (const language of ["en", "fr", "de"]) {
  test(`in ${language}, all fits at every size, and no step of a turn or hint moves a part`, async ({ page }) => {
    test.slow();
    const table = new GlenMoreTable(page);
    await table.useSettings({ language });
    await table.open(LATE);
    await table.allowQuickTaps();
    const first = new Map<object, string[]>();
    const check = async (step: string): Promise<void> => {
      for (const size of SCREENS) {
        await resize(page, size);
        expect.soft(await page.evaluate(misfits, size.target), `${step} at ${sizeName(size)}`).toEqual([]);
        if (!first.has(size)) first.set(size, await boxes(page));
        expect.soft(await boxes(page), `${step} at ${sizeName(size)}`).toEqual(first.get(size));
      }
      await resize(page, SCREENS[0]);
    };
    await table.takeableTiles.first().click();
    await check("a tile chosen");
    await table.openCells.first().click();
    await check("the tile placed");
    await page.locator(".top-hint button").click();
    await expect(page.locator(".gm [data-advised]").first()).toBeVisible({ timeout: 30_000 });
    await check("a hint");

    await page.goto("./#/learn/glen-more");
    await expect(table.takeableTiles.first()).toBeVisible();
    first.clear();
    await check("the coach");
  });
}

test("nothing is cut with text twice as large", async ({ page, context }) => {
  const table = new GlenMoreTable(page);
  await table.useSettings({ language: "de" });
  await (await context.newCDPSession(page)).send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  await table.open(LATE);
  await table.takeableTiles.first().click();
  await table.openCells.first().click();
  await expect(table.panel).toHaveCSS("font-size", /^2[5-8]/);
  for (const size of SCREENS) {
    await resize(page, size);
    expect.soft(await page.evaluate(misfits, 36), sizeName(size)).toEqual([]);
  }
});

test("with forced colours, open cells and the selection are still marked", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  const table = new GlenMoreTable(page);
  await table.open(LATE);
  await table.takeableTiles.first().click();
  await expect(table.panel).toContainText("Choose a glowing cell");
  await expect(page.locator(".gm-link[aria-current]")).toHaveCSS("outline-style", "solid");
  await expect(table.openCells.first()).toHaveCSS("outline-style", "dashed");
});

test.describe("by touch", () => {
  test.use({ hasTouch: true });

  async function middleOf(control: Locator): Promise<{ x: number; y: number }> {
    const box = await control.boundingBox();
    if (!box) throw new Error("not on screen");
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  /** Drags the land until the cell is in view, as the arrow at the edge asks. */
  async function panTo(page: Page, screen: CDPSession, cell: Locator): Promise<void> {
    const land = page.locator(".gm-viewport");
    const [middle, at, box] = [await middleOf(land), await middleOf(cell), await land.boundingBox()];
    if (box && Math.abs(at.x - middle.x) <= box.width / 2 - 2 && Math.abs(at.y - middle.y) <= box.height / 2 - 2) return;
    const timestamp = Date.now() / 1000;
    const halfway = { x: (3 * middle.x - at.x) / 2, y: (3 * middle.y - at.y) / 2 };
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [middle], timestamp: timestamp - 0.3 });
    await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [halfway], timestamp: timestamp - 0.2 });
    // A finger that has stopped before it lifts leaves no fling behind to swallow the next tap.
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
    await painted(page);
    await panTo(page, screen, cell);
  }

  for (const size of SCREENS.filter((screen) => ["390x664", "375x553", "667x331", "1024x690"].includes(sizeName(screen)))) {
    test(`at ${sizeName(size)}, every glowing cell of late positions stays under a finger that rests on it`, async ({ page, context }) => {
      test.slow();
      const [table, screen] = [new GlenMoreTable(page), await context.newCDPSession(page)];
      await table.useSettings({});
      await resize(page, size);
      let touched = 0;
      for (const record of [sample("games/faults/phone-loch-oich.cairn"), LATE]) {
        await table.open(record);
        await table.allowQuickTaps();
        const tried = new Set<string>();
        for (const tile of await table.takeableTiles.evaluateAll((all) => all.map((it) => it.getAttribute("data-tile") ?? ""))) {
          const choose = async (): Promise<void> => {
            if (!(await table.chainTile(tile).getAttribute("aria-current"))) await table.chainTile(tile).tap();
            await expect(table.openCells.first()).toBeAttached();
          };
          await choose();
          for (const name of await table.openCells.evaluateAll((all) => all.map((it) => it.getAttribute("data-cell") ?? ""))) {
            if (tried.has(name) && tile !== "loch-oich") continue;
            tried.add(name);
            await choose();
            const cell = table.cell(name);
            await panTo(page, screen, cell);
            const at = await middleOf(cell);
            await slowTap(screen, at);
            await expect(table.chainTile(tile), `${tile} at ${name}, placed`).toHaveCount(0);
            await expect(cell).not.toHaveAttribute("data-role", "open");
            expect(await middleOf(cell), `${tile} at ${name}, where it was`).toEqual(at);
            await page.keyboard.press("Control+z");
            touched++;
          }
        }
      }
      expect(touched).toBeGreaterThan(6);
    });
  }

  test("a double tap is one action, but a cube is sold with each tap", async ({ page }) => {
    const [table, fair] = [new GlenMoreTable(page), new Example("full-fair")];
    const twice = async (control: Locator): Promise<void> => {
      await control.tap({ trial: true });
      const { x, y } = await middleOf(control);
      await Promise.all([page.touchscreen.tap(x, y), page.touchscreen.tap(x, y)]);
      await table.painted();
    };
    await table.useSettings({});
    await resize(page, { width: 390, height: 664 });
    await table.open(LATE);
    await twice(table.takeableTiles.first());
    await expect(page.locator(".gm-link[aria-current]")).toHaveCount(1);
    await twice(table.openCells.first());
    await expect(table.endTurn).toBeVisible();
    await expect(page.locator(".gm [aria-current]")).toHaveCount(0);

    const place = fair.moves.findIndex((move, index) => move.startsWith("sell") && fair.moves[index + 1].split("@")[0] === move.split("@")[0]);
    const resource = /sell (\w+)/.exec(fair.moves[place])?.[1] ?? "";
    await table.open(fair.upTo(place));
    const owned = page.locator(`[data-row=${resource}] .gm-sale > i`);
    const before = Number(await owned.textContent());
    await twice(owned);
    await expect(owned).toHaveText(String(before - 2));
  });

  test("the tutorial is finished at 390x664, on cells that a finger can hit, and then played on", async ({ page }) => {
    test.slow();
    await page.setViewportSize({ width: 390, height: 664 });
    const coach = await Coach.open(page, "glen-more");
    await new GlenMoreTable(page).allowQuickTaps();
    const titles = await coach.obeyUntil("You know how to play", async (title) => {
      if (!(await page.getByRole("dialog").isVisible())) expect(await page.evaluate(misfits, 44), title).toEqual([]);
    });
    expect(titles).toHaveLength(19);
    await coach.button("Play on").click();
    await expect(page).toHaveURL(/#\/game\//);
    await page.reload();
    await expect(page.locator("main[data-upcoming=decision]")).toContainText("Morag");
  });
});

test("on a phone the strips have the tiles and the projected total, and only what says Sell sells", async ({ page }) => {
  const table = new GlenMoreTable(page);
  await table.useSettings({});
  await resize(page, SCREENS[6]);
  await table.open(shownRecord("glen-more", 0.7).join("\n"));
  await table.allowQuickTaps();
  await expect(table.strip(1).locator(".gm-projected:visible, [data-piece=tile]:visible")).toHaveText([/≈ 39$/, "11"]);

  const coins = table.strip(3).locator("[data-piece=coin]");
  const prices = page.locator(".gm-stall:not(.gm-sale):visible", { hasText: "Costs" });
  await expect(page.locator(".gm-sale:visible .gm-price:visible")).toHaveText([/^Costs\s*\d$/]);
  for (const [screen, count] of [[SCREENS[6], 4], [SCREENS[0], 5]] as const) {
    await resize(page, screen);
    await expect(prices).toHaveCount(count);
    for (const stall of await prices.all()) await stall.click();
  }
  await expect(page.locator(".notice")).toContainText("bought as you pay");
  await expect(coins).toHaveText("7");
  await page.locator(".gm-sale:visible", { hasText: /Sell\s*\+1/ }).click();
  await expect(coins).toHaveText("8");
});
