// Whole games of Moai, through the controls.
import type { Locator, Page } from "@playwright/test";
import { expect, test } from "./harness";
import { MoaiTable } from "./pages/moai";
import { newRecord, openRecord, parseRecord, presetSettings, sample } from "./pages/records";
import { allowQuickTaps } from "./pages/screens";

test.use({ serviceWorkers: "allow" });

const isChance = (move: string): boolean => /^(deal|draw) /.test(move);

test.beforeEach(async ({ page }) => {
  await presetSettings(page, { pace: "instant", freeGains: false });
  await allowQuickTaps(page);
});

test("an example game reaches its exact result, with no rival's secret in the page at any step", async ({ page }) => {
  test.slow();
  const text = sample("games/moai/1-2-players.cairn");
  const { header, moves } = parseRecord(text);
  const optionCounts = [...text.matchAll(/# (\d+)$/gm)].map((match) => Number(match[1]));
  const result = JSON.parse(text.split("# result ")[1]) as { seats: { points: number }[] };
  const table = new MoaiTable(page);
  table.onEachStop = async () => {
    expect(await table.leakedSecrets()).toEqual([]);
  };

  // The example has no seed, so its cards are written into the record that the app has made so far.
  let played: string[] = [];
  while (played.length < moves.length) {
    while (isChance(moves[played.length])) played.push(moves[played.length]);
    await openRecord(page, [...header, ...played]);
    let end = played.length;
    for (; end < moves.length && !isChance(moves[end]); end += 1) {
      if (optionCounts[end] > 1) await table.play(moves[end]);
    }
    await table.takeDevice();
    played = (await table.downloadedMoves()).slice(0, end);
    expect(played).toEqual(moves.slice(0, end));
  }

  expect(await table.finalPoints()).toEqual(result.seats.map((seat) => seat.points));
  await expect(table.finalScoring.getByRole("heading")).toHaveText("Benoît wins");
});

/** Tabs forwards or backwards until the focus is on one of `controls`. */
async function tabTo(page: Page, controls: Locator): Promise<void> {
  for (let presses = 0; presses < 60; presses += 1) {
    const key = await controls.evaluateAll((all) => {
      const focused = document.activeElement ?? document.body;
      if (all.some((control) => control === focused)) return undefined;
      return focused.compareDocumentPosition(all[0]) & Node.DOCUMENT_POSITION_FOLLOWING ? "Tab" : "Shift+Tab";
    });
    if (!key) return;
    await page.keyboard.press(key);
  }
  throw new Error(`the Tab key never reaches ${controls.toString()}`);
}

/** Farms while hungry, and otherwise goes into the forest. */
async function placeByKeys(page: Page, table: MoaiTable): Promise<void> {
  const fields = table.control("space field");
  const farms = (await table.root.locator(".moai-larder.is-short").count()) * (await fields.and(table.openSpaces).count());
  await tabTo(page, table.root.locator(".moai-space"));
  const wanted = farms ? fields : table.root.locator(".moai-forest .moai-space");
  for (let presses = 0; (await wanted.and(page.locator(":focus")).count()) === 0; presses += 1) {
    expect(presses).toBeLessThan(4);
    const isAbove = await page.locator(farms ? ".moai-zone:not(.moai-boats) :focus" : ".moai-volcano :focus").count();
    await page.keyboard.press(isAbove ? "ArrowDown" : farms ? "ArrowLeft" : "ArrowUp");
  }
  await page.keyboard.press("Enter");
}

test("a whole game against four computers is played by keyboard alone", async ({ page }) => {
  test.slow();
  await openRecord(page, newRecord("moai", ["human Moana", "easy", "greedy", "greedy", "random"], "seed 3"));
  const table = new MoaiTable(page);
  const playAnyway = page.getByRole("button", { name: "Play it", exact: true });
  const onward = table.root.locator(".moai-choice:not([data-tap=back])").first();
  const prompts: string[] = [];
  while ((await table.settle()) === "decision") {
    await expect(page.locator("main :focus")).toBeVisible();
    expect(await table.leakedSecrets()).toEqual([]);
    const asked = await table.prompt.getByRole("heading").innerText();
    prompts.push(asked);
    expect(prompts.length, `stuck at ${prompts.slice(-4).join(", ")}`).toBeLessThan(200);
    if (asked.startsWith("Place a worker")) {
      await placeByKeys(page, table);
    } else {
      await tabTo(page, asked === "Take an epoch card" ? table.root.locator(".moai-epoch.is-open") : onward);
      await page.keyboard.press("Enter");
    }
    if (await playAnyway.isVisible()) {
      await tabTo(page, playAnyway);
      await page.keyboard.press("Enter");
    }
  }
  expect(await table.finalPoints()).toHaveLength(5);
  await expect(page.getByRole("log")).toContainText("the game is over");
  await expect(page.getByRole("alert")).toHaveCount(0);
});
