// Moai's table, used through the controls that a person uses.
import type { Locator, Page } from "@playwright/test";
import { expect } from "../harness";
import { downloadedBy, newRecord, openRecord, parseRecord, presetSettings, sample } from "./records";

export function twoClans(moves: string[]): string[] {
  return newRecord("moai", ["human Ailsa", "human Benoît"], "seed 1", ...moves);
}

/** Up to the first bid: Ailsa holds `2 3 3 raid raid`, and Benoît five of `card`. */
export function opening(card: string): string[] {
  const deals = ["2", "3", "3", "raid", "raid", ...Array<string>(5).fill(card)].map((dealt) => `deal ${dealt}`);
  return [...deals, "draw calm-1d", "draw calm-1e", "draw boat-1d"];
}

/** Up to the first placement, which is Benoît's. The only wood is in forest 1. */
export function placing(card: string): string[] {
  return [...opening(card), "bid", "bid", "choose calm-1d", "choose calm-1e"];
}

function upTo(path: string, find: (moves: string[]) => number): { record: string[]; next: string } {
  const { header, moves } = parseRecord(sample(path));
  return { record: [...header, ...moves.slice(0, find(moves))], next: moves[find(moves)] };
}

/** Five people in the last round, with two workers each still to place. */
export function latePlacing(): string[] {
  const { record } = upTo("games/faults/moai-hunger.cairn", (moves) => moves.lastIndexOf("place 2 volcano3"));
  return record.map((line) => line.replace("seat easy", "seat human"));
}

/** Five clans with 15 workers in forest 1, five in forest 2, and four each on the volcano. */
export function thronged(): string[] {
  const { record } = upTo("games/moai/5-5-players.cairn", (moves) => moves.findIndex((move) => move.startsWith("place")));
  const spaces = ["forest1", "forest1", "volcano", "volcano", "volcano", "forest1", "forest2", "volcano"];
  const turn = (space: string, place: number): string[] =>
    [1, 2, 3, 4, 5].map((clan) => `place ${String(3 - Math.floor(place / 3))} ${space.replace("volcano", `volcano${String(clan)}`)}`);
  return [...record, ...spaces.flatMap(turn)];
}

/** One person and four computers, choosing epoch cards in the third round. */
export function crowded(): string[] {
  return sample("games/faults/moai-crowded-island.cairn").split("\n");
}

/** The only person of five is short of food. */
export function hungry(): string[] {
  return sample("games/faults/moai-hunger.cairn").split("\n");
}

/** Five clans, and a sickness on offer with a great many targets. */
export function sickness(): { record: string[]; card: string } {
  const isLateSickness = (move: string, place: number): boolean => place > 200 && move.startsWith("choose sickness");
  const { record, next } = upTo("games/moai/5-5-players.cairn", (moves) => moves.findIndex(isLateSickness));
  return { record, card: next.split(" ")[1] };
}

/** Opens a record, and takes the device for whoever is to decide. */
export async function openedMoai(page: Page, record: string[], pace = "instant"): Promise<MoaiTable> {
  await presetSettings(page, { pace });
  await openRecord(page, record);
  const table = new MoaiTable(page);
  await table.takeDevice();
  return table;
}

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
  /** Runs wherever `takeDevice` finds the game waiting, behind a curtain too. */
  onEachStop?: () => Promise<void>;

  constructor(private readonly page: Page) {
    this.root = page.locator(".moai");
    this.prompt = this.root.locator(".moai-prompt");
    this.openSpaces = this.root.locator(".moai-space.is-open");
    this.choices = this.root.locator(".moai-choice");
    this.finalScoring = this.root.locator(".final");
  }

  /** A control by its `data-tap`, such as `space forest1`, `raise 2` or `withdraw 3@field`. */
  control(tap: string): Locator {
    return this.root.locator(`[data-tap="${tap}"]`);
  }

  clan(seat: number): Locator {
    return this.root.locator(`[data-clan="${String(seat)}"]`);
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
      await this.onEachStop?.();
      const buttons = this.page.locator(".dock.curtain").getByRole("button");
      if (upcoming === "seat-choice") {
        // The last but one says that everyone is here.
        await this.page.locator(".seat-choice").getByRole("button").nth(-2).click();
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
    const wastesBoat = move === "end" && (await this.control("build").isVisible());
    for (const tap of tapsFor(move)) await this.control(tap).click();
    if (wastesBoat) await this.page.getByRole("button", { name: "Play it", exact: true }).click();
  }

  async queue(placements: string[], finish: "queue" | "queue then pass" = "queue"): Promise<void> {
    await this.takeDevice();
    const taps = ["begin queue", ...placements.flatMap(tapsFor), finish];
    for (const tap of taps) await this.control(tap).click();
  }

  /** Takes back the last move, which another person may be waiting to answer. */
  async undo(): Promise<void> {
    await this.page.getByRole("button", { name: "Undo" }).click();
    const confirmation = this.page.getByRole("button", { name: "Take it back" });
    if (await confirmation.isVisible()) await confirmation.click();
    await this.takeDevice();
  }

  /** The moves of the record that the share sheet offers for download. */
  async downloadedMoves(): Promise<string[]> {
    await this.page.getByRole("button", { name: "Share" }).click();
    const download = this.page.getByRole("button", { name: "Download record" });
    const isOver = await this.finalScoring.isVisible();
    if (!isOver) await download.click();
    const record = await downloadedBy(isOver ? download : this.page.getByRole("button", { name: "Download anyway" }));
    await this.page.keyboard.press("Escape");
    return parseRecord(record).moves;
  }

  /** Every piece, label or sentence that tells a secret of anyone but the player who is being asked. */
  async leakedSecrets(): Promise<string[]> {
    return this.page.locator("main.frame").evaluate((frame) => {
      const all = (selector: string): Element[] => [...frame.querySelectorAll(selector)];
      const asked = frame.matches("[data-upcoming=decision]") ? all(".moai-clan[data-active]") : [];
      const isOver = frame.matches("[data-upcoming=over]");
      const seat = /seat-\d/.exec([...asked, ...(isOver ? all(".moai-tray:not([hidden]) .moai-worker") : [])][0]?.className ?? "")?.[0];
      const name = seat && frame.querySelector(`.moai-clan.${seat} b`)?.textContent;
      const isOwn = (piece: Element): boolean => Boolean(seat && piece.classList.contains(seat));
      const mayHoldHand = all(".moai-tray:not([hidden]) .moai-worker").some(isOwn);
      const pieces = [
        ...all(".moai-worker.is-down:not(.is-pile)").filter((piece) => /\d/.test(piece.textContent) && !isOwn(piece)),
        ...all(".moai-tray .moai-count, .moai-volcano .moai-statue").filter((count) => count.textContent !== "0" && !mayHoldHand),
      ];
      const labels = all(".moai-space").map((space) => space.getAttribute("aria-label") ?? "");
      const texts = [...labels, ...all(".log li, [role=log] p, .moai-prompt p").map((line) => line.textContent)];
      const sentences = texts.flatMap((text) => text.split(/(?<=\.) /));
      const told = sentences.filter((text) => /face-down \d|is dealt/.test(text) && !(name && text.startsWith(name)));
      return [...pieces.map((piece) => piece.outerHTML), ...told];
    });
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
