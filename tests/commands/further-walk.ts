// The screens that take too long to reach for the tests' walk: they need a whole game, a relay or a review.
import { expect } from "../browser/harness";
import { Frame } from "../browser/pages/frame";
import { GlenMoreTable } from "../browser/pages/glen-more";
import { Challenge } from "../browser/pages/journey";
import { Library } from "../browser/pages/library";
import { MoaiTable } from "../browser/pages/moai";
import { openRecord, sample } from "../browser/pages/records";
import { EACH_GAME, openShown } from "../browser/pages/shown-games";
import type { Walk } from "../browser/pages/walk";

/** Gives the first seat that is played by `from` to `to`. */
async function handOver(walk: Walk, from: string, to: string, seat?: number): Promise<number> {
  await walk.press("menu");
  await walk.press("seats");
  const choices = walk.page.getByRole("dialog").getByRole("combobox");
  await expect(choices.first()).toBeVisible();
  const place = seat ?? (await choices.evaluateAll((all: HTMLSelectElement[]) => all.map(({ value }) => value))).indexOf(from);
  await choices.nth(place).selectOption(to);
  await walk.page.keyboard.press("Escape");
  return place;
}

async function dailyDeal(walk: Walk): Promise<void> {
  const { page } = walk;
  const frame = new Frame(page);
  await page.goto("./#/");
  await page.locator("button.home-tile").first().click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await walk.check("the question for a name");
  await walk.press("setup-start");
  await frame.waitFor("decision");
  await walk.check("a daily deal");
  const seat = await handOver(walk, "human", "rung-1");
  await frame.playOut();
  await handOver(walk, "rung-1", "human", seat);
  await expect(page.locator(".deal-standing")).toBeVisible();
  await walk.check("its end");
  await page.locator(".deal-challenge").click();
  await expect(frame.root).toBeHidden();
  await walk.check("challenging friends");
  for (const fragment of ["/daily", "/"]) await walk.visit(fragment);
}

async function challenges(walk: Walk): Promise<void> {
  const { page } = walk;
  const [first, later] = [new Challenge("glen-more"), new Challenge("moai", 9)];
  await first.openAt(page, first.moves.findLastIndex((move, place) => move === "end" && first.isMine(place)));
  await new GlenMoreTable(page).endTurn.click();
  await new Frame(page).playOut();
  await expect(page.locator(".earned").first()).toBeVisible();
  await walk.check("a challenge won");
  await later.openAt(page, later.prepared);
  await walk.check("a challenge in Moai");
  await walk.checkSheetsOf(".goal-button");
}

async function career(walk: Walk): Promise<void> {
  const { page } = walk;
  await page.goto("./#/library");
  await page.locator("input[type=file]").setInputFiles({ name: "backup.json", mimeType: "", buffer: Buffer.from(sample("formats/backup-1-career.json")) });
  await expect(page.getByRole("dialog")).toBeVisible();
  await walk.check("whose backup");
  await new Library(page).takeBackup();
  for (const fragment of ["/library", "/stats", "/achievements", "/journey/glen-more", "/"]) await walk.visit(fragment);
}

async function otherTables(walk: Walk): Promise<void> {
  const { page } = walk;
  for (const game of EACH_GAME) {
    await openShown(page, game, 0);
    await walk.check(`the start of ${game}`);
  }
  await openRecord(page, sample("formats/record-2-own-moai.cairn").split("\n"));
  await walk.check("an end with head starts");
  await openRecord(page, ["cairn 2", "game moai", "seat human Ailsa", "seat human Benoît", "set forest-spaces 9", "set volcano-spaces 8", "seed 1"]);
  await new MoaiTable(page).takeDevice();
  await walk.check("own numbers");
  await page.goto("./#/puzzle/daily");
  await walk.press("exercise-show");
  await walk.check("a solution");
}

export const FURTHER_PARTS = [dailyDeal, challenges, career, otherTables];

/** The settings of both devices must name a relay. */
export async function liveTable(host: Walk, guest: Walk): Promise<void> {
  await host.visit("/live/glen-more");
  await host.page.getByRole("textbox").first().fill("Ailsa");
  await host.press("live-open");
  await guest.page.goto(await host.page.locator("input[readonly]").inputValue());
  await guest.page.getByRole("textbox").first().fill("Benoît");
  await guest.check("an invitation");
  await guest.press("live-sit-down");
  await expect(host.page.getByText("Benoît").first()).toBeVisible();
  await host.check("the lobby");
  await host.page.locator(".live-start button").click();
  await expect(guest.page.locator(".live-chip")).toBeVisible();
  await guest.check("a live table");
  await guest.checkSheetsOf(".live-chip");
}
