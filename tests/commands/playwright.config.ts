// The commands behind `cargo xtask screenshots`, `measure` and `other-browsers`.
import { defineConfig } from "@playwright/test";
import tests from "../../playwright.config";
import type { Options } from "../browser/harness";

export default defineConfig<Options>(tests, {
  testDir: ".",
  outputDir: "../../test-results",
  workers: 1,
  timeout: 1_800_000,
  use: { serviceWorkers: "allow", sharesFaces: false },
});
