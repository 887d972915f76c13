// The maps, and challenges at the table.
import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { crc32 } from "node:zlib";
import type { Locator, Page } from "@playwright/test";
import { expect, ROOT } from "../harness";
import { saves } from "./library";
import { openRecord, parseRecord } from "./records";

export function cairn(call: string[], input = ""): unknown {
  const command = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug/cairn");
  return JSON.parse(execFileSync(command, [...call, "--json"], { input, encoding: "utf8" }));
}

export class Challenge {
  readonly header: string[];
  readonly prepared: number;
  /** The witness's. */
  readonly moves: string[];

  /** By its place on the road. */
  constructor(game: string, place = 0) {
    const { record, witness } = (cairn(["challenges", "--game", game]) as { record: string; witness: string }[])[place];
    ({ header: this.header, moves: this.moves } = parseRecord(witness));
    this.prepared = parseRecord(record).moves.length;
  }

  isMine(place: number): boolean {
    return (cairn(["replay", "-"], this.upTo(place).join("\n")) as { next: unknown }).next === 1;
  }

  upTo(count: number): string[] {
    return [...this.header, ...this.moves.slice(0, count)];
  }

  /** Opens a try that has gone as the witness does for `count` moves, as if they had been played here. */
  async openAt(page: Page, count: number): Promise<void> {
    await openRecord(page, this.upTo(count));
    const key = `cairn.save.1.${page.url().split("/").pop() ?? ""}`;
    const table = page.url();
    await page.goto("./#/settings");
    await expect(page.locator("main.page")).toBeVisible();
    const marks = `"unrated":"challenge","alike":true,"prepared":${String(this.prepared)}`;
    const rest = (await saves(page))[key].slice(9).replace('"unplayed":true', marks);
    await page.evaluate(([name, value]) => localStorage.setItem(name, value), [key, `${crc32(rest).toString(16).padStart(8, "0")} ${rest}`]);
    await page.goto(table);
    await expect(new Journey(page).goal).toBeVisible();
  }
}

export class Journey {
  readonly goal: Locator;
  readonly next: Locator;
  readonly earned: Locator;

  constructor(private readonly page: Page) {
    this.goal = page.locator(".goal-button");
    this.next = page.locator(".journey-next");
    this.earned = page.locator(".earned");
  }

  stop(number: number): Locator {
    return this.page.locator(".stop").nth(number - 1);
  }
}
