// Getting a game's record into the page and out of it.
import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Locator, Page } from "@playwright/test";
import { expect, ROOT } from "../harness";

/** A file under tests/, such as `games/moai/1-2-players.cairn`. */
export function sample(path: string): string {
  return readFileSync(join(ROOT, "tests", path), "utf8");
}

/** A record's header lines and its moves, without comments. */
export function parseRecord(text: string): { header: string[]; moves: string[] } {
  const lines = text.split("\n").map((line) => (line.startsWith("seat") ? line : line.replace(/#.*/, "")).trim());
  const isHeader = (line: string): boolean => /^(cairn|game|seat|option|set|head-start|seed|id) /.test(line);
  return { header: lines.filter(isHeader), moves: lines.filter((line) => line && !isHeader(line)) };
}

/** A record's lines, with seats such as `human Ailsa`, and then the `rest`. */
export function newRecord(game: string, seats: string[], ...rest: string[]): string[] {
  return ["cairn 1", `game ${game}`, ...seats.map((seat) => `seat ${seat}`), ...rest];
}

/** Opens a record, in any language, by the library's file picker, and waits for its table. */
export async function openRecord(page: Page, lines: string[]): Promise<void> {
  await page.goto("./#/library");
  const file = { name: "game.cairn", mimeType: "text/plain", buffer: Buffer.from(lines.join("\n")) };
  await page.locator("input[type=file]").setInputFiles(file);
  await expect(page.locator("main.frame")).toBeVisible();
}

/** The text of the file that pressing `button` downloads. */
export async function downloadedBy(button: Locator): Promise<string> {
  const [download] = await Promise.all([button.page().waitForEvent("download"), button.click()]);
  return readFile(await download.path(), "utf8");
}

/** Settings for every later load of the page, as if they had been chosen on an earlier visit. */
export async function presetSettings(page: Page, settings: Record<string, unknown>): Promise<void> {
  await page.context().addInitScript((chosen) => {
    const key = "cairn.settings.1";
    if (location.protocol === "http:" && !localStorage.getItem(key)) localStorage.setItem(key, chosen);
  }, JSON.stringify(settings));
}
