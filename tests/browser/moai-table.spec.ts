// What Moai's table does within a round.
import { axeViolations, expect, test } from "./harness";
import { Frame } from "./pages/frame";
import { valuesOf, watchFor } from "./pages/glimpses";
import { openedMoai, opening, placing, twoClans } from "./pages/moai";
import { newRecord, parseRecord, sample } from "./pages/records";

const placements = (spaces: string[]): string[] =>
  spaces.map((space, place) => `place ${String(3 - Math.floor(place / 3))} ${space}`);
const BENOIT = placements(["field", "field", "field", "forest1", "volcano1", "volcano1", "forest5", "forest5", "forest5"]);
const AILSA = placements(["field", "field", "forest1", "forest6", "forest6", "forest6", "forest6", "forest6", "forest6"]);

test("two queues place all eighteen workers with one hand-over", async ({ page }) => {
  const table = await openedMoai(page, twoClans(placing("1")));
  table.handOvers = 0;
  await table.queue(BENOIT);
  await expect(page.locator(".moai-worker.is-planned")).toHaveCount(0);
  await table.queue(AILSA);
  await table.settle();
  expect(table.handOvers).toBe(1);
  const placed = (await table.downloadedMoves()).filter((move) => move.startsWith("place"));
  expect(placed).toEqual(BENOIT.flatMap((move, turn) => [move, AILSA[turn]]));
});

test("a queue stops at a space that a rival has taken, and says why", async ({ page }) => {
  const table = await openedMoai(page, twoClans(placing("1")));
  await table.queue(["place 3 field", "place 3 volcano1", "place 3 field"]);
  await table.play("place 1 volcano1");
  await table.takeDevice();
  await expect(table.prompt).toContainText("Your queue has stopped: another clan holds volcano space 1.");
  await expect(table.prompt).toContainText("8 left");
  await table.control("space volcano1").click();
  await expect(page.getByText("Not there: another clan holds volcano space 1.")).toBeVisible();
});

test("food against mouths follows a queue as it is drafted, and a digit picks the worker", async ({ page }) => {
  const table = await openedMoai(page, twoClans(placing("1")));
  const larder = page.locator("[data-spot=food]");
  await expect(larder).toHaveAccessibleName("0 food for 9 mouths. 9 short");
  await table.control("begin queue").click();
  await table.control("space field").click();
  await page.keyboard.press("2");
  await page.keyboard.press("Enter");
  await expect(larder).toHaveAccessibleName("5 food for 9 mouths. 4 short");
  await table.control("shorten queue").click();
  await expect(larder).toHaveAccessibleName("3 food for 9 mouths. 6 short");
});

test("the forest's workers turn over before anything tells who takes the wood", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const moves = BENOIT.flatMap((move, turn) => [move, AILSA[turn]]);
  const table = await openedMoai(page, twoClans([...placing("1"), ...moves.slice(0, -1)]), "normal");
  const glimpses = await watchFor(page, { title: ".moai-prompt h2", forest: "[data-tap='space forest1']", told: ".log, [role=log]" });
  await table.play(AILSA[8]);
  await expect(page.getByRole("log")).toContainText("Ailsa takes the wood");
  const seen = await glimpses();
  const taken = seen.findIndex(({ title }) => title === "Ailsa takes the wood in forest 1 with 3.");
  const early = seen.slice(0, taken);
  expect(valuesOf(early, "title").slice(-2)).toEqual([expect.stringMatching(/^Ailsa places/), "The workers in the forest are turned over."]);
  expect(early.at(-1)?.forest).toMatch(/with wood.*face-up 2/);
  expect(early.filter(({ told }) => told.includes("takes the wood"))).toEqual([]);
  expect(seen.at(-1)?.forest).toContain("without wood");
});

test("the resolution can be skipped", async ({ page }) => {
  const moves = BENOIT.flatMap((move, turn) => [move, AILSA[turn]]);
  const table = await openedMoai(page, twoClans([...placing("1"), ...moves.slice(0, -1)]), "slow");
  const glimpses = await watchFor(page, { title: ".moai-prompt h2" });
  await table.root.evaluate((root) => {
    new MutationObserver(() => root.querySelector<HTMLElement>(".moai-skip")?.click()).observe(root, { subtree: true, childList: true });
  });
  await table.play(AILSA[8]);
  await table.takeDevice();
  await expect(table.prompt.getByRole("heading")).toHaveText("You are 3 food short");
  expect(valuesOf(await glimpses(), "title")).not.toContain("The workers in the forest are turned over.");
});

test("a computer's answer does not cut the resolution short", async ({ page }) => {
  // Benoît thinks about carving while the wood that he will pay with is still being shown.
  const benoit = BENOIT.map((move) => move.replace("2 forest1", "2 forest2"));
  const moves = [...placing("1"), ...benoit.flatMap((move, turn) => [move, AILSA[turn]]).slice(0, -1)];
  const withMoreWood = moves.map((move) => move.replace("calm-1e", "calm-1a"));
  const table = await openedMoai(page, newRecord("moai", ["human Ailsa", "greedy Benoît"], "seed 1", ...withMoreWood), "slow");
  const glimpses = await watchFor(page, { desk: ".moai-ask" });
  await table.play(AILSA[8]);
  await expect.poll(async () => valuesOf(await glimpses(), "desk").join()).toContain("Benoît takes the wood in forest 2, unopposed.");
});

test("the discards, the cards to come and any card or space are a tap away", async ({ page }) => {
  const table = await openedMoai(page, twoClans(opening("1")));
  const sheet = page.getByRole("dialog");
  for (const [opener, text] of [
    [page.getByRole("button", { name: /^To come/ }), "Epoch 3"],
    [page.getByRole("button", { name: /^Discards/ }), "30 cards are left in the deck"],
    [table.control("card boat-1d"), "pay one wood for a boat"],
    [table.control("space forest1"), "a lone clan takes it"],
    [table.clan(2), "5 cards in hand"],
  ] as const) {
    await opener.click();
    await expect(sheet).toContainText(text);
    expect(await axeViolations(page)).toEqual([]);
    await page.keyboard.press("Escape");
  }
});

test("a hint is marked on the table, control by control", async ({ page }) => {
  const table = await openedMoai(page, twoClans(placing("1")));
  await new Frame(page).button("Hint").click();
  const advised = page.locator("[data-advised]");
  await expect(page.locator(".moai-space.is-hinted")).toHaveCount(1);
  if ((await advised.getAttribute("data-tap"))?.startsWith("reserve")) await advised.click();
  await advised.and(table.openSpaces).click();
  await expect(table.clan(2)).toHaveAccessibleName(/8 workers in reserve/);
});

test("ending a turn asks before it discards a boat that could be built", async ({ page }) => {
  const { header, moves } = parseRecord(sample("games/faults/moai-hunger.cairn"));
  const people = header.map((line) => line.replace("seat easy", "seat human"));
  const table = await openedMoai(page, [...people, ...moves.slice(0, moves.indexOf("build"))]);
  await table.control("end").click();
  await expect(page.getByRole("dialog").or(page.getByRole("alertdialog"))).toContainText("You could still build your boat");
  await page.keyboard.press("Escape");
  await table.control("build").click();
  await expect(table.control("space boat")).toHaveAccessibleName(/1 built/);
});
