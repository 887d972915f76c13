import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./tests/browser/harness/chromium";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // Deals are random and the machine is shared. A test that needed its second try is listed as flaky.
  retries: process.env.CI ? 1 : 0,
  // One more than a small machine has cores, since tests also wait.
  workers: 3,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    launchOptions: chromiumOptions(),
    viewport: { width: 1180, height: 820 },
    locale: "en-GB",
    // Storing the whole app takes a third of a short test. The specs of offline use, and whole games, allow it.
    serviceWorkers: "block",
    contextOptions: { reducedMotion: "reduce" },
    actionTimeout: 20_000,
    screenshot: "only-on-failure",
  },
});
