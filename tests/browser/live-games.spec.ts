// Games on several devices, through a real relay.
import { expect } from "./harness";
import { test } from "./harness/relay";
import { GlenMoreTable } from "./pages/glen-more";
import { Device, PHONE, playMoai } from "./pages/live";
import { MoaiTable } from "./pages/moai";
import { allowQuickTaps, painted } from "./pages/screens";

test.use({ serviceWorkers: "allow" });

test("four devices and a shared board finish Moai with no rival's secret in any page", async ({ page, otherDevice, startRelay }) => {
  test.slow();
  const relays = [await startRelay()];
  const people: Device[] = [];
  for (const name of ["Ailsa", "Benoît", "Cleo", "Dougal"]) people.push(await Device.on(await otherDevice(PHONE), name, relays));
  const board = await Device.on(page, "The board", relays);
  await board.watch(await people[0].startWith("moai", ...people.slice(1)));
  await expect(board.chip).toHaveAccessibleName(/Connected: .*Ailsa.*Benoît.*Cleo.*Dougal/);

  let [taps, ownSecrets] = [0, 0];
  await playMoai(people, async () => {
    const seat = (taps += 1) % 5;
    expect(await [board, ...people][seat].rivalsSecrets(seat || undefined)).toEqual([]);
    // The same look does find the secrets that a page may show.
    if (seat === 1 && ownSecrets === 0) ownSecrets += (await people[0].rivalsSecrets(2)).length;
  });
  expect(ownSecrets).toBeGreaterThan(0);
  await expect(page.getByRole("group", { name: "Hand" })).toHaveCount(0);
  const points = await new MoaiTable(page).finalPoints();
  expect(points).toHaveLength(4);
  for (const person of people) expect(await new MoaiTable(person.page).finalPoints()).toEqual(points);

  const sent = people.flatMap((person) => person.sent).filter((message) => message.startsWith('["EVENT"'));
  const contents = sent.map((message) => atob((JSON.parse(message) as [string, { content: string }])[1].content));
  expect(sent.length).toBeGreaterThan(100);
  expect([...sent, ...contents].filter((text) => /Ailsa|Dougal|"choices"|"moai"/.test(text))).toEqual([]);

  await people[1].press("Rematch, new deal");
  await people[0].press("Join the rematch");
  await people[0].playMoaiTurn();
  await people[1].frame.waitFor("decision");
});

test("two devices finish Glen More without ever being at the table together", async ({ page, otherDevice, startRelay }) => {
  test.slow();
  const relays = [await startRelay()];
  const devices = [await Device.on(page, "Ailsa", relays), await Device.on(await otherDevice(), "Bram", relays)];
  const invitation = await devices[0].host("glen-more");
  await devices[0].press("Start now; a friend joins later");
  const sheet = page.getByRole("dialog", { name: "Live table" });
  await expect(sheet.locator(".primary")).toHaveText(["Invite"]);
  await devices[0].press("Play here");
  await expect(sheet.getByRole("alert")).toContainText("kept for a friend");
  await sheet.press("Escape");

  const ends = [false, false];
  for (let visit = 0; ends.includes(false); visit += 1) {
    const device = devices[visit % 2];
    const table = new GlenMoreTable(device.page);
    if (visit === 1) await device.join(invitation);
    else if (visit > 1) await device.page.goto(invitation);
    await device.waitUntil("sent");
    await allowQuickTaps(device.page);
    for (let upcoming = await device.upcoming(); upcoming !== "elsewhere"; upcoming = await device.upcoming()) {
      ends[visit % 2] = upcoming === "over";
      if (upcoming === "over") break;
      if (await table.dialog.isVisible()) await table.dialog.press("Escape");
      else if (upcoming === "decision") await table.playPlainTurn();
    }
    await device.waitUntil("sent");
    // At home a device stays connected, so every other time the page is closed as well.
    await device.page.goto(visit % 4 < 2 ? "about:blank" : "./#/");
    expect(visit).toBeLessThan(80);
  }
  for (const device of devices) await device.page.goto(invitation);
  const result = await page.locator(".dock.over .dock-text").innerText();
  expect(result).toMatch(/Ailsa|Bram/);
  await expect(devices[1].page.locator(".dock.over .dock-text")).toHaveText(result);
});

test("a relay dies in mid-game, then the other, and the game goes on by link until one is back", async ({ page, otherDevice, startRelay }) => {
  const relays = [await startRelay(), await startRelay()];
  const [ailsa, bram] = [await Device.on(page, "Ailsa", relays), await Device.on(await otherDevice(PHONE), "Bram", relays)];
  await ailsa.startWith("moai", bram);
  await relays[0].kill();
  await ailsa.playMoaiTurn();
  await bram.frame.waitFor("decision");

  await relays[1].kill();
  await bram.waitUntil("offline");
  await bram.playMoaiTurn();
  await bram.page.reload();
  await bram.waitUntil("unsent");
  await bram.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await bram.page.getByRole("alert").filter({ hasText: "No relay is in reach" }).getByRole("button", { name: /link/i }).click();
  await page.goto(await bram.page.evaluate(() => navigator.clipboard.readText()));
  await ailsa.playMoaiTurn();
  await ailsa.waitUntil("unsent");

  await relays[0].revive();
  await ailsa.waitUntil("sent", 40_000);
  await bram.frame.waitFor("decision");
  await expect(bram.page.getByRole("alert")).toHaveCount(0);
});

test("a relay that takes six events a minute slows the game and loses nothing", async ({ page, otherDevice, startRelay }) => {
  const relays = [await startRelay({ eventsPerMinute: 6 })];
  const devices = [await Device.on(page, "Ailsa", relays), await Device.on(await otherDevice(), "Bram", relays)];
  const refusals: string[] = [];
  for (const device of devices) {
    device.page.on("websocket", (socket) =>
      socket.on("framereceived", ({ payload }) => String(payload).includes("rate-limited") && refusals.push(device.name)),
    );
  }
  await devices[0].startWith("moai", devices[1]);
  await playMoai(devices, (mover) => painted(mover.page), () => refusals.length > 0);
  const [sender, receiver] = refusals[0] === "Ailsa" ? devices : devices.reverse();
  await sender.waitUntil("sending");
  await sender.chip.click();
  await expect(sender.page.getByRole("dialog")).toContainText("Takes only a few messages a minute.");
  await sender.waitUntil("sent", 100_000);
  await expect.poll(async () => [await sender.upcoming(), await receiver.upcoming()].sort()).toEqual(["decision", "elsewhere"]);
  expect(refusals.length).toBeLessThan(15);
});
