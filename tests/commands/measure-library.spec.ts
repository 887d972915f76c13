// What 1,000 finished five-player games cost, against 10 in the same run.
import type { Page } from "@playwright/test";
import { expect, test } from "../browser/harness";
import { Frame } from "../browser/pages/frame";
import { Example, GlenMoreTable } from "../browser/pages/glen-more";
import { alert, Library, saves } from "../browser/pages/library";
import { openRecord, presetSettings, sample } from "../browser/pages/records";

const RUNS = 31;

/** Fills the library with copies of the longest example of each game, and gives its size in bytes. */
async function fill(page: Page, count: number): Promise<number> {
  await presetSettings(page, { pace: "instant", freeGains: false });
  for (const game of ["glen-more/8-5-players", "moai/5-5-players"]) await openRecord(page, [sample(`games/${game}.cairn`)]);
  await page.goto("./#/settings");
  const originals = await saves(page);
  await page.evaluate(
    ({ originals, count }) => {
      for (const key of Object.keys(originals)) localStorage.removeItem(key);
      for (let id = 0; id < count; id++) {
        localStorage.setItem(`cairn.save.1.${id.toString(16).padStart(16, "0")}`, Object.values(originals)[id % 2]);
      }
    },
    { originals, count },
  );
  return 2 * Object.entries(await saves(page)).flat().join("").length;
}

/** From the change of address until the rows are painted. */
async function openList(page: Page): Promise<number> {
  await page.goto("./#/settings");
  await expect(page.getByRole("heading", { name: "Settings" })).toBeVisible();
  return page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    location.hash = "#/library";
    while (!document.querySelector(".saved")) await new Promise(requestAnimationFrame);
    await new Promise((painted) => setTimeout(painted));
    return performance.now() - start;
  });
}

/** From a tap that plays a move again until its save is written. */
async function saveMove(page: Page): Promise<number> {
  const frame = new Frame(page);
  await frame.button("Undo").click();
  return frame.button("Redo").evaluate(async (redo: HTMLElement) => {
    const start = performance.now();
    const setItem = localStorage.setItem.bind(localStorage);
    return new Promise<number>((saved) => {
      Storage.prototype.setItem = (key, value) => {
        setItem(key, value);
        saved(performance.now() - start);
      };
      redo.click();
    });
  });
}

/** The pages take turns, so that the machine's load falls on both alike. */
async function compare(what: string, pages: Page[], time: (page: Page) => Promise<number>): Promise<void> {
  const times: number[][] = pages.map(() => []);
  for (let run = 0; run < RUNS; run++) {
    for (const [place, page] of pages.entries()) times[place].push(await time(page));
  }
  const [few, many] = times.map((all) => all.sort((a, b) => a - b)[RUNS >> 1]);
  console.log(`${what}: ${few.toFixed(1)} ms with 10 games, ${many.toFixed(1)} ms with 1,000 (${(many / few).toFixed(2)}×)`);
}

test("the library", async ({ page, otherDevice }) => {
  const pages = [page, await otherDevice()];
  await fill(pages[0], 10);
  const bytes = await fill(pages[1], 1000);
  console.log(`1,000 games: ${(bytes / 1e6).toFixed(2)} MB at two bytes a character`);
  await compare("opening the list", pages, openList);

  const game = new Example("7-5-players");
  const late = game.before(/^take \S+ \S+$/, game.moves.length - 100);
  for (const device of pages) {
    await openRecord(device, [game.upTo(late)]);
    await new GlenMoreTable(device).play(game.moves[late]);
  }
  await compare("saving a move", pages, saveMove);
  expect(bytes).toBeLessThanOrEqual(2e6);
});

test("importing a backup", async ({ otherDevice }) => {
  const [value] = Object.values((JSON.parse(sample("formats/backup-1.json")) as { saves: Record<string, string> }).saves);
  for (const count of [2830, 28_300]) {
    const page = await otherDevice();
    const library = new Library(page);
    const games = Object.fromEntries(Array.from({ length: count }, (_, id) => [`cairn.save.1.${id.toString(16).padStart(16, "0")}`, value]));
    await library.show();
    const times = await page.evaluateHandle(() => {
      const times = { start: 0, end: 0, longest: 0 };
      addEventListener("click", () => (times.start = performance.now()), true);
      new MutationObserver(() => {
        if (times.end === 0 && document.querySelector(".report[role=alert]")) times.end = performance.now();
      }).observe(document.body, { childList: true, subtree: true });
      new PerformanceObserver((tasks) => {
        for (const task of tasks.getEntries()) if (times.start > 0 && task.startTime >= times.start) times.longest = Math.max(times.longest, task.duration);
      }).observe({ type: "longtask" });
      return times;
    });
    await library.choose({ "backup.json": JSON.stringify({ "cairn-backup": 1, saves: games }) });
    await library.takeBackup();
    const report = await alert(page, "was imported").textContent();
    const { start, end, longest } = await times.jsonValue();
    console.log(`importing ${String(count)} games: ${(end - start).toFixed()} ms, the longest task ${longest.toFixed()} ms. ${report ?? ""}`);
  }
});
