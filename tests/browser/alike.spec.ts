// Rivals that answer alike: the page's worker against witnesses that a native program has played.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { expect, ROOT, test } from "./harness";
import { Frame } from "./pages/frame";
import { GlenMoreTable } from "./pages/glen-more";
import { downloadedBy, parseRecord, presetSettings } from "./pages/records";

const CHANCE = /^(draw|roll|deal) /;

function proofLine(file: string, id: string): string[] {
  const lines = readFileSync(join(ROOT, "crates/journey/proofs", file), "utf8").split("\n");
  return lines.map((line) => line.split(" ")).find(([first]) => first === id)?.slice(1) ?? [];
}

async function download(frame: Frame): Promise<string> {
  await frame.choose("Share");
  return downloadedBy(frame.button("Download record"));
}

/** A challenge's witness, with the places of its rival's moves after the start. */
async function witness(page: Page, id: string, rival: string): Promise<{ header: string[]; moves: string[]; answers: number[] }> {
  await page.goto(`./#${proofLine("witnesses.txt", id)[0]}`);
  const frame = new Frame(page);
  await frame.waitFor("over");
  await page.keyboard.press("Escape");
  const text = await download(frame);
  const { header, moves } = parseRecord(text);
  const answers = [];
  let [place, isRivals] = [0, false];
  for (const line of text.split("\n")) {
    if (line.startsWith("#")) isRivals = line.includes(rival);
    if (line !== moves[place]) continue;
    if (isRivals && !CHANCE.test(line)) answers.push(place);
    place += 1;
  }
  return { header, moves, answers: answers.filter((at) => at >= Number(proofLine("starts.txt", id)[1])) };
}

for (const [game, id, rival, bot] of [
  ["glen-more", "water-of-life", "Tock", "rung-4"],
  ["glen-more", "photo-finish", "Zenith", "rung-12"],
  ["moai", "what-stands", "Vector", "rung-11"],
]) {
  test(`the worker answers as the witness of ${id} says`, async ({ page }) => {
    const { header, moves, answers } = await witness(page, id, rival);
    const unseeded = header.filter((line) => !line.startsWith("seed"));
    const tasks = answers.map((at) => ({ game, bot, random: null, record: [...unseeded, ...moves.slice(0, at)].join("\n") }));
    const answered = await page.evaluate(async (questions) => {
      const worker = new Worker(`${String(document.documentElement.dataset.app)}worker.js`);
      const heard = (): Promise<string> => new Promise((hear) => { worker.onmessage = (event: MessageEvent<string>) => { hear(event.data); }; });
      await heard();
      const firsts = [];
      for (const question of questions) {
        worker.postMessage(`task ${JSON.stringify(question)}`);
        firsts.push((JSON.parse(await heard()) as { moves: string[] }).moves[0]);
      }
      return firsts;
    }, tasks);
    expect(answers.length).toBeGreaterThan(10);
    expect(answered).toEqual(answers.map((at) => moves[at]));
  });
}

test.describe("with a worker that cannot start", () => {
  test.use({ serviceWorkers: "block", viewport: { width: 360, height: 640 } });

  test("nobody stands in, and the rival answers as proved once it is tried again", async ({ page, context, otherDevice, site, faults }) => {
    faults.allow(/worker|Failed to load/i);
    const { moves, answers } = await witness(await otherDevice({ baseURL: site.url }), "water-of-life", "Tock");
    await presetSettings(page, { pace: "instant", freeGains: false });
    await context.route("**/*worker*.wasm", (route) => route.abort());
    await page.goto("./#/journey/glen-more/4");
    const [frame, table] = [new Frame(page), new GlenMoreTable(page)];
    await page.getByRole("button", { name: "Take it on" }).first().click();
    await frame.withholdName();
    await table.allowQuickTaps();
    const own = moves.slice(Number(proofLine("starts.txt", "water-of-life")[1]), answers[0]);
    for (const move of own.filter((line) => !CHANCE.test(line))) await table.play(move);
    await expect(page.getByRole("alert")).toContainText("waits for its move");
    await frame.waitFor("busy");
    await context.unroute("**/*worker*.wasm");
    await frame.button("Try again").click();
    await frame.waitFor("decision");
    await expect(page.getByRole("alert")).toBeHidden();
    const played = parseRecord(await download(frame)).moves;
    expect(played.length).toBeGreaterThan(answers[0] + 1);
    expect(played).toEqual(moves.slice(0, played.length));
  });
});
