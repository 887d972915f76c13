// Resigning, and what keeps a friend's secrets, by touch on a phone.
import type { Page } from "@playwright/test";
import { axeViolations, expect, test } from "./harness";
import { Frame } from "./pages/frame";
import { setShareSheet, sharedBy } from "./pages/library";
import { MoaiTable } from "./pages/moai";
import { downloadedBy, newRecord, openRecord, parseRecord, presetSettings, sample } from "./pages/records";

test.use({ viewport: { width: 390, height: 664 }, hasTouch: true });
test.beforeEach(({ page }) => presetSettings(page, { pace: "instant" }));

/** A sample of version 2 as it was before its resignation, or with `short` moves still to play. */
function unresigned(game: string, short = 0): string[] {
  const { header, moves } = parseRecord(sample(`formats/record-2-${game}.cairn`));
  return [...header, ...moves.slice(0, moves.length - short).filter((move) => !move.startsWith("resign"))];
}

async function resign(page: Page, button: string): Promise<void> {
  const frame = new Frame(page);
  await frame.button("Menu").tap();
  await frame.button("Resign").tap();
  await expect(page.getByRole("dialog", { name: "Resign this game?" })).toContainText("cannot be undone");
  await frame.button(button).tap();
}

test("with two players it ends the game for good, and the history plays on from before it", async ({ page }) => {
  const frame = new Frame(page);
  await openRecord(page, unresigned("glen-more"));
  await resign(page, "Keep playing");
  await frame.waitFor("decision");
  await resign(page, "Benoît resigns");
  const reckoning = frame.finalSheet;
  await expect(reckoning).toContainText("Ailsa wins by resignation");
  await expect(reckoning.getByRole("columnheader", { name: /Benoît/ })).toContainText("resigned");
  expect(await axeViolations(page)).toEqual([]);

  await page.reload();
  await frame.waitFor("over");
  await expect(frame.button("Undo")).toBeDisabled();
  expect((await frame.log())[0]).toBe("Benoît resigned.");
  await frame.button("Review").tap();
  await expect(page.getByText(/accuracy/i).first()).toBeVisible({ timeout: 60_000 });
  await page.goBack();
  await frame.choose("History");
  await frame.button("Play on from here").tap();
  await frame.waitFor("decision");
});

test("with more, the computer plays the seat on, and it comes last with the most points", async ({ page }) => {
  const [frame, table] = [new Frame(page), new MoaiTable(page)];
  const lines = unresigned("moai", 30);
  await openRecord(page, lines.map((line) => (/^seat (human Rua|hard)/.test(line) ? "seat random" : line)));
  await frame.waitFor("decision");
  await resign(page, "Resign");
  await frame.waitFor("over");
  await expect(table.finalScoring.locator("tbody tr").last()).toContainText(/Ailsa\s*resigned/);
  const points = await table.finalPoints();
  expect(points[0]).toBe(Math.max(...points));
  expect(await frame.log()).toContain("Ailsa resigned. The computer plays the seat on.");
  await page.goto("./#/library");
  await expect(page.getByRole("listitem")).toContainText(/Ailsa\s*\d+\s*resigned/);
});

/** Ailsa's device in a new game by link, whose link has gone to Benoît. */
async function byLink(page: Page, game: string): Promise<string> {
  const frame = new Frame(page);
  await setShareSheet(page, "shares");
  await openRecord(page, newRecord(game, ["human Benoît", "human Ailsa"], "seed 5", "id 9"));
  await frame.handOver(1, "friend");
  const link = await sharedBy(frame.button("Send the link"));
  await page.reload();
  return link;
}

test("by link, no way in shows a friend's hand, until a resignation out of turn ends the game", async ({ page, otherDevice }) => {
  const [frame, link] = [new Frame(page), await byLink(page, "moai")];
  const address = page.url();
  await frame.choose("History");
  await frame.button("Play on from here").tap();
  await expect(page.getByText("would show their secrets")).toBeVisible();
  await frame.choose("Seats");
  await expect(page.getByLabel("Who plays seat 1").locator("[value=human]")).toBeDisabled();
  await expect(frame.button("Change who is at this device")).toHaveCount(0);
  await page.keyboard.press("Escape");

  await page.goto("./#/library");
  await frame.button("Download Moai").tap();
  const record = await downloadedBy(page.getByRole("dialog").getByRole("button", { name: /^Download/ }));
  await frame.button("Delete Moai").tap();
  await openRecord(page, record.split("\n").filter((line) => !line.startsWith("id ")));
  await expect(frame.root).toHaveAttribute("data-upcoming", "elsewhere");
  expect(page.url()).toBe(address);

  const friend = await otherDevice();
  await friend.goto(link);
  await new Frame(friend).button("I am Benoît").click();
  await new Frame(friend).waitFor("decision");
  await resign(page, "Resign");
  await friend.goto(await sharedBy(frame.button("Send the link")));
  await expect(friend.getByRole("heading", { name: "Benoît wins by resignation" })).toBeVisible();
});

test("a branch of a friend's game of Glen More has other draws to come", async ({ page }) => {
  const frame = new Frame(page);
  await byLink(page, "glen-more");
  await frame.choose("History");
  await frame.button("Play on from here").tap();
  await frame.waitFor("decision");
  await frame.choose("Share");
  expect(await downloadedBy(frame.button("Download record"))).toMatch(/^seed \d\d+$/m);
});
