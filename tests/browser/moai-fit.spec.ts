// Moai's table fits every screen, holds still, and changes little of the page.
import type { Locator, Page } from "@playwright/test";
import { expect, test } from "./harness";
import { Coach } from "./pages/coach";
import { Frame } from "./pages/frame";
import { crowded, hungry, latePlacing, MoaiTable, openedMoai, opening, sickness, thronged, twoClans } from "./pages/moai";
import { misfits } from "./pages/moai-layout";
import { parseRecord, sample } from "./pages/records";
import { painted, resize, SCREENS, slowTap } from "./pages/screens";

const PHONE = { width: 390, height: 664 };

async function expectToFitEverywhere(page: Page, state: string): Promise<void> {
  for (const screen of SCREENS) {
    await resize(page, screen);
    expect.soft(await misfits(page, screen.target), `${state} at ${JSON.stringify(screen)}`).toEqual([]);
  }
}

/** A finger that stays down for 100 ms where the control was when it landed. */
async function touch(page: Page, control: Locator): Promise<void> {
  await control.tap({ trial: true });
  const box = await control.boundingBox();
  if (!box) throw new Error("the control is not on screen");
  const screen = await page.context().newCDPSession(page);
  await slowTap(screen, { x: box.x + box.width / 2, y: box.y + box.height / 2 });
  await screen.detach();
}

test.use({ hasTouch: true });

for (const locale of ["en-GB", "fr-FR", "de-DE"]) {
  test.describe(locale, () => {
    test.use({ locale });

    test("late five-player positions fit every screen, also under a hint", async ({ page }) => {
      const table = await openedMoai(page, crowded());
      await expectToFitEverywhere(page, "a crowded island");
      await openedMoai(page, thronged());
      await page.locator(".top-hint").click();
      await expect(table.root.locator("[data-advised]")).toHaveCount(1);
      await expectToFitEverywhere(page, "a hint");
      await openedMoai(page, hungry());
      await expectToFitEverywhere(page, "hunger");
      const { record, card } = sickness();
      await openedMoai(page, record);
      await table.control(`card ${card}`).click();
      await expectToFitEverywhere(page, "a sickness's targets");
    });

    test("the tutorial fits every screen", async ({ page }) => {
      await page.goto("./#/learn/moai");
      await new MoaiTable(page).settle();
      await expectToFitEverywhere(page, "the tutorial");
    });
  });
}

test("eight spaces abreast are whole targets", async ({ page }) => {
  await openedMoai(page, ["cairn 2", "game moai", "seat human Ailsa", "seat human Benoît", "set forest-spaces 8", "set volcano-spaces 8", "seed 1"]);
  await page.locator(".banner.note button").last().click();
  await expectToFitEverywhere(page, "eight spaces");
});

test("the tutorial is finished on a phone, on an island that fits and never moves, and leads to a new game", async ({ page }) => {
  test.slow();
  await page.setViewportSize(PHONE);
  const coach = await Coach.open(page, "moai");
  const island = page.locator(".moai-sea");
  const before = await island.boundingBox();
  const titles = await coach.obeyUntil("You know how to play", async (title) => {
    await resize(page, PHONE);
    expect(await misfits(page, 44), title).toEqual([]);
    expect(await island.boundingBox(), title).toEqual(before);
    if (title !== "Send out a farmer") return;
    const ring = (space: string) => page.locator(`[data-tap="space ${space}"]`).evaluate((it) => getComputedStyle(it, "::before").boxShadow);
    expect(await ring("field"), "the coach's mark").toContain("rgb(138, 43, 226) 0px 0px 0px 4px");
    expect([await ring("forest3"), await ring("forest4")], "with wood, and without").toEqual([expect.stringContaining("rgb"), "none"]);
  });
  expect(titles).toHaveLength(18);
  await resize(page, SCREENS[0]);
  await page.getByRole("button", { name: "Rules" }).click();
  await page.getByText("The game in brief").click();
  await expect(page.getByText(/You start with 5 cards/), "the lesson's own numbers").toBeVisible();
  await page.keyboard.press("Escape");
  await coach.button("New game").click();
  await expect(page).toHaveURL(/#\/game\//);
  await expect(page.locator("main")).not.toContainText("Moana");
});

test("no step of a round, no curtain and no history moves a space", async ({ page }) => {
  const { header, moves } = parseRecord(sample("games/moai/1-2-players.cairn"));
  const places = async (): Promise<string[]> => {
    const all: string[] = [];
    for (const screen of [SCREENS[0], SCREENS[2], SCREENS[5], SCREENS[7]]) {
      await resize(page, screen);
      all.push(await page.locator(".moai-space").evaluateAll((spaces) => JSON.stringify(spaces.map((space) => space.getBoundingClientRect()))));
    }
    return all;
  };
  let first: string[] | undefined;
  for (const verb of ["bid", "choose", "place", "carve", "lose", "withdraw", "birth"]) {
    await openedMoai(page, [...header, ...moves.slice(0, moves.findIndex((move) => move.startsWith(verb)))]);
    first ??= await places();
    expect(await places(), verb).toEqual(first);
  }
  await page.reload();
  expect(await new MoaiTable(page).settle()).toBe("curtain");
  expect(await places(), "curtain").toEqual(first);
  await new Frame(page).choose("History");
  expect(await places(), "history").toEqual(first);
});

for (const screen of [SCREENS[0], SCREENS[5], SCREENS[8], SCREENS[9]]) {
  test(`a slow touch places a worker on every open space, at ${String(screen.width)}x${String(screen.height)}`, async ({ page }) => {
    await page.setViewportSize(screen);
    // Among people, nothing follows a placement, so one Undo takes it back.
    const table = await openedMoai(page, latePlacing());
    const taps = await table.openSpaces.evaluateAll((spaces) => spaces.map((space) => space.getAttribute("data-tap") ?? ""));
    expect(taps.length).toBeGreaterThan(5);
    for (const tap of taps) {
      const workers = async (): Promise<string> => ((await table.control(tap).getAttribute("aria-label")) ?? "").replace(/a face-\w+ (worker|\d)/g, "one").replace(/ Enough.*/, "");
      const before = await workers();
      await touch(page, table.control(tap));
      await new Frame(page).waitFor("curtain");
      expect(await workers(), tap).not.toBe(before);
      await table.undo();
      await expect.poll(workers).toBe(before);
    }
  });
}

test("a double tap loses one farmer, and the food bar agrees with the prompt", async ({ page }) => {
  await page.setViewportSize(PHONE);
  const table = await openedMoai(page, hungry());
  const lacking = async (): Promise<number> => Number(/\d+/.exec(await table.prompt.getByRole("heading").innerText())?.[0]);
  const before = await lacking();
  expect(before).toBeGreaterThan(1);
  const farmer = await table.root.locator("[data-tap^=lose][data-tap$=field]").first().boundingBox();
  if (!farmer) throw new Error("there is no farmer to lose");
  for (let taps = 0; taps < 2; taps += 1) await page.touchscreen.tap(farmer.x + 20, farmer.y + 20);
  await resize(page, PHONE);
  expect(await lacking()).toBe(before - 1);
  await expect(page.locator("[data-spot=food]")).toHaveAccessibleName(new RegExp(`\\b${String(before - 1)} short$`));
});

test("text of twice the size is not cut, and forced colours keep the marks", async ({ page }) => {
  const browser = await page.context().newCDPSession(page);
  await browser.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  await page.emulateMedia({ forcedColors: "active" });
  const table = await openedMoai(page, latePlacing());
  await expect(table.prompt.getByRole("heading")).toHaveCSS("font-size", /^(2[89]|3\d)/);
  for (const screen of [SCREENS[0], SCREENS[2], SCREENS[5], SCREENS[7]]) {
    await resize(page, screen);
    expect.soft(await misfits(page, screen.target, true), JSON.stringify(screen)).toEqual([]);
  }
  await expect(table.openSpaces.first()).not.toHaveCSS("box-shadow", "none");
  await expect(table.root.locator(".moai-stack[aria-pressed=true]")).toHaveCSS("border-top-width", "4px");
});

test("a tap adds and removes only a few elements", async ({ page }) => {
  await page.setViewportSize(PHONE);
  const table = await openedMoai(page, latePlacing(), "slow");
  const churn = async (control: Locator): Promise<number> => {
    const count = await table.root.evaluateHandle((root) => {
      const counted = { elements: 0 };
      const size = (node: Node): number => (node instanceof Element ? 1 + node.querySelectorAll("*").length : 0);
      const observer = new MutationObserver((changes) => {
        for (const node of changes.flatMap((change) => [...change.addedNodes, ...change.removedNodes])) counted.elements += size(node);
      });
      observer.observe(root, { childList: true, subtree: true });
      root.addEventListener("click", () => requestAnimationFrame(() => { observer.disconnect(); }));
      return counted;
    });
    await control.click();
    await resize(page, PHONE);
    return (await count.jsonValue()).elements;
  };
  expect(await churn(table.root.locator("[data-tap^=reserve].is-open").first())).toBe(0);
  // A worker comes, the choice "Queue several" goes, and the curtain falls.
  const placing = await churn(table.control("space forest1"));
  expect(placing).toBeLessThanOrEqual(15);
  await openedMoai(page, hungry(), "slow");
  expect(await churn(table.root.locator("[data-tap^=lose]").first())).toBeLessThanOrEqual(12);
});

test("the curtain's buttons are never under the finger that brought it down", async ({ page }) => {
  await page.setViewportSize(SCREENS[6]);
  const [table, frame] = [await openedMoai(page, twoClans(opening("1"))), new Frame(page)];
  const expectClearOf = async (control: Locator): Promise<void> => {
    await control.tap({ trial: true });
    const box = await control.boundingBox();
    if (!box) throw new Error("the control is not on screen");
    await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height - 4);
    await frame.waitFor("curtain");
    await painted(page);
    const buttons = (await page.locator(".curtain .dock-actions").boundingBox()) ?? box;
    expect(Math.abs(buttons.y + buttons.height / 2 - (box.y + box.height - 4))).toBeGreaterThan(buttons.height / 2 + 8);
  };
  await expectClearOf(table.control("bid"));
  await table.takeDevice();
  await frame.button("Undo").tap();
  await expectClearOf(frame.button("Take it back"));
});
