// What the Glen More table does within a turn.
import type { Locator, Page } from "@playwright/test";
import { axeViolations, expect, test } from "./harness";
import { Example, GlenMoreTable } from "./pages/glen-more";
import { openShown, shownRecord } from "./pages/shown-games";
import { expectMainButtonInSight } from "./pages/sheets";

const fair = new Example("full-fair");
/** Ailsa has 16 tiles, Loch Ness, a movement point, and the large fair at -2,0 to activate. */
const AT_THE_FAIR = fair.before(/^use \S+( \S+@\S+){5}/);

async function opened(page: Page, record: string, settings = {}): Promise<GlenMoreTable> {
  const table = new GlenMoreTable(page);
  await table.useSettings(settings);
  await table.open(record);
  await table.allowQuickTaps();
  return table;
}

async function boxOf(control: Locator): Promise<{ x: number; y: number; width: number }> {
  const box = await control.boundingBox();
  if (!box) throw new Error("not on screen");
  return { x: box.x + box.width / 2, y: box.y + box.height / 2, width: box.width };
}

const opening = new Example("1-2-players").upTo(10);

test("a tile shows its preview, is dragged to a cell, and a reload keeps the turn", async ({ page }) => {
  const table = await opened(page, opening);
  const places = page.getByRole("region", { name: /^Chain/ }).getByRole("listitem");
  await expect(places).toHaveCount(13);
  await expect(places.nth(3).getByRole("button")).toHaveAccessibleName("Pasture with river. Free.");
  await table.chainTile("distillery-1a").click();
  await expect(table.panel).toContainText("No clan member stands next to a free cell");
  const tile = await boxOf(table.chainTile("field-0"));
  await page.mouse.move(tile.x, tile.y);
  await page.mouse.down();
  await page.mouse.move(tile.x, tile.y + 60);
  await expect(table.panel).toContainText("Free. Rivals get 1 to 3 turns before your next.");
  await table.cell("1,0").hover();
  await expect(table.panel).toContainText("Activates Village and Field: 1 grain and 1 movement point.");
  await page.mouse.up();
  await expect(table.cell("1,0")).toHaveAccessibleName(/Field with road \(1 east\). Holds 1 grain/);
  await expect(table.endTurn).toContainText("Unused: 1 movement point");
  const before = await table.position();
  await page.reload();
  await expect(table.endTurn).toContainText("Unused: 1 movement point");
  expect(await table.position()).toEqual(before);

  await table.cell("0,0").click();
  await table.panel.getByRole("button", { name: "Promote to chieftain" }).click();
  await expect(table.dialog).toHaveAccessibleName("Promote your last clan member?");
  await table.dialog.getByRole("button", { name: "Cancel" }).click();
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(table.chainTile("field-0")).toBeVisible();
  await expect(table.cell("1,0")).toHaveCount(0);
});

test("a hint that promotes the last clan member asks first", async ({ page }) => {
  await page.addInitScript(() => {
    const turn = { moves: ["promote 0,0"], win_chance: 0.5, lead: 0, grade: "best", reason: { key: "hint", arguments: [] } };
    const answer = { chances: [0.5, 0.5], best: [turn], rated: [] };
    Worker.prototype.postMessage = function (this: Worker) {
      setTimeout(() => this.dispatchEvent(new MessageEvent("message", { data: JSON.stringify(answer) })));
    };
  });
  const table = await opened(page, opening);
  await table.play("take field-0 1,0");
  const before = await table.position();
  await page.getByRole("button", { name: "Hint" }).click();
  await page.getByRole("button", { name: "Play it" }).click();
  await expect(table.dialog).toContainText("This promotes your last clan member.");
  expect(await table.position()).toEqual(before);
  await table.dialog.getByRole("button", { name: "Play it" }).click();
  await expect(page.getByRole("group", { name: "Log" })).toContainText("promotes a clan member");
});

test("a name that looks like markup stays text", async ({ page }) => {
  const example = new Example("1-2-players");
  const table = await opened(page, example.upTo(example.moves.length).replace("Ailsa", "<b>Ailsa</b>"));
  await expect(table.strip(1)).toContainText("<b>Ailsa</b>");
  await expect(table.finalScoring).toContainText("<b>Ailsa</b> wins");
  await expect(page.locator("b", { hasText: /^Ailsa$/ })).toHaveCount(0);
});

test("a tile that a sale would pay for offers that sale", async ({ page }) => {
  const table = await opened(page, new Example("forced-sale").upTo(207));
  await expect(table.panel).toContainText("Sell to afford a tile");
  await page.locator(".gm-link[data-state=needs-sale]").first().click();
  await expect(table.panel).toContainText("Buying what you lack costs");
  await table.panel.getByRole("button", { name: /^Sell / }).click();
  await table.openCells.first().click();
  await expect(table.endTurn).toBeVisible();
});

test("the rarer moves can all be reached", async ({ page }) => {
  const table = new GlenMoreTable(page);
  await table.useSettings({ freeGains: false });
  const rare = [/^discard/, /^gain/, /^take .*member@/, /^take .*chieftain/, /^take loch-oich/, /^use \S+ [a-z]+$/];
  const examples = Example.all();
  for (const pattern of [...rare, /^use \S+ (\w+)@\S+ \1@\S+ \S+$/]) {
    const example = examples.find(({ moves }) => moves.some((move) => pattern.test(move))) ?? fair;
    const place = example.before(pattern);
    await table.open(example.upTo(place));
    await table.play(example.moves[place]);
    expect((await table.downloadedMoves()).slice(place)).toEqual([example.moves[place]]);
  }
});

// A tap is quick because it changes attributes and text. A picture that is taken out and put back
// would also blink, and jump where it should slide.
test("a tap adds and removes next to no elements, and puts none back", async ({ page }) => {
  const table = new GlenMoreTable(page);
  await table.useSettings({});
  await table.open(shownRecord("glen-more", 0.7).join("\n").replace(/^seat \w+/gm, "seat human"));
  await table.allowQuickTaps();
  // The territories share their elements, of which the largest needs the most.
  for (const seat of [1, 2, 3, 4, 5]) await table.strip(seat).click();
  const seen = await page.evaluateHandle(() => {
    const seen = { taps: [] as number[], putBack: [] as string[] };
    const takenOut = new Set<Node>();
    const elements = (nodes: NodeList): Element[] => Array.from(nodes).filter((node) => node instanceof Element);
    addEventListener("click", () => seen.taps.push(0), true);
    new MutationObserver((changes) => {
      for (const { target, addedNodes, removedNodes } of changes) {
        if (!(target as Element).closest(".gm") || (target as Element).closest(".gm-log")) continue;
        const [added, removed] = [elements(addedNodes), elements(removedNodes)];
        seen.putBack.push(...added.filter((node) => takenOut.has(node) && node.querySelector(".pictured")).map((node) => node.className));
        removed.forEach((node) => takenOut.add(node));
        for (const node of [...added, ...removed]) seen.taps[seen.taps.length - 1] += 1 + node.querySelectorAll("*").length;
      }
    }).observe(document.body, { subtree: true, childList: true });
    return seen;
  });
  for (let turn = 0; turn < 6; turn++) await table.playPlainTurn();
  const { taps, putBack } = await seen.jsonValue();
  expect(putBack).toEqual([]);
  expect(taps.length).toBeGreaterThanOrEqual(18);
  expect(taps.reduce((sum, count) => sum + count) / taps.length, taps.join(" ")).toBeLessThan(25);
  expect(Math.max(...taps), taps.join(" ")).toBeLessThan(70);
});

test("a last turn is announced, and a past scoring opens again", async ({ page }) => {
  const table = await opened(page, new Example("2-2-players").upTo(283));
  await expect(page.locator(".gm-link:not([data-flagged])")).toHaveCount(0);
  await table.takeableTiles.first().click();
  await expect(table.panel).toContainText("The game ends after this turn.");
  await expect(table.panel).not.toContainText("You move again");
  await page.getByRole("button", { name: /until scoring/ }).click();
  await table.dialog.getByRole("button", { name: "Scoring 1" }).click();
  await expect(table.dialog).toHaveAccessibleName("Scoring 1");
  await page.keyboard.press("Escape");
  await expect(table.dialog.getByRole("button", { name: /^Scoring/ })).toHaveCount(2);
});

test("a chosen payment outlasts a sale", async ({ page }) => {
  const table = await opened(page, fair.upTo(392), { freeGains: false });
  const price = table.panel.locator("[data-tone=strong]:visible");
  for (const tile of await table.takeableTiles.all()) {
    await tile.click();
    if (await page.locator(".gm-repay").isVisible()) break;
  }
  await page.locator(".gm-repay").click();
  const other = table.dialog.locator("[data-part][aria-pressed=false]").first();
  const part = (await other.getAttribute("data-part")) ?? "";
  await other.click();
  await table.dialog.getByRole("button", { name: "Pay this way" }).click();
  const chosen = await price.textContent();
  await page.locator(`.gm-booth:not([data-row="${part.split("@")[0]}"]) .gm-sale:visible`).last().click();
  await expect(price).toHaveText(chosen ?? "");
  await table.openCells.first().click();
  const [sale, take] = (await table.downloadedMoves()).slice(392);
  expect(sale).toMatch(/^sell /);
  expect(take).toContain(part);
});

test("the longest payment keeps its button in sight on a low screen", async ({ page }) => {
  const table = await opened(page, fair.upTo(fair.before(/^use -2,0( \S+){5}$/)), { freeGains: false });
  await table.cell("-2,0").click();
  await table.panel.locator(".gm-choice", { hasText: "Pay another way" }).click();
  await expect(table.dialog.getByRole("group")).toHaveCount(5);
  await expectMainButtonInSight(page, "payment");
});

test("a sale and its trade are one tap and one undo", async ({ page }) => {
  const table = await opened(page, fair.upTo(393));
  const before = await table.position();
  const offer = table.panel.getByRole("button", { name: /Sell .*, then get/ });
  for (const cell of await page.locator("[data-cell]").all()) {
    if (await offer.count()) break;
    await page.keyboard.press("Escape");
    await cell.click();
    await table.painted();
  }
  await offer.first().click();
  expect(await table.position()).not.toEqual(before);
  await page.getByRole("button", { name: "Undo" }).click();
  expect(await table.position()).toEqual(before);
});

test("rivals' territories, news and hidden points", async ({ page }) => {
  const example = new Example("3-3-players");
  const table = await opened(page, example.upTo(example.before(/^take/, 200), `${example.header}\noption hidden-points`));
  const hidden = page.getByRole("button", { name: /hidden points/ });
  await expect(hidden).toHaveCount(2);
  await expect(hidden.first()).toContainText("?");
  await table.panel.locator("[data-rival]").first().click();
  await expect(page.locator(".gm-cell[aria-current]")).toHaveAccessibleName(/New since your last turn/);
  await expect(hidden.and(page.locator("[aria-pressed=true]"))).toHaveCount(1);
  await page.getByRole("button", { name: /until scoring/ }).click();
  const totals = table.dialog.getByRole("row", { name: "Total" }).getByRole("cell", { name: "?" });
  await expect(totals).toHaveCount(2);
});

test("a hint is marked on the table, control by control", async ({ page }) => {
  const table = await opened(page, fair.upTo(fair.before(/^take large-fair/)));
  await page.getByRole("button", { name: "Hint" }).click();
  const advised = page.locator(".gm [data-advised]");
  await expect(advised).toHaveClass(/gm-link|gm-choice/);
  await page.setViewportSize({ width: 1024, height: 690 });
  await expect.poll(() => unreachable(page, ".dock-actions button, .gm-market button:visible")).toEqual([]);
  while (!(await table.endTurn.and(advised).isVisible())) await advised.first().click();
  await expect(advised).toHaveCount(1);

  // A turn played from outside the table lets go of what was selected on it.
  await table.open(opening);
  await page.getByRole("button", { name: "Hint" }).click();
  await advised.click();
  await page.getByRole("button", { name: "Play it" }).click();
  await expect(table.panel.getByRole("heading").first()).toHaveText("Choose a tile from the chain");
});

test("a finished game shows the winner's territory", async ({ page }) => {
  await openShown(page, "glen-more", 1);
  await expect(page.getByRole("heading", { name: /Ailsa wins with/ })).toBeVisible();
  await page.getByRole("button", { name: "Board" }).click();
  await expect(page.getByRole("heading", { name: "Ailsa’s territory" })).toBeVisible();
});

test("pieces fly from where they came", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const table = await opened(page, fair.upTo(AT_THE_FAIR), { pace: "slow" });
  await table.panel.getByRole("button", { name: /^Large fair: 12 points/ }).click();
  await expect(page.locator(".flight", { hasText: "12" })).toHaveCount(1);
  await expect(page.locator(".flight")).toHaveCount(0);
});

test("the territory is zoomed, panned, pinched and held, and none of it is a tap", async ({ page, context }) => {
  const table = await opened(page, fair.upTo(AT_THE_FAIR));
  const village = table.cell("0,0");
  const fitted = await boxOf(village);
  await page.getByRole("button", { name: "Zoom in" }).click();
  const zoomed = await boxOf(village);
  expect(zoomed.width).toBeGreaterThan(fitted.width * 1.3);
  await page.mouse.move(zoomed.x, zoomed.y);
  await page.mouse.down();
  await page.mouse.move(zoomed.x + 80, zoomed.y, { steps: 4 });
  await page.mouse.up();
  expect((await boxOf(village)).x - zoomed.x).toBeGreaterThan(70);
  await page.getByRole("button", { name: "Show the whole territory" }).click();
  expect(await boxOf(village)).toEqual(fitted);
  const screen = await context.newCDPSession(page);
  const fingers = (spread: number) => [-1, 1].map((side, id) => ({ id, x: fitted.x + side * spread, y: fitted.y }));
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(40) });
  await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(70) });
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect.poll(async () => (await boxOf(village)).width).toBeGreaterThan(fitted.width * 1.5);
  await expect(page.locator(".gm-cell[aria-current]")).toHaveCount(0);

  // A tap on the village would move the selected clan member there.
  await page.getByRole("button", { name: "Show the whole territory" }).click();
  await table.cell("-1,0").click();
  await expect(village).toHaveAttribute("data-role", "target");
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: fitted.x, y: fitted.y }] });
  await expect(table.panel.getByRole("heading")).toHaveText("Village with river and road");
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect(table.endTurn).toContainText("1 movement point");
  await expect(village).toHaveAttribute("aria-current", "true");
});

/** The table's buttons that are off screen, or whose middle something else lies over. */
function unreachable(page: Page, selector = "main button:not(.log *, .gm-card):visible"): Promise<string[]> {
  return page.locator(selector).evaluateAll((buttons) =>
    buttons
      .filter((button) => {
        const { left, top, right, bottom } = button.getBoundingClientRect();
        const isOnScreen = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
        return !isOnScreen || !button.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
      })
      .map((button) => button.getAttribute("aria-label") ?? button.textContent),
  );
}

test("no control is covered or off screen, whichever tile is chosen", async ({ page }) => {
  const table = await opened(page, fair.upTo(AT_THE_FAIR));
  await expect(page.locator("[data-cell]")).toHaveCount(16);
  for (const cell of await page.locator("[data-cell]").all()) {
    await cell.click();
    await table.painted();
    expect(await unreachable(page), (await cell.getAttribute("aria-label")) ?? "").toEqual([]);
    await page.keyboard.press("Escape");
  }
});

for (const theme of ["light", "dark"]) {
  test(`the table's own sheets have no axe violation in the ${theme} theme`, async ({ page }) => {
    const table = await opened(page, fair.upTo(AT_THE_FAIR), { theme });
    await table.cell("-2,0").click();
    await table.panel.getByRole("button", { name: "Pay another way" }).click();
    expect(await axeViolations(page)).toEqual([]);
    await page.keyboard.press("Escape");
    await page.getByRole("button", { name: /until scoring/ }).click();
    expect(await axeViolations(page)).toEqual([]);
  });
}
