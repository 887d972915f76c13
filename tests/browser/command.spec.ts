// The page and the `cairn` command are built for different machines, and must say the same.
import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { expect, ROOT, test } from "./harness";
import { Frame } from "./pages/frame";
import { presetSettings } from "./pages/records";
import { EACH_GAME, openShown, shownRecord } from "./pages/shown-games";

interface Hint {
  text: string;
}

function commandsHints(record: string[]): Hint[] {
  const command = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug/cairn");
  return JSON.parse(execFileSync(command, ["hint", "-", "--json"], { input: record.join("\n"), encoding: "utf8" })) as Hint[];
}

for (const game of EACH_GAME) {
  test(`the hints of ${game} are those that the command prints`, async ({ page }) => {
    await presetSettings(page, { pace: "instant" });
    await openShown(page, game, 0.5);
    await new Frame(page).button("Hint").click();
    const [cards, hints] = [page.locator(".hint-card"), commandsHints(shownRecord(game, 0.5))];
    await expect(cards).toHaveCount(3);
    for (const [place, { text }] of hints.entries()) {
      const parts = await cards.nth(place).locator("> *").allInnerTexts();
      for (const part of parts) expect(text).toContain(part.replace(/[\u2068\u2069]/g, ""));
    }
    expect(hints).toHaveLength(3);
  });
}
