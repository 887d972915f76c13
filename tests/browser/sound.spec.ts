// Sounds are measured here, not heard.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, ROOT, test } from "./harness";
import { Frame } from "./pages/frame";
import { openedMoai, placing, twoClans } from "./pages/moai";
import { newRecord, openRecord, presetSettings, sample } from "./pages/records";

const decibels = (level: number): number => Math.round(20 * Math.log10(level));

test("every sound is audible, quiet, short, free of clicks, and never twice the same", async ({ page }) => {
  await page.goto("./");
  const measured = await page.evaluate(async () => {
    const module = (name: string): Promise<unknown> => import(new URL(`${document.documentElement.dataset.app ?? ""}${name}.js`, location.href).href);
    const { schedule } = (await module("sound")) as { schedule: (to: AudioNode, names: string[]) => void };
    const { SOUNDS } = (await module("sounds")) as { SOUNDS: object };
    const rate = 22_050;
    const render = async (name: string): Promise<Float32Array> => {
      const context = new OfflineAudioContext(1, rate * (name.endsWith("tune") ? 5 : 2), rate);
      schedule(context.destination, [name]);
      return (await context.startRendering()).getChannelData(0).map(Math.abs);
    };
    const measure = async (name: string) => {
      const [samples, again] = [await render(name), await render(name)];
      const end = samples.findLastIndex((level) => level > 0);
      const peak = (part: Float32Array): number => part.reduce((most, level) => Math.max(most, level), 0);
      const edge = peak(samples.subarray(end - 20));
      return { name, peak: peak(samples), seconds: end / rate, edge, varies: samples.some((level, place) => level !== again[place]) };
    };
    return Promise.all(Object.keys(SOUNDS).map(measure));
  });
  console.log(measured.map(({ name, peak, seconds }) => `${name} ${decibels(peak)} dB ${seconds.toFixed(2)} s`).join(", "));
  for (const { name, peak, seconds, edge, varies } of measured) {
    expect(decibels(peak), name).toBeGreaterThanOrEqual(-30);
    expect(decibels(peak), name).toBeLessThanOrEqual(-8);
    expect(seconds, name).toBeLessThan(name.endsWith("tune") ? 3.5 : 1.4);
    expect(edge, name).toBeLessThan(0.002);
    expect(varies, name).toBe(true);
  }

  const sources = ["crates/glen-more-table/src/sound.rs", "crates/moai-table/src/sound.rs"];
  const named = sources.flatMap((file) => Array.from(readFileSync(join(ROOT, file), "utf8").matchAll(/"([\w-]+)"/g), ([, name]) => name));
  expect(measured.map(({ name }) => name)).toEqual(expect.arrayContaining([...named, "glen-more-tune", "moai-tune"]));
});

test("released settings get the usual volume, a move is heard and felt, and the mute lasts", async ({ page }) => {
  await presetSettings(page, { ...(JSON.parse(sample("formats/settings-1.json")) as object), language: "en" });
  await page.addInitScript(() => {
    const note = (what: string): boolean => Boolean((document.body.dataset[what] = "yes"));
    OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => note("heard");
    navigator.vibrate = () => note("felt");
    // So that no sound is dropped as late on a busy machine.
    performance.now = () => 0;
  });
  const [table, frame, body] = [await openedMoai(page, twoClans(placing("1"))), new Frame(page), page.locator("body")];
  await table.play("place 3 field");
  await expect(body).toHaveAttribute("data-heard");
  await expect(body).toHaveAttribute("data-felt");
  await frame.button("Mute").click();

  await page.reload();
  await table.play("place 3 field");
  await frame.choose("Settings");
  await expect(page.getByRole("slider", { name: "Volume" })).toHaveValue("70");
  expect(await page.evaluate(() => Object.keys(document.body.dataset).filter((key) => /heard|felt/.test(key)))).toEqual([]);
  await page.getByRole("slider", { name: "Volume" }).fill("30");
  await expect(body).toHaveAttribute("data-heard");
  expect(await page.evaluate(() => JSON.parse(localStorage.getItem("cairn.settings.1") ?? "") as unknown)).toMatchObject({ volume: 30, muted: false });
});

test("computers play on in silence until the first tap", async ({ page }) => {
  await presetSettings(page, { pace: "fast" });
  await openRecord(page, newRecord("moai", ["greedy", "greedy"], "seed 1"));
  const fetches = (): Promise<number> =>
    page.evaluate(() => performance.getEntriesByType("resource").filter(({ name }) => name.endsWith("/sound.js")).length);
  await expect(page.locator(".log")).toContainText("takes the card");
  expect(await fetches()).toBe(0);
  await page.locator(".top-status").click();
  await expect.poll(fetches).toBe(1);
});

for (const state of ["interrupted", "running"]) {
  test(`a context that is "${state}" with its clock stopped is replaced at a tap`, async ({ page }) => {
    await page.goto("./#/settings");
    const heard = await page.evaluate(async (stuck) => {
      const contexts: { state: string; currentTime: number }[] = [];
      let [now, speaker] = [0, -1];
      performance.now = () => now;
      window.AudioContext = class extends AudioContext {
        constructor() {
          super();
          const writable = (value: unknown) => ({ value, writable: true });
          contexts.push(Object.defineProperties(this, { state: writable("running"), currentTime: writable(0), resume: writable(() => Promise.resolve()) }));
        }
      };
      OscillatorNode.prototype.start = OscillatorNode.prototype.stop = function (this: OscillatorNode) {
        speaker = contexts.indexOf(this.context);
      };
      const address = new URL(`${document.documentElement.dataset.app ?? ""}sound.js`, location.href).href;
      const { play } = (await import(address)) as { play: (names: string[], volume: number, vibrates: boolean) => Promise<void> };
      const tapLater = async (): Promise<number> => {
        [now, speaker] = [now + 1000, -1];
        document.body.click();
        await play(["turn"], 1, false);
        return speaker;
      };
      const speakers = [await tapLater()];
      contexts[0].currentTime = 1;
      speakers.push(await tapLater());
      contexts[0].state = stuck;
      // A call is noticed even if the clock ran until just now.
      if (stuck === "interrupted") contexts[0].currentTime = 2;
      return [...speakers, await tapLater()];
    }, state);
    expect(heard).toEqual([0, 0, 1]);
  });
}
