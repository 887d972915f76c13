// What surrounds both games: set-up, settings, addresses, undo, history, and the daily deal.
import { expect, test } from "./harness";
import { Frame } from "./pages/frame";
import { Example, GlenMoreTable } from "./pages/glen-more";
import { Home } from "./pages/home";
import { MoaiTable } from "./pages/moai";
import { presetSettings, sample } from "./pages/records";

const example = new Example("1-2-players");

test("set-up refuses a long name by its cause, and Back from the table leads home", async ({ page }) => {
  await page.goto("./");
  await new Home(page).more("Glen More", "New game");
  await page.getByRole("radio", { name: "3" }).check();
  await page.getByLabel("Name of seat 1").fill("A".repeat(41));
  await page.getByRole("button", { name: "Start" }).click();
  await expect(page.getByRole("alert")).toContainText("at most 40 characters");
  await page.getByLabel("Name of seat 1").fill("Ailsa");
  await page.getByRole("button", { name: "Start" }).click();
  await expect(page.locator(".top-status")).toHaveText("Ailsa to play");
  await expect(page.locator(".gm-strip")).toHaveCount(3);
  await page.goBack();
  await expect(page.getByRole("heading", { name: "Cairn" })).toBeVisible();
});

test("a newcomer is offered the tutorials and asked a name once, and then one tap starts a game", async ({ page }) => {
  const [frame, name] = [new Frame(page), page.getByLabel("Your name")];
  const playMoai = page.getByRole("region", { name: "Moai" }).getByRole("button", { name: "Play the computer" });
  await page.goto("./");
  await expect(page.getByRole("region", { name: "New here?" }).getByRole("link", { name: /^Learn/ })).toHaveText(["Learn Glen More", "Learn Moai"]);
  await playMoai.click();
  await expect(name).toBeFocused();
  await name.pressSequentially("x".repeat(41));
  await name.press("Enter");
  await expect(page.getByRole("dialog").getByRole("alert")).toBeVisible();
  await name.clear();
  await name.pressSequentially("<b>Ailsa");
  await name.press("Enter");
  await frame.waitFor("decision");

  await page.goto("./#/");
  await page.reload();
  await expect(playMoai).toBeVisible();
  await expect(page.getByText("New here?")).toHaveCount(0);
  await playMoai.click();
  await frame.waitFor("decision");
  await expect(page.locator(".moai-clan-name b").first()).toHaveText("<b>Ailsa");
});

test("the bare address returns to the game that was left on screen", async ({ page, context }) => {
  await page.goto("./");
  await page.getByRole("button", { name: "Play the computer" }).first().click();
  await new Frame(page).withholdName();
  await new Frame(page).waitFor("decision");
  const table = page.url();
  await page.close();
  const later = await context.newPage();
  await later.goto("./");
  await expect(later).toHaveURL(table);
  await new Frame(later).waitFor("decision");
});

test("the browser's language is spoken until a setting overrides it", async ({ otherDevice, site }) => {
  const page = await otherDevice({ locale: "de-AT", colorScheme: "dark" });
  await page.goto(`${site.url}#/settings`);
  await expect(page.getByRole("heading", { name: "Einstellungen" })).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await page.getByRole("radio", { name: "Hell", exact: true }).check();
  await page.getByRole("radio", { name: "Français" }).click();
  await expect(page.getByRole("heading", { name: "Réglages" })).toBeVisible();
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("lang", "fr");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "light");
});

test("settings of version 1 are read whole", async ({ page }) => {
  await presetSettings(page, JSON.parse(sample("formats/settings-1.json")) as Record<string, unknown>);
  await page.goto("./#/settings");
  for (const name of ["Deutsch", "Dunkel", "Schnell"]) await expect(page.getByRole("radio", { name })).toBeChecked();
  await expect(page.getByRole("switch", { name: "Kostenlose" })).not.toBeChecked();
  await page.goto("./#/new/moai");
  await expect(page.getByLabel("Name auf Platz 1")).toHaveValue("Jörg");
  await expect(page.getByLabel("Wer spielt Platz 2")).toHaveValue("hard");
});

test("undo is free within a turn, and asks before it goes past a draw", async ({ page }) => {
  const [table, frame] = [new GlenMoreTable(page), new Frame(page)];
  const take = example.before(/^take/);
  await table.useSettings({ freeGains: false });
  await table.open(example.upTo(take));
  const start = await table.position();
  await table.play(example.moves[take]);
  const taken = await table.position();
  await frame.button("Undo").click();
  await expect.poll(() => table.position()).toEqual(start);
  await page.keyboard.press("Control+Shift+Z");
  await expect.poll(() => table.position()).toEqual(taken);

  await table.play("end");
  await frame.button("Undo").click();
  await expect(table.dialog).toContainText("past a draw");
  await frame.button("Take it back").click();
  await expect.poll(() => table.position()).toEqual(taken);
});

test("a held Enter does not lift the next player's curtain", async ({ page }) => {
  const [table, frame] = [new MoaiTable(page), new Frame(page)];
  await presetSettings(page, { pace: "instant" });
  await page.goto("./#/new/moai");
  await page.getByLabel("Who plays seat 2").selectOption("human");
  await frame.button("Start").click();
  await table.takeDevice();
  await expect(page.locator(".tap-shield")).toBeHidden();
  await table.control("bid").focus();
  await page.keyboard.down("Enter");
  await expect(frame.button("I am Player 2")).toBeFocused();
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await expect(frame.button("I am Player 2")).toBeFocused();
  await expect(page.locator(".tap-shield")).toBeHidden();
  await page.keyboard.press("Enter");
  await frame.waitFor("decision");
});

test("the history steps by keys and buttons, and branches into a new game", async ({ page }) => {
  const [table, frame] = [new GlenMoreTable(page), new Frame(page)];
  const history = page.getByRole("region", { name: "History" });
  await table.useSettings({ freeGains: false });
  await table.open(example.upTo(example.before(/^take/, 60)));
  const [original, present] = [page.url(), await table.position()];
  await frame.choose("History");
  await frame.button("To the start").click();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await frame.button("One turn back").click();
  await expect(history).toContainText("After turn 1 of");
  await frame.button("Play on from here").click();
  await expect(page).not.toHaveURL(original);
  await frame.waitFor("decision");
  await frame.choose("History");
  await expect(history).toContainText("After turn 1 of 1");
  await page.goBack();
  await expect.poll(() => table.position()).toEqual(present);
});

test("the daily deal is the same on two devices, and another the next day", async ({ otherDevice, site }) => {
  const chainOn = async (day: string) => {
    const page = await otherDevice();
    await page.clock.setFixedTime(`${day}T12:00:00`);
    await new GlenMoreTable(page).useSettings({});
    await page.goto(site.url);
    await page.getByRole("button", { name: "Daily deal" }).first().click();
    await new Frame(page).withholdName();
    await new Frame(page).waitFor("decision");
    return page.locator(".gm-link").evaluateAll((tiles) => tiles.map((tile) => tile.getAttribute("data-tile")));
  };
  const chain = await chainOn("2027-01-01");
  expect(await chainOn("2027-01-01")).toEqual(chain);
  expect(await chainOn("2027-01-02")).not.toEqual(chain);
});

test("a finished daily deal tells its result, and its rematch has the same tiles", async ({ page, context }) => {
  const [table, frame] = [new GlenMoreTable(page), new Frame(page)];
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await table.useSettings({});
  await page.goto("./");
  await page.getByRole("button", { name: "Daily deal" }).first().click();
  await frame.withholdName();
  await frame.waitFor("decision");
  const tiles = () => page.locator(".gm-link").evaluateAll((all) => all.map((tile) => tile.getAttribute("data-tile")));
  const deal = await tiles();
  await frame.handOver(1, "rung-1");
  await frame.playOut();
  const share = page.getByRole("button", { name: /^Share today/ });
  await expect(share, "a game of computers is nobody's result").toHaveCount(0);
  await frame.handOver(1, "human");
  await share.click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/Glen More, .* place \d of 3, assisted/);

  await frame.again.click();
  await frame.waitFor("decision");
  await expect.poll(tiles).toEqual(deal);
});
