import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Page } from "@playwright/test";
import type Axe from "axe-core";

const SOURCE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** Each axe-core violation on the screen as it stands, as one line. */
export async function axeViolations(page: Page, onlyRules?: string[]): Promise<string[]> {
  // Once a document: loading and compiling axe-core costs more than running it.
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(`${SOURCE};undefined`);
  return page.evaluate(async (runOnly) => {
    const { axe } = window as unknown as { axe: typeof Axe };
    const { violations } = await axe.run(document, { resultTypes: ["violations"], runOnly });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id} at ${node.target.join(" ")}: ${node.failureSummary?.replace(/\s+/g, " ") ?? ""}`),
    );
  }, onlyRules);
}
