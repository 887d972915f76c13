// Times taps and resuming with the CPU slowed. Run it on an idle machine.
import type { Page } from "@playwright/test";
import { expect, test } from "../browser/harness";
import { EACH_GAME, type Game, openShown } from "../browser/pages/shown-games";
import { quantile, report } from "./figures";
import { findNextTap, type Style } from "./next-tap";
import { LATE, openLate, slowDown, stopwatch, type Tap, UNDISTURBED } from "./stopwatch";

const TAPS = { plain: Number(process.env.CAIRN_TAPS ?? 100), hints: 30 };
/** Longer than a double tap. */
const PAUSE_MS = 600;

test.use(UNDISTURBED);

function tabulate(taps: Tap[]): void {
  const row = (kind: string): [string, object] => {
    const all = (figure: keyof Omit<Tap, "kind">): number[] => taps.filter((tap) => tap.kind === kind || kind === "all").map((tap) => tap[figure]);
    const at = (figure: keyof Omit<Tap, "kind">, share = 0.5): number => Math.round(quantile(all(figure), share));
    return [kind, { taps: all("ms").length, median: at("ms"), "95th": at("ms", 0.95), elements: at("elements"), work: at("work") }];
  };
  console.table(Object.fromEntries([...new Set(taps.map((tap) => tap.kind)), "all"].map(row)));
}

async function tapOneButton(page: Page, count: number): Promise<Tap[]> {
  await page.setContent(`<button style="width: 200px; height: 200px" onclick="this.textContent++">0</button>`);
  const [tap, taps] = [await stopwatch(page), [] as Tap[]];
  while (taps.length < count) taps.push(await tap({ kind: "one button", x: 100, y: 100 }, 100));
  await page.close();
  return taps;
}

/** Plays on from late in a game, again and again. */
async function play(page: Page, game: Game, style: Style): Promise<Tap[]> {
  await openLate(page, game);
  expect(await page.evaluate(() => matchMedia("(prefers-reduced-motion: reduce)").matches), "animations are off").toBe(false);
  const [tap, taps] = [await stopwatch(page), [] as Tap[]];
  for (let waits = 0; taps.length < TAPS[style]; waits++) {
    expect(waits, "the table is stuck").toBeLessThan(10 * TAPS[style]);
    const next = await page.evaluate(findNextTap, [style, taps.length] as const);
    if (next === "over") await openShown(page, game, LATE);
    if (typeof next === "string") await page.waitForTimeout(PAUSE_MS);
    else taps.push(await tap(next, PAUSE_MS));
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
