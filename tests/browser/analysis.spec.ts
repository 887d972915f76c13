// The analysis board, the review on it, and learning from one's mistakes.
import { axeViolations, expect, test } from "./harness";
import { Frame } from "./pages/frame";
import { GlenMoreTable } from "./pages/glen-more";
import { Library } from "./pages/library";
import { newRecord, openRecord, presetSettings } from "./pages/records";
import { resize, SCREENS, sizeName } from "./pages/screens";
import { EACH_GAME, openShown } from "./pages/shown-games";
import { Study } from "./pages/study";

test("a review is kept, its errors are drawn on the table, and they are set again", async ({ page }) => {
  const study = new Study(page);
  const reviewed = await study.countReviewed();
  await study.openGame("glen-more/1-2-players");
  await study.button("Review").click();
  await study.waitForReview();
  const [report, figures] = [await study.report.innerText(), await study.report.getByRole("table").innerText()];
  expect(await reviewed()).toBeGreaterThan(30);
  expect(await axeViolations(page)).toEqual([]);

  await test.step("it is not made twice", async () => {
    await page.reload();
    await study.button("Review").click();
    await expect(study.report).toHaveText(report, { useInnerText: true });
    expect(await reviewed()).toBe(0);
  });

  await test.step("an error stands beside a better turn", async () => {
    await study.report.getByRole("button", { name: /Show the next/, disabled: false }).first().click();
    await expect(study.played).toContainText(/inaccuracy|mistake|blunder/i);
    const chances = await Promise.all([study.played, study.best.first()].map((card) => card.locator(".turn-chance").innerText()));
    const [played, best] = chances.map((text) => Number(/\d+/.exec(text)?.[0]));
    expect(best).toBeGreaterThan(played);
    await expect(page.locator(".gm-chain .mark")).toHaveCount(4);
    expect(await axeViolations(page)).toEqual([]);
  });

  await test.step("a suggestion is shown in its mover's territory, whoever is next", async () => {
    await study.button("To the start").click();
    await expect(study.status).toContainText("Turn 1");
    await study.best.first().click();
    await expect(study.tried).toContainText("%");
    await expect(page.locator(".gm-strip[data-moving]")).toHaveAttribute("data-seat", "2");
    await expect(page.locator(".gm-strip[aria-pressed=true]")).toHaveAttribute("data-seat", "1");
    await new GlenMoreTable(page).takeableTiles.first().click();
    await expect(page.locator(".gm-strip[aria-pressed=true]")).toHaveAttribute("data-seat", "2");
    await study.button("Delete this variation").click();
  });

  await test.step("a mistake is set until its solution is asked for", async () => {
    await study.button("Review").click();
    const mattered = await study.report.locator(".report-highlight", { hasText: "%" }).first().innerText();
    await study.button(/^Learn from your mistakes/).click();
    await expect(page.locator(".exercise-headline")).toContainText(new RegExp(`${/Turn \d+/.exec(mattered)?.[0] ?? "?"}\\b`, "i"));
    await expect(study.status).toContainText("Mistake 1 of");
    const table = new GlenMoreTable(page);
    const before = await table.position();
    await study.button("Show the solution").click();
    await expect(page.getByText("Here is the solution")).toBeVisible();
    await expect.poll(() => table.position()).not.toEqual(before);
    await study.button("Back").click();
  });

  // A game that arrived finished counts once its player has claimed it.
  await page.goto("./#/library");
  await new Library(page).claim("Ailsa");
  await page.goto("./#/stats");
  await expect(page.getByText(`${/\d+%/.exec(figures)?.[0] ?? "?"} in the one game`)).toBeVisible();
});

test("a variation is rated, kept with its game and shared, and the library does not grow", async ({ page, context, otherDevice }) => {
  const [study, frame] = [new Study(page), new Frame(page)];
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await study.openGame("glen-more/1-2-players", (moves) => moves.indexOf("end", 20) + 1);
  await frame.choose("History");
  await frame.button("To the start").click();
  await frame.button("Analyse").click();
  await expect(page.getByText("marks it as assisted")).toBeVisible();
  await study.button("Analyse").click();
  await expect(study.status).toContainText("Turn 1");
  await page.keyboard.press("ArrowRight");
  await expect(study.status).toContainText("Turn 2");

  const table = new GlenMoreTable(page);
  await table.takeableTiles.last().click();
  await table.openCells.first().click();
  await table.endTurn.click();
  await expect(study.tried).toContainText("%");
  const [tried, position] = [await study.tried.innerText(), await table.position()];
  await study.button("Share this position").click();
  const friend = await otherDevice();
  await friend.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(new Study(friend).tried).toHaveText(tried, { useInnerText: true });
  expect(await new GlenMoreTable(friend).position()).toEqual(position);

  await study.button("Back to the game").click();
  await page.reload();
  await expect(study.status).toContainText("Turn 2");
  await study.variations.getByRole("button").click();
  await expect(study.tried).toHaveText(tried, { useInnerText: true });
  await study.button("Delete this variation").click();
  await expect(study.variations).toHaveCount(0);
  await study.graph.click({ position: { x: 1, y: 20 } });
  await expect(study.status).toContainText("Turn 1");
  await page.goto("./#/library");
  await expect(page.getByRole("listitem")).toHaveText([/assisted/i]);
});

test("an unfinished game of Moai is seen through one's own eyes alone", async ({ page }) => {
  const [study, frame] = [new Study(page), new Frame(page)];
  await presetSettings(page, { pace: "instant" });
  await openRecord(page, newRecord("moai", ["easy", "human", "easy"], "seed 1"));
  await frame.playHint();
  await frame.waitFor("decision");
  await frame.choose("History");
  await frame.button("To the start").click();
  await frame.button("Analyse").click();
  await expect(study.played).toBeVisible();
  await expect(page.locator(".turn-row")).toHaveText([/Player 2/]);
  const island = await page.locator(".moai-clans").innerHTML();
  await study.best.last().click();
  await expect(study.tried).toContainText("%");
  expect(await page.locator(".moai-clans").innerHTML()).toEqual(island);
  await expect(page.locator(".moai-tray")).toHaveAttribute("data-viewer", "2");
  await expect(page.getByRole("switch").or(study.button("Share this position"))).toHaveCount(0);
});

test("a finished game of Moai follows each mover, and shows every secret", async ({ page }) => {
  const study = new Study(page);
  await study.openGame("moai/1-2-players");
  await study.button("Review").click();
  await expect(page.locator(".moai-tray")).toHaveAttribute("data-viewer", "1");
  await study.button("One turn on").click();
  await expect(page.locator(".moai-tray")).toHaveAttribute("data-viewer", "2");
  await expect(page.locator(".moai-tray .mark").first(), "the bids are marked on the hand").toBeVisible();
  await page.getByRole("switch", { name: "Show all secrets" }).click();
  await expect(page.locator(".secrets")).toHaveText([/Hand.*Sealed bid|Hand.*Reserve/, /Hand.*Reserve/]);
  await study.graph.click();
  await expect(study.status).toContainText(/Round [3-9]/);
  await expect(study.best.first()).toBeVisible();
});

test("an address that names no game says why", async ({ page }) => {
  await page.goto("./#/analysis/cairn1abc/12");
  await expect(page.getByRole("alert")).toContainText(/link/);
});

for (const game of EACH_GAME) {
  test(`the board of ${game} has room for its report, and for its prompt, at every size`, async ({ page }) => {
    const study = new Study(page);
    await presetSettings(page, { pace: "instant" });
    await openShown(page, game, 1);
    await study.button("Review").click();
    await expect(study.report.getByRole("table")).toBeVisible();
    const hidden = (box: Element): number[] => [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight];
    for (const screen of SCREENS) {
      await resize(page, screen);
      expect.soft((await study.report.evaluate(hidden))[0], `the report at ${sizeName(screen)}`).toBe(0);
    }
    await study.button("Try a move").click();
    for (const screen of SCREENS) {
      await resize(page, screen);
      expect.soft(await page.locator(".gm, .moai").evaluate(hidden), `the table at ${sizeName(screen)}`).toEqual([0, 0]);
      const prompt = await page.locator(".gm-desk, .moai-ask").boundingBox();
      expect.soft(prompt?.width, `the prompt at ${sizeName(screen)}`).toBeGreaterThan(200);
    }
  });
}
