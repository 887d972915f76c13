// Times taps with the CPU slowed.
import type { CDPSession, Page } from "@playwright/test";
import { expect, test } from "../browser/harness";
import { Faults } from "../browser/harness/faults";
import { type Game, openShown } from "../browser/pages/shown-games";

declare const scheduler: { postTask(task: () => void, options: { priority: string }): Promise<void> };

const SLOWDOWN = Number(process.env.CAIRN_SLOWDOWN ?? 4);
/** How much of the game has been played. */
export const LATE = 0.8;

/** All but the first two are counted until the next tap, so with saving, flights and whatever moves by itself. */
export interface Tap {
  kind: string;
  /** Until the paint. */
  ms: number;
  /** Added and removed until the paint. */
  elements: number;
  /** All of the main thread's, in milliseconds of the processor. */
  work: number;
  script: number;
  style: number;
  layout: number;
  stylings: number;
  layouts: number;
}

// Either would be timed as the page's own work: the watch for faults reads all that is drawn,
// and emulated media have a page styled afresh as it is left.
export const UNDISTURBED: Parameters<typeof test.use>[0] = {
  faults: async ({}, use) => use(new Faults()),
  contextOptions: { reducedMotion: null, forcedColors: null, contrast: null },
  colorScheme: null,
  hasTouch: true,
};

/** Runs in the page: for each click, the time from the finger's lifting to the end of the next frame. */
function timeTaps(): { ms: number; elements: number }[] {
  const taps: { ms: number; elements: number }[] = [];
  const afterPaint = ({ timeStamp }: Event): void => {
    const changes: MutationRecord[] = [];
    const observer = new MutationObserver((more) => changes.push(...more));
    observer.observe(document.body, { subtree: true, childList: true });
    const note = (): void => {
      const ms = performance.now() - timeStamp;
      observer.disconnect();
      const roots = changes.flatMap((change) => [...change.addedNodes, ...change.removedNodes]).filter((node) => node instanceof Element);
      taps.push({ ms, elements: roots.reduce((sum, root) => sum + 1 + root.querySelectorAll("*").length, 0) });
    };
    // Urgent, or what the page has left until after the paint could come first.
    requestAnimationFrame(() => void scheduler.postTask(note, { priority: "user-blocking" }));
  };
  addEventListener("click", afterPaint, { capture: true });
  return taps;
}

export async function slowDown(page: Page): Promise<CDPSession> {
  const chromium = await page.context().newCDPSession(page);
  await chromium.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  return chromium;
}

export type Stopwatch = (at: { kind: string; x: number; y: number }, pause: number) => Promise<Tap>;

/**
 * Gives what taps the page by coordinates: Playwright's own checks would run in it. A slowed page keeps a core busy even at rest,
 * so it is slowed only for the tap and its pause.
 */
export async function stopwatch(page: Page): Promise<Stopwatch> {
  const [chromium, timed] = [await page.context().newCDPSession(page), await page.evaluateHandle(timeTaps)];
  await chromium.send("Performance.enable", { timeDomain: "threadTicks" });
  const spent = async (): Promise<Record<string, number>> =>
    Object.fromEntries((await chromium.send("Performance.getMetrics")).metrics.map(({ name, value }) => [name, value]));
  return async ({ kind, x, y }, pause) => {
    await chromium.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    const before = await spent();
    await page.touchscreen.tap(x, y);
    await page.waitForTimeout(pause);
    const after = await spent();
    await chromium.send("Emulation.setCPUThrottlingRate", { rate: 1 });
    const painted = await (await page.waitForFunction((taps) => taps.pop(), timed)).jsonValue();
    const more = (name: string): number => after[name] - before[name];
    const [work, script, style, layout] = ["Task", "Script", "RecalcStyle", "Layout"].map((name) => 1000 * more(`${name}Duration`));
    const counts = { stylings: more("RecalcStyleCount"), layouts: more("LayoutCount") };
    return { kind, ms: painted?.ms ?? NaN, elements: painted?.elements ?? NaN, work, script, style, layout, ...counts };
  };
}

/** Opens a late five-player game, and waits until its faces are bitmaps, as they are by then in play. */
export async function openLate(page: Page, game: Game): Promise<void> {
  await page.goto("./#/library");
  await expect.poll(() => page.evaluate(() => Boolean(navigator.serviceWorker.controller))).toBe(true);
  await openShown(page, game, LATE);
  const areKept = (): Promise<boolean> => page.evaluate(() => caches.match(`${document.documentElement.dataset.app}faces-1`).then(Boolean));
  await expect.poll(areKept, { timeout: 60_000 }).toBe(true);
}
