// A well-played five-player game of each kind, to open at any point.
import type { Page } from "@playwright/test";
import { MoaiTable } from "./moai";
import { openRecord, parseRecord, sample } from "./records";

export const GAMES = { "glen-more": "Glen More", moai: "Moai" } as const;
export type Game = keyof typeof GAMES;
export const EACH_GAME = Object.keys(GAMES) as Game[];

/** The record up to the first tile or worker that is placed after this share of its moves. */
export function shownRecord(game: Game, share: number): string[] {
  const { header, moves } = parseRecord(sample(`games/shown/${game}.cairn`));
  const cut = moves.findIndex((move, index) => index >= share * moves.length && /^(take|place) /.test(move));
  return [...header, ...(cut < 0 ? moves : moves.slice(0, cut))];
}

/** Opens it in place of any earlier opening, and lifts the curtain unless told to leave it. */
export async function openShown(page: Page, game: Game, share: number, curtain: "lift" | "leave" = "lift"): Promise<void> {
  const [version, ...rest] = shownRecord(game, share);
  const id = `id ${Math.floor(Math.random() * Number.MAX_SAFE_INTEGER)}`;
  await openRecord(page, [version, rest[0], id, ...rest.slice(1)]);
  if (game === "moai" && curtain === "lift") await new MoaiTable(page).takeDevice();
}
