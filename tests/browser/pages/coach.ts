import type { Locator, Page } from "@playwright/test";
import { expect } from "../harness";

/** A tutorial: the coach's card, and the marks that it puts on the table. */
export class Coach {
  readonly card: Locator;
  readonly title: Locator;
  /** The control that the coach wants tapped. One in an open sheet goes before those behind it. */
  readonly marked: Locator;

  constructor(private readonly page: Page) {
    this.card = page.getByRole("region", { name: "Tutorial" });
    this.title = this.card.getByRole("heading");
    this.marked = page.locator("body:not(:has([aria-modal])) [data-advised], [aria-modal] [data-advised]");
  }

  static async open(page: Page, game: string, settings: object = {}): Promise<Coach> {
    const stored = JSON.stringify({ pace: "instant", ...settings });
    await page.addInitScript((value) => localStorage.setItem("cairn.settings.1", value), stored);
    await page.goto(`./#/learn/${game}`);
    const coach = new Coach(page);
    await expect(coach.title).toBeVisible();
    return coach;
  }

  button(name: string): Locator {
    return this.card.getByRole("button", { name, exact: true });
  }

  /** Reads on and taps what is marked, until the card has this title. Gives the titles passed. */
  async obeyUntil(title: string, onStep?: (title: string) => Promise<void>): Promise<string[]> {
    const titles: string[] = [];
    const sheet = this.page.getByRole("dialog");
    for (let taps = 0; taps < 200; taps++) {
      await expect(this.page.locator("main[data-upcoming=decision]").or(sheet).first()).toBeVisible();
      const shown = await this.title.innerText();
      if (shown === title) return titles;
      if (titles.at(-1) !== shown) {
        titles.push(shown);
        await onStep?.(shown);
      }
      const marked = this.marked.filter({ visible: true });
      if (await marked.count()) await marked.first().click();
      else if (await sheet.count()) await sheet.getByRole("button").last().click();
      else await this.button("Next").click();
    }
    throw new Error(`The tutorial is stuck at “${titles.at(-1)}”`);
  }
}
