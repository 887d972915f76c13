// The Glen More table, worked through the controls that a person uses.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Locator, Page } from "@playwright/test";
import { expect, ROOT } from "../harness";
import { downloadedBy, openRecord, parseRecord, presetSettings } from "./records";
import { allowQuickTaps, painted } from "./screens";

const FOLDER = join(ROOT, "tests/games/glen-more");

/** A record of `tests/games/glen-more/`. */
export class Example {
  readonly header: string;
  readonly moves: string[];
  readonly result: { winners: number[]; seats: Record<string, number>[] };

  static all(): Example[] {
    return readdirSync(FOLDER).map((file) => new Example(file.replace(".cairn", "")));
  }

  constructor(name: string) {
    const text = readFileSync(join(FOLDER, `${name}.cairn`), "utf8");
    const [header, moves, result] = text.split("\n\n");
    this.header = header;
    this.moves = moves.split("\n").map((line) => line.split("#")[0].trim());
    this.result = JSON.parse(result.replace("# result", "")) as Example["result"];
  }

  /** The record of its first `count` moves. */
  upTo(count: number, header = this.header): string {
    return `${header}\n\n${this.moves.slice(0, count).join("\n")}\n`;
  }

  /** How many moves come before the first that matches, from move `from` on. */
  before(pattern: RegExp, from = 0): number {
    const place = this.moves.findIndex((move, index) => index >= from && pattern.test(move));
    expect(place, `a move like ${String(pattern)}`).toBeGreaterThan(0);
    return place;
  }
}

export class GlenMoreTable {
  readonly panel: Locator;
  readonly dialog: Locator;
  readonly finalScoring: Locator;
  readonly endTurn: Locator;
  readonly openCells: Locator;
  /** Those that can be taken as things stand. */
  readonly takeableTiles: Locator;

  constructor(private readonly page: Page) {
    this.panel = page.locator(".gm-desk");
    this.dialog = page.getByRole("dialog");
    this.finalScoring = page.locator(".final");
    this.endTurn = this.panel.locator(".gm-end");
    this.openCells = page.locator(".gm-cell[data-role=open]");
    this.takeableTiles = page.locator(".gm-link:not([data-state])");
  }

  /** Call it before the first page is opened. Recorded moves need `freeGains: false`. */
  async useSettings(settings: Record<string, unknown>): Promise<void> {
    await presetSettings(this.page, { pace: "instant", ...settings });
  }

  async open(record: string): Promise<void> {
    await openRecord(this.page, [record]);
  }

  chainTile(id: string): Locator {
    return this.page.locator(`.gm-link[data-tile="${id}"]`);
  }

  cell(cell: string): Locator {
    return this.page.locator(`.gm-cell[data-cell="${cell}"]`);
  }

  strip(seat: number): Locator {
    return this.page.locator(`.gm-strip[data-seat="${String(seat)}"]`);
  }

  /** Waits for what follows the paint, such as labels. */
  async painted(): Promise<void> {
    await painted(this.page);
  }

  async allowQuickTaps(): Promise<void> {
    await allowQuickTaps(this.page);
  }

  /** All that a screen reader reads of the chain, the territory and the players. */
  async position(): Promise<(string | null)[]> {
    await this.painted();
    const controls = this.page.locator(".gm-link, [data-cell], .gm-strip, .gm-market button");
    return controls.evaluateAll((all) => all.map((control) => control.getAttribute("aria-label")));
  }

  /** Plays any move of a seat, written as in a record. */
  async play(move: string): Promise<void> {
    const [verb, first, ...rest] = move.split(" ");
    const choice = this.panel.locator(`[data-move="${move}"]`).last();
    if (verb === "end") return this.endTurn.click();
    if (verb === "gain") return choice.click();
    if (verb === "take" || verb === "discard") {
      await this.select(this.chainTile(first));
      if (verb === "discard") return choice.click();
      if (rest.length > 1 && (await this.otherPayments().isVisible())) await this.pay(rest.slice(1));
      return this.cell(rest[0]).click();
    }
    await this.select(this.cell(first.split("@").pop() ?? first));
    if (verb === "move") return this.cell(rest[0]).click();
    if (verb === "use" && !(await choice.isVisible())) return this.pay(rest);
    await choice.click();
    if (verb === "promote" && (await this.dialog.isVisible())) await this.dialog.locator(".primary").click();
  }

  /** The nearest tile on the first cell, whatever the panel then offers first, and End turn. */
  async playPlainTurn(): Promise<void> {
    const firstChoice = this.panel.locator("[data-move]").first();
    if ((await this.takeableTiles.count()) > 0) {
      await this.takeableTiles.first().click();
    } else {
      const forSale = this.page.locator(".gm-link[data-state=needs-sale]");
      await ((await forSale.count()) > 0 ? forSale : this.page.locator(".gm-link")).first().click();
      await firstChoice.click();
    }
    if (!(await this.endTurn.isVisible())) await this.openCells.first().click();
    while (!(await this.endTurn.isVisible())) await firstChoice.click();
    await this.endTurn.click();
  }

  /** The moves of the record that the share sheet offers for download. */
  async downloadedMoves(): Promise<string[]> {
    await this.page.getByRole("button", { name: "Share" }).click();
    const record = await downloadedBy(this.dialog.getByRole("button", { name: "Download" }));
    await this.page.keyboard.press("Escape");
    return parseRecord(record).moves;
  }

  /** Closes the screen of a scoring, if one is open. */
  async passScoring(): Promise<void> {
    const goOn = this.dialog.locator("[data-autofocus]");
    if (await goOn.isVisible()) await goOn.click();
  }

  private async select(control: Locator): Promise<void> {
    if ((await control.getAttribute("aria-current")) === "true") return;
    // While a clan member is selected, a tap on a neighbour would move it there.
    if ((await control.getAttribute("data-role")) === "target") await this.panel.locator(".icon-button").click();
    await control.click();
    await expect(control).toHaveAttribute("aria-current", "true");
  }

  private otherPayments(): Locator {
    return this.panel.locator(".gm-repay, .gm-choice:not([data-move])").filter({ visible: true });
  }

  private async pay(items: string[]): Promise<void> {
    await this.otherPayments().click();
    await expect(this.dialog).toBeVisible();
    const rowOf = (item: string) => item.replace(/@.*/, "").replace("chieftain", "member");
    for (const row of await this.dialog.locator(".gm-parts").all()) {
      const sample = (await row.locator("button").last().getAttribute("data-part")) ?? "";
      const part = items.filter((item) => rowOf(item) === rowOf(sample)).join(" ");
      await row.locator(`[data-part="${part}"]`).click();
    }
    await this.dialog.locator(".primary").click();
  }
}
