// Times taps and resuming with the CPU slowed. Run it on an idle machine.
import type { CDPSession, Page } from "@playwright/test";
import { expect, test } from "../browser/harness";
import { Faults } from "../browser/harness/faults";
import { Installed } from "../browser/pages/installed";
import { EACH_GAME, type Game, openShown } from "../browser/pages/shown-games";
import { quantile, report } from "./figures";
import { findNextTap, type Style } from "./next-tap";

const SLOWDOWN = 4;
const TAPS = { plain: Number(process.env.CAIRN_TAPS ?? 100), hints: 30 };
/** Longer than a double tap. */
const PAUSE_MS = 600;

interface Tap {
  kind: string;
  ms: number;
  /** Until the paint. */
  elements: number;
  /** Until the next tap, so with saving, flights and whatever moves by itself. */
  script: number;
  layout: number;
}

// Either would be timed as the page's own work: the watch for faults reads all that is drawn,
// and emulated media have a page styled afresh as it is left.
test.use({
  faults: async ({}, use) => use(new Faults()),
  contextOptions: { reducedMotion: null, forcedColors: null, contrast: null },
  colorScheme: null,
  hasTouch: true,
});

/** Runs in the page: for each click, the time from the finger's lifting to the end of the next frame. */
function timeTaps(): { ms: number; elements: number }[] {
  const taps: { ms: number; elements: number }[] = [];
  const afterPaint = ({ timeStamp }: Event): void => {
    const changes: MutationRecord[] = [];
    const observer = new MutationObserver((more) => changes.push(...more));
    observer.observe(document.body, { subtree: true, childList: true });
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      const ms = performance.now() - timeStamp;
      observer.disconnect();
      const roots = changes.flatMap((change) => [...change.addedNodes, ...change.removedNodes]).filter((node) => node instanceof Element);
      taps.push({ ms, elements: roots.reduce((sum, root) => sum + 1 + root.querySelectorAll("*").length, 0) });
    };
    requestAnimationFrame(() => port2.postMessage(0));
  };
  addEventListener("click", afterPaint, { capture: true });
  return taps;
}

async function slowDown(page: Page): Promise<CDPSession> {
  const chromium = await page.context().newCDPSession(page);
  await chromium.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  return chromium;
}

/** Slows the page, and gives what taps it by coordinates: Playwright's own checks would run in it. */
async function stopwatch(page: Page): Promise<(kind: string, x: number, y: number, pause: number) => Promise<Tap>> {
  const [chromium, timed] = [await slowDown(page), await page.evaluateHandle(timeTaps)];
  await chromium.send("Performance.enable");
  const spent = async (): Promise<[number, number]> => {
    const { metrics } = await chromium.send("Performance.getMetrics");
    const ms = (name: string): number => 1000 * (metrics.find((metric) => metric.name === name)?.value ?? NaN);
    return [ms("ScriptDuration"), ms("RecalcStyleDuration") + ms("LayoutDuration")];
  };
  return async (kind, x, y, pause) => {
    const before = await spent();
    await page.touchscreen.tap(x, y);
    await page.waitForTimeout(pause);
    const after = await spent();
    const tap = await (await page.waitForFunction((taps) => taps.pop(), timed)).jsonValue();
    return { kind, ms: tap?.ms ?? NaN, elements: tap?.elements ?? NaN, script: after[0] - before[0], layout: after[1] - before[1] };
  };
}

function tabulate(taps: Tap[]): void {
  const row = (kind: string): [string, object] => {
    const all = (figure: keyof Omit<Tap, "kind">): number[] => taps.filter((tap) => tap.kind === kind || kind === "all").map((tap) => tap[figure]);
    const at = (figure: keyof Omit<Tap, "kind">, share = 0.5): number => Math.round(quantile(all(figure), share));
    return [kind, { taps: all("ms").length, median: at("ms"), "95th": at("ms", 0.95), elements: at("elements"), script: at("script"), layout: at("layout") }];
  };
  console.table(Object.fromEntries([...new Set(taps.map((tap) => tap.kind)), "all"].map(row)));
}

/** A slowed page keeps a core busy even at rest, so only one is slowed at a time. */
async function tapOneButton(page: Page, count: number): Promise<Tap[]> {
  await page.setContent(`<button style="width: 200px; height: 200px" onclick="this.textContent++">0</button>`);
  const [tap, taps] = [await stopwatch(page), [] as Tap[]];
  while (taps.length < count) taps.push(await tap("one button", 100, 100, 100));
  await page.close();
  return taps;
}

/** Opens a late five-player game, and waits until its faces are bitmaps, as they are by then in play. */
async function openLate(page: Page, game: Game): Promise<void> {
  await new Installed(page).visit();
  await openShown(page, game, 0.8);
  const areKept = (): Promise<boolean> => page.evaluate(() => caches.match(`${document.documentElement.dataset.app}faces-1`).then(Boolean));
  await expect.poll(areKept, { timeout: 60_000 }).toBe(true);
}

/** Plays on from there, again and again. */
async function play(page: Page, game: Game, style: Style): Promise<Tap[]> {
  await openLate(page, game);
  expect(await page.evaluate(() => matchMedia("(prefers-reduced-motion: reduce)").matches), "animations are off").toBe(false);
  const [tap, taps] = [await stopwatch(page), [] as Tap[]];
  for (let waits = 0; taps.length < TAPS[style]; waits++) {
    expect(waits, "the table is stuck").toBeLessThan(10 * TAPS[style]);
    const next = await page.evaluate(findNextTap, [style, taps.length] as const);
    if (next === "over") await openShown(page, game, 0.8);
    if (typeof next === "string") await page.waitForTimeout(PAUSE_MS);
    else taps.push(await tap(next.kind, next.x, next.y, PAUSE_MS));
  }
  await page.close();
  return taps;
}

/** Runs in the page: marks when the table has been painted. Its faces come with it, as data URLs. */
async function markResuming(): Promise<void> {
  while (!document.querySelector("main.frame")) await new Promise(requestAnimationFrame);
  await new Promise((done) => setTimeout(done));
  performance.mark("the table");
}

for (const game of EACH_GAME) {
  test(`${game}: plain taps`, async ({ page, otherDevice }) => {
    const oneButton = async (): Promise<Tap[]> => tapOneButton(await otherDevice({ hasTouch: true }), TAPS.plain / 2);
    const [before, taps, after] = [await oneButton(), await play(page, game, "plain"), await oneButton()];
    const bare = [...before, ...after];
    tabulate(taps);
    const [slowest, least] = [taps, bare].map((all) => quantile(all.map((tap) => tap.ms), 0.95));
    report("one button, median", quantile(bare.map((tap) => tap.ms), 0.5), "ms");
    report("one button, 95th percentile", least, "ms");
    report(`${game}, 95th percentile`, slowest / least, "times one button", 3);
  });

  test(`${game}: following hints`, async ({ page }) => {
    tabulate(await play(page, game, "hints"));
  });

  test(`${game}: resuming`, async ({ page }) => {
    await openLate(page, game);
    await slowDown(page);
    await page.addInitScript(markResuming);
    const marks = (): Promise<number[]> => page.evaluate(() => performance.getEntriesByType("mark").map((mark) => mark.startTime));
    const resumes: number[] = [];
    while (resumes.length < 5) {
      await page.reload();
      // Asking sooner would load Playwright's own scripts into the page that is being timed.
      await page.waitForTimeout(3000);
      await expect.poll(marks).toHaveLength(1);
      resumes.push(...await marks());
    }
    report(`${game}, resuming, median of 5`, quantile(resumes, 0.5), "ms", 700);
  });
}
