// What the frame promises around any table: one tap is one action, secrets keep, nothing resizes.
import type { Locator, Page } from "@playwright/test";
import { expect, test } from "./harness";
import { Frame } from "./pages/frame";
import { Example, GlenMoreTable } from "./pages/glen-more";
import { MoaiTable, opening, placing, twoClans } from "./pages/moai";
import { newRecord, openRecord, presetSettings } from "./pages/records";
import { EACH_GAME, openShown } from "./pages/shown-games";

const PHONE = { width: 390, height: 664 };

test.use({ hasTouch: true, viewport: PHONE });

/** Uses a control twice in quick succession, by one means. */
const TWICE = {
  async touch(control: Locator): Promise<void> {
    const [x, y] = await middleOf(control);
    await control.page().touchscreen.tap(x, y);
    await control.page().touchscreen.tap(x + 5, y - 5);
  },
  async mouse(control: Locator): Promise<void> {
    const [x, y] = await middleOf(control);
    await control.page().mouse.dblclick(x, y, { delay: 40 });
  },
  async keyboard(control: Locator): Promise<void> {
    await middleOf(control);
    await control.focus();
    await control.page().keyboard.press("Enter", { delay: 60 });
    await control.page().keyboard.press("Enter");
  },
};

/** Waits until an earlier tap can no longer be taken for the first half of a double one. */
async function middleOf(control: Locator): Promise<[number, number]> {
  await expect(control.page().locator(".tap-shield")).toBeHidden();
  const box = await control.boundingBox();
  if (!box) throw new Error("the control is not on screen");
  return [box.x + box.width / 2, box.y + box.height / 2];
}

async function openMoai(page: Page, moves: string[], pace = "instant"): Promise<[MoaiTable, Frame]> {
  const table = new MoaiTable(page);
  await presetSettings(page, { pace });
  await openRecord(page, twoClans(moves));
  await table.takeDevice();
  return [table, new Frame(page)];
}

for (const [means, twice] of Object.entries(TWICE)) {
  test(`a double press by ${means} does not lift the next curtain, or close the sheet that it opened`, async ({ page }) => {
    const [table, frame] = await openMoai(page, opening("1"));
    await twice(table.control("bid"));
    await middleOf(frame.button("I am Benoît"));
    await frame.waitFor("curtain");
    await twice(frame.button("I am Benoît"));
    await twice(frame.button("Menu"));
    await middleOf(page.getByRole("dialog", { name: "Menu" }));
    await expect(frame.status, "no bid was made for him").toHaveText("Benoît to play");
  });

  test(`a double press by ${means} on Undo takes back two moves`, async ({ page }) => {
    const [table, example] = [new GlenMoreTable(page), new Example("1-2-players")];
    const uses = example.moves.findIndex((move, place) => move.startsWith("use") && example.moves[place + 1].startsWith("use"));
    await table.useSettings({ freeGains: false });
    await table.open(example.upTo(uses));
    const before = await table.position();
    for (const move of example.moves.slice(uses, uses + 2)) await table.play(move);
    await twice(new Frame(page).button("Undo"));
    await expect.poll(() => table.position()).toEqual(before);
  });
}

test("a double tap on Skip ahead asks for no hint", async ({ page }) => {
  const frame = new Frame(page);
  await presetSettings(page, { pace: "slow" });
  await openRecord(page, newRecord("glen-more", ["greedy", "human"], "seed 1"));
  await expect(frame.status).toHaveText("Computer 1 to play");
  await TWICE.touch(frame.button("Skip ahead"));
  await frame.waitFor("decision");
  await middleOf(frame.button("Hint"));
  await expect(frame.button("Play it")).toBeHidden();
});

test("handing one's seat to the computer shows no other hand, also after a reload", async ({ page }) => {
  const [table, frame] = await openMoai(page, [...opening("1"), "bid 3"]);
  await expect(frame.status).toHaveText("Benoît to play");
  await frame.handOver(2, "rung-1");
  for (const reload of [false, true]) {
    if (reload) await page.reload();
    await frame.waitFor("curtain");
    await expect(table.root.locator("[data-tap^=raise]:visible")).toHaveCount(0);
    expect((await frame.log()).join("\n")).not.toMatch(/raid/i);
  }
  await frame.button("I am Ailsa").click();
  await frame.waitFor("decision");
  expect((await frame.log()).join("\n"), "her own deal").toMatch(/raid/i);
});

test("after a reload, Undo leaves the other person's queue whole, and nobody is named too early", async ({ page }) => {
  const [table, frame] = await openMoai(page, placing("1"), "fast");
  await table.queue(["place 1 forest1", "place 2 forest1", "place 3 forest2"]);
  await table.takeDevice();
  const named = await frame.status.evaluateHandle((status) => {
    const texts: string[] = [];
    new MutationObserver(() => texts.push(status.textContent)).observe(status, { subtree: true, childList: true, characterData: true });
    return texts;
  });
  await table.play("place 1 volcano6");
  await expect.poll(() => named.jsonValue()).toEqual(["Waiting moves are being played…", "Ailsa to play"]);
  await page.reload();
  await table.takeDevice();
  await frame.button("Undo").click();
  await frame.button("Take it back").click();
  await expect(frame.status).toHaveText("Ailsa to play");
  for (const move of ["place 1 volcano5", "place 2 volcano5"]) await table.play(move);
  await table.settle();
  expect((await frame.log()).filter((line) => /^Benoît places/.test(line))).toHaveLength(3);
});

test("Ctrl+Z works on a Russian layout, not while text is being composed, and the browser keeps its own keys", async ({ page }) => {
  const [table, example] = [new GlenMoreTable(page), new Example("1-2-players")];
  const take = example.before(/^take/);
  await table.useSettings({ freeGains: false });
  await table.open(example.upTo(take));
  const start = await table.position();
  await table.play(example.moves[take]);
  const press = (init: KeyboardEventInit) => page.locator("body").dispatchEvent("keydown", { ctrlKey: true, code: "KeyZ", ...init });
  await press({ key: "z", isComposing: true });
  await press({ key: "w" });
  expect(await table.position()).not.toEqual(start);
  await press({ key: "я" });
  await expect.poll(() => table.position()).toEqual(start);

  const isTaken = (init: Record<string, string | boolean>) =>
    page.evaluate((key) => !document.body.dispatchEvent(new KeyboardEvent("keydown", { ...key, bubbles: true, cancelable: true })), init);
  expect(await isTaken({ key: "y", metaKey: true })).toBe(false);
  await new Frame(page).choose("History");
  for (const held of ["altKey", "metaKey", "ctrlKey", "none"]) expect(await isTaken({ key: "ArrowLeft", [held]: true }), held).toBe(held === "none");
});

for (const game of EACH_GAME) {
  test(`a played hint in ${game} is one undo, and neither it nor the history resizes the table`, async ({ page }) => {
    const frame = new Frame(page);
    await presetSettings(page, { pace: "instant" });
    await openShown(page, game, 0.8);
    const regions = () =>
      page.locator(".frame-table, .frame-table [data-spot]").evaluateAll((all) => all.map((region) => JSON.stringify(region.getBoundingClientRect())));
    const [before, told] = [await regions(), await frame.log()];
    await frame.choose("History");
    expect(await regions()).toEqual(before);
    await frame.button("Close the history").click();
    await frame.button("Hint").click();
    await expect(frame.button("Play it")).toBeEnabled();
    expect(await regions()).toEqual(before);
    await frame.acceptHint();
    await expect(frame.button("Play it")).toBeHidden();
    await frame.button("Undo").click();
    await frame.button("Take it back").click();
    if (game === "moai") await new MoaiTable(page).takeDevice();
    expect(await frame.log()).toEqual(told);
  });
}
