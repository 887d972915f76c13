// What a learner is told on a phone: the turns that mattered, reasons, habits, and keeping one's place.
import type { Locator } from "@playwright/test";
import { axeViolations, expect, test } from "./harness";
import { GlenMoreTable } from "./pages/glen-more";
import { Library } from "./pages/library";
import { presetSettings } from "./pages/records";
import { Study } from "./pages/study";

test.use({ viewport: { width: 390, height: 664 }, hasTouch: true });

async function expectInView(locator: Locator): Promise<void> {
  await expect(locator).toBeInViewport({ ratio: 0.95 });
}

test("a review leads with the turns that mattered, each sets played beside better, and a reload keeps the place", async ({ page }) => {
  const study = new Study(page);
  // Against a strong rival its lapses cost enough to make a habit.
  await study.openGame("glen-more/1-2-players", undefined, "hard");
  await study.button("Review").tap();
  await study.waitForReview();
  const highlights = page.locator(".report-highlight");
  await expect(study.report.getByRole("heading")).toHaveText(["Done well", "The 3 turns that mattered"]);
  await expect(highlights).toHaveCount(4);
  await page.reload();

  await highlights.nth(1).tap();
  await expect(study.played.getByRole("columnheader")).toHaveText(["This one", "The best"]);
  await expectInView(study.played);
  expect(await axeViolations(page)).toEqual([]);

  await test.step("what the coach sees coming is laid out on the table", async () => {
    await expect(async () => {
      if (!(await study.button("Show how").isVisible())) await study.button("One turn on").tap();
      await expect(study.button("Show how")).toBeVisible({ timeout: 1500 });
    }).toPass();
    const prize = /likely to take (.+?)\./.exec(await study.played.innerText())?.[1] ?? "?";
    await study.button("Show how").tap();
    await expect(page.locator(".turn-card", { hasText: "Foreseen" })).toContainText(prize);
  });

  await test.step("a solution is set beside the turn that was played", async () => {
    await study.button("Review").tap();
    await study.button(/^Learn from your mistakes/).tap();
    await study.button("Skip this one").tap();
    await page.reload();
    await expect(study.status).toContainText("Mistake 2 of");
    await study.button("Show the solution").tap();
    await expect(page.getByRole("columnheader")).toHaveText(["This one", "Yours"]);
  });

  await test.step("the statistics name a habit, and lead to its puzzles", async () => {
    await page.goto("./#/library");
    await new Library(page).claim("Ailsa");
    await page.goto("./#/stats");
    await expect(page.locator(".stats-habit")).toContainText(/To work on: .*In the game that you have reviewed, \d+ errors/);
    await page.getByRole("link", { name: "Puzzles on this" }).tap();
    await expect(study.button("Show the solution")).toBeVisible();
  });
});

test("a last turn's explanation stays in view, and Back and Next keep to the guide's advice", async ({ page }) => {
  const study = new Study(page);
  await presetSettings(page, { pace: "instant" });
  await page.goto("./#/puzzle/glen-more/last-turn");
  await study.button("Show the solution").tap();
  await page.locator(".stage-table").tap({ position: { x: 5, y: 5 } });
  await expectInView(page.getByText(/^Ends in a win/));
  await expect(new GlenMoreTable(page).dialog).toHaveCount(0);
  const puzzle = page.url();
  await page.getByRole("link", { name: "Analyse" }).tap();
  await expect(study.graph).toBeVisible();
  await study.button("Back").tap();
  await expect(page).toHaveURL(puzzle);

  await page.goto("./#/guide/moai");
  await page.locator(".guide-claim", { hasText: "Do not overbid" }).getByRole("link").tap();
  await study.button("Show the solution").tap();
  const first = page.url();
  await study.button("Next puzzle").tap();
  await expect(study.button("Show the solution")).toBeVisible();
  expect([page.url() === first, page.url().endsWith("/all-in")]).toEqual([false, true]);
  await study.button("Back").tap();
  await expect(page.getByRole("heading", { name: "Do not overbid" })).toBeVisible();
});

test("a puzzle that no longer holds opens from its link, and is not counted", async ({ page }) => {
  const study = new Study(page);
  await page.goto("./#/puzzle/moai/33e5119c");
  await expect(study.status).toHaveText("An unrated puzzle");
  await study.button("Show the solution").tap();
  await expect(page.getByText("no clearly best answer")).toBeVisible();
  await page.goto("./#/puzzles");
  await expect(page.getByRole("region", { name: "Moai" })).toContainText(/\d+ puzzles\./);
  await expect(page.getByRole("region", { name: "Moai" })).not.toContainText("first try");
});

test("showing all secrets turns the workers over on the island", async ({ page }) => {
  const study = new Study(page);
  await study.openGame("moai/1-2-players");
  await study.button("Review").tap();
  await study.graph.tap();
  const faces = (): Promise<string> => page.locator(".moai-sea [data-face]").evaluateAll((all) => all.map((it) => it.getAttribute("data-face")).join());
  await expect(study.best.first()).toBeVisible();
  const hidden = await faces();
  await page.getByRole("switch", { name: "Show all secrets" }).tap();
  await expect.poll(faces).not.toEqual(hidden);
  await page.getByRole("switch", { name: "Show all secrets" }).tap();
  await expect.poll(faces).toEqual(hidden);
});
