// Sizes do not depend on the machine, so their budgets are tests.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "./harness";
import { DIST } from "./harness/site";
import { Installed } from "./pages/installed";
import { painted } from "./pages/screens";

/** In units of 1,000 bytes, at gzip's default level. */
function gzipped(what: string, files: string[]): number {
  const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(join(DIST, file))).length, 0);
  console.log(`${what}: ${Math.round(bytes / 1000)} KB gzipped, in ${files.length} files`);
  return bytes / 1000;
}

test.use({ serviceWorkers: "block", sharesFaces: false });

test("the whole app is at most 3 MB", () => {
  const files = readdirSync(DIST, { recursive: true, encoding: "utf8" }).filter((file) => statSync(join(DIST, file)).isFile());
  expect(gzipped("dist/", files)).toBeLessThanOrEqual(3000);
});

test("the start page needs at most 450 KB and takes a tap before the rest has come; with a first table, 1.5 MB", async ({ page, site }) => {
  const fetched = (): string[] => [...new Set(site.requests)].map((path) => path.slice(site.path.length) || "index.html");
  let release = (): void => undefined;
  const held = new Promise<void>((resolve) => (release = resolve));
  // The fonts are held back too: the page is drawn in the system's until they come.
  const heldBack: string[] = [];
  await page.route(/(?<!cairn-app_bg)\.wasm$|\.woff2$|later\.(css|txt)$|sprites\.txt$/, (route) => {
    heldBack.push(route.request().url());
    return held.then(() => route.continue());
  });
  await page.goto("./");
  await expect(new Installed(page).home).toBeVisible();
  const coverWidth = (): Promise<number> => page.locator(".cover use").first().evaluate((use: SVGUseElement) => use.getBBox().width);
  await expect.poll(coverWidth, "the covers are drawn, and so weighed").toBeGreaterThan(0);
  await expect.poll(() => heldBack.join(), "the page has gone on to its later parts").toContain("sprites.txt");
  await painted(page);
  expect(gzipped("The start page", fetched())).toBeLessThanOrEqual(450);

  const started = new Installed(page).startGame();
  await expect(page.locator("#splash")).toBeVisible();
  release();
  await started;
  await expect(page.locator("#splash")).toBeHidden();
  // The table does not wait for the worker, or for the weights that it thinks with.
  const withTable = fetched().filter((file) => !/worker|weights/.test(file));
  expect(gzipped("The start page and a first table", withTable)).toBeLessThanOrEqual(1500);
});
