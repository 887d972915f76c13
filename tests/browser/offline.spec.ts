import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./harness";
import { DIST } from "./harness/site";
import { Installed, versionIn } from "./pages/installed";
import { presetSettings, sample } from "./pages/records";
import { openShown } from "./pages/shown-games";

test.use({ serviceWorkers: "allow", sharesFaces: false });

test.beforeEach(({ page }) => presetSettings(page, { pace: "instant" }));

for (const path of ["/", "/some%20one/deep/er/"]) {
  test(`after one visit to ${path}, games, links and art need no network`, async ({ page, context, site }) => {
    site.cacheControl = "no-store";
    site.folders.clear();
    site.publish(DIST, path);
    const home = site.origin + path;
    await new Installed(page).visit(home);
    await page.close();
    site.down = true;

    const later = await context.newPage();
    const app = new Installed(later);
    await later.goto(`${home}index.html`);
    await app.startGame();
    await app.useWorker();

    const fragment = new URL(sample("formats/link-1-queued.txt")).hash;
    await later.goto(`${home}?utm_source=chat${fragment}`);
    await expect(later.getByText("Which seat is yours?")).toBeVisible();
    await later.goto(home + fragment.replace("#", "%23"));
    await expect(later.locator("main.frame")).toBeVisible();
    await later.goto(`${home}%23${sample("formats/invitation-1.txt").trim()}`);
    await expect(later.getByText("relay.example")).toBeVisible();
    await later.goto(`${home}%23/puzzle/daily`);
    await expect(later.getByText("Today’s puzzle")).toBeVisible();
    await later.goto(`${home}#/settings`);
    await later.getByRole("radio", { name: "Deutsch" }).click();
    await expect(later.getByRole("heading", { name: "Einstellungen" })).toBeVisible();
    expect(site.missedOffline).toEqual([]);
  });
}

test("other projects on the origin keep their pages, caches and keys", async ({ page, site }, { outputDir }) => {
  mkdirSync(outputDir, { recursive: true });
  writeFileSync(join(outputDir, "index.html"), "<!doctype html><h1>A neighbour</h1>");
  site.publish(outputDir, "/neighbour/");
  site.publish(DIST, "/");
  await page.goto("/neighbour/");
  await page.evaluate(async () => {
    localStorage.setItem("theirs", "kept");
    await caches.open("theirs");
  });

  const app = new Installed(page);
  await app.visit("/");
  await app.visit(site.url);
  await app.startGame();
  await page.goto("/neighbour/");

  await expect(page.getByRole("heading")).toHaveText("A neighbour");
  const version = versionIn(DIST);
  expect(await app.caches()).toEqual(["theirs", `cairn / ${version}`, `cairn ${site.path} ${version}`]);
  const keys = await page.evaluate(() => Object.entries(localStorage));
  expect(keys.filter(([key]) => !key.startsWith("cairn."))).toEqual([["theirs", "kept"]]);
});

test("a cache that a neighbour wiped is filled again on the next visit", async ({ page, site }) => {
  site.cacheControl = "no-store";
  const app = new Installed(page);
  await app.visit();
  const count = (): Promise<number> =>
    page.evaluate(async () => {
      const [name] = await caches.keys();
      return name ? (await (await caches.open(name)).keys()).length : 0;
    });
  const whole = await count();
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));

  await page.reload();
  await expect.poll(count).toBe(whole);
  site.down = true;
  await page.reload();
  await expect(app.home).toBeVisible();
});

test("Chromium accepts the manifest, and its icons have the sizes that it states", async ({ page, context, site }) => {
  await page.goto("./");
  const { url, errors, data } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const manifest = JSON.parse(data ?? "") as { start_url: string; icons: { src: string; sizes: string }[] };
  expect(new URL(manifest.start_url, url).href).toBe(site.url);
  for (const { src, sizes } of manifest.icons) {
    const found = await page.evaluate(async (source) => {
      const icon = Object.assign(new Image(), { src: source });
      await icon.decode();
      return `${icon.naturalWidth}x${icon.naturalHeight}`;
    }, src);
    if (sizes !== "any") expect(found, src).toBe(sizes);
  }
});

test("the screen is kept awake at a table, and only there", async ({ page, context }) => {
  await context.grantPermissions(["screen-wake-lock"]);
  const app = new Installed(page);
  await app.visit();
  const locks = await page.evaluateHandle(() => {
    const granted: WakeLockSentinel[] = [];
    const request = navigator.wakeLock.request.bind(navigator.wakeLock);
    navigator.wakeLock.request = async (type) => granted[granted.push(await request(type)) - 1];
    return granted;
  });
  const held = (): Promise<number> => locks.evaluate((all) => all.filter((lock) => !lock.released).length);

  await app.startGame();
  await expect.poll(held).toBe(1);
  // As the browser does to a hidden page.
  await locks.evaluate(async ([lock]) => {
    await lock.release();
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await expect.poll(held).toBe(1);
  await page.getByRole("link", { name: "Home" }).click();
  await expect.poll(held).toBe(0);
});

test("a saved game resumes with the bitmaps that were drawn before, also offline", async ({ page, site }) => {
  await new Installed(page).visit();
  await openShown(page, "moai", 0.5, "leave");
  const kept = () => page.evaluate(() => caches.match(`${document.documentElement.dataset.app}faces-1`).then(Boolean));
  await expect.poll(kept, { timeout: 60_000 }).toBe(true);
  site.down = true;
  await page.addInitScript(() => {
    // With no new bitmap to be had, only a kept one can be shown.
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await page.reload();
  const statue = page.locator("[data-spot=statues] [data-face]").first();
  const bitmap = await statue.evaluate(async (element) => {
    const image = Object.assign(new Image(), { src: /data:[^"]+/.exec(getComputedStyle(element).backgroundImage)?.[0] });
    await image.decode();
    return { format: image.src.split(";")[0], isDrawn: image.naturalWidth > 0 };
  });
  expect(bitmap).toEqual({ format: "data:image/webp", isDrawn: true });
});
