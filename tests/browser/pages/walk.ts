// A walk through every screen and sheet. Whoever takes it says what to do at each stop.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { expect, ROOT } from "../harness";
import { GlenMoreTable } from "./glen-more";
import { MoaiTable } from "./moai";
import { openRecord, sample } from "./records";
import { EACH_GAME, type Game, openShown, shownRecord } from "./shown-games";

export class Walk {
  private readonly catalogue: string;

  constructor(
    readonly page: Page,
    language: string,
    readonly check: (stop: string) => Promise<void>,
  ) {
    const folder = join(ROOT, "locales", language);
    this.catalogue = readdirSync(folder).map((file) => readFileSync(join(folder, file), "utf8")).join("\n");
  }

  async visit(fragment: string): Promise<void> {
    await this.page.goto("about:blank");
    await this.page.goto(`./#${fragment}`);
    await expect(this.page.locator("main:not(.boot)")).toBeVisible();
    await this.check(fragment);
  }

  /** Presses the topmost button that is named by the message `key`. */
  async press(key: string): Promise<void> {
    const name = new RegExp(`^${key} = (.*)`, "m").exec(this.catalogue)?.[1] ?? key;
    await this.page.getByRole("button", { name, exact: true }).last().click();
  }

  async checkSheet(name: string): Promise<void> {
    await expect(this.page.getByRole("dialog")).toBeVisible();
    await this.check(name);
    await this.page.keyboard.press("Escape");
  }

  async checkSheetsOf(...selectors: string[]): Promise<void> {
    for (const selector of selectors) {
      await this.page.locator(selector).first().click();
      await this.checkSheet(selector);
    }
  }
}

async function pages(walk: Walk): Promise<void> {
  await walk.visit("/");
  await walk.press("home-more");
  await walk.checkSheet("other ways to play");
  for (const game of EACH_GAME) {
    for (const screen of ["new", "rules", "learn"]) await walk.visit(`/${screen}/${game}`);
    await openShown(walk.page, game, 0.5);
    await openShown(walk.page, game, 1);
  }
  for (const fragment of ["/", "/stats", "/settings", "/game/missing", "no-such-link", "/library"]) await walk.visit(fragment);
  await walk.press("library-paste");
  await walk.checkSheet("pasting");
  await walk.page.goto("./#/box");
  await walk.press("box-new");
  await expect(walk.page.locator(".box-deck").first()).toBeVisible();
  await walk.check("my box");
  await walk.checkSheetsOf(".box-deck button");
}

async function journey(walk: Walk): Promise<void> {
  for (const fragment of ["/achievements", ...EACH_GAME.map((game) => `/journey/${game}`), "/journey/glen-more/1"]) await walk.visit(fragment);
  await walk.page.locator(".challenge .primary").click();
  await walk.press("setup-start");
  await expect(walk.page.locator(".goal-button")).toBeVisible();
  await walk.check("a challenge");
  await walk.checkSheetsOf(".goal-button");
}

async function frame(walk: Walk, game: Game): Promise<void> {
  const { page } = walk;
  await openShown(page, game, 0.8);
  await walk.check("table");
  await walk.press("hint");
  await expect(page.locator("[data-advised]").first()).toBeVisible();
  await walk.check("hint");
  await walk.press("hint-close");
  // The other sheets of the menu are the same in both games.
  for (const item of game === "moai" ? ["log"] : ["log", "share", "seats", "settings-title", "menu"]) {
    await walk.press("menu");
    if (item !== "menu") await walk.press(item);
    await walk.checkSheet(item);
  }
  await walk.press("menu");
  await walk.press("history");
  await walk.press("history-previous");
  await walk.check("history");
  await openShown(page, game, 1);
  await walk.check("game over");
}

async function glenMore(walk: Walk): Promise<void> {
  const table = new GlenMoreTable(walk.page);
  await frame(walk, "glen-more");
  await walk.press("final-table");
  await walk.check("the table at the end");
  const lines = shownRecord("glen-more", 1);
  await openRecord(walk.page, lines.slice(0, lines.lastIndexOf("end")));
  await walk.check("end of a turn");
  await table.endTurn.click();
  await walk.checkSheet("a scoring");

  await openShown(walk.page, "glen-more", 0.6);
  await walk.checkSheetsOf("[data-spot=scoring]");
  if (await walk.page.locator(".gm-holdings").isVisible()) await walk.checkSheetsOf(".gm-holdings");
  await table.takeableTiles.first().click();
  await walk.check("a tile chosen");
  await walk.press("undo");
  await walk.checkSheet("undo");
}

async function moai(walk: Walk): Promise<void> {
  await frame(walk, "moai");
  await openShown(walk.page, "moai", 0.5, "leave");
  await walk.check("curtain");
  await walk.press("curtain-send-link");
  await walk.check("waiting for a friend");
  await walk.press("share-other-ways");
  await walk.checkSheet("sending a link");
  await walk.press("menu");
  await walk.press("seats");
  await walk.press("seats-choose-again");
  await walk.check("choice of seat");
  await walk.press("seat-choice-all");
  if (await walk.page.getByRole("dialog").isVisible()) await walk.checkSheet("seats");
  await walk.page.locator(".curtain .primary").click();
  await walk.checkSheetsOf(...["epochs", "discards", "food", "statues"].map((spot) => `[data-spot=${spot}]`), "[data-clan]");
  const lines = shownRecord("moai", 0.5);
  await openRecord(walk.page, lines.slice(0, lines.findLastIndex((line) => line.startsWith("bid"))));
  await new MoaiTable(walk.page).takeDevice();
  await walk.check("bidding");
}

async function deals(walk: Walk): Promise<void> {
  const links = sample("formats/deal-1.txt").split("\n");
  await walk.visit(links[1]);
  await walk.page.evaluate((lines) => localStorage.setItem("cairn.journal.1.sample", lines), sample("formats/journal-1-deals.txt"));
  await walk.visit(links[2]);
  await walk.press("deal-send-all");
  await walk.checkSheet("sending results");
  await walk.visit("/daily");
}

async function studying(walk: Walk): Promise<void> {
  const { page } = walk;
  for (const fragment of ["/puzzles", "/live/moai", ...EACH_GAME.map((game) => `/guide/${game}`)]) await walk.visit(fragment);
  await walk.visit("/puzzle/daily");
  for (const game of EACH_GAME) {
    await openShown(page, game, 1);
    await walk.press("review");
    await expect(page.locator(".stage")).toBeVisible();
    await walk.check(`analysis of ${game}`);
  }
}

export const PARTS = [pages, glenMore, moai, deals, studying, journey];
