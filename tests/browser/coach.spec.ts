// The worker, and what is built on it: computer players and hints.
import type { Page } from "@playwright/test";
import { expect, test } from "./harness";
import { Frame } from "./pages/frame";
import { GlenMoreTable } from "./pages/glen-more";
import { newRecord, openRecord, presetSettings } from "./pages/records";
import { EACH_GAME, type Game, openShown } from "./pages/shown-games";

async function quickGame(page: Page, game: Game): Promise<Frame> {
  const frame = new Frame(page);
  await presetSettings(page, { pace: "instant" });
  await openRecord(page, newRecord(game, ["human", "easy"], "seed 1"));
  await frame.waitFor("decision");
  return frame;
}

async function takeAnyTile(table: GlenMoreTable): Promise<void> {
  await table.takeableTiles.last().click();
  await table.openCells.first().click();
}

for (const game of EACH_GAME) {
  test(`a hint in ${game} offers three turns with their chances, and can be played`, async ({ page }) => {
    const frame = await quickGame(page, game);
    const before = await frame.log();
    await frame.button("Hint").click();
    await expect(frame.hints).toHaveCount(3);
    await expect(frame.hints).toContainText([/\d+% to win/, /\d+% to win/, /\d+% to win/]);
    await frame.hints.nth(1).click();
    await expect(frame.hints.nth(1)).toHaveAttribute("aria-pressed", "true");
    await expect(page.locator("[data-advised]").first()).toBeVisible();
    await frame.acceptHint();
    await frame.waitFor("decision");
    expect(await frame.log()).not.toEqual(before);
    await page.goto("./#/library");
    await expect(page.getByRole("listitem")).toContainText(/assisted/i);
  });
}

test("a phone shows a hint's reason, and its contrast after a tap", async ({ page }) => {
  await openShown(page, "glen-more", 0.8);
  await new Frame(page).button("Hint").click();
  const contrast = page.locator(".turn-contrast:visible");
  await expect(contrast).toContainText("Points at once");
  await page.setViewportSize({ width: 360, height: 640 });
  await expect(contrast).toHaveCount(0);
  await page.locator(".hint-card:visible").click();
  await expect(contrast).toBeInViewport({ ratio: 1 });
});

// An endless animation draws every frame, which drains a tablet and holds up each tap.
for (const game of EACH_GAME) {
  test(`${game}'s table comes to rest while a hint is followed`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion: "no-preference" });
    await openShown(page, game, 0.8);
    await new Frame(page).button("Hint").click();
    for (let tap = 0; tap < 2; tap++) {
      await expect(page.locator("[data-advised]").first()).toBeVisible();
      await expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0);
      await page.locator("[data-advised]").first().click();
    }
    await expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0);
  });
}

test("an undo ends the computer's thought", async ({ page }) => {
  // Holds each request back until the test lets it go.
  await page.addInitScript(() => {
    const send = Object.getOwnPropertyDescriptor(Worker.prototype, "postMessage")?.value as (text: string) => void;
    Worker.prototype.postMessage = function (this: Worker, text: string) {
      const end = this.terminate.bind(this);
      this.terminate = () => {
        document.body.dataset.worker = "ended";
        end();
      };
      addEventListener("release", send.bind(this, text), { once: true });
      document.body.dataset.worker = "asked";
    };
  });
  const [table, frame] = [new GlenMoreTable(page), await quickGame(page, "glen-more")];
  await takeAnyTile(table);
  const taken = await table.position();
  await table.endTurn.click();
  await expect(page.locator("body")).toHaveAttribute("data-worker", "asked");
  await frame.button("Undo").click();
  await frame.button("Take it back").click();
  await page.evaluate(() => dispatchEvent(new Event("release")));
  await expect(page.locator("body")).toHaveAttribute("data-worker", "ended");
  await frame.waitFor("decision");
  expect(await table.position()).toEqual(taken);
  await expect(page.getByRole("alert")).toBeHidden();

  await table.endTurn.click();
  await frame.waitFor("busy");
  await page.reload();
  await expect(page.locator("body")).toHaveAttribute("data-worker", "asked");
});

test("a game's weights load only with that game", async ({ page, site }) => {
  const frame = await quickGame(page, "moai");
  await frame.button("Hint").click();
  await expect(frame.button("Play it")).toBeEnabled();
  expect([...new Set(site.requests.map((path) => /weights\/(.*)/.exec(path)?.[1]).filter(Boolean))]).toEqual(["moai.bin"]);
});

test.describe("with a worker that cannot start", () => {
  test.use({ serviceWorkers: "block" });

  test("the game says so and goes on", async ({ page, context, faults }) => {
    faults.allow(/worker|Failed to load/i);
    await context.route("**/*worker*.wasm", (route) => route.abort());
    const [table, frame] = [new GlenMoreTable(page), await quickGame(page, "glen-more")];
    await takeAnyTile(table);
    await table.endTurn.click();
    await expect(page.getByRole("alert")).toContainText("could not think in the background");
    await frame.waitFor("decision");
    expect((await frame.log()).join()).toContain("Computer 2");
  });

  test("a hint that fails does not mark the game as assisted", async ({ page, context, faults }) => {
    faults.allow(/worker|Failed to (load|fetch)/i);
    await context.route("**/weights/*", (route) => route.abort());
    await (await quickGame(page, "glen-more")).button("Hint").click();
    await expect(page.getByText("The coach could not be started")).toBeVisible();
    await page.goto("./#/library");
    await expect(page.getByRole("listitem")).toContainText("Glen More");
    await expect(page.getByRole("listitem")).not.toContainText(/assisted/i);
  });
});
