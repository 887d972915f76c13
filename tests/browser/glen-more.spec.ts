// Whole games of Glen More, through the controls.
import type { Page } from "@playwright/test";
import { expect, test } from "./harness";
import { Example, GlenMoreTable } from "./pages/glen-more";
import { newRecord } from "./pages/records";

test.use({ serviceWorkers: "allow" });

const isChance = (move: string): boolean => /^(draw|roll) /.test(move);

test("an example game is played through the controls to its exact result", async ({ page }) => {
  test.slow();
  const [table, example] = [new GlenMoreTable(page), new Example("1-2-players")];
  await table.useSettings({ freeGains: false });
  await table.open(example.upTo(0));
  await table.allowQuickTaps();
  // The example has no seed, so each turn starts from its own draws, and must add just its moves.
  for (const [place, move] of example.moves.entries()) {
    if (isChance(move)) continue;
    if (isChance(example.moves[place - 1])) await table.open(example.upTo(place));
    await table.play(move);
    if (move !== "end") continue;
    if (place === example.moves.length - 2) break;
    await table.passScoring();
    expect((await table.downloadedMoves()).slice(0, place + 1)).toEqual(example.moves.slice(0, place + 1));
  }
  await expect(table.dialog).toHaveAccessibleName("Scoring 3");
  await table.passScoring();
  await expect(table.finalScoring).toContainText("Ailsa wins with 46 points");
  const totals = table.finalScoring.getByRole("row", { name: "Total" }).getByRole("cell");
  await expect(totals).toHaveText(example.result.seats.map((seat) => String(seat.points)));
  await expect(table.finalScoring.getByRole("img", { name: "Points over the game" })).toBeVisible();
  await table.finalScoring.getByRole("button", { name: "Board" }).click();
  for (const [index, seat] of example.result.seats.entries()) {
    const goods = `${String(seat.coins)} coins, ${String(seat.barrels)} barrels, ${String(seat.chieftains)} chieftains`;
    await expect(table.strip(index + 1)).toHaveAccessibleName(new RegExp(`${goods}, .* ${String(seat.tiles)} tiles`));
  }
});

test("a game against the computer takes three taps a turn", async ({ page }) => {
  const table = new GlenMoreTable(page);
  await table.useSettings({});
  await table.open(newRecord("glen-more", ["human Ailsa", "greedy Tam", "greedy Morag", "greedy Hamish"], "seed 7").join("\n"));
  await table.allowQuickTaps();
  const scorings: string[] = [];
  while (scorings.length < 3) {
    await expect(table.dialog.or(table.panel.getByRole("heading", { name: /^Choose|^Sell/ })).first()).toBeVisible();
    if (await table.dialog.isVisible()) {
      scorings.push((await table.dialog.getAttribute("aria-label")) ?? "");
      await table.passScoring();
    } else {
      await table.playPlainTurn();
    }
  }
  expect(scorings.at(-1)).toBe("Scoring 3");
  await expect(table.finalScoring).toContainText(/(Tam|Morag|Hamish) wins with \d+ points/);
  await expect(page.locator(".banner")).toHaveCount(0);
});

/** Presses `key` until an element that matches has the focus. */
async function reach(page: Page, selector: string, key: string): Promise<void> {
  for (let presses = 0; (await page.locator(selector).and(page.locator(":focus")).count()) === 0; presses++) {
    expect(presses, `presses of ${key} to reach ${selector}`).toBeLessThan(20);
    await page.keyboard.press(key);
  }
}

test("a whole game is played by keyboard alone", async ({ page }) => {
  const table = new GlenMoreTable(page);
  await table.useSettings({});
  await table.open(newRecord("glen-more", ["human Ailsa", "human Benoît"], "seed 3").join("\n"));
  await table.allowQuickTaps();
  const focused = page.locator(":focus");
  /** Presses Enter, and waits for the focus to have moved on to where the turn goes on. */
  const enter = async (): Promise<void> => {
    await page.keyboard.press("Enter");
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  };
  const isOn = async (selector: string): Promise<boolean> => (await page.locator(selector).and(focused).count()) > 0;
  await reach(page, ".gm-link", "Tab");
  await expect(focused).toHaveCSS("outline-style", "solid");
  let walks = 0;
  while (!(await table.finalScoring.isVisible())) {
    if ((await isOn(".gm-link")) && (await table.takeableTiles.count()) > 0) {
      await reach(page, ".gm-link:not([data-state])", "ArrowRight");
    } else if (walks === 0 && (await isOn(".gm-end"))) {
      // From the first tile, back to the start village, whose clan member then steps onto it.
      await reach(page, ".gm-cell", "Shift+Tab");
      const tile = (await focused.getAttribute("data-cell")) ?? "";
      await page.keyboard.press(tile === "0,-1" ? "ArrowDown" : "ArrowRight");
      await expect(table.cell("0,0")).toBeFocused();
      await enter();
      await enter();
      await expect(table.cell(tile)).toHaveAccessibleName(/1 clan member/);
      walks++;
    }
    await enter();
  }
  expect(walks).toBe(1);
  await expect(table.finalScoring).toContainText(/wins with \d+ points/);
});
