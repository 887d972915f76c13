// What a seat may not know stays out of the page, on one device and by link.
import type { Page } from "@playwright/test";
import { expect, test } from "./harness";
import { Frame } from "./pages/frame";
import { sharedLink } from "./pages/library";
import { MoaiTable, opening, placing, twoClans } from "./pages/moai";
import { resize, SCREENS } from "./pages/screens";
import { openRecord, presetSettings } from "./pages/records";

// The drawing of a face must tell no secret either.
test.use({ sharesFaces: false });

test.beforeEach(async ({ page }) => presetSettings(page, { pace: "instant" }));

async function markupOf(page: Page): Promise<string> {
  return page.locator("body").evaluate((body) => {
    const copy = body.cloneNode(true) as Element;
    // Time alone decides whether the shield is up, and which sprites have been unpacked.
    for (const part of copy.querySelectorAll(".tap-shield, :scope > svg, :scope > script")) part.remove();
    return copy.innerHTML;
  });
}

/** The whole page as Ailsa can have it: on the table, after a reload, in sheets and in the history. */
async function allThatAilsaSees(page: Page, moves: string[]): Promise<string[]> {
  const [table, frame] = [new MoaiTable(page), new Frame(page)];
  const pages: string[] = [];
  const look = async (): Promise<void> => {
    await resize(page, SCREENS[0]);
    pages.push(await markupOf(page));
  };
  await openRecord(page, twoClans(moves));
  await look();
  await frame.button("I am Ailsa").click();
  await table.settle();
  await look();
  await page.reload();
  await table.settle();
  await look();
  await table.takeDevice();
  for (const opener of [table.clan(2), page.getByRole("button", { name: /^Discards/ }), frame.button("Log")]) {
    await opener.click();
    await look();
    await page.keyboard.press("Escape");
  }
  await frame.choose("History");
  for (let turnsBack = 0; turnsBack < 6; turnsBack += 1) {
    await page.keyboard.press("ArrowLeft");
    await look();
  }
  return pages;
}

test("two games that differ only in a rival's secrets give the very same page", async ({ page }) => {
  // Benoît holds other cards, and has put other workers face down.
  const game = (card: string, first: number, second: number): string[] => [
    ...placing(card),
    ...[`place ${String(first)} forest1`, "place 3 field", `place ${String(second)} volcano1`, "place 2 forest1"],
    "place 2 field",
  ];
  const one = await allThatAilsaSees(page, game("1", 1, 3));
  const other = await allThatAilsaSees(page, game("2", 3, 1));
  expect(new Set(one).size).toBeGreaterThan(9);
  expect(other).toEqual(one);
  expect(one[1]).toContain("Ailsa has a face-down 2 here. Benoît has a face-down worker here.");
});

test("a curtain comes before any secret, also after a reload and an undo", async ({ page }) => {
  const [table, frame] = [new MoaiTable(page), new Frame(page)];
  const hand = page.getByRole("group", { name: "Hand" });
  await openRecord(page, twoClans(opening("1")));
  await table.play("bid 3 3");
  await expect(page.getByRole("region", { name: "Pass to Benoît" })).toBeVisible();
  await expect(hand).toHaveCount(0);
  await expect(table.clan(1)).toHaveAccessibleName(/5 cards in hand/);

  await frame.button("I am Benoît").click();
  await expect(hand.getByRole("button", { name: "Card 1: 5" })).toBeVisible();
  await page.reload();
  await frame.waitFor("curtain");
  await expect(hand).toHaveCount(0);

  await frame.button("I am Benoît").click();
  await frame.button("Undo").click();
  await frame.button("Take it back").click();
  await expect(page.getByRole("region", { name: "Pass to Ailsa" })).toBeVisible();
  await expect(hand).toHaveCount(0);
});

test("a link asks once which seat is mine, and carries a queue that the other cannot see", async ({ page, otherDevice }) => {
  const [table, frame] = [new MoaiTable(page), new Frame(page)];
  await openRecord(page, twoClans(placing("1")));
  await table.queue(["place 3 field", "place 1 volcano2", "place 2 volcano3"]);
  await frame.button("Send a link instead").click();
  const link = await sharedLink(page);

  const friend = await otherDevice();
  await presetSettings(friend, { pace: "instant" });
  const hers = new MoaiTable(friend);
  await friend.goto(link);
  await expect(friend.getByRole("dialog", { name: "Which seat is yours?" })).toBeVisible();
  await expect(friend.getByRole("group", { name: "Hand" })).toHaveCount(0);
  await new Frame(friend).button("I am Ailsa").click();
  await expect(hers.control("space volcano2")).toHaveAccessibleName("Volcano 2.");
  await hers.play("place 3 field");
  await expect(hers.control("space volcano2")).toHaveAccessibleName("Volcano 2. Benoît has a face-down worker here.");

  await friend.goto(link);
  expect(await hers.settle()).toBe("decision");
  await expect(friend.getByRole("button", { name: "Raid: 2" })).toBeVisible();
  expect(await hers.leakedSecrets()).toEqual([]);
});
