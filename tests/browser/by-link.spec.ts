// Two devices hand a game to and fro by link.
import type { Page } from "@playwright/test";
import { expect, test } from "./harness";
import { Frame } from "./pages/frame";
import { GlenMoreTable } from "./pages/glen-more";
import { alert, Library, saves, setShareSheet, sharedBy } from "./pages/library";
import { openRecord, parseRecord, presetSettings, sample } from "./pages/records";

const people = ["Ailsa", "Benoît"];
const [me, friend] = people;
const GAMES = [
  { game: "glen-more", title: "Glen More", ending: 25 },
  { game: "moai", title: "Moai", ending: 8 },
];

async function prepare(page: Page): Promise<Frame> {
  await presetSettings(page, { pace: "instant" });
  await setShareSheet(page, "shares");
  return new Frame(page);
}

async function follow(page: Page, link: string): Promise<void> {
  await page.goto(link);
  await page.waitForURL(/#\/game\//);
  await expect(new Frame(page).root).toBeVisible();
}

/** Plays hints until nobody here is to move, and tells whether the game is over. */
async function playOwnTurns(page: Page): Promise<boolean> {
  const frame = new Frame(page);
  for (;;) {
    await expect(async () => {
      if (await page.getByRole("dialog").isVisible()) await page.keyboard.press("Escape");
      expect(await frame.root.getAttribute("data-upcoming")).toMatch(/decision|curtain|elsewhere|over/);
      await expect(page.getByRole("dialog")).toBeHidden({ timeout: 100 });
    }).toPass({ intervals: [100], timeout: 60_000 });
    const upcoming = await frame.root.getAttribute("data-upcoming");
    if (upcoming === "elsewhere" || upcoming === "over") return upcoming === "over";
    // One curtain follows a change of seats.
    await (upcoming === "curtain" ? frame.button(`I am ${me}`).click() : frame.playHint());
  }
}

async function expectAtHome(page: Page, badge: string): Promise<void> {
  await page.goto("./#/");
  const card = page.getByRole("region", { name: badge === "Your turn" ? "Your turn (1)" : "Continue" }).getByRole("link");
  await expect(card).toContainText(badge);
  await card.click();
}

for (const { game, title, ending } of GAMES) {
  test(`${title} is set up with a friend elsewhere, and goes to and fro`, async ({ page, otherDevice }) => {
    const away = await otherDevice();
    const [mine, theirs] = [await prepare(page), await prepare(away)];
    await page.goto(`./#/new/${game}`);
    await page.getByLabel("Name of seat 1").fill(me);
    await page.getByLabel("Who plays seat 2").selectOption("Friend elsewhere");
    await mine.button("Start").click();
    await playOwnTurns(page);
    await expect(mine.button("Hint")).toBeDisabled();
    await expectAtHome(page, "Not sent yet");
    const first = await sharedBy(mine.button("Send the link"));
    await expect(mine.button("Send again")).toBeVisible();
    await expectAtHome(page, "Waiting for Player 2");

    await follow(away, `${first.replace("#", "?utm_source=chat#")}.`);
    await theirs.button("I am Player 2").click();
    await theirs.waitFor("decision");
    expect((await theirs.log()).join()).toContain(me);
    await away.reload();
    await expectAtHome(away, "Your turn");
    await theirs.choose("Seats");
    await away.getByLabel("Name of seat 2").fill(friend);
    await away.keyboard.press("Escape");
    await playOwnTurns(away);
    const reply = await sharedBy(theirs.button("Send the link"));
    expect(reply).not.toContain("utm_source");

    for (const link of [reply, reply, first]) {
      await follow(page, link);
      await mine.waitFor("decision");
      await expect(alert(page, "an earlier state of this game")).toHaveCount(link === first ? 1 : 0);
    }
    await new Library(page).show();
    await expect(page.getByRole("region", { name: "Your turn" }).getByRole("listitem")).toContainText([friend]);
    expect(Object.values(await saves(page))).toEqual([expect.stringContaining('"seat":1')]);
  });

  test(`${title} ends by link, and each device counts its own result`, async ({ page, otherDevice }) => {
    const devices = [page, await otherDevice()];
    const frames = [await prepare(devices[0]), await prepare(devices[1])];
    const { header, moves } = parseRecord(sample(`games/${game}/1-2-players.cairn`));
    await openRecord(page, [...header, "seed 1", ...moves.slice(0, -ending)]);
    await frames[0].handOver(2, "friend");

    for (let turn = 0, isOver = false; !isOver; turn++) {
      const [sender, receiver] = [turn % 2, 1 - (turn % 2)];
      isOver = await playOwnTurns(devices[sender]);
      await follow(devices[receiver], await sharedBy(frames[sender].button("Send the link")));
      if (turn === 0) await frames[1].button(`I am ${friend}`).click();
    }
    for (const [seat, device] of devices.entries()) {
      await frames[seat].playOut();
      // The first device has the game from a file, so it asks whose result this is.
      for (const answer of seat === 0 ? ["Did you play?", `I played as ${me}`] : []) await frames[0].button(answer).click();
      const save = Object.values(await saves(device))[0];
      const points = /"points":\[(-?\d+),(-?\d+)/.exec(save)?.[seat + 1];
      await device.goto("./#/stats");
      const result = new RegExp(`^${String(points)}\\s*Place`);
      await expect(device.getByRole("listitem"), "among the best scores and the latest games").toHaveText([result, result]);
    }
  });
}

test("a turn counts as sent by the clipboard or from the library, but not if the share sheet is closed", async ({ page, context }) => {
  const [frame, library] = [await prepare(page), new Library(page)];
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await setShareSheet(page, "is closed");
  await page.goto("./#/new/glen-more");
  await page.getByRole("radio", { name: "3" }).check();
  await page.getByLabel("Who plays seat 3").selectOption("Friend elsewhere");
  await frame.button("Start").click();
  await frame.waitFor("decision");
  await new GlenMoreTable(page).playPlainTurn();
  await frame.waitFor("elsewhere");
  await frame.button("Undo").click();
  await expect(page.locator(".notice")).toContainText("a move stands");
  await frame.button("Send the link").click();
  await library.show();
  await expect(page.getByRole("region", { name: "Not sent yet" })).toContainText("Player 3 to move");

  await setShareSheet(page, "is missing");
  await page.reload();
  await library.button("Send Glen More").click();
  await expect(page.getByRole("region", { name: "Waiting for friends" })).toContainText("Waiting for Player 3");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain("#cairn1");
});
