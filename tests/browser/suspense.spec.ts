// Nothing tells a result before the table has shown it.
import { readFile } from "node:fs/promises";
import { axeViolations, expect, test } from "./harness";
import { Coach } from "./pages/coach";
import { Example, GlenMoreTable } from "./pages/glen-more";
import { valuesOf, watchFor } from "./pages/glimpses";
import { openedMoai, opening, twoClans } from "./pages/moai";
import { parseRecord, sample } from "./pages/records";

test.use({ contextOptions: { reducedMotion: "no-preference" } });

const AROUND = ".top-bar, .dock, .log, [role=log], title";

test("Glen More counts up line by line, names the winner last, and draws the result", async ({ page }) => {
  const [table, example] = [new GlenMoreTable(page), new Example("1-2-players")];
  await table.useSettings({ pace: "fast", freeGains: false });
  await table.open(example.upTo(example.moves.length - 2));
  await expect(table.endTurn).toBeVisible();
  const glimpses = await watchFor(page, {
    around: `${AROUND}, .gm-desk`,
    points: ".gm-points",
    projected: ".gm-projected",
    bars: ".gm-area li > b",
    totals: ".gm-reckoning tbody tr:last-child td",
    heading: ".victory h2",
  });
  await table.endTurn.click();
  await table.dialog.getByRole("button", { name: "Final scoring" }).click();
  await expect(page.locator(".dock.over")).toContainText("Ailsa wins");
  await expect(page.getByRole("log")).toContainText("46");

  const seen = await glimpses();
  const early = seen.slice(0, seen.findIndex(({ heading }) => heading.includes("Ailsa wins with 46 points")));
  expect(early.filter(({ around }) => /wins|46|Scoring 3:/.test(around))).toEqual([]);
  expect(early.filter(({ bars, projected }) => bars.includes("+") && /\d/.test(projected))).toEqual([]);
  expect(valuesOf(early, "points")).toHaveLength(1);
  expect([...new Set(valuesOf(early, "bars").map((bars) => bars.split("+").length - 1))]).toEqual([0, 2, 4, 6]);
  const totals = valuesOf(early, "totals").filter(Boolean);
  expect([totals[0], totals.at(-1)]).toEqual(["0|0", example.result.seats.map((seat) => seat.points).join("|")]);
  expect(totals.length).toBeGreaterThan(4);
  expect(await page.locator(".victory-stage [data-face*=placed]").count()).toBe(example.result.seats[0].tiles);

  await page.getByRole("button", { name: "Picture" }).click();
  const picture = page.getByRole("img", { name: "Ailsa wins with 46 points" });
  await expect(picture).toHaveJSProperty("naturalWidth", 1200);
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("link", { name: "Save" }).click()]);
  expect(download.suggestedFilename()).toMatch(/^glen-more-[\d-]+\.png$/);
  expect((await readFile(await download.path())).subarray(1, 4).toString()).toBe("PNG");
  expect(await axeViolations(page)).toEqual([]);
});

test("Moai's bids turn over before the order, the log or the curtain tells who won", async ({ page }) => {
  const table = await openedMoai(page, twoClans([...opening("1"), "bid"]), "fast");
  const glimpses = await watchFor(page, { around: AROUND, order: ".moai-clan-name", bids: ".moai-bid b", won: ".moai-bid[data-won] b", hand: ".moai-tray:not([hidden])" });
  await table.play("bid 1 1");
  await expect(page.locator(".log")).toContainText("Benoît is the Birdman");
  const seen = await glimpses();
  const early = seen.slice(seen.findIndex(({ bids }) => bids === "|"), seen.findIndex(({ won }) => won === "2"));
  expect(valuesOf(early, "bids")).toEqual(["|", "0|2"]);
  expect(early.filter(({ around }) => /Birdman|bid 2|to play|Pass to/.test(around))).toEqual([]);
  expect(valuesOf(early, "hand"), "the winner's, while everybody watches").toEqual([""]);
  await expect(page.getByRole("region", { name: "Pass to Benoît" })).toBeVisible();
  expect(valuesOf(seen, "order")).toEqual(["Ailsa|Benoît", "Benoît|Ailsa"]);
});

test("Moai's last round asks for no withdrawal, its count can be skipped, and its picture shared", async ({ page }) => {
  await page.addInitScript(() => {
    const share = ({ files }: ShareData): void => void (document.body.dataset.shared = files?.[0].type);
    Object.assign(navigator, { canShare: () => true, share });
  });
  const { header, moves } = parseRecord(sample("games/shown/moai.cairn"));
  const table = await openedMoai(page, [...header, ...moves.slice(0, moves.findLastIndex((move) => move.startsWith("deal")) + 1)], "slow");
  const glimpses = await watchFor(page, { around: AROUND, heading: ".victory h2" });
  await expect(page.locator(".log")).toContainText("takes back");
  await expect(table.control("birth 1 3")).toBeVisible();
  await table.control("end").click();
  await table.finalScoring.getByRole("button", { name: "Skip" }).press("Enter");
  await expect(page.locator(".dock.over")).toContainText("wins");
  expect((await glimpses()).filter(({ around, heading }) => around.includes("wins") && !heading.includes("wins"))).toEqual([]);
  await page.getByRole("button", { name: "Picture" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Share" }).click();
  await expect(page.locator("body")).toHaveAttribute("data-shared", "image/png");
});

test("the coach tells of the bids only once they are turned over", async ({ page }) => {
  const coach = await Coach.open(page, "moai", { pace: "fast" });
  await coach.obeyUntil("Bid to go first");
  const glimpses = await watchFor(page, { card: ".coach h2", bids: ".moai-bid" });
  await coach.button("Show me").click();
  await expect(coach.title).toHaveText("Choose your card");
  const seen = await glimpses();
  expect(valuesOf(seen.slice(0, seen.findLastIndex(({ bids }) => bids) + 1), "card")).toEqual(["Bid to go first"]);
});
