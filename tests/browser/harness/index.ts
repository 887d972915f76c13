// What every spec imports in place of @playwright/test.
import { type BrowserContext, type BrowserContextOptions, expect, type Page, test as base } from "@playwright/test";
import { FaceStore } from "./faces";
import { Faults } from "./faults";
import { Site } from "./site";

export { expect };
export { axeViolations } from "./axe";
export { ROOT } from "./site";

export const SIZES = {
  tablet: { width: 1180, height: 820 },
  upright: { width: 820, height: 1180 },
  phone: { width: 390, height: 844 },
  desktop: { width: 1440, height: 900 },
} as const;

export interface Options {
  /** Whether pages get the faces that earlier ones have drawn, in place of those that their own device keeps. */
  sharesFaces: boolean;
}

interface Fixtures extends Options {
  /** Serves `dist/` under a sub-path, on an origin of this test's own: `page.goto("./#/library")`. */
  site: Site;
  /** Fails the test on any page error, policy violation, foreign request, or missing message or picture. */
  faults: Faults;
  /** Opens a blank page with storage of its own, as on a friend's device. */
  otherDevice: (options?: BrowserContextOptions) => Promise<Page>;
}

/** Runs in every page. The computers take their seeds from here, and so play the same on every run. */
function seedRandom(): void {
  let state = 1;
  Math.random = () => (state = (state * 48271) % 0x7fffffff) / 0x7fffffff;
}

async function prepare(context: BrowserContext, faults: Faults, faces: FaceStore | false): Promise<void> {
  if (faces) await faces.serve(context);
  await context.addInitScript(seedRandom);
  // Chromium has a share sheet on some systems only. A test that wants one supplies its own.
  await context.addInitScript(() => ["share", "canShare"].forEach((name) => Reflect.deleteProperty(Navigator.prototype, name)));
  await faults.watch(context);
}

export const test = base.extend<Fixtures, { faceStore: FaceStore }>({
  sharesFaces: [true, { option: true }],
  faceStore: [
    async ({}, use) => {
      const store = await FaceStore.start();
      await use(store);
      await store.stop();
    },
    { scope: "worker" },
  ],
  site: async ({}, use) => {
    const site = await Site.start();
    await use(site);
    await site.stop();
  },
  baseURL: async ({ site }, use) => use(site.url),
  faults: [
    async ({ context, sharesFaces, faceStore }, use) => {
      const faults = new Faults();
      await prepare(context, faults, sharesFaces && faceStore);
      await use(faults);
      expect(faults.unexpected, "faults in the page").toEqual([]);
    },
    { auto: true },
  ],
  otherDevice: async ({ browser, faults, sharesFaces, faceStore }, use) => {
    const pages: Page[] = [];
    await use(async (options) => {
      const context = await browser.newContext(options);
      await prepare(context, faults, sharesFaces && faceStore);
      pages.push(await context.newPage());
      return pages[pages.length - 1];
    });
    await Promise.all(pages.map((page) => page.context().close()));
  },
});
