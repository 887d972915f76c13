import type { Page } from "@playwright/test";
import { axeViolations, expect, SIZES, test } from "./harness";
import { Frame } from "./pages/frame";
import { Home } from "./pages/home";
import { alert, EXAMPLE, exampleAfter, FIRST_TURN, Library, saves } from "./pages/library";
import { downloadedBy, openRecord, presetSettings, sample } from "./pages/records";

// Blocking leaves the hourly look for an update without a registration, and a test here skips hours.
test.use({ serviceWorkers: "allow" });

const BACKUP = sample("formats/backup-1.json");

test.beforeEach(({ page }) => presetSettings(page, { pace: "instant", freeGains: false }));

test("games are listed, renamed, downloaded, deleted, brought back and resumed", async ({ page }) => {
  const library = new Library(page);
  await library.show();
  await library.choose({
    "begun.cairn": Buffer.from(`\ufeff${exampleAfter(FIRST_TURN).replace(/\n/g, "\r\n")}`, "utf16le"),
    "over.cairn": sample("games/moai/5-5-players.cairn"),
    "wrong.cairn": `${EXAMPLE.header}\nend`,
    "huge.cairn": "#".repeat(3_000_000),
  });
  await expect(alert(page, "“wrong.cairn” could not be opened: line 5, “end”")).toBeVisible();
  await expect(alert(page, "huge.cairn")).toContainText("larger than 1 MB");
  await expect(page.getByRole("region", { name: "Finished", exact: true })).toContainText(/Moana 20.*Moana won/);
  await expect(page.getByRole("region", { name: "Unfinished" })).toContainText("played, Ailsa to move");

  const title = "<b>Sunday</b>";
  await library.button("Rename Glen More").click();
  await page.keyboard.type(`${title}\n`);
  await page.reload();
  const record = await downloadedBy(library.button(`Download ${title}`));
  expect(record).toBe(exampleAfter(FIRST_TURN).replace("\n", `\n# title: ${title}\n`));

  const before = await saves(page);
  await library.button(`Delete ${title}`).click();
  await library.button("Delete Moai").click();
  await expect(page.getByText("No games yet")).toBeVisible();
  expect(await saves(page)).toEqual({});
  await expect(library.button("Undo")).toBeFocused();
  await library.button("Undo").click();
  await library.button("Undo").click();
  await expect(library.rows).toHaveCount(2);
  expect(await saves(page)).toEqual(before);

  await library.row(title).getByRole("link").click();
  await new Frame(page).button("Share").click();
  expect(await downloadedBy(library.button("Download record"))).toBe(record);
  await page.evaluate(() => localStorage.clear());
  await openRecord(page, [record]);
  await library.show();
  await expect(library.row(title)).toBeVisible();
});

test("a double tap deletes one game, which can be restored on a later visit", async ({ otherDevice }) => {
  const page = await otherDevice({ hasTouch: true, viewport: SIZES.phone });
  const library = new Library(page);
  await library.show();
  await library.choose(Object.fromEntries([1, 2, 3].map((id) => [`${String(id)}.cairn`, `${EXAMPLE.header}\nid ${String(id)}`])));
  await expect(library.rows).toHaveCount(3);
  await page.reload();
  const before = await saves(page);
  const bin = library.button("Delete Glen More").first();
  await bin.tap({ trial: true });
  const { x, y } = (await bin.boundingBox()) ?? { x: 0, y: 0 };
  for (let tap = 0; tap < 2; tap++) await page.touchscreen.tap(x + 20, y + 20);
  await expect(library.rows).toHaveCount(2);

  await page.reload();
  await page.getByText("Recently deleted").tap();
  await library.button("Restore").tap();
  await expect.poll(() => saves(page)).toEqual(before);

  await bin.tap();
  await page.getByText("Recently deleted").tap();
  await library.button("Delete for good").tap();
  await library.button("Delete").tap();
  await expect(library.button("Undo")).toBeHidden();
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("cairn.save.")))).toHaveLength(2);
});

test("a backup too large for the browser shows progress, and says what was stored", async ({ page }) => {
  const library = new Library(page);
  const [value] = Object.values((JSON.parse(BACKUP) as { saves: Record<string, string> }).saves);
  const entries = Array.from({ length: 15_000 }, (_, id) => [`cairn.save.1.${String(id)}`, id === 9999 ? value.replace("Sunday", "Monday") : value]);
  await library.show();
  await library.choose({ "large.json": JSON.stringify({ saves: Object.fromEntries(entries) as unknown, "cairn-backup": 1 }) });
  await library.takeBackup();
  await expect(page.getByRole("progressbar", { name: "Importing the backup" })).toBeVisible();
  const report = alert(page, "found no room");
  await expect(report).toContainText("One more arrived damaged", { timeout: 60_000 });
  const stored = await page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("cairn.save.")).length);
  await expect(report).toContainText(new RegExp(`${String(stored - 1)} games added.* ${String(15_000 - stored)} found no room`));
});

test("a game opens when it is dropped or pasted", async ({ page, context }) => {
  const [library, frame] = [new Library(page), new Frame(page)];
  await library.show();
  const dataTransfer = await page.evaluateHandle((record) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([record], "game.cairn"));
    return transfer;
  }, exampleAfter(FIRST_TURN));
  await page.getByRole("main").dispatchEvent("drop", { dataTransfer });
  await frame.waitFor("decision");

  await page.goto("./#/");
  await expect(page.getByRole("region", { name: "Continue" })).toContainText("Ailsa to move");
  await context.grantPermissions(["clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), sample("formats/record-1-moai.cairn"));
  await page.keyboard.press("ControlOrMeta+v");
  await frame.waitFor("over");

  await library.show();
  await library.paste("Hello");
  await expect(alert(page, "there is no game here")).toBeVisible();
  await expect(page.getByRole("textbox")).toHaveValue("Hello");
});

test("a backup is merged into another library, and again without harm", async ({ page, otherDevice }) => {
  const library = new Library(page);
  await library.show();
  await library.choose({ "released.json": BACKUP });
  await library.takeBackup();
  await expect(alert(page, "2 games added")).toBeVisible();
  const backup = await downloadedBy(library.button("Export a backup").first());

  const tablet = await otherDevice();
  const other = new Library(tablet);
  await other.show();
  await other.choose({ "own.cairn": sample("games/moai/5-5-players.cairn"), "cut.json": backup.slice(0, 300) });
  await expect(alert(tablet, "cut short or damaged")).toBeVisible();
  await other.choose({ "edited.json": sample("games/faults/backup-curly-quotes.json") });
  await expect(alert(tablet, "curly quotation marks")).toBeVisible();
  const own = await saves(tablet);
  for (const report of ["2 games added, 0 brought up to date, 0 already", "0 games added, 0 brought up to date, 2 already"]) {
    await other.choose({ "backup.json": backup });
    if (report.startsWith("2")) await other.takeBackup();
    await expect(alert(tablet, report)).toBeVisible();
    expect(await saves(tablet)).toEqual({ ...own, ...(await saves(page)) });
  }
});

test("an unfinished record with secrets is downloaded only after a warning", async ({ page }) => {
  const library = new Library(page);
  await library.show();
  await library.choose({ "released.json": BACKUP });
  await library.takeBackup();
  await library.button("Download Moai").click();
  await expect(page.getByRole("dialog")).toContainText("shows every secret");
  expect(await downloadedBy(library.button("Download anyway"))).toContain("# Moana to play\nbid");
});

test("a long list shows more on request", async ({ page }) => {
  const library = new Library(page);
  const record = (id: number): [string, string] => [`${String(id)}.cairn`, `${EXAMPLE.header}\nid ${String(id)}`];
  await library.show();
  await library.choose(Object.fromEntries(Array.from({ length: 13 }, (_, id) => record(id))));
  await expect(alert(page, "12.cairn")).toBeVisible();
  await expect(library.rows).toHaveCount(10);
  await library.button("Show more").click();
  await expect(library.rows).toHaveCount(13);
});

test("statistics count only my own games, by level, and mark an assisted game", async ({ page }) => {
  const [library, frame] = [new Library(page), new Frame(page)];
  const header = "cairn 1\ngame glen-more\nseat human Ailsa\nseat easy";
  await library.show();
  await library.choose({ "won.cairn": EXAMPLE.upTo(Infinity, header) });
  await frame.waitFor("over");
  await library.show();
  await library.choose({ "lost.cairn": sample("formats/record-1-glen-more.cairn") });
  await frame.handOver(3, "medium");
  await page.goto("./#/stats");
  await expect(page.getByText("Finish a game")).toBeVisible();

  await library.show();
  for (const left of [2, 1]) {
    await expect(library.row("Not in statistics")).toHaveCount(left);
    await library.claim("Ailsa");
  }
  await library.row("Ailsa won").getByRole("link").click();
  await frame.playOut();
  await frame.choose("History");
  await frame.button("Play on from here").click();
  await expect(page.getByText("This is a new game")).toBeVisible();

  await page.goto("./#/stats");
  const cells = (row: string) => page.getByRole("row", { name: row }).getByRole("cell");
  await expect(cells("Easy")).toHaveText(["1", "1 (100%)", "46"]);
  await expect(cells("Hard")).toHaveText([/^1\s*1 assisted$/, "0 (0%)", "1"]);
  await expect(cells("3 players")).toHaveText([/^1\s*1 assisted$/, "0 (0%)", "1"]);
  await expect(page.locator(".stats-best li")).toHaveText([/^46\s*Place 1 of 2/, /^1\s*Place 2 of 3.*Assisted/]);
});

test("the daily deal follows the calendar, starts once, and is not forgotten by deleting it", async ({ page, context }) => {
  const [library, tab] = [new Library(page), await context.newPage()];
  await context.clock.setFixedTime("2027-01-01T23:59:00");
  for (const home of [page, tab]) await home.goto("./#/");
  const daily = (home: Page) => new Home(home).deal("Glen More");
  await expect(daily(tab)).toBeVisible();
  await context.clock.setFixedTime("2027-01-02T07:00:00");
  await daily(page).click();
  await new Frame(page).withholdName();
  await new Frame(page).waitFor("decision");
  await expect(daily(tab)).toContainText("Resume daily deal");
  await daily(tab).click();
  await expect(tab).toHaveURL(page.url());
  expect(Object.values(await saves(page))).toEqual([expect.stringContaining('"daily":"2027-01-02"')]);
  await tab.close();

  await library.show();
  await expect(library.rows).toHaveText([/^(?!.*Assisted)/]);
  await library.button("Delete Glen More").click();
  await page.goto("./#/");
  await daily(page).click();
  await new Frame(page).waitFor("decision");
  await library.show();
  await expect(library.rows).toHaveText([/Daily deal\s*Assisted/]);
});

test("a daily result is today’s only on its day", async ({ page }) => {
  const library = new Library(page);
  await page.clock.install({ time: "2026-03-01T23:00:00" });
  await library.show();
  await library.choose({ "released.json": BACKUP });
  await library.takeBackup();
  await expect(library.rows).toHaveCount(2);
  await page.goto("./#/");
  await expect(new Home(page).deal("Glen More")).toContainText("1 point");
  await page.clock.fastForward("02:00:00");
  await expect(page.getByRole("button", { name: "Daily deal" })).toHaveCount(2);
  await page.goto("./#/game/0000000000000001");
  await expect(library.button("Share that day’s 1 point")).toBeVisible();
});

test("the settings keep a list of relays, and refuse one that cannot be used", async ({ page }) => {
  await page.goto("./#/settings");
  const field = page.getByLabel("Your own relays");
  await field.fill("ws://127.0.0.1:1, ws://127.0.0.1:2");
  await field.blur();
  await field.fill("<b>relay</b>");
  await field.blur();
  await expect(alert(page, "“<b>relay</b>” cannot be a relay")).toBeVisible();
  await page.reload();
  await expect(field).toHaveValue("ws://127.0.0.1:1\nws://127.0.0.1:2");
});

for (const [colorScheme, locale] of [["light", "fr"], ["dark", "de"]] as const) {
  test(`a full library and its statistics are accessible on a phone: ${colorScheme}, ${locale}`, async ({ otherDevice }) => {
    const page = await otherDevice({ colorScheme, locale, viewport: SIZES.phone });
    const longNames = sample("games/moai/5-5-players.cairn").replace(/human Moana/, `human ${"W".repeat(40)}`);
    const damaged = BACKUP.replace("Sunday", "Monday").replace('"saves": {', '"saves": {"cairn.save.3.0": "",');
    const files = [longNames, damaged, BACKUP].map((text) => ({ name: "f", mimeType: "", buffer: Buffer.from(text) }));
    await page.goto("./#/library");
    await page.locator("input[type=file]").setInputFiles(files);
    for (const count of [2, 4]) {
      await new Library(page).takeBackup();
      await expect(page.locator(".saved").nth(count)).toBeVisible();
    }
    await expect(page.locator(".unopened")).toHaveCount(2);
    for (const [route, content] of [["library", ".saved"], ["stats", ".stats"]]) {
      await page.goto(`./#/${route}`);
      await expect(page.locator(content).first()).toBeVisible();
      expect(await axeViolations(page)).toEqual([]);
      expect(await page.getByRole("main").evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(0);
    }
  });
}
