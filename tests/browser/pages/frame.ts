// The frame around either game's table: top bar, menu and dock.
import type { Locator, Page } from "@playwright/test";
import { expect } from "../harness";
import { painted } from "./screens";

export class Frame {
  readonly root: Locator;
  readonly hints: Locator;
  readonly status: Locator;
  readonly finalSheet: Locator;
  readonly again: Locator;

  constructor(private readonly page: Page) {
    this.root = page.locator("main.frame");
    this.status = page.locator(".top-status");
    this.finalSheet = page.locator(".final");
    this.again = this.finalSheet.getByRole("button", { name: /^Again/ });
    this.hints = page.getByRole("region", { name: "Hint" }).locator("[aria-pressed]");
  }

  button(name: string): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  async waitFor(upcoming: "decision" | "busy" | "curtain" | "elsewhere" | "over"): Promise<void> {
    await expect(this.root).toHaveAttribute("data-upcoming", upcoming, { timeout: 60_000 });
  }

  /** Goes on past the question for a name, which comes before a device's first game. */
  async withholdName(): Promise<void> {
    const name = this.page.getByRole("dialog").getByLabel("Your name");
    await expect(name.or(this.root)).toBeVisible();
    if (await name.isVisible()) await this.button("Start").click();
  }

  /** Waits for the end of a game between computers, closing each scoring screen. */
  async playOut(timeout = 120_000): Promise<void> {
    const dialog = this.page.getByRole("dialog");
    await expect(async () => {
      if (await dialog.isVisible()) await dialog.press("Escape", { timeout: 2000 });
      expect(await this.root.getAttribute("data-upcoming")).toBe("over");
      await expect(dialog).toBeHidden({ timeout: 100 });
    }).toPass({ intervals: [250], timeout });
  }

  /** Puts the final sheet away. */
  async seeTable(): Promise<void> {
    await this.finalSheet.getByRole("button", { name: "Board", exact: true }).click();
  }

  async choose(menuItem: string): Promise<void> {
    await this.button("Menu").click();
    await this.page.getByRole("dialog").getByRole("button", { name: menuItem }).click();
  }

  async playHint(): Promise<void> {
    await this.waitFor("decision");
    await this.button("Hint").click();
    // A rated game asks before its first hint.
    const consent = this.button("Show the hint");
    await expect(consent.or(this.button("Play it"))).toBeVisible();
    if (await consent.isVisible()) await consent.click();
    await this.acceptHint();
  }

  /** Plays the hint that is open, also if the table asks first. */
  async acceptHint(): Promise<void> {
    await this.button("Play it").click();
    const question = this.page.getByRole("dialog", { name: "Play it anyway?" });
    if (await question.isVisible()) await question.getByRole("button", { name: "Play it" }).click();
  }

  async log(): Promise<string[]> {
    await this.choose("Log");
    const items = this.page.getByRole("dialog").getByRole("listitem");
    // The sheet is painted first, and filled in the next frame.
    await painted(this.page);
    const lines = await items.allTextContents();
    await this.page.keyboard.press("Escape");
    return lines;
  }

  async handOver(seat: number, kind: string): Promise<void> {
    await this.choose("Seats");
    await this.page.getByLabel(`Who plays seat ${String(seat)}`).selectOption(kind);
    await this.page.keyboard.press("Escape");
  }
}
