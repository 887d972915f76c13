// Prints the figures of docs/development.md, each beside its budget. Run it on an idle machine.
import { execFileSync } from "node:child_process";
import type { CDPSession, Page } from "@playwright/test";
import { expect, ROOT, test } from "../browser/harness";
import { Faults } from "../browser/harness/faults";
import { Frame } from "../browser/pages/frame";
import { Installed } from "../browser/pages/installed";
import { Library } from "../browser/pages/library";
import { newRecord, openRecord, presetSettings } from "../browser/pages/records";
import { EACH_GAME, openShown } from "../browser/pages/shown-games";
import { markNextTap } from "./next-tap";

/** The budgets are for four times. */
const SLOWDOWNS = [4, 1];
const TAPS = 100;
const BENCH_MS = 2000;

function quantile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}

function report(what: string, value: number, unit: string, budget?: number): void {
  const verdict = budget === undefined ? "" : `  (${value <= budget ? "within" : "OVER"} ${budget})`;
  console.log(`${what}: ${Number(value.toPrecision(3))} ${unit}${verdict}`);
}

function reportTaps(where: string, times: number[]): void {
  report(`${where}, tap to paint, median of ${times.length}`, quantile(times, 0.5), "ms");
  report(`${where}, tap to paint, 95th percentile`, quantile(times, 0.95), "ms", 50);
}

async function slowDown(page: Page, rate: number): Promise<void> {
  const chromium = await page.context().newCDPSession(page);
  await chromium.send("Emulation.setCPUThrottlingRate", { rate });
}

/** Runs in the page: for each click, the time from the finger's lifting to the end of the next frame. */
function timeTaps(): number[] {
  const times: number[] = [];
  const afterPaint = ({ timeStamp }: Event): void => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => times.push(performance.now() - timeStamp);
    requestAnimationFrame(() => port2.postMessage(0));
  };
  addEventListener("click", afterPaint, { capture: true });
  return times;
}

/** Taps by coordinates, as Playwright's own checks before a click would run in the slowed page. */
async function tapOn(page: Page): Promise<boolean> {
  const next = await page.evaluate(markNextTap);
  if (next === "marked") {
    const box = await page.locator("[data-next-tap]").boundingBox();
    if (box) await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
  }
  await page.waitForTimeout(600);
  return next !== "over";
}

for (const slowdown of SLOWDOWNS) {
  test.describe(`with the CPU slowed ${slowdown} times, at the normal pace, with animations`, () => {
    // Either would be timed as the page's own work: the watch for faults reads all that is drawn,
    // and emulated media have a page styled afresh as it is left.
    test.use({
      faults: async ({}, use) => use(new Faults()),
      contextOptions: { reducedMotion: null, forcedColors: null, contrast: null },
      colorScheme: null,
      hasTouch: true,
    });

    test("taps on a page that is one button, for the machine's own share", async ({ page }) => {
      await page.setContent(`<button style="width: 200px; height: 200px" onclick="this.textContent++">0</button>`);
      await slowDown(page, slowdown);
      const timed = await page.evaluateHandle(timeTaps);
      for (let tap = 0; tap < TAPS; tap++) {
        await page.touchscreen.tap(100, 100);
        await page.waitForTimeout(200);
      }
      reportTaps("one button", await timed.jsonValue());
    });

    for (const game of EACH_GAME) {
      test(`${game}: taps and resuming`, async ({ page }) => {
        await new Installed(page).visit();
        await openShown(page, game, 0.8);
        expect(await page.evaluate(() => matchMedia("(prefers-reduced-motion: reduce)").matches), "animations are off").toBe(false);
        await slowDown(page, slowdown);

        await page.addInitScript(() => {
          const look = (): void => {
            if (!document.querySelector("main.frame")) requestAnimationFrame(look);
            else setTimeout(() => performance.mark("table painted"));
          };
          requestAnimationFrame(look);
        });
        const resumes: number[] = [];
        const painted = (): Promise<number> => page.evaluate(() => performance.getEntriesByName("table painted")[0]?.startTime);
        while (resumes.length < 5) {
          await page.reload();
          // Asking sooner would load Playwright's own scripts into the page that is being timed.
          await page.waitForTimeout(3000);
          await expect.poll(painted).toBeDefined();
          resumes.push(await painted());
        }
        report(`${game}, resume, median of 5`, quantile(resumes, 0.5), "ms", 1000);

        const timed = await page.evaluateHandle(timeTaps);
        while ((await timed.jsonValue()).length < TAPS && (await tapOn(page)));
        reportTaps(game, await timed.jsonValue());
      });
    }
  });
}

async function memory(page: Page, chromium: CDPSession): Promise<Record<string, number>> {
  // A node's wrapper is freed only by a finalizer that an earlier collection has queued.
  for (let pass = 0; pass < 3; pass++) {
    await chromium.send("HeapProfiler.collectGarbage");
    await page.waitForTimeout(100);
  }
  const { nodes, jsEventListeners } = await chromium.send("Memory.getDOMCounters");
  const { usedSize } = await chromium.send("Runtime.getHeapUsage");
  // Starting either wasm a second time only gives back the running one.
  const inPage = await page.evaluate<number>(`import("./" + document.documentElement.dataset.app + "cairn-app.js")
    .then((glue) => glue.default()).then((wasm) => wasm.memory.buffer.byteLength)`);
  const inWorker = await page.workers()[0].evaluate<number>("wasm_bindgen().then((wasm) => wasm.memory.buffer.byteLength)");
  const kb = (bytes: number): number => Math.round(bytes / 1000);
  return { "JS heap KB": kb(usedSize), "page wasm KB": kb(inPage), "worker wasm KB": kb(inWorker), nodes, listeners: jsEventListeners };
}

test("memory over 20 games in one tab", async ({ page, context }) => {
  await presetSettings(page, { pace: "instant" });
  const chromium = await context.newCDPSession(page);
  const library = new Library(page);
  const rows: Record<string, Record<string, number>> = {};
  for (let played = 1; played <= 20; played++) {
    const seats = Array<string>(5).fill("greedy");
    // Pasted, because Playwright keeps hold of a file input, and so of the whole page around it.
    await library.show();
    await library.paste(newRecord(EACH_GAME[played % 2], seats, `seed ${played}`).join("\n"));
    await new Frame(page).playOut();
    await page.goto("./#/settings");
    if (played === 2 || played % 5 === 0) rows[`after ${played} games`] = await memory(page, chromium);
  }
  console.table(rows);
});

/** Runs in the page: measures the time from each request to the worker to its answer. */
function timeAnswers(): void {
  window.Worker = class extends Worker {
    override postMessage(request: unknown): void {
      const start = performance.now();
      this.addEventListener("message", () => performance.measure("answer", { start }), { once: true });
      super.postMessage(request);
    }
  };
}

for (const game of EACH_GAME) {
  test(`${game}: five experts' answers`, async ({ page }) => {
    await presetSettings(page, { pace: "instant" });
    await page.addInitScript(timeAnswers);
    await openRecord(page, newRecord(game, Array<string>(5).fill("expert"), "seed 1"));
    await new Frame(page).playOut();
    const times = await page.evaluate(() => performance.getEntriesByName("answer").map((answer) => answer.duration));
    report(`${game}, expert's slowest of ${times.length} answers`, quantile(times, 1), "ms", 1000);
  });
}

test("the worker against the native engine", async ({ page }) => {
  const cairn = ["run", "--quiet", "--release", "-p", "cairn-cli", "--", "bench", "--json", "--ms", String(BENCH_MS)];
  const ratios = new Map(EACH_GAME.map((game) => [game, [] as number[]]));
  await page.goto("./");
  for (let round = 0; round < 5; round++) {
    const native = JSON.parse(execFileSync("cargo", cairn, { cwd: ROOT }).toString()) as Record<string, Bench>;
    for (const [game, found] of ratios) {
      const wasm = await page.evaluate(benchInWorker, `bench ${game} ${BENCH_MS}`);
      found.push(native[game].moves_per_second / wasm.moves_per_second);
    }
  }
  for (const [game, found] of ratios) report(`${game}, wasm's time, median of 5`, quantile(found, 0.5), "times native", 1.7);
});

interface Bench {
  moves_per_second: number;
}

async function benchInWorker(request: string): Promise<Bench> {
  const worker = new Worker(`${document.documentElement.dataset.app}worker.js`);
  const reply = (): Promise<string> => new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data as string)));
  await reply();
  worker.postMessage(request);
  return JSON.parse(await reply().finally(() => worker.terminate())) as Bench;
}
