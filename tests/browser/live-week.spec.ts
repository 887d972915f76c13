// Games over a week: the home page looks after them, whatever becomes of relays and devices.
import type { Locator, Page } from "@playwright/test";
import { axeViolations, expect } from "./harness";
import { test } from "./harness/ntfy";
import { GlenMoreTable } from "./pages/glen-more";
import { Library, setShareSheet, sharedBy } from "./pages/library";
import { Device, PHONE, standInForSampleRelay } from "./pages/live";
import { downloadedBy, sample } from "./pages/records";
import { allowQuickTaps } from "./pages/screens";

test.use({ serviceWorkers: "allow" });

const DAY = 24 * 60 * 60 * 1000;

function section(page: Page, name: RegExp): Locator {
  return page.getByRole("region", { name }).getByRole("listitem");
}

async function playTurn(device: Device): Promise<void> {
  await device.frame.waitFor("decision");
  await allowQuickTaps(device.page);
  if (await device.page.locator(".frame-moai").isVisible()) return device.playMoaiTurn();
  const table = new GlenMoreTable(device.page);
  await expect(async () => {
    if (await table.dialog.isVisible()) await table.dialog.press("Escape");
    else if ((await device.upcoming()) === "decision") await table.playPlainTurn();
    expect(await device.upcoming()).toBe("elsewhere");
  }).toPass({ intervals: [50], timeout: 30_000 });
}

/** A turn's draws may have brought a scoring, whose sheet then comes first. */
async function goToNextGame(page: Page, waiting: number): Promise<void> {
  await expect(async () => {
    if (await page.locator(".gm-scoring").isVisible()) await page.keyboard.press("Escape");
    await page.getByRole("link", { name: `Next game (${String(waiting)})` }).click({ timeout: 5000 });
  }).toPass({ timeout: 30_000 });
}

test("five games go on for a week from the home page alone, and end", async ({ page, otherDevice, startRelay, site }) => {
  test.slow();
  const relays = [await startRelay()];
  const devices = [await Device.on(page, "Ailsa", relays), await Device.on(await otherDevice(PHONE), "Bram", relays)];
  const setDay = (day: number): Promise<unknown> => Promise.all(devices.map((device) => device.page.clock.setSystemTime(Date.now() - (7 - day) * DAY)));
  await setDay(0);
  for (const game of ["moai", "glen-more", "moai", "moai", "glen-more"] as const) await devices[0].startWith(game, devices[1]);
  for (const device of devices) await device.page.goto("about:blank");

  for (let visit = 2; visit < 16; visit += 1) {
    const device = devices[visit % 2];
    await setDay(Math.floor(visit / 2));
    await device.goHome(site.url);
    const mine = section(device.page, /Your turn/);
    // From the second visit on, the friend has moved in all five.
    if (visit > 2) await expect(device.page.getByRole("heading", { name: "Your turn (5)" })).toBeVisible();
    if (visit === 4) await expect(mine.first()).toContainText(/Last move/);
    const count = await mine.count();
    await mine.first().getByRole("link").click();
    for (let left = count - 1; left >= 0; left -= 1) {
      await (visit < 15 ? playTurn(device) : device.resign());
      await device.waitUntil("sent");
      if (left > 0) await goToNextGame(device.page, left);
    }
    await device.page.goto("about:blank");
  }
  await devices[0].goHome(site.url);
  await expect(page.getByRole("listitem").filter({ hasText: /Ailsa.? won/ })).toHaveCount(5);
  expect(await axeViolations(page)).toEqual([]);
});

test("a move made while the relay is down leaves from the home page, and a table moves to a new relay", async ({ page, otherDevice, startRelay, site }) => {
  const [old, fresh] = [await startRelay(), await startRelay()];
  const [ailsa, bram] = [await Device.on(page, "Ailsa", [old]), await Device.on(await otherDevice(PHONE), "Bram", [old])];
  const dialled: string[] = [];
  bram.page.on("websocket", (socket) => dialled.push(socket.url()));
  await ailsa.startWith("moai", bram);
  await bram.bidEarly();
  await bram.page.goto("about:blank");
  await old.kill();
  await ailsa.playMoaiTurn();
  await ailsa.goHome(site.url);
  await expect(section(page, /./).first()).toContainText("Not sent yet");
  await bram.goHome(site.url);
  await expect(section(bram.page, /with friends/)).toContainText(/Ailsa.*as of/);
  await old.revive();
  await expect(section(bram.page, /Your turn/)).toHaveCount(1, { timeout: 60_000 });
  await bram.page.goto("about:blank");

  await old.kill();
  await section(page, /with friends/).getByRole("link").click();
  await page.getByRole("alert").getByRole("button", { name: "Relays" }).click();
  await page.getByLabel("Another relay").fill(fresh.url);
  await ailsa.press("Add");
  await page.getByRole("button", { name: new RegExp(`Drop .?${old.url.replace("ws://", "")}`) }).click();
  await ailsa.waitUntil("sent");
  const invitation = await page.getByLabel("The invitation’s link").inputValue();
  expect(page.url()).toBe(invitation);
  await page.keyboard.press("Escape");

  await bram.page.goto(invitation);
  await bram.press("Answer");
  await expect(bram.page.getByText("sees your network address")).toContainText(fresh.url.replace("ws://", ""));
  expect(dialled).not.toContain(`${fresh.url}/`);
  await bram.press("Connect");
  await bram.page.getByText("Relays and privacy").click();
  await expect(bram.page.getByRole("list", { name: "Relays" }).getByRole("listitem")).toHaveCount(1);
  await bram.page.keyboard.press("Escape");
  await bram.playMoaiTurn();
  await ailsa.frame.waitFor("decision");
});

test("a stored table of version 1 finds the move that waits for it under the old kind", async ({ page, startRelay, site }) => {
  const { storage, event } = JSON.parse(sample("formats/storage-1-live.json")) as { storage: Record<string, string>; event: unknown };
  const relay = await startRelay({ takesAnyDate: true });
  await page.goto("./icons/icon.svg");
  await page.evaluate(
    async ([values, message, address]) => {
      Object.assign(localStorage, values);
      const socket = new WebSocket(address);
      socket.onopen = () => socket.send(message);
      await new Promise((answered) => (socket.onmessage = answered));
    },
    [storage, JSON.stringify(["EVENT", event]), relay.url] as const,
  );
  await standInForSampleRelay(page, relay);
  const bram = await Device.on(page, "Bram", [relay]);
  await bram.goHome(site.url);
  await section(page, /Your turn \(1\)/).getByRole("link").click();
  await bram.playMoaiTurn();
  await bram.waitUntil("sent");
  expect(bram.sent.filter((message) => /^\["EVENT".*"kind":30078/.test(message))).toEqual([]);
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => /^cairn\.(table|live)\.1\./.test(key)))).toEqual([]);
});

test("my backup restores my table on a second device, and both play my seat", async ({ page, otherDevice, startRelay, site }) => {
  const relays = [await startRelay()];
  const [ailsa, bram] = [await Device.on(page, "Ailsa", relays), await Device.on(await otherDevice(), "Bram", relays)];
  await ailsa.startWith("moai", bram);
  await new Library(page).show();
  await expect(page.getByText(/holds the invitation/)).toBeVisible();
  const backup = await downloadedBy(page.getByRole("button", { name: "Export a backup" }).first());

  const phone = await Device.on(await otherDevice({ ...PHONE, baseURL: site.url }), "Ailsa", relays);
  await new Library(phone.page).show();
  await new Library(phone.page).choose({ "backup.json": backup });
  await phone.page.getByRole("dialog").getByRole("button", { name: /mine/ }).first().click();
  await expect(phone.page.getByText("The backup was imported")).toContainText("1 live table");
  await section(phone.page, /Your turn/).getByRole("link").click();
  await phone.playMoaiTurn();
  await bram.playMoaiTurn();
  await section(page, /Your turn/).getByRole("link").click();
  await expect(page.getByRole("alert").filter({ hasText: "on another device too" })).toBeAttached();
  await ailsa.playMoaiTurn();
  await phone.frame.waitFor("elsewhere");
});

test("a friend is nudged, and told through ntfy once its server has been named", async ({ page, otherDevice, startRelay, ntfy, site }) => {
  const relays = [await startRelay()];
  const [ailsa, bram] = [await Device.on(page, "Ailsa", relays), await Device.on(await otherDevice(PHONE), "Bram", relays)];
  await setShareSheet(page, "shares");
  const invitation = await ailsa.startWith("moai", bram);
  await bram.page.goto(`${site.url}#/settings`);
  await bram.page.getByLabel("ntfy server").fill("http://ntfy.example");
  await bram.press("Turn ntfy on");
  await expect(bram.page.getByRole("alert")).toContainText("cannot be an ntfy server");
  await bram.page.getByLabel("ntfy server").fill(ntfy.url);
  await bram.press("Turn ntfy on");
  const topic = await bram.page.getByLabel("Your topic").inputValue();
  await bram.press("Send a test");
  await expect(bram.page.getByText("The server took the test")).toBeVisible();

  await ailsa.playMoaiTurn();
  await ailsa.press("Answer");
  await expect(page.getByText("That server would see")).toContainText(ntfy.url.replace("http://", ""));
  expect(await ntfy.messages(topic)).toHaveLength(1);
  await ailsa.press("Allow");
  await expect.poll(() => ntfy.messages(topic)).toHaveLength(2);
  await page.reload();
  const nudge = await sharedBy(ailsa.frame.button("Nudge"));
  expect(nudge.replace(/[\u2068\u2069]/g, "")).toBe(`Bram, it is your turn in Moai: ${invitation}`);
  expect((await ntfy.messages(topic)).slice(1)).toMatchObject([{ title: "Cairn", message: "Your turn", click: `${site.url}#/` }]);
});

test("a hidden page shows a notification and the badge", async ({ page, otherDevice, startRelay, site }) => {
  const relays = [await startRelay()];
  const [ailsa, bram] = [await Device.on(page, "Ailsa", relays), await Device.on(await otherDevice(), "Bram", relays)];
  // A browser without a screen has no notifications, and no page of it is ever hidden.
  await bram.page.addInitScript(() => {
    const note = (name: string, value: unknown): Promise<void> => Promise.resolve(sessionStorage.setItem(name, String(value)));
    Object.defineProperty(Notification, "permission", { value: "granted" });
    Object.assign(navigator, { setAppBadge: (count: number) => note("badge", count) });
    Object.assign(navigator.serviceWorker, { getRegistration: () => Promise.resolve({ showNotification: (title: string) => note("told", title) }) });
  });
  const noted = (): Promise<unknown[]> => bram.page.evaluate(() => ["badge", "told"].map((name) => sessionStorage.getItem(name)));
  await ailsa.startWith("moai", bram);
  await bram.bidEarly();
  await bram.page.goto(`${site.url}#/stats`);
  await bram.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  });
  await expect.poll(noted).toEqual(["0", null]);
  await ailsa.playMoaiTurn();
  await expect.poll(noted).toEqual(["1", expect.stringMatching(/Your turn in .?Moai/)]);
});
