// The journal on the page: what is rated, what is asked, and what outlasts a save. Its rules are tested in Rust.
import type { Page } from "@playwright/test";
import { axeViolations, expect, test } from "./harness";
import { Frame } from "./pages/frame";
import { GlenMoreTable } from "./pages/glen-more";
import { alert, EXAMPLE, fillStorage, Library } from "./pages/library";
import { downloadedBy, openRecord, presetSettings, sample } from "./pages/records";
import { resize, SCREENS, sizeName } from "./pages/screens";
import { Study } from "./pages/study";

test.use({ viewport: { width: 390, height: 664 }, hasTouch: true });

const verdict = (page: Page) => page.locator(".dock-note");
const latest = (page: Page) => page.locator(".stats-results:not(.stats-best) li");

/** Opens the page on all that version 1.0 stored of two wins, with games 3 and 4 at their last move. */
async function upgrade(page: Page, route: string): Promise<void> {
  await page.addInitScript((stored) => {
    if (location.protocol === "http:" && localStorage.length === 0) Object.assign(localStorage, JSON.parse(stored));
  }, sample("formats/storage-1.json"));
  await page.goto(`./#/${route}`);
}

async function resign(page: Page): Promise<void> {
  const frame = new Frame(page);
  await frame.waitFor("decision");
  await frame.choose("Resign");
  await frame.button("Resign").click();
  await frame.playOut();
}

test("what version 1.0 stored is a career, which undoing and deleting do not change", async ({ page, context }) => {
  const [frame, library] = [new Frame(page), new Library(page)];
  await upgrade(page, "stats");
  await expect(latest(page)).toHaveText([/Unrated: its deal is known/, /Rated$/]);
  await expect(page.getByText("41% in the one game")).toBeVisible();
  const tab = await context.newPage();
  await tab.goto(page.url());

  await page.goto("./#/game/0000000000000004");
  await new GlenMoreTable(page).play("end");
  await frame.playOut();
  await expect(verdict(page)).toHaveText("Rated game 2 of the 8 that give you a rating.");
  await expect(latest(tab)).toHaveCount(3);
  await frame.button("Undo").click();
  await expect(page.getByRole("dialog")).toContainText("result stays as it is");
  await frame.button("Take it back").click();
  await resign(page);
  await expect(verdict(page)).toContainText("first ending stands");
  await library.show();
  await library.button("Delete Glen More").first().click();
  await tab.reload();
  await expect(latest(tab)).toHaveText([/^46\s*Place 1 of 2.*Rated$/, /Unrated/, /Rated$/]);

  await page.goto("./#/analysis/0000000000000001/10");
  await frame.button("All turns").click();
  await expect(new Study(page).variations.getByRole("button")).toHaveCount(1);
  await page.goto("./#/settings");
  await expect(page.getByLabel("Your name")).toHaveValue("Ailsa");
});

test("a rating shows after eight games, and a result can be struck out or all started afresh", async ({ page }) => {
  const frame = new Frame(page);
  await upgrade(page, "");
  await page.getByRole("region", { name: "Glen More" }).getByRole("button", { name: "Play the computer" }).click();
  for (let game = 2; game <= 9; game++) {
    await resign(page);
    await expect(verdict(page)).toHaveText(game < 8 ? /^Rated game/ : game === 8 ? /^Your first rating: \d+$/ : /^Your rating( stays|: \d+ \(−)/);
    await page.getByRole("button", { name: /^Next: / }).click();
  }
  await frame.waitFor("decision");
  await page.goto("./#/stats");
  await expect(page.getByRole("img", { name: /Your rating from game to game/ })).toBeVisible();
  expect(await axeViolations(page)).toEqual([]);
  await latest(page).first().getByRole("button").click();
  await frame.button("Strike out").click();
  await expect(page.locator(".rating-figure")).toContainText("after 8 rated games");
  await frame.button("Start my rating afresh").click();
  await frame.button("Start afresh").click();
  await page.reload();
  await expect(page.getByText("after 8 more rated games")).toBeVisible();
  await expect(latest(page).first()).toContainText("Struck out");
});

test("a first hint asks, and a rematch or a guest's game says why it is unrated", async ({ page }) => {
  const frame = new Frame(page);
  await upgrade(page, "new/glen-more");
  await frame.button("Start").click();
  await frame.waitFor("decision");
  await frame.button("Hint").click();
  await frame.button("Cancel").click();
  await frame.button("Menu").click();
  await expect(page.getByText("This game counts for your rating.")).toBeVisible();
  await page.keyboard.press("Escape");
  await frame.button("Hint").click();
  await frame.button("Show the hint").click();
  await frame.acceptHint();
  await frame.waitFor("decision");
  await frame.button("Hint").click();
  await frame.acceptHint();
  await resign(page);
  await expect(verdict(page)).toHaveText("Unrated: a hint was shown.");
  await frame.again.click();
  await resign(page);
  await expect(verdict(page)).toContainText("its deal is known");

  await page.goto("./#/new/glen-more");
  await page.getByLabel("Name of seat 1").fill("Ben");
  await expect(page.getByText(/Ben.* is a guest of .*Ailsa/)).toBeVisible();
  await frame.button("Start").click();
  await resign(page);
  await expect(verdict(page)).toContainText("not in your statistics");
  await page.goto("./#/settings");
  await expect(page.getByLabel("Your name")).toHaveValue("Ailsa");
});

test("a friend's record and a friend's backup are not my career", async ({ page, otherDevice, site }) => {
  const [frame, library] = [new Frame(page), new Library(page)];
  await presetSettings(page, { pace: "instant", freeGains: false, name: "Ben" });
  await openRecord(page, [EXAMPLE.upTo(EXAMPLE.moves.lastIndexOf("end"), "cairn 1\ngame glen-more\nseat human Ailsa\nseat easy")]);
  await new GlenMoreTable(page).play("end");
  await frame.playOut();
  await frame.button("Did you play?").click();
  await frame.button("Nobody").click();
  await expect(verdict(page)).toHaveCount(0);

  const friend = await otherDevice({ baseURL: site.url });
  await upgrade(friend, "library");
  const backup = await downloadedBy(new Library(friend).button("Export a backup").first());
  await library.show();
  await library.choose({ "backup.json": backup });
  await expect(page.getByRole("dialog")).toContainText(/made by .?Ailsa.?, and holds 4 games/);
  await library.takeBackup("someone else's");
  await expect(alert(page, "rating are untouched")).toBeVisible();
  await page.goto("./#/stats");
  await page.reload();
  await expect(page.getByText("Finish a game")).toBeVisible();

  await library.show();
  await library.choose({ "backup.json": backup });
  await library.takeBackup();
  await expect(alert(page, "2 results, 1 puzzle tried and 2 variations")).toBeVisible();
});

test("with storage full, a puzzle is not shown as kept until deleting a game makes room", async ({ page }) => {
  await upgrade(page, "library");
  await expect(page.getByText("Recently deleted")).toBeVisible();
  await page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("cairn.deleted.")).forEach((key) => localStorage.removeItem(key)));
  await page.evaluate(fillStorage);
  await page.goto("./#/puzzle/moai");
  await new Study(page).button("Show the solution").click();
  await expect(alert(page, "are not saved: storage is full")).toBeVisible();
  await new Library(page).show();
  await new Library(page).button("Delete Glen More").first().click();
  await expect(alert(page, "are not saved")).toBeHidden();
  await expect(page.getByRole("status").getByText("Kept only until you close this page")).toBeAttached();
  await page.goto("./#/puzzles");
  await page.reload();
  await expect(page.getByRole("region", { name: "Moai" })).toContainText("first try: 0 of 1");
});

for (const game of ["glen-more", "moai"]) {
  test(`a rated result of ${game} and its buttons fit every screen`, async ({ page }) => {
    await upgrade(page, `new/${game}`);
    await new Frame(page).button("Start").click();
    await resign(page);
    for (const language of ["en", "de", "fr"]) {
      await page.evaluate((settings) => localStorage.setItem("cairn.settings.1", settings), JSON.stringify({ pace: "instant", language }));
      await page.reload();
      await expect(page.locator("html")).toHaveAttribute("lang", language);
      await expect(verdict(page)).toContainText("8");
      for (const screen of SCREENS) {
        await resize(page, screen);
        const overflowing = await page
          .locator(".dock.over, .dock.over .button")
          .evaluateAll((boxes) => boxes.filter((box) => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight).map((box) => box.textContent));
        expect.soft(overflowing, `${language} ${sizeName(screen)}`).toEqual([]);
      }
    }
  });
}
