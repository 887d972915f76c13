// Moai's table, used through the controls that a person uses.
import type { Locator, Page } from "@playwright/test";
import { expect } from "../harness";

export class MoaiTable {
  readonly root: Locator;
  readonly prompt: Locator;
  /** The spaces where a tap chooses something. */
  readonly openSpaces: Locator;
  /** The choices listed under the prompt. */
  readonly choices: Locator;
  readonly finalScoring: Locator;
  /** How often the device has been passed on. */
  handOvers = 0;

  constructor(private readonly page: Page) {
    this.root = page.locator(".moai");
    this.prompt = this.root.locator(".moai-prompt");
    this.openSpaces = this.root.locator(".moai-space.is-open");
    this.choices = this.root.locator(".moai-choice");
    this.finalScoring = this.root.locator(".moai-reckoning");
  }

  /** A control by its `data-tap`, such as `space forest1`, `raise 2` or `withdraw 3@field`. */
  control(tap: string): Locator {
    return this.root.locator(`[data-tap="${tap}"]`);
  }

  /** Waits until nothing more happens by itself, and tells what the table is waiting for. */
  async settle(): Promise<string> {
    const frame = this.page.locator("main.frame:not([data-upcoming=busy])", {
      has: this.page.locator(".moai:not(.is-playing-out)"),
    });
    return (await frame.getAttribute("data-upcoming", { timeout: 60_000 })) ?? "";
  }

  /** Shares the device and lifts curtains until someone is asked to decide, or nobody here can be. */
  async takeDevice(): Promise<string> {
    for (;;) {
      const upcoming = await this.settle();
      const buttons = this.page.locator(".dock.curtain").getByRole("button");
      if (upcoming === "seat-choice") {
        await buttons.last().click();
      } else if (upcoming === "curtain") {
        await buttons.first().click();
        this.handOvers += 1;
      } else {
        return upcoming;
      }
    }
  }

  /** Plays a move in the record's notation. A move with no alternative plays itself: leave it out. */
  async play(move: string): Promise<void> {
    expect(await this.takeDevice(), `before ${move}`).toBe("decision");
    for (const tap of tapsFor(move)) await this.control(tap).click();
  }

  async queue(placements: string[], finish: "queue" | "queue then pass" = "queue"): Promise<void> {
    await this.takeDevice();
    const taps = ["begin queue", ...placements.flatMap(tapsFor), finish];
    for (const tap of taps) await this.control(tap).click();
  }

  /** Each seat's total on the final scoring, in seat order. */
  async finalPoints(): Promise<number[]> {
    await expect(this.finalScoring).toBeVisible();
    const seats = await this.finalScoring.locator("tbody tr").count();
    const total = (place: number): Locator => this.finalScoring.locator(`[data-seat="${String(place + 1)}"] td`).last();
    return Promise.all(Array.from({ length: seats }, async (_, place) => Number(await total(place).textContent())));
  }
}

export function tapsFor(move: string): string[] {
  const [verb, first, second] = move.split(" ");
  switch (verb) {
    case "bid":
      return [...move.split(" ").slice(1).map((card) => `raise ${card}`), move];
    case "choose":
      return [`card ${first}`, move];
    case "place":
      return [`reserve ${first}`, `space ${second}`];
    case "swap":
    case "raid":
      return [`${verb} ${first}`, move];
    default:
      return [move];
  }
}
