// Prints the page's memory and the workers' speed. Run it on an idle machine.
import { execFileSync } from "node:child_process";
import type { CDPSession, Page } from "@playwright/test";
import { ROOT, test } from "../browser/harness";
import { Frame } from "../browser/pages/frame";
import { Library } from "../browser/pages/library";
import { newRecord, openRecord, presetSettings, sample } from "../browser/pages/records";
import { EACH_GAME } from "../browser/pages/shown-games";
import { Study } from "../browser/pages/study";
import { quantile, report } from "./figures";

const BENCH_MS = 2000;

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
    // Moai has hundreds of decisions, and most take their whole time.
    await new Frame(page).playOut(480_000);
    const times = await page.evaluate(() => performance.getEntriesByName("answer").map((answer) => answer.duration));
    report(`${game}, expert's slowest of ${times.length} answers`, quantile(times, 1), "ms", 1000);
  });
}

for (const [game, budget] of [["glen-more/1-2-players", 5], ["shown/glen-more", 15], ["moai/1-2-players", 5], ["faults/moai-long-review", 15]] as const) {
  test(`a review of ${game}`, async ({ page }) => {
    const study = new Study(page);
    await presetSettings(page, { pace: "instant" });
    await openRecord(page, [sample(`games/${game}.cairn`)]);
    await study.button("Review").click();
    const start = performance.now();
    await study.waitForReview();
    report(game, (performance.now() - start) / 1000, "s", budget);
  });
}

test("the worker against the native engine", async ({ page }) => {
  const cairn = ["run", "--quiet", "--release", "-p", "cairn-cli", "--", "bench", "--json", "--ms", String(BENCH_MS)];
  const rounds: Record<string, number[]> = {};
  await page.goto("./");
  for (let round = 0; round < 5; round++) {
    const native = JSON.parse(execFileSync("cargo", cairn, { cwd: ROOT }).toString()) as Record<string, Bench>;
    for (const game of EACH_GAME) {
      const wasm = (await page.evaluate(benchInWorker, `bench ${JSON.stringify({ game, ms: BENCH_MS })}`)).turns_per_second;
      (rounds[`${game}, turns a second in wasm`] ??= []).push(wasm);
      (rounds[`${game}, wasm's time against native`] ??= []).push(native[game].turns_per_second / wasm);
    }
  }
  for (const [figure, found] of Object.entries(rounds)) report(`${figure}, median of 5`, quantile(found, 0.5), "");
});

interface Bench {
  turns_per_second: number;
}

async function benchInWorker(request: string): Promise<Bench> {
  const worker = new Worker(`${document.documentElement.dataset.app}worker.js`);
  const reply = (): Promise<string> => new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data as string)));
  await reply();
  worker.postMessage(request);
  return JSON.parse(await reply().finally(() => worker.terminate())) as Bench;
}
