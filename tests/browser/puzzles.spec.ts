// Puzzles, their rating, and the guides that lead to them.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { axeViolations, expect, ROOT, test } from "./harness";
import { GlenMoreTable } from "./pages/glen-more";
import { Library } from "./pages/library";
import { MoaiTable } from "./pages/moai";
import { downloadedBy, presetSettings, sample } from "./pages/records";
import { EACH_GAME } from "./pages/shown-games";
import { Study } from "./pages/study";

/** The first of a game's puzzles whose line matches. */
function puzzle(game: string, pattern: RegExp): { id: string; address: string; solution: string[] } {
  const lines = readFileSync(join(ROOT, `public/app/puzzles/${game}.txt`), "utf8").split("\n");
  const [id, , , , , ...solution] = (lines.find((line) => line.startsWith(" ") && pattern.test(line)) ?? "").trim().split(" ");
  return { id, address: `./#/puzzle/${game}/${id}`, solution: solution.join(" ").split(";") };
}

test.beforeEach(async ({ page }) => {
  await presetSettings(page, { pace: "instant", freeGains: false });
});

test("a solved puzzle raises the rating once, and a backup carries it", async ({ page, otherDevice, site }) => {
  const [study, table] = [new Study(page), new GlenMoreTable(page)];
  const { address, solution } = puzzle("glen-more", / searched take \S+ \S+(;use \S+)*;end$/);
  await page.goto(address);
  await table.allowQuickTaps();
  for (const move of solution) await table.play(move);
  await expect(page.getByText("Well played")).toBeVisible();
  await expect(study.status).toHaveText(/\(\+\d+\)/);
  const rating = /Your rating: \d+/.exec(await study.status.innerText())?.[0] ?? "?";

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
  await expect(async () => {
    await other.goto(`${site.url}#/puzzles`);
    await expect(other.getByRole("region", { name: "Glen More" })).toContainText(rating, { timeout: 2000 });
  }).toPass();
});

test("a missed puzzle costs rating, can be tried again, and its solution is played out to the win", async ({ page }) => {
  const [study, table] = [new Study(page), new GlenMoreTable(page)];
  const { address, solution } = puzzle("glen-more", / searched take /);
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
  await table.dialog.getByRole("button", { name: "Final scoring" }).click();
  await expect(table.dialog).toContainText(/Player \d wins/);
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

test("a try in its first stored form still counts", async ({ page }) => {
  const stored = [`cairn.kept.1.puzzle.moai.${puzzle("moai", /./).id}`, sample("formats/puzzle-1.txt").trim()];
  await page.addInitScript(([name, value]) => localStorage.setItem(name, value), stored);
  await page.goto("./#/puzzles");
  await expect(page.getByRole("region", { name: "Moai" })).toContainText("first try: 1 of 1");
});
