// Coming to a live table, its seats and its undo, and what it keeps from relays and strangers.
import { axeViolations, expect } from "./harness";
import { test } from "./harness/relay";
import { Home } from "./pages/home";
import { Device, PHONE } from "./pages/live";
import { MoaiTable, placing, twoClans } from "./pages/moai";
import { openRecord, sample } from "./pages/records";

test("nothing is contacted or loaded before the relays are named, and names stay text", async ({ page, otherDevice, startRelay }) => {
  const relay = await startRelay();
  const [ailsa, guest] = [await Device.on(page, "Ailsa", [relay]), await Device.on(await otherDevice(PHONE), "<img src=x>", [relay])];
  const [sockets, requests]: string[][] = [[], []];
  for (const device of [ailsa, guest]) device.page.on("websocket", (socket) => sockets.push(socket.url()));
  page.on("request", (request) => requests.push(request.url()));
  await openRecord(page, twoClans(placing("1")));
  await page.goto("./#/");
  expect(requests.filter((address) => address.includes("live"))).toEqual([]);

  await new Home(page).more("Moai", "with friends");
  await expect(page.getByText(relay.url.replace("ws://", ""))).toContainText("sees your network address");
  expect(await axeViolations(page)).toEqual([]);
  expect(sockets).toEqual([]);
  const invitation = await ailsa.host("moai");
  await expect(page.getByRole("img", { name: /QR/ })).toBeInViewport();

  await guest.page.goto(invitation);
  await expect(guest.page.getByText(relay.url.replace("ws://", ""))).toBeVisible();
  await expect(guest.page.getByText(/Ailsa.? invites you to a game of .?Moai/)).toBeVisible();
  expect(sockets).toEqual([`${relay.url}/`]);
  await guest.join(invitation);
  await expect(ailsa.seats.nth(1)).toContainText(/<img src=x>.*Connected/);
  await guest.page.reload();
  await expect(guest.seats).toHaveCount(2);
  await guest.press("Computer");
  await expect(ailsa.seats).toHaveCount(3);
  expect(await axeViolations(guest.page)).toEqual([]);
  await guest.press("Leave this table");
  await expect(ailsa.seats).toHaveCount(2);
  await expect(page.locator("main img")).toHaveCount(0);
});

test("a damaged invitation is refused with its cause", async ({ page }) => {
  const fragment = sample("formats/invitation-1.txt").trim();
  const damaged = { "cut short": fragment.slice(0, -9), "changed on its way": fragment.replace("onux", "onuy"), "later format": fragment.replace("1", "3") };
  for (const [cause, text] of Object.entries(damaged)) {
    await page.goto(`./#${text}`);
    await expect(page.getByText(cause)).toBeVisible();
  }
  await page.goto(`./#${fragment.slice(0, 20)}%0D%0A%3E%20${fragment.slice(20)}).`);
  await expect(page.getByText("relay.example")).toBeVisible();
});

test("bids are made at the same time, an undo needs consent, and the title calls to move", async ({ page, otherDevice, startRelay }) => {
  const relays = [await startRelay()];
  const [ailsa, bram] = [await Device.on(page, "Ailsa", relays), await Device.on(await otherDevice(PHONE), "Bram", relays)];
  const invitation = await ailsa.startWith("moai", bram);
  await expect(page).toHaveTitle(/^Your turn/);
  await expect(ailsa.frame.status).toHaveText(/Ailsa.* and .*Bram.* to play/);
  await ailsa.playMoaiTurn();
  await expect(page).not.toHaveTitle(/Your turn/);
  await expect(bram.page).toHaveTitle(/^Your turn/);

  for (const answer of ["Refuse", "Allow"]) {
    await ailsa.press("Undo");
    await ailsa.press("Ask them");
    await expect(page.getByRole("alert")).toContainText("Waiting for");
    await expect(bram.page.getByRole("dialog")).toContainText(/whole turn “.*Round 1/);
    await bram.press(answer);
    if (answer === "Refuse") await ailsa.press("OK");
  }
  await ailsa.frame.waitFor("decision");

  await new MoaiTable(bram.page).control("bid").click();
  await expect(ailsa.frame.status).not.toContainText("Bram");
  await bram.page.reload();
  await bram.waitUntil("sent");
  await bram.page.goto("about:blank");
  await expect(ailsa.chip).toHaveAccessibleName(/Nobody else is connected/);
  await new MoaiTable(page).control("bid").click();
  await expect.poll(async () => (await ailsa.frame.log()).join(" ")).toMatch(/Bram.? bid/);
  await bram.page.goto(invitation);
  await expect.poll(async () => (await bram.frame.log()).join(" ")).toMatch(/Ailsa.? bid/);
});

/** Makes a live table of the game on the tablet, and moves its second seat to the phone. Gives the save's address. */
async function goLive(tablet: Device, phone: Device): Promise<string> {
  const { page } = tablet;
  await new MoaiTable(page).takeDevice();
  const save = page.url();
  await page.goto(save.replace("/game/", "/live/"));
  await tablet.press("Open the table");
  await phone.join(await page.getByLabel("The invitation’s link").inputValue());
  await phone.page.getByRole("button", { name: /Benoît.*that seat is mine/ }).click();
  await page.keyboard.press("Escape");
  return save;
}

test("a move that makes itself because of a secret reaches the others", async ({ page, otherDevice, startRelay }) => {
  const relays = [await startRelay()];
  const [tablet, phone] = [await Device.on(page, "Tablet", relays), await Device.on(await otherDevice(PHONE), "Benoît", relays)];
  // They tie for the wood, and only Ailsa knows that she is too weak to carve with it.
  const spaces = ["forest1", "volcano1", "volcano1", ...Array<string>(6).fill("forest3")];
  const placements = [3, 1, 1, 1, 2, 2, 2, 3, 3].flatMap((strength, turn) =>
    [turn === 0 ? "forest1" : "forest2", spaces[turn]].map((space) => `place ${String(strength)} ${space}`),
  );
  await openRecord(page, twoClans([...placing("1"), ...placements]));
  await goLive(tablet, phone);
  // Whoever is left at the tablet says who they are before it shows their hand.
  await expect(page.getByRole("alert")).toContainText("no longer played");
  await expect(page.getByRole("group", { name: "Hand" })).toHaveCount(0);
  const table = new MoaiTable(phone.page);
  await table.control("award 1").click();
  await new MoaiTable(page).takeDevice();
  await expect(table.root.locator("[data-tap^=lose]").first()).toBeVisible();
});

test("a saved game goes live, and a seat goes to a new device and then to the computer", async ({ page, otherDevice, startRelay }) => {
  const relays = [await startRelay()];
  const [tablet, phone] = [await Device.on(page, "Tablet", relays), await Device.on(await otherDevice(PHONE), "Benoît", relays)];
  await openRecord(page, twoClans(placing("1")));
  const save = await goLive(tablet, phone);
  await expect(page.getByRole("alert")).toContainText(/Benoît.* is no longer played on this device/);
  await tablet.press("OK");
  await phone.playMoaiTurn();

  const table = phone.page.url();
  await phone.page.goto("about:blank");
  await page.goto(save);
  await tablet.chip.click();
  await tablet.seats.nth(1).getByRole("button", { name: "To computer" }).click();
  await tablet.press("Yes");
  await page.keyboard.press("Escape");
  await new MoaiTable(page).play("place 3 field");
  await expect.poll(async () => (await tablet.frame.log()).filter((line) => /Benoît.* places/.test(line))).toHaveLength(2);
  await phone.page.goto(table);
  await expect(phone.page.getByRole("alert").filter({ hasText: "given to the computer" })).toBeVisible();
});

test("a move that crosses another is kept and told, and a second tab follows", async ({ page, otherDevice, startRelay }) => {
  const relays = [await startRelay()];
  const [ailsa, bram, again] = [page, await otherDevice(), await otherDevice()];
  const devices = [await Device.on(ailsa, "Ailsa", relays), await Device.on(bram, "Bram", relays), await Device.on(again, "Ailsa", relays)];
  const invitation = await devices[0].startWith("moai", devices[1]);
  await devices[2].join(invitation);
  await again.getByRole("button", { name: /Ailsa.*that seat is mine/ }).click();
  await expect(ailsa.getByRole("alert")).toContainText("on another device too");
  await devices[0].press("OK");
  await relays[0].kill();
  await again.locator(".is-open[data-tap^=raise]").first().click();
  await devices[2].playMoaiTurn();
  await devices[0].playMoaiTurn();
  const tab = await bram.context().newPage();
  await tab.goto(invitation);

  await relays[0].revive();
  await expect(ailsa.getByRole("alert").filter({ hasText: "crossed another" })).toBeVisible({ timeout: 60_000 });
  await devices[1].playMoaiTurn();
  await expect(tab.locator("main.frame")).toHaveAttribute("data-upcoming", "elsewhere");
  await ailsa.reload();
  await ailsa.getByRole("link", { name: "Look at it" }).click();
  await expect(ailsa).toHaveURL(/#\/game\//);
  await expect(ailsa.locator("main.frame")).toHaveAttribute("data-upcoming", "elsewhere");
});

test("a flood of junk from a relay changes nothing, and the page plays on", async ({ page, otherDevice, startRelay }) => {
  const relays = [await startRelay()];
  const [ailsa, bram] = [await Device.on(page, "Ailsa", relays), await Device.on(await otherDevice(), "Bram", relays)];
  const heard: string[] = [];
  let toPage: (message: string) => void = () => undefined;
  await page.routeWebSocket(relays[0].url, (socket) => {
    toPage = (message) => socket.send(message);
    socket.connectToServer().onMessage((message) => {
      if (String(message).includes('"content"')) heard.push(String(message));
      toPage(String(message));
    });
  });
  await ailsa.startWith("moai", bram);
  const stored = (): Promise<string[]> =>
    page.evaluate(() => {
      return Object.keys(localStorage).sort().map((key) => localStorage.getItem(key) ?? "");
    });
  await expect.poll(async () => (await stored()).join()).toContain(" saved ");
  const before = await stored();
  const sound = heard[heard.length - 1];
  const junk = [heard[0], sound.slice(0, -40), sound.replace(/"content":\s*"..../, '"content":"AAAA'), "[]"];
  toPage("x".repeat(2_000_000));
  for (let count = 0; count < 2000; count += 1) toPage(junk[count % junk.length]);
  expect(await stored()).toEqual(before);
  await ailsa.playMoaiTurn();
  await bram.playMoaiTurn();
  await ailsa.frame.waitFor("decision");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a namesake is told apart, a removal asks and tells, and hints are seen or off", async ({ page, otherDevice, startRelay }) => {
  const relays = [await startRelay()];
  const [host, guest] = [await Device.on(page, "Kim", relays), await Device.on(await otherDevice(PHONE), "Kim", relays)];
  await guest.join(await host.host("moai"));
  await guest.press("No, give me a new seat");
  await expect(host.seats.nth(1)).toContainText("Kim 2");
  await page.getByRole("button", { name: "Remove seat 2" }).click();
  await expect(guest.seats).toHaveCount(2);
  await host.press("Yes");
  await expect(guest.page.getByRole("alert")).toContainText("taken you off this table");
  await guest.press("Take a seat");
  await guest.press("No, give me a new seat");
  await expect(guest.page.getByRole("alert")).toHaveCount(0);
  // The game starts under a field that is being typed in.
  await guest.page.getByRole("textbox", { name: "Your name" }).pressSequentially("x");
  await host.press("Start");

  await host.press("Hint");
  await expect(guest.page.getByRole("alert")).toContainText(/Kim.? took a hint/);
  await host.press("Close the hint");
  await host.chip.click();
  await page.getByRole("switch", { name: /Allow hints/ }).click();
  await page.keyboard.press("Escape");
  await host.playMoaiTurn();
  await guest.frame.waitFor("decision");
  await guest.press("Hint");
  await expect(guest.page.getByText("The host has turned hints off.")).toBeVisible();
  await guest.frame.choose("History");
  await expect(guest.frame.button("Play on from here")).toBeDisabled();
  await guest.page.keyboard.press("Escape");
  await guest.frame.choose("Share");
  await expect(guest.page.getByLabel("The invitation’s link")).toHaveValue(/#table2/);

  await page.goto("./#/library");
  const save = await page.locator("a.saved-main").getAttribute("href");
  await page.getByRole("button", { name: /^Delete/ }).click();
  await expect(page.getByRole("dialog")).toContainText("wait for your move");
  await page.goto(`./${String(save).replace("/game/", "/analysis/")}`);
  await expect(page.getByText("The host has turned hints off.")).toBeVisible();
});
