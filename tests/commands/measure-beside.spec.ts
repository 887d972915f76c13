// Plays the same taps in this build and in version 1.0.0, by turns, so that both meet the same noise. Run it on an idle machine.
import { resolve } from "node:path";
import type { Page } from "@playwright/test";
import { expect, ROOT, test } from "../browser/harness";
import { Site } from "../browser/harness/site";
import { EACH_GAME, type Game, openShown } from "../browser/pages/shown-games";
import { report } from "./figures";
import { findNextTap, type NextTap } from "./next-tap";
import { LATE, openLate, stopwatch, type Tap, UNDISTURBED } from "./stopwatch";

const BASELINE = process.env.CAIRN_BASELINE ?? "";
const TAPS = Number(process.env.CAIRN_TAPS ?? 24);
/** These come first and do not count, since the browser compiles each function at its first call. */
const WARMING = 6;
const SECOND = 1000;

test.use(UNDISTURBED);
test.skip(!BASELINE, "CAIRN_BASELINE names no site of version 1.0.0, which `cargo xtask measure` builds");

async function nextTap(page: Page, turn: number): Promise<Exclude<NextTap, "wait">> {
  for (let waits = 0; ; waits++) {
    expect(waits, "the table is stuck").toBeLessThan(200);
    const next = await page.evaluate(findNextTap, ["plain", turn] as const);
    if (next !== "wait") return next;
    await page.waitForTimeout(200);
  }
}

/**
 * The game in a new tab, as on any visit but the first: the vectors from which that one has just made its faces would still weigh on
 * every task. It is ready once no more faces get their rules.
 */
async function comeBack(first: Page, game: Game): Promise<Page> {
  await openLate(first, game);
  const [address, page] = [first.url(), await first.context().newPage()];
  await first.close();
  await page.goto(address);
  await expect(page.locator("main.frame")).toBeVisible();
  const rules = (): Promise<number> => page.evaluate(() => Array.from(document.styleSheets).reduce((sum, sheet) => sum + sheet.cssRules.length, 0));
  for (let before = 0, now = await rules(); now > before; [before, now] = [now, await rules()]) await page.waitForTimeout(3 * SECOND);
  return page;
}

/** Each page's taps. They take turns at going first. */
async function playSideBySide(pages: Page[], game: Game): Promise<Tap[][]> {
  const [watches, taps] = [await Promise.all(pages.map(stopwatch)), pages.map((): Tap[] => [])];
  while (taps[0].length < WARMING + TAPS) {
    const turn = taps[0].length;
    const next = (await Promise.all(pages.map((page) => nextTap(page, turn)))).filter((tap) => tap !== "over");
    if (next.length < pages.length) {
      await Promise.all(pages.map((page) => openShown(page, game, LATE)));
      continue;
    }
    expect(next[0].kind, `the builds part ways at tap ${turn}`).toBe(next[1].kind);
    for (const side of turn % 2 ? [1, 0] : [0, 1]) taps[side].push(await watches[side](next[side], turn < WARMING ? SECOND / 2 : SECOND));
  }
  return taps.map((all) => all.slice(WARMING));
}

function mean(taps: Tap[], figure: keyof Omit<Tap, "kind">): number {
  return taps.reduce((sum, tap) => sum + tap[figure], 0) / taps.length;
}

function tabulate(sides: Tap[][]): void {
  const row = (kind: string): [string, object] => {
    const alike = sides.map((taps) => taps.filter((tap) => tap.kind === kind || kind === "all"));
    const figures = ["ms", "work", "script", "style", "layout", "stylings", "layouts"] as const;
    const cells = figures.map((figure) => [figure.replace(/^ms$/, "to paint"), alike.map((taps) => Math.round(mean(taps, figure))).join(" → ")] as const);
    return [kind, { taps: alike[0].length, ...Object.fromEntries(cells) }];
  };
  console.table(Object.fromEntries([...new Set(sides[0].map((tap) => tap.kind)), "all"].map(row)));
}

for (const game of EACH_GAME) {
  test(`${game}: taps beside version 1.0.0`, async ({ site, otherDevice }) => {
    const baseline = await Site.start(resolve(ROOT, BASELINE));
    const opened = Promise.all([baseline, site].map(async ({ url }) => comeBack(await otherDevice({ baseURL: url }), game)));
    const [then, now] = await opened.then((pages) => playSideBySide(pages, game)).finally(() => baseline.stop());
    tabulate([then, now]);
    report(`${game}, mean time to paint`, mean(now, "ms") / mean(then, "ms"), "of version 1.0.0's", 0.7);
    report(`${game}, main-thread work`, mean(now, "work") / mean(then, "work"), "of version 1.0.0's", 0.5);
  });
}
