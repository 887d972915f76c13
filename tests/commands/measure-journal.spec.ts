// What a journal of 10,000 results costs, against one of 100 in the same run.
import { crc32 } from "node:zlib";
import type { Page } from "@playwright/test";
import { expect, test } from "../browser/harness";
import { alert, Library } from "../browser/pages/library";
import { sample } from "../browser/pages/records";
import { quantile, report } from "./figures";

const RUNS = 15;
const SCREENS = { home: ["#/", ".home-game"], statistics: ["#/stats", ".stats-results"] } as const;

function varint(number: number): number[] {
  return number < 128 ? [number] : [(number % 128) + 128, ...varint(Math.floor(number / 128))];
}

/** The line of a rated game of four against three rungs, as `docs/formats.md` describes it. */
function result(id: number): string {
  const [idBytes, place] = [Buffer.alloc(8), (id * 7) % 4];
  idBytes.writeUInt32LE(id);
  const seat = (number: number): number[] => [...(number === 0 ? [0] : [3, 7, ...varint(1447)]), ...varint(2 * (30 + (id % 40))), 1 + ((place + number) % 4)];
  const checksums = Array<number>(8).fill(1);
  const entry = [...varint(1.7e12 + id * 1e6), 2, id % 2, ...idBytes, ...checksums, 0, 0, 1, 0, 4, ...[0, 1, 2, 3].flatMap(seat)];
  const body = Buffer.from(entry).toString("base64url");
  return `${crc32(body).toString(16).padStart(8, "0")}.${body}`;
}

async function fill(page: Page, results: number, saves: Record<string, string> = {}): Promise<void> {
  const [library, [owner]] = [new Library(page), sample("formats/journal-1.txt").split("\n")];
  const journal = [owner, ...Array.from({ length: results }, (_, id) => result(id))];
  await library.show();
  await library.choose({ "backup.json": JSON.stringify({ "cairn-backup": 2, saves, journal }) });
  await library.takeBackup();
  await expect(alert(page, "results")).toBeVisible({ timeout: 60_000 });
}

/** Milliseconds until the screen is painted: from a load of the page, or from the settings. */
async function open(page: Page, [address, content]: readonly [string, string], isLoad: boolean): Promise<number> {
  await page.goto(isLoad ? "about:blank" : "./#/settings");
  if (isLoad) await page.goto(`./${address}`, { waitUntil: "commit" });
  else await expect(page.getByRole("heading", { name: "Settings" })).toBeVisible();
  return page.evaluate(
    async ({ address, content, isLoad }) => {
      if (!isLoad) await new Promise(requestAnimationFrame);
      const start = isLoad ? 0 : performance.now();
      location.hash = address;
      while (!document.querySelector(content)) await new Promise(requestAnimationFrame);
      await new Promise((painted) => setTimeout(painted));
      return performance.now() - start;
    },
    { address, content, isLoad },
  );
}

test("a long journal", async ({ page, otherDevice }) => {
  const pages = [page, await otherDevice()];
  await fill(pages[0], 100);
  await fill(pages[1], 10_000);
  report("10,000 results of four players", await pages[1].evaluate(() => Object.entries(localStorage).flat().join("").length), "characters", 1e6);
  for (const [name, screen] of Object.entries(SCREENS)) {
    for (const isLoad of [true, false]) {
      const times: number[][] = [[], []];
      // The pages take turns, so that the machine's load falls on both alike.
      for (let run = 0; run < 2 * RUNS; run++) times[run % 2].push(await open(pages[run % 2], screen, isLoad));
      const [few, many] = times.map((all) => quantile(all, 0.5));
      report(`${name} ${isLoad ? "by a load" : "by a tap"}, ${many.toFixed()} ms against ${few.toFixed()}`, many / few, "times", 2);
    }
  }
});

test("the reads of storage that home makes", async ({ page }) => {
  const [value] = Object.values((JSON.parse(sample("formats/backup-1.json")) as { saves: Record<string, string> }).saves);
  await fill(page, 3000, Object.fromEntries(Array.from({ length: 3000 }, (_, id) => [`cairn.save.1.${id.toString(16).padStart(16, "0")}`, value])));
  await page.addInitScript(() => {
    const get = Object.getOwnPropertyDescriptor(Storage.prototype, "getItem")?.value as (key: string) => string | null;
    Storage.prototype.getItem = function (this: Storage, key: string) {
      document.documentElement.dataset.reads = String(Number(document.documentElement.dataset.reads ?? 0) + 1);
      return get.call(this, key);
    };
  });
  await open(page, SCREENS.home, true);
  report("home with 3,000 games", Number(await page.locator("html").getAttribute("data-reads")), "reads");
});
