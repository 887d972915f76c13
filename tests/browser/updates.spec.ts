import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, ROOT, test } from "./harness";
import { DIST } from "./harness/site";
import { Installed, versionIn } from "./pages/installed";
import { presetSettings } from "./pages/records";

test.use({ serviceWorkers: "allow" });

/** A second release, which `cargo xtask test browser` builds. */
const NEXT = join(ROOT, "target/next/dist");

test.beforeEach(async ({ page, site }) => {
  // Every file, sw.js too, may be kept for a year by the browser's own cache.
  site.cacheControl = "max-age=31536000";
  await presetSettings(page, { pace: "instant" });
  await new Installed(page).visit();
});

test("an update waits for the end of play, then arrives whole and keeps the game", async ({ page, site }) => {
  const [first, second] = [DIST, NEXT].map((folder) => readFileSync(join(folder, `app-${versionIn(folder)}/cairn-worker_bg.wasm`)));
  expect(first.equals(second), "the two builds have the same worker").toBe(false);
  const app = new Installed(page);
  const frame = await app.startGame();
  const table = page.url();
  expect(await app.findUpdate(() => site.publish(NEXT))).toBe("activated");

  expect(await app.useWorker()).toContain(versionIn(DIST));
  await frame.waitFor("decision");
  await app.expectRelease(DIST);
  await expect(app.updateButton).toHaveCount(0);
  const log = await frame.log();

  site.down = true;
  await page.getByRole("link", { name: "Home" }).click();
  await app.updateButton.click();
  await app.expectRelease(NEXT);
  await page.goto(table);
  expect(await frame.log()).toEqual(log);
  expect(await app.useWorker()).toContain(versionIn(NEXT));
  await expect.poll(() => app.caches()).toEqual([`cairn ${site.path} ${versionIn(NEXT)}`]);
});

test("an update that was never accepted is there at the next start", async ({ page, site }) => {
  const app = new Installed(page);
  site.publish(NEXT);
  await page.reload();
  await expect(app.updateButton).toBeVisible({ timeout: 60_000 });
  await app.expectRelease(DIST);

  await page.reload();
  await app.expectRelease(NEXT);
  await expect(app.updateButton).toHaveCount(0);
});

test("a download cut halfway leaves the old release whole, and is tried again", async ({ page, site }) => {
  const app = new Installed(page);
  const before = await app.caches();
  site.cut = /cairn-worker_bg\.wasm$/;
  expect(await app.findUpdate(() => site.publish(NEXT))).toBe("redundant");
  expect(await app.caches()).toEqual(before);

  site.down = true;
  await page.reload();
  await app.expectRelease(DIST);
  await app.startGame();
  expect(await app.useWorker()).toContain(versionIn(DIST));

  site.cut = undefined;
  expect(await app.findUpdate(() => (site.down = false))).toBe("activated");
  await page.reload();
  await app.expectRelease(NEXT);
});

test("a host that still serves the old page installs nothing", async ({ page, site }) => {
  const app = new Installed(page);
  site.stale = { files: /\/$/, folder: DIST };
  expect(await app.findUpdate(() => site.publish(NEXT))).toBe("redundant");
  await page.reload();
  await app.expectRelease(DIST);
});

test("a file with the right name and the wrong bytes installs nothing", async ({ page, site }) => {
  const app = new Installed(page);
  site.publish(join(DIST, `app-${versionIn(DIST)}`), `${site.path}app-${versionIn(NEXT)}/`);
  expect(await app.findUpdate(() => site.publish(NEXT))).toBe("redundant");
  await page.reload();
  await app.expectRelease(DIST);
});

test("a tab in mid-game keeps its own release when another tab updates", async ({ page, context, site }) => {
  site.cacheControl = "no-store";
  const playing = new Installed(page);
  expect(await playing.findUpdate(() => site.publish(NEXT))).toBe("activated");
  const other = await context.newPage();
  await other.goto("./#/");
  await new Installed(other).expectRelease(NEXT);

  site.down = true;
  await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
  await playing.startGame();
  expect(await playing.useWorker()).toContain(versionIn(DIST));
  expect(site.missedOffline).toEqual([]);
  await playing.expectRelease(DIST);
  await page.getByRole("link", { name: "Home" }).click();
  await playing.updateButton.click();
  await playing.expectRelease(NEXT);
});
