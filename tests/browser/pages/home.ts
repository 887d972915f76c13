// The start page.
import type { Locator, Page } from "@playwright/test";

export class Home {
  readonly today: Locator;
  readonly nextStep: Locator;

  constructor(private readonly page: Page) {
    this.today = page.getByRole("region", { name: "Today" });
    this.nextStep = page.getByRole("link", { name: /^Your next step/ });
  }

  card(game: string): Locator {
    return this.page.getByRole("region", { name: game, exact: true });
  }

  /** Today's deal of a game: a button until it is played, and then a link to the calendar. */
  deal(game: string): Locator {
    return this.today.locator(".home-tile", { has: this.page.locator("b", { hasText: game }) });
  }

  /** Opens a game's other ways, and takes one. */
  async more(game: string, way: string): Promise<void> {
    await this.card(game).getByRole("button", { name: "More" }).click();
    await this.page.getByRole("dialog").getByRole("link", { name: way }).click();
  }
}
