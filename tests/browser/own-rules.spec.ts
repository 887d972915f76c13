// Head starts, a chosen deal, and a person's own set of Moai's numbers.
import type { Locator, Page } from "@playwright/test";
import { axeViolations, expect } from "./harness";
import { test } from "./harness/relay";
import { Frame } from "./pages/frame";
import { setShareSheet, sharedBy } from "./pages/library";
import { Device, PHONE } from "./pages/live";
import { MoaiTable } from "./pages/moai";
import { openRecord, presetSettings, sample } from "./pages/records";
import { allowQuickTaps } from "./pages/screens";

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

function button(within: Page | Locator, name: string | RegExp): Locator {
  return within.getByRole("button", { name, exact: true });
}

async function enterCard(sheet: Locator, kind: string, numbers: number[]): Promise<void> {
  await button(sheet, kind).tap();
  for (const [place, name] of ["Wood that grows", "Cards dealt", "Workers taken back"].entries()) {
    await button(sheet.getByRole("group", { name }), String(numbers[place])).tap();
  }
  await button(sheet, "Next card").tap();
}

test("a suggested head start follows its player, and the table and the library tell of it", async ({ page }) => {
  await presetSettings(page, { pace: "instant" });
  await page.goto("./#/new/glen-more");
  await allowQuickTaps(page);
  await page.getByLabel("Name of seat 1").fill("Ailsa");
  await page.getByLabel("Who plays seat 2").selectOption("hard");
  const rival = (await page.getByLabel("Who plays seat 2").locator(":checked").textContent()) ?? "";
  await page.locator("summary", { hasText: "Head start" }).tap();
  await expect(page.getByText(/suggests \d+ points for Ailsa\. You have no rating yet/)).toBeVisible();
  await button(page, /^Give \d+ points/).tap();
  const points = await page.getByLabel("Points for Ailsa", { exact: true }).inputValue();
  await button(page, "More: Coins for Ailsa").tap();
  await page.getByRole("switch", { name: "Random seat order" }).tap();
  await page.getByLabel("Deal number").fill("47.5");
  await page.reload();
  await expect(page.getByLabel("Who plays seat 2").locator(":checked")).toHaveText(rival);
  await expect(page.getByRole("switch", { name: "Random seat order" })).toBeChecked();
  await button(page, "Start").tap();
  await expect(page.getByRole("alert")).toContainText("whole number");
  await page.getByLabel("Deal number").fill("4 711");
  expect(await axeViolations(page)).toEqual([]);
  await button(page, "Start").tap();

  const told = `Head start for Ailsa: ${points} points and 1 coin.`;
  await expect(page.locator(".aside")).toContainText(told);
  await page.reload();
  await button(page, "Menu").tap();
  for (const text of [told, "Deal number 4711", "Unrated: it has rules of its own"]) await expect(page.getByRole("dialog")).toContainText(text);
  await page.goto("./#/library");
  await expect(page.locator(".saved")).toContainText(told);
});

test("each reckoning has a line for the head start", async ({ page }) => {
  await presetSettings(page, { pace: "instant" });
  await openRecord(page, sample("formats/record-2-own-glen-more.cairn").split("\n"));
  await expect(page.getByRole("row", { name: /^Head start/ })).toHaveText(/0\s*12$/);
  await openRecord(page, sample("formats/record-2-own-moai.cairn").split("\n"));
  const scoring = new MoaiTable(page).finalScoring;
  await expect(scoring.getByRole("columnheader").nth(5)).toHaveText("Head start");
  await expect(scoring.locator("[data-seat='2'] td").nth(4)).toHaveText("12");
  await expect(scoring).toContainText("a fallen one nothing");
});

test("a box is entered, outlasts a reload, goes to a friend, is tried, and is played", async ({ page, otherDevice }) => {
  await setShareSheet(page, "shares");
  await page.goto("./#/new/moai");
  await allowQuickTaps(page);
  await page.getByLabel("Name of seat 1").fill("Isla");
  await page.getByRole("link", { name: /^My box/ }).tap();
  await expect(page.getByRole("heading", { name: "My box" })).toBeVisible();
  await page.goBack();
  await expect(page.getByLabel("Name of seat 1")).toHaveValue("Isla");
  await page.getByRole("link", { name: /^My box/ }).tap();
  await button(page, "Start from the standard set").tap();
  await page.getByLabel("Name of this set").fill("<b>Attic</b>");
  await page.locator(".box-deck button").first().tap();
  const sheet = page.getByRole("dialog");
  await enterCard(sheet, "Fire", [2, 3, 4]);
  await enterCard(sheet, "Boat", [0, 1, 6]);
  await button(sheet, "Close").tap();
  await button(page, "Add a card to epoch 1").tap();
  await button(sheet, "Close").tap();
  await page.reload();
  await expect(page.getByRole("heading", { name: /^Epoch 1/ })).toContainText("2 of 14 entered");
  await expect(page.locator(".box-deck button").first()).toHaveAccessibleName(/^Fire\. 2 wood.*3 cards.*4 workers.*Entered/);

  await button(page, "Add a statue of height 20").tap();
  await expect(page.getByText("22 in all; the published number is 21")).toBeVisible();
  await page.getByLabel("Fields", { exact: true }).fill("7");
  await expect(page.getByRole("alert").first()).toContainText("more fields are ruined (8) than there are fields (7)");
  await expect(button(page, "Play with this set")).toBeDisabled();
  await page.getByLabel("Fields", { exact: true }).fill("20");

  await button(page, "Try this set").tap();
  await expect(sheet.getByText(/^About \d+ rounds/)).toBeVisible({ timeout: 60_000 });
  await button(sheet, "Stop").tap();
  await expect(sheet.getByRole("listitem")).toHaveText([/Seat 1 \d+%/, /Seat 2 \d+%/, /Seat 3 \d+%/]);
  await expect(button(sheet, "Start")).toBeEnabled();
  await button(sheet, "Close").tap();

  const friend = await otherDevice(PHONE);
  await friend.goto(await sharedBy(button(page, "Share its link")));
  await expect(friend.getByRole("heading", { level: 1 })).toHaveText("<b>Attic</b>");
  await button(friend, "Keep this set").click();
  await button(friend, "Play with this set").click();
  await expect(friend.getByRole("radio", { name: "<b>Attic</b>" })).toBeChecked();
  await friend.reload();
  await expect(friend.locator(".setup-start")).toContainText("<b>Attic</b>");
  await button(friend, "Start").click();
  await expect(friend.locator(".aside")).toContainText("The numbers are those of “<b>Attic</b>”.");
  await new Frame(friend).choose("Rules");
  await expect(friend.locator(".own-rules li")).toHaveText(["Fields: 20 (instead of 17)", /^22 statues/, "Epoch cards: 36, of which 2 changed or new"]);
});

test("a lobby's head start is in its invitation and its game", async ({ page, otherDevice, startRelay }) => {
  const relays = [await startRelay()];
  const [ailsa, bram] = [await Device.on(page, "Ailsa", relays), await Device.on(await otherDevice(PHONE), "Bram", relays)];
  await ailsa.host("moai");
  await page.locator("summary", { hasText: "Head start" }).tap();
  await page.getByLabel("Wood for Ailsa", { exact: true }).fill("2");
  await expect(page.locator(".own-rules")).toContainText("Head start for Ailsa: 2 wood.");
  const invitation = await page.getByLabel("The invitation’s link").inputValue();
  await bram.page.goto(invitation);
  await expect(bram.page.locator(".own-rules")).toContainText("Head start for Seat 1: 2 wood.");
  await bram.join(invitation);
  await expect(bram.page.locator(".own-rules")).toContainText("Head start for Ailsa: 2 wood.");
  await expect(ailsa.seats).toHaveCount(2);
  await page.locator(".live-start button").click();
  await bram.waitUntil("sent");
  await expect(bram.page.locator(".aside")).toContainText("Head start for Ailsa: 2 wood.");
  await expect(bram.page.locator("[data-clan='1']")).toHaveAccessibleName(/13 points/);
});
