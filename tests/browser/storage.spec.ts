// What a browser can do to its storage, done for real.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium, type Page } from "@playwright/test";
import { expect, test } from "./harness";
import { wholeChromiumOptions } from "./harness/chromium";
import { Frame } from "./pages/frame";
import { GlenMoreTable } from "./pages/glen-more";
import { alert, EXAMPLE, exampleAfter, fillStorage, FIRST_TURN, Library, movesOnTable, saves, setShareSheet, sharedBy } from "./pages/library";
import { downloadedBy, openRecord, parseRecord, presetSettings, sample } from "./pages/records";

test.use({ serviceWorkers: "allow" });

const FIRST_TAKE = EXAMPLE.moves[FIRST_TURN];

test.beforeEach(({ page }) => presetSettings(page, { pace: "instant", freeGains: false }));

async function secondTab(page: Page): Promise<Page> {
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await new Frame(tab).waitFor("decision");
  return tab;
}

function poseAsSafari(isInstalled: boolean): void {
  Object.defineProperties(navigator, { vendor: { value: "Apple Computer, Inc." }, standalone: { value: isInstalled } });
}

test("with storage blocked, the game goes on and can be taken along", async ({ site, faults }, info) => {
  const profile = info.outputPath("profile");
  mkdirSync(join(profile, "Default"), { recursive: true });
  const blockSiteData = { profile: { default_content_setting_values: { cookies: 2 } } };
  writeFileSync(join(profile, "Default/Preferences"), JSON.stringify(blockSiteData));
  const context = await chromium.launchPersistentContext(profile, { ...wholeChromiumOptions(), baseURL: site.url });
  await faults.watch(context);
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const [page] = context.pages();
  await openRecord(page, [exampleAfter(FIRST_TURN)]);
  await expect(page.evaluate(() => localStorage.length)).rejects.toThrow("SecurityError");

  await new GlenMoreTable(page).play(FIRST_TAKE);
  const banner = alert(page, "not being saved: the browser blocks storage");
  const record = await downloadedBy(banner.getByRole("button", { name: "Download" }));
  expect(parseRecord(record).moves).toContain(FIRST_TAKE);
  await banner.getByRole("button", { name: "Copy link" }).click();
  await expect(page.getByText("The link was copied.")).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());

  await new Library(page).show();
  await expect(alert(page, "One game is not being saved")).toBeVisible();
  const questions: string[] = [];
  page.on("dialog", (dialog) => {
    questions.push(dialog.type());
    void dialog.accept();
  });
  await page.reload();
  expect(questions).toEqual(["beforeunload"]);
  await page.goto(link);
  await page.getByRole("button", { name: "We are all here" }).click();
  expect(await movesOnTable(page)).toContain(FIRST_TAKE);
  await context.close();
});

test("with storage full, nothing is evicted, and deleting a game makes room", async ({ page }) => {
  const library = new Library(page);
  await openRecord(page, [sample("formats/record-1-moai.cairn")]);
  await library.show();
  const before = await saves(page);
  await page.evaluate(fillStorage);
  await openRecord(page, [exampleAfter(FIRST_TURN)]);
  const turn = EXAMPLE.moves.slice(FIRST_TURN, EXAMPLE.before(/^end/) + 1);
  for (const move of turn) await new GlenMoreTable(page).play(move);
  await expect(alert(page, "not being saved: storage is full")).toBeVisible();
  expect(await saves(page)).toEqual(before);

  await library.show();
  await expect(alert(page, "One game is not being saved")).toBeVisible();
  await library.button("Delete Moai").click();
  await expect(alert(page, "not being saved")).toBeHidden();
  await page.reload();
  await library.row("Benoît to move").getByRole("link").click();
  expect((await movesOnTable(page)).slice(FIRST_TURN, FIRST_TURN + turn.length)).toEqual(turn);
  expect(await page.evaluate(() => localStorage.getItem("neighbour")?.length)).toBeGreaterThan(4_000_000);
});

for (const occasion of ["time passes", "the page is hidden"]) {
  test(`saving resumes without a move when there is room and ${occasion}`, async ({ page }) => {
    await page.clock.install();
    await new Library(page).show();
    await page.evaluate(fillStorage);
    await openRecord(page, [exampleAfter(FIRST_TURN)]);
    await expect(alert(page, "storage is full")).toBeVisible();
    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 5000));
    expect(await saves(page)).toEqual({});
    await page.evaluate(() => localStorage.removeItem("neighbour"));
    if (occasion === "time passes") await page.clock.runFor(3000);
    else await page.evaluate(() => dispatchEvent(new Event("pagehide")));
    expect(Object.keys(await saves(page))).toHaveLength(1);
    await expect(alert(page, "storage is full")).toBeHidden();
  });
}

test("damaged and later saves are kept, and spare the others", async ({ page }) => {
  const library = new Library(page);
  await openRecord(page, [sample("formats/record-1-moai.cairn")]);
  await openRecord(page, [exampleAfter(Infinity)]);
  await library.show();
  const key = "cairn.save.1.0000000000000001";
  const cut = (await saves(page))[key].split(".").slice(0, 8).join(".").slice(0, -2);
  const broken = { [key]: cut, "cairn.save.1.00000000000000ff": "\u0000{", "cairn.save.3.00000000000000ee": "{}" };
  await page.evaluate((values) => void Object.assign(localStorage, values), broken);

  await page.goto("./#/game/00000000000000ee");
  await expect(page.getByText("Saved by a later Cairn")).toBeVisible();
  await page.goto("./#/game/123");
  await expect(alert(page, "not saved in this browser")).toBeVisible();
  await library.show();
  await expect(library.rows).toHaveText([/No move/, /a later Cairn/, /Damaged save of Glen More/, /Moana/]);
  const damaged = library.row("Damaged save of Glen More");
  expect(await downloadedBy(damaged.getByRole("button", { name: "Download as it is" }))).toBe(cut);
  await library.button("Open up to the last good move").click();
  await expect(alert(page, "the moves that could be read")).toBeVisible();
  expect((await movesOnTable(page)).slice(0, 48)).toEqual(EXAMPLE.moves.slice(0, 48));
  expect(await saves(page)).toMatchObject(broken);
});

test("an idle tab follows, and leaves the computer's turn to the other", async ({ page }) => {
  await openRecord(page, [exampleAfter(FIRST_TURN).replace("human Benoît", "random")]);
  const idle = await secondTab(page);
  const [table, other] = [new GlenMoreTable(page), new GlenMoreTable(idle)];
  const start = await table.position();
  await table.play(FIRST_TAKE);
  await expect.poll(() => other.position()).not.toEqual(start);
  await new Frame(idle).button("Undo").click();
  await expect.poll(() => table.position()).toEqual(start);

  await table.play(FIRST_TAKE);
  await table.play("end");
  await expect(table.takeableTiles.first()).toBeVisible();
  await new Frame(page).waitFor("decision");
  const moves = await movesOnTable(page);
  expect(moves.filter((move) => move === "end").length).toBeGreaterThan(1);
  expect(await movesOnTable(idle)).toEqual(moves);
  expect(Object.keys(await saves(page))).toHaveLength(1);
});

test("when two tabs move at once, both games are kept", async ({ page }) => {
  await openRecord(page, [exampleAfter(FIRST_TURN)]);
  const late = await secondTab(page);
  await new GlenMoreTable(late).chainTile("field-0").click();
  // The dialog stops this tab, so that it moves before it hears of the other's move.
  const stopped = late.waitForEvent("dialog");
  const moved = new GlenMoreTable(late).cell("1,0").evaluate((cell) => {
    window.alert();
    cell.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  });
  const dialog = await stopped;
  await new GlenMoreTable(page).play(FIRST_TAKE);
  await dialog.accept();
  await moved;

  await expect.poll(async () => Object.keys(await saves(page)).length).toBe(2);
  const notices = () => Promise.all([page, late].map((tab) => alert(tab, "Both versions are in the library").count()));
  await expect.poll(notices).toContain(1);
  for (const [tab, move] of [[page, FIRST_TAKE], [late, "take field-0 1,0"]] as const) {
    await tab.reload();
    expect((await movesOnTable(tab)).slice(FIRST_TURN)).toEqual([move]);
  }
});

test("a browser that may clear its storage says so once", async ({ page, otherDevice }) => {
  const library = new Library(page);
  await page.clock.install();
  await openRecord(page, [exampleAfter(FIRST_TURN)]);
  await library.show();
  expect(await page.evaluate(() => navigator.storage.persisted())).toBe(false);
  await expect(alert(page, "may clear saved games")).toBeVisible();
  await page.clock.runFor(10_000);
  await page.reload();
  await expect(library.rows).toHaveCount(1);
  await page.evaluate(() => navigator.storage.persist());
  await expect(page.getByRole("alert")).toHaveCount(0);

  const ipad = await otherDevice();
  await ipad.addInitScript(poseAsSafari, false);
  await openRecord(ipad, [exampleAfter(FIRST_TURN)]);
  await alert(ipad, "after a week").getByRole("button", { name: "OK" }).click();
  await ipad.reload();
  await new Frame(ipad).waitFor("decision");
  await expect(ipad.getByRole("alert")).toHaveCount(0);
});

test("of two banners at a table the graver one shows, and the other once that is closed", async ({ page }) => {
  await page.addInitScript(poseAsSafari, false);
  await new Library(page).show();
  await page.evaluate(fillStorage);
  await openRecord(page, [exampleAfter(FIRST_TURN)]);
  const [full, week] = [alert(page, "storage is full"), alert(page, "after a week")];
  await expect(full).toHaveCSS("opacity", "1");
  await expect(week).toHaveCSS("opacity", "0");
  await week.getByRole("button", { name: "OK" }).focus();
  await expect(week).toHaveCSS("opacity", "1");
  await full.getByRole("button", { name: "Close" }).focus();
  await full.getByRole("button", { name: "Close" }).click();
  await expect(full).toHaveCount(0);
  await expect(week).toHaveCSS("opacity", "1");
});

test("Firefox’s question about storage comes only after a button that explains it", async ({ otherDevice }) => {
  const page = await otherDevice({ userAgent: "Mozilla/5.0 Gecko/20100101 Firefox/140.0" });
  await page.addInitScript(() => {
    navigator.storage.persist = () => Promise.resolve(Boolean((document.body.dataset.asked = "yes")));
  });
  await openRecord(page, [exampleAfter(FIRST_TURN)]);
  await new Library(page).show();
  const notice = alert(page, "It will ask you");
  await expect(notice).toBeVisible();
  await expect(page.locator("[data-asked]")).toHaveCount(0);
  await notice.getByRole("button", { name: "Keep my games" }).click();
  await expect(page.getByText("The browser keeps your games")).toBeVisible();
  await expect(notice).toBeHidden();
});

test("games move from Safari into the installed app, which shares files instead of downloading", async ({ otherDevice }) => {
  const [safari, app] = [await otherDevice({ permissions: ["clipboard-read", "clipboard-write"] }), await otherDevice()];
  await safari.addInitScript(poseAsSafari, false);
  await app.addInitScript(poseAsSafari, true);
  await setShareSheet(app, "shares");
  await openRecord(safari, [exampleAfter(FIRST_TURN)]);
  await safari.getByRole("button", { name: "Move to the Home Screen" }).click();
  await expect(safari.getByRole("dialog")).toContainText("starts there with an empty library");
  await safari.getByRole("button", { name: "Copy my games" }).click();
  await expect(safari.getByText("Your games were copied")).toBeVisible();
  const copied = await safari.evaluate(() => navigator.clipboard.readText());

  const library = new Library(app);
  await app.goto("./");
  await app.getByRole("link", { name: "Bring my games" }).click();
  await library.paste(copied);
  await library.takeBackup();
  await expect(alert(app, "1 game added")).toBeVisible();
  expect(await saves(app)).toEqual(await saves(safari));
  expect(await sharedBy(library.button("Export a backup").first())).toMatch(/^cairn-backup-[\d-]+\.json\n{/);
  expect(await sharedBy(library.button("Download Glen More"))).toContain(".cairn\ncairn 1\n");
});
