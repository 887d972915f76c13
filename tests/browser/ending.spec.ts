// The final sheet, and what the rivals say. Which line fits which occasion is tested in Rust.
import type { Locator, Page } from "@playwright/test";
import { axeViolations, expect, test } from "./harness";
import { Frame } from "./pages/frame";
import { Example, GlenMoreTable } from "./pages/glen-more";
import { Installed } from "./pages/installed";
import { MoaiTable } from "./pages/moai";
import { openRecord, parseRecord, presetSettings, sample } from "./pages/records";
import { resize, SCREENS, sizeName } from "./pages/screens";
import { Study } from "./pages/study";

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

const example = new Example("1-2-players");
const AGAINST_TOCK = "cairn 1\ngame glen-more\nseat human Ailsa\nseat easy Tock (rung 4)\nid 2";
const remark = (page: Page): Locator => page.locator(".top-remark");

test("one sheet has the result, the rival's word, the review's findings and the ways on", async ({ page }) => {
  const [frame, table] = [new Frame(page), new GlenMoreTable(page)];
  const reviewed = await new Study(page).countReviewed();
  await table.useSettings({ freeGains: false, name: "Ailsa" });
  await table.open(example.upTo(example.moves.lastIndexOf("end"), AGAINST_TOCK));
  await table.endTurn.tap();
  await table.passScoring();
  await expect(frame.finalSheet).toContainText("You win, and not a minute late.");
  expect(await reviewed(), "nobody has said whose game it is").toBe(0);
  await frame.button("Did you play?").tap();
  await frame.button("I played as Ailsa").tap();

  const findings = frame.finalSheet.locator(".takeaway");
  const room = await frame.finalSheet.locator(".takeaways").boundingBox();
  await expect(findings).toHaveText([/Done well/, /To learn.*Better: /], { timeout: 120_000 });
  expect((await frame.finalSheet.locator(".takeaways").boundingBox())?.height).toBe(room?.height);
  await page.reload();
  await expect(findings).toHaveCount(2);
  expect(await reviewed(), "the review is kept").toBe(0);
  expect(await axeViolations(page)).toEqual([]);
  const wanted = [page.getByRole("heading", { name: /wins/ }), findings.last(), frame.button("Review"), frame.again, page.locator(".next-game")];
  for (const screen of SCREENS) {
    await resize(page, screen);
    for (const part of wanted) await expect(part, sizeName(screen)).toBeInViewport({ ratio: 0.98 });
  }
  await findings.last().tap();
  await expect(new Study(page).played).toContainText(/inaccuracy|mistake|blunder/i);
});

test("a game that ends again after an undo shows its result again", async ({ page }) => {
  const [frame, table] = [new Frame(page), new MoaiTable(page)];
  const { header, moves } = parseRecord(sample("games/shown/moai.cairn"));
  await presetSettings(page, { pace: "instant" });
  await openRecord(page, [...header, ...moves]);
  await frame.seeTable();
  await expect(table.finalScoring).toBeHidden();
  await frame.button("Undo").tap();
  await frame.button("Take it back").tap();
  await frame.button("Redo").tap();
  await expect(table.finalScoring.getByRole("heading")).toContainText("wins");
  await expect(frame.again).toBeInViewport();
});

test("a rival greets once, and not at all when told to be quiet", async ({ page }) => {
  await presetSettings(page, { pace: "instant", name: "Ailsa" });
  await page.goto("./");
  const frame = await new Installed(page).startGame();
  await expect(remark(page)).toContainText(/Pip.*(It’s starting|Ooh, tiles)/);
  await expect(frame.status).toHaveText("Ailsa to play");
  await page.reload();
  await frame.waitFor("decision");
  await expect(remark(page)).toBeEmpty();

  await frame.choose("Settings");
  await page.getByRole("switch", { name: /^Rivals speak/ }).tap();
  await page.goto("./#/");
  await new Installed(page).startGame("Moai");
  await expect(remark(page)).toBeEmpty();
});

test("a rival has its word on a scoring once that is shown, and not again after an undo", async ({ page }) => {
  const [frame, table] = [new Frame(page), new GlenMoreTable(page)];
  const word = /finest hour|Well timed/;
  await table.useSettings({});
  await table.open(`${AGAINST_TOCK}\nseed 7`);
  await table.allowQuickTaps();
  for (;;) {
    await expect(table.dialog.or(table.panel.getByRole("heading", { name: /^Choose|^Sell/ })).first()).toBeVisible();
    if (await table.dialog.isVisible()) break;
    await table.playPlainTurn();
  }
  await expect(remark(page)).not.toContainText(word);
  await table.passScoring();
  await expect(remark(page)).toContainText(word);
  await frame.waitFor("decision");
  await frame.button("Undo").tap();
  await frame.button("Take it back").tap();
  await table.endTurn.tap();
  await expect(table.dialog).toHaveAccessibleName("Scoring 1");
  await table.passScoring();
  await frame.waitFor("decision");
  expect(await remark(page).textContent()).toBe("");
});
