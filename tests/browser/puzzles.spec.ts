// Puzzles, their rating, and the guides that lead to them.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { axeViolations, expect, ROOT, test } from "./harness";
import { GlenMoreTable } from "./pages/glen-more";
import { Library } from "./pages/library";
import { MoaiTable } from "./pages/moai";
import { downloadedBy, presetSettings } from "./pages/records";
import { EACH_GAME } from "./pages/shown-games";
import { Study } from "./pages/study";

function lines(game: string): string[] {
  return readFileSync(join(ROOT, `public/app/puzzles/${game}.txt`), "utf8").split("\n").filter((line) => line.startsWith(" "));
}

function ids(game: string): string[] {
  return lines(game).filter((line) => !line.includes(" retired ")).map((line) => line.trim().split(" ")[0]);
}

/** The first of a game's puzzles whose line matches. */
function puzzle(game: string, pattern: RegExp): { id: string; address: string; solution: string[] } {
  const [id, , , , , ...solution] = (lines(game).find((line) => pattern.test(line)) ?? "").trim().split(" ");
  return { id, address: `./#/puzzle/${game}/${id}`, solution: solution.join(" ").split(";") };
}

test.beforeEach(async ({ page }) => {
  await presetSettings(page, { pace: "instant", freeGains: false });
});

test("a solved puzzle counts once, and a backup carries it", async ({ page, otherDevice, site }) => {
  const [study, table] = [new Study(page), new GlenMoreTable(page)];
  const { address, solution } = puzzle("glen-more", / searched take \S+ \S+(;use \S+)*;end$/);
  await page.goto(address);
  await table.allowQuickTaps();
  for (const move of solution) await table.play(move);
  await expect(page.getByText("Well played")).toBeVisible();
  await expect(study.status).toHaveText("7 puzzles to a rating");

  await page.reload();
  await study.button("Show the solution").click();
  await expect(page.getByText("your rating stays")).toBeVisible();
  expect(await axeViolations(page)).toEqual([]);
  await study.button("Next puzzle").click();
  await expect(study.button("Show the solution")).toBeVisible();
  expect(page.url()).not.toContain(address.slice(2));

  await page.goto("./#/library");
  const backup = await downloadedBy(page.getByRole("button", { name: "Export a backup" }));
  const other = await otherDevice();
  await other.goto(`${site.url}#/library`);
  await new Library(other).choose({ "backup.json": backup });
  await new Library(other).takeBackup();
  await expect(other.getByText("1 puzzle tried")).toBeVisible();
  await other.goto(`${site.url}#/puzzles`);
  await expect(other.getByRole("region", { name: "Glen More" })).toContainText("first try: 1 of 1");
});

test("a missed puzzle costs rating, can be tried again, and its solution is played out to the win", async ({ page }) => {
  const [study, table] = [new Study(page), new GlenMoreTable(page)];
  const { address, solution } = puzzle("glen-more", / searched take /);
  // Enough earlier tries for a rating, in the form that version 1.0 stored.
  const tried = ids("glen-more").slice(-8).map((id, place) => [`cairn.kept.1.puzzle.glen-more.${id}`, `1 ${String(place)} solved`]);
  await page.addInitScript((values) => void Object.assign(localStorage, values), Object.fromEntries(tried) as object);
  await page.goto(address);
  await table.takeableTiles.first().waitFor();
  const start = await table.position();
  await table.takeableTiles.and(page.locator(`:not([data-tile^=${solution[0].split(/[ -]/)[1]}])`)).last().click();
  await table.openCells.first().click();
  await table.endTurn.click();
  await expect(page.getByText("There is better")).toBeVisible();
  await expect(study.status).toHaveText(/\(−\d+\)/);
  await study.button("Try again").click();
  await expect.poll(() => table.position()).toEqual(start);

  await page.goto(puzzle("glen-more", / proven /).address);
  await study.button("Show the solution").click();
  await expect(page.getByText("Proven: the answer wins")).toBeAttached();
  await expect(page.getByText(/^Ends in a win/)).toBeVisible();
  await page.locator(".gm-chain").getByRole("button", { name: /Final scoring/ }).click();
  await expect(table.finalScoring).toContainText(/Player \d wins/);
});

test("a puzzle of Moai says how sure its answer is", async ({ page }) => {
  const { address, solution } = puzzle("moai", / on-average place /);
  await page.goto(address);
  await new MoaiTable(page).play(solution[0]);
  await expect(page.getByText("Well played")).toBeVisible();
  await expect(page.getByText("Clearly best on average")).toBeVisible();
});

for (const game of EACH_GAME) {
  test(`each claim of ${game}'s guide has a picture, and one leads to a puzzle`, async ({ page }) => {
    await page.goto(`./#/guide/${game}`);
    const claims = page.locator(".guide-claim");
    await expect(claims.nth(2)).toBeVisible();
    await expect(claims.filter({ has: page.locator(".pictured") })).toHaveCount(await claims.count());
    await claims.last().getByRole("link").click();
    await expect(new Study(page).button("Show the solution")).toBeVisible();
  });
}

test("today's puzzle opens by its address, and a puzzle that does not exist says so", async ({ page }) => {
  await page.goto("./#/puzzle/daily");
  await expect(new Study(page).status).toHaveText("Today’s puzzle");
  await page.goto("./#/puzzle/moai/nothing");
  await expect(page.getByText("There is no puzzle at this address")).toBeVisible();
});
