// A whole game of Moai between three devices through a relay on loopback: how soon a move shows
// on the others, and what is sent.
import { expect } from "../browser/harness";
import { test } from "../browser/harness/relay";
import { Device, PHONE, playMoai } from "../browser/pages/live";

declare global {
  interface Window {
    liveTimes: { tapped: number; shown: number };
  }
}

/** Runs in the page. Notes the last tap, and the first painted frame after the table next changes. */
function noteTimes(): void {
  const times = (window.liveTimes = { tapped: 0, shown: 0 });
  document.addEventListener("click", () => (times.tapped = Date.now()), true);
  const painted = (): number => requestAnimationFrame(() => setTimeout(() => (times.shown ||= Date.now())));
  const watched = { subtree: true, childList: true, characterData: true };
  const observer = new MutationObserver(painted);
  for (const news of document.querySelectorAll("[role=log], .top-status")) observer.observe(news, watched);
}

test("a live table", async ({ otherDevice, startRelay }) => {
  const relays = [process.env.CAIRN_RELAY ? { url: process.env.CAIRN_RELAY } : await startRelay()];
  const devices: Device[] = [];
  for (const name of ["Ailsa", "Bram", "Cleo"]) devices.push(await Device.on(await otherDevice(PHONE), name, relays));
  await devices[0].startWith("moai", ...devices.slice(1));
  for (const { page } of devices) await page.evaluate(noteTimes);

  const events = (): string[] => devices.flatMap(({ sent }) => sent).filter((message) => message.startsWith('["EVENT"'));
  const delays: number[] = [];
  const started = Date.now();
  await playMoai(devices, async (mover) => {
    await mover.page.waitForTimeout(400);
    // A tap that only chooses, or one in the middle of a turn, is not for the others to see.
    if ((await mover.upcoming()) !== "decision") {
      const { tapped } = await mover.page.evaluate(() => window.liveTimes);
      for (const { page } of devices.filter((device) => device !== mover)) {
        await page.waitForFunction(() => window.liveTimes.shown);
        delays.push((await page.evaluate(() => window.liveTimes.shown)) - tapped);
      }
    }
    for (const { page } of devices) await page.evaluate(() => (window.liveTimes.shown = 0));
  });

  delays.sort((one, other) => one - other);
  expect(delays[0], "a change that was older than its tap").toBeGreaterThan(0);
  const at = (share: number): number => delays[Math.ceil(share * delays.length) - 1];
  const sizes = events().map((event) => event.length);
  console.log(`From a tap to its painting on another device, of ${delays.length}: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, most ${at(1)} ms`);
  console.log(`The game took ${Math.round((Date.now() - started) / 1000)} s, ${sizes.length} events and ${sizes.reduce((sum, size) => sum + size)} bytes; the largest had ${Math.max(...sizes)}`);
});

test("the home page with 20 unfinished tables", async ({ page, otherDevice, startRelay, site }) => {
  const relays = [await startRelay()];
  const [ailsa, bram] = [await Device.on(page, "Ailsa", relays), await Device.on(await otherDevice(PHONE), "Bram", relays)];
  const invitations: string[] = [];
  for (let table = 0; table < 20; table += 1) {
    invitations.push(await ailsa.startWith("moai", bram));
    await bram.bidEarly();
  }
  await bram.page.goto("about:blank");
  const before = await bram.page.context().storageState();
  for (const invitation of invitations.slice(0, 12)) {
    await page.goto(invitation);
    await expect(page).toHaveTitle(/Your turn/);
    await ailsa.playMoaiTurn();
    await ailsa.waitUntil("sent");
  }
  await page.goto("about:blank");

  const times: number[] = [];
  for (let run = 0; run < 7; run += 1) {
    // Each run starts from the same storage, with nothing cached.
    const phone = await otherDevice({ ...PHONE, storageState: before, serviceWorkers: "block" });
    await phone.goto(`${site.url}#/`, { waitUntil: "commit" });
    const right = await phone.waitForFunction(() => {
      const text = document.querySelector("main")?.textContent ?? "";
      return text.includes("Your turn (12)") && !/checking/i.test(text) && performance.now();
    });
    times.push(Math.round(Number(await right.jsonValue())));
    await phone.close();
  }
  times.sort((one, other) => one - other);
  console.log(`From opening until home is right about 20 tables, of 7: median ${times[3]} ms, most ${times[6]} ms`);
});
