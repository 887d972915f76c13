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
