import type { Page } from "@playwright/test";
import { axeViolations, expect, test } from "./harness";
import { Frame } from "./pages/frame";
import { GlenMoreTable } from "./pages/glen-more";
import { alert, EXAMPLE, exampleAfter, FIRST_TURN, Library, movesOnTable, saves, sharedLink } from "./pages/library";
import { newRecord, openRecord, presetSettings, sample } from "./pages/records";

const SETTINGS = { pace: "instant", freeGains: false };
const FIRST_TAKE = EXAMPLE.moves[FIRST_TURN];

test.beforeEach(({ page }) => presetSettings(page, SETTINGS));

async function follow(page: Page, link: string): Promise<void> {
  await page.goto(link);
  await page.waitForURL(/#\/game\//);
  await expect(new Frame(page).root).toBeVisible();
}

/** A computer's moves vary from run to run, so this copes with whatever tile is next. */
async function playAnyTurn(page: Page): Promise<void> {
  await new Frame(page).waitFor("decision");
  await new GlenMoreTable(page).playPlainTurn();
}

test("two people and a computer play Glen More by link", async ({ page, otherDevice }) => {
  const friend = await otherDevice();
  await presetSettings(friend, SETTINGS);
  await openRecord(page, newRecord("glen-more", ["human Ailsa", "easy", "human Jörg"], "seed 1"));
  await playAnyTurn(page);
  const first = await sharedLink(page);

  await follow(friend, first.replace("#", "?utm_source=chat#") + ".");
  await expect(friend.getByText("Jörg to play")).toBeVisible();
  expect((await new Frame(friend).log()).join()).toMatch(/Ailsa.*Computer 2|Computer 2.*Ailsa/);
  await playAnyTurn(friend);
  const reply = await sharedLink(friend);
  const moves = await movesOnTable(friend);
  expect(reply).not.toContain("utm_source");

  for (const link of [reply, reply, first]) {
    await follow(page, link);
    await expect(alert(page, "an earlier state of this game")).toHaveCount(link === first ? 1 : 0);
    expect(await movesOnTable(page)).toEqual(moves);
    expect(Object.keys(await saves(page))).toHaveLength(1);
  }
});

test("a link that diverges is kept beside the saved game, and says so", async ({ page }) => {
  const table = new GlenMoreTable(page);
  await openRecord(page, [exampleAfter(FIRST_TURN)]);
  await table.play(FIRST_TAKE);
  const link = await sharedLink(page);
  await new Frame(page).button("Undo").click();
  await table.play("take field-0 1,0");
  const own = await saves(page);

  await follow(page, link);
  await expect(alert(page, "other moves than your saved game")).toBeVisible();
  expect((await movesOnTable(page)).slice(FIRST_TURN)).toEqual([FIRST_TAKE]);
  expect(await saves(page)).toMatchObject(own);
  await new Library(page).show();
  await expect(new Library(page).rows).toHaveText([/Variant/, /^(?!.*Variant)/]);
});

test("a link to Moai asks for my seat once", async ({ page, otherDevice }) => {
  const [mine, friend] = [new Frame(page), await otherDevice()];
  const theirs = new Frame(friend);
  await presetSettings(friend, SETTINGS);
  await openRecord(page, newRecord("moai", ["human Moana", "human Rua"], "seed 1"));
  await mine.button("I am Moana").click();
  await mine.playHint();
  await mine.button("Send a link instead").click();
  const link = await page.getByLabel("Link to this game").inputValue();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("group", { name: "Hand" })).toHaveCount(0);
  await mine.button("I am Moana").click();

  await follow(friend, link);
  await expect(friend.getByText("Which seat is yours?")).toBeVisible();
  await theirs.button("I am Rua").click();
  await theirs.waitFor("decision");
  await friend.reload();
  await theirs.playHint();
  await follow(page, await sharedLink(friend));
  await expect(mine.root).toHaveAttribute("data-upcoming", /decision|elsewhere/);
  expect(Object.values(await saves(page))).toEqual([expect.stringContaining('"seat":1')]);
  expect(await sharedLink(page)).not.toBe(link);
});

test("a link is read as people paste it, and refused if cut, altered or oversized", async ({ page, site }) => {
  const library = new Library(page);
  const fragment = sample("formats/links-1.txt").split(/\s/)[1];
  const altered = fragment.slice(0, 50) + (fragment[50] === "a" ? "b" : "a") + fragment.slice(51);
  for (const [broken, cause] of [
    [fragment.slice(0, -1), "cut short"],
    [altered, "changed on its way"],
    [fragment.replace("cairn1", "cairn2"), "needs updating"],
    [fragment.repeat(500), "far longer"],
    ["top", "no game here"],
  ]) {
    await page.goto(`./#${broken}`);
    await expect(alert(page, cause)).toBeVisible();
  }
  expect(await saves(page)).toEqual({});

  await library.show();
  await library.paste(`> Well played (<${site.url}%23${fragment.replace(/.{60}/g, "$&\n> ")}>). Again?`);
  await new Frame(page).waitFor("over");
  await follow(page, `./#${fragment.slice(0, 70)}%20${fragment.slice(70)}`);
  expect(await movesOnTable(page)).toEqual(EXAMPLE.moves);
  expect(Object.keys(await saves(page))).toHaveLength(1);
});

test("a link leaves by the clipboard, the share sheet or a QR code", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  // Chromium on Linux has no share sheet.
  await page.addInitScript(() => (navigator.share = (data) => Promise.resolve(sessionStorage.setItem("shared", data?.url ?? ""))));
  await openRecord(page, [exampleAfter(FIRST_TURN)]);
  const [link, frame] = [await sharedLink(page), new Frame(page)];
  await frame.button("Share").click();
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  expect(await axeViolations(page)).toEqual([]);
  await frame.button("Share…").click();
  expect(await page.evaluate(() => sessionStorage.getItem("shared"))).toBe(link);

  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await frame.button("Copy link").click();
  await expect.poll(copied).toBe(link);
  await page.evaluate(async () => {
    await navigator.clipboard.writeText("");
    Object.assign(navigator.clipboard, { writeText: undefined });
  });
  await frame.button("Copy link").click();
  await expect.poll(copied, "copied without the clipboard API, as over plain HTTP").toBe(link);
});
