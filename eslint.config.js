import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import { defineConfig } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

export default defineConfig(
  { ignores: ["dist", "target", "test-results", "**/*.local.spec.ts"] },
  js.configs.recommended,
  {
    files: ["**/*.ts"],
    ignores: ["types/**"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    // Playwright reads a fixture's needs from this pattern, also where it has none.
    rules: { "no-empty-pattern": ["error", { allowObjectPatternsAsParameters: true }] },
  },
  {
    // What ships: Safari 15.0 has all of ES2021, and package.json's browserslist rules the APIs.
    files: ["public/**/*.js"],
    extends: [compat.configs["flat/recommended"]],
    settings: { lintAllEsApis: true },
    languageOptions: {
      ecmaVersion: 2021,
      globals: { ...globals.browser, ...globals.worker, RELEASE: "readonly", SIMD_FUNCTIONS: "readonly", wasm_bindgen: "readonly" },
    },
  },
  { files: ["public/app/boot.js"], languageOptions: { ecmaVersion: 5, sourceType: "script", globals: globals.es2020 } },
);
