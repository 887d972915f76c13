import { axeViolations, expect, SIZES, test } from "./harness";
import { Frame } from "./pages/frame";
import { alert, EXAMPLE, exampleAfter, FIRST_TURN, Library, movesOnTable, saves } from "./pages/library";
import { downloadedBy, parseRecord, presetSettings, sample } from "./pages/records";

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
  expect(record).toBe(exampleAfter(FIRST_TURN));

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
  expect(await movesOnTable(page)).toEqual(parseRecord(record).moves);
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
  await expect(alert(page, "2 games added")).toBeVisible();
  const backup = await downloadedBy(library.button("Export a backup").first());

  const tablet = await otherDevice();
  const other = new Library(tablet);
  await other.show();
  await other.choose({ "own.cairn": sample("games/moai/5-5-players.cairn"), "cut.json": backup.slice(0, 300) });
  await expect(alert(tablet, "cut short or damaged")).toBeVisible();
  const own = await saves(tablet);
  for (const report of ["2 games added, 0 brought up to date, 0 already", "0 games added, 0 brought up to date, 2 already"]) {
    await other.choose({ "backup.json": backup });
    await expect(alert(tablet, report)).toBeVisible();
    expect(await saves(tablet)).toEqual({ ...own, ...(await saves(page)) });
  }
});

test("an unfinished record with secrets is downloaded only after a warning", async ({ page }) => {
  const library = new Library(page);
  await library.show();
  await library.choose({ "released.json": BACKUP });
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

test("statistics count results by level, and mark an assisted game", async ({ page }) => {
  const [library, frame] = [new Library(page), new Frame(page)];
  const header = "cairn 1\ngame glen-more\nseat human Ailsa\nseat easy";
  await library.show();
  await library.choose({ "won.cairn": EXAMPLE.upTo(Infinity, header) });
  await frame.waitFor("over");
  await library.show();
  await library.choose({ "lost.cairn": sample("formats/record-1-glen-more.cairn") });
  await frame.handOver(3, "medium");

  await page.goto("./#/stats");
  const cells = (row: string) => page.getByRole("row", { name: row }).getByRole("cell");
  await expect(cells("Easy")).toHaveText(["1", "1 (100%)", "46"]);
  await expect(cells("Hard")).toHaveText([/^1\s*1 assisted$/, "0 (0%)", "1"]);
  await expect(cells("3 players")).toHaveText([/^1\s*1 assisted$/, "0 (0%)", "1"]);
  await expect(page.getByRole("listitem")).toHaveText([/^46\s*Ailsa\s*2 players/, /^1\s*Ailsa Assisted\s*3 players/]);
});

for (const [colorScheme, locale] of [["light", "fr"], ["dark", "de"]] as const) {
  test(`a full library and its statistics are accessible on a phone: ${colorScheme}, ${locale}`, async ({ otherDevice }) => {
    const page = await otherDevice({ colorScheme, locale, viewport: SIZES.phone });
    const longNames = sample("games/moai/5-5-players.cairn").replace(/human Moana/, `human ${"W".repeat(40)}`);
    const damaged = BACKUP.replace("Sunday", "Monday").replace('"saves": {', '"saves": {"cairn.save.2.0": "",');
    const files = [longNames, damaged, BACKUP].map((text) => ({ name: "f", mimeType: "", buffer: Buffer.from(text) }));
    await page.goto("./#/library");
    await page.locator("input[type=file]").setInputFiles(files);
    await expect(page.locator(".unopened")).toHaveCount(2);
    for (const [route, content] of [["library", ".saved"], ["stats", ".stats"]]) {
      await page.goto(`./#/${route}`);
      await expect(page.locator(content).first()).toBeVisible();
      expect(await axeViolations(page)).toEqual([]);
      expect(await page.getByRole("main").evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(0);
    }
  });
}
