// The analysis board, and the exercises that share its screen.
import type { Locator, Page } from "@playwright/test";
import { expect } from "../harness";
import { openRecord, parseRecord, presetSettings, sample } from "./records";

export class Study {
  readonly status: Locator;
  readonly graph: Locator;
  readonly report: Locator;
  /** The coach's best turns, which a tap plays. */
  readonly best: Locator;
  readonly played: Locator;
  readonly tried: Locator;
  readonly variations: Locator;

  constructor(private readonly page: Page) {
    this.status = page.locator(".top-status");
    this.graph = page.getByRole("slider", { name: /chance to win/ });
    this.report = page.getByRole("region", { name: "Review" });
    this.best = page.locator("button.turn-card");
    this.played = page.locator(".turn-card", { hasText: "Played" });
    this.tried = page.locator(".turn-card", { hasText: "You tried" });
    this.variations = page.getByRole("group", { name: "Variation" });
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** Opens the table of a sample, as a game of its first seat against computers. */
  async openGame(game: string, count?: (moves: string[]) => number, rival = "easy"): Promise<void> {
    const { header, moves } = parseRecord(sample(`games/${game}.cairn`));
    await presetSettings(this.page, { pace: "instant" });
    await openRecord(this.page, [...header.map((line, place) => (place > 2 ? line.replace("human", rival) : line)), ...moves.slice(0, count?.(moves))]);
  }

  async waitForReview(): Promise<void> {
    await expect(this.report.getByRole("table")).toBeVisible();
    await expect(this.page.getByRole("progressbar")).toBeHidden({ timeout: 120_000 });
  }

  /** Counts, from the next load on, the turns that workers are asked to review. */
  async countReviewed(): Promise<() => Promise<number>> {
    await this.page.addInitScript(() => {
      const send = Object.getOwnPropertyDescriptor(Worker.prototype, "postMessage")?.value as (text: string) => void;
      Worker.prototype.postMessage = function (this: Worker, text: string) {
        if (text.includes('"Review"')) document.body.dataset.reviewed = String(Number(document.body.dataset.reviewed ?? 0) + 1);
        send.call(this, text);
      };
    });
    return () => this.page.evaluate(() => Number(document.body.dataset.reviewed ?? 0));
  }
}
