// The page's own languages, a browser's translation of it, and names that run right to left.
import type { Page } from "@playwright/test";
import { expect, test } from "./harness";
import { Frame } from "./pages/frame";
import { newRecord, openRecord, presetSettings } from "./pages/records";
import { allowQuickTaps } from "./pages/screens";
import { EACH_GAME, shownRecord } from "./pages/shown-games";

test.use({ serviceWorkers: "block" });

test("only the language in use is fetched, and another when it is chosen", async ({ page, site }) => {
  const fetched = (): string[] => site.requests.flatMap((path) => /words\/(\w+)\.txt/.exec(path)?.[1] ?? []);
  await presetSettings(page, { language: "fr" });
  await page.goto("./#/settings");
  await expect(page.getByRole("radio", { name: "Français" })).toBeChecked();
  expect(fetched()).toEqual(["fr"]);
  const wasm = site.requests.filter((path) => path.endsWith(".wasm"));
  for (const path of wasm) expect((await (await page.request.get(path)).body()).includes("settings-language = "), path).toBe(false);

  await page.getByRole("radio", { name: "Deutsch" }).click();
  await expect(page.getByRole("heading", { name: "Einstellungen" })).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
  expect(fetched()).toEqual(["fr", "de"]);
});

test("a language that does not arrive leaves the last one, and says so", async ({ page, site }) => {
  site.cut = /de\.txt$/;
  await page.goto("./#/settings");
  await page.getByRole("radio", { name: "Deutsch" }).click();
  await expect(page.getByText("This language could not be loaded")).toBeVisible();
  await page.getByRole("radio", { name: "Français" }).click();
  await expect(page.locator("html")).toHaveAttribute("lang", "fr");
  await expect(page.getByText(/could not be loaded|pas pu être chargée/)).toHaveCount(0);
});

/** Runs in the page. Translates all of it into capitals, in each way that translators have in turn. */
function translate(round: number): void {
  const walker = document.createTreeWalker(document.querySelector("main.frame") ?? document.body, NodeFilter.SHOW_TEXT);
  const nodes: Text[] = [];
  while (walker.nextNode()) nodes.push(walker.currentNode as Text);
  for (const node of nodes.filter(({ data }) => data.trim())) {
    const words = node.data.toUpperCase();
    const ways = [
      () => node.replaceWith(Object.assign(document.createElement("font"), { textContent: words })),
      () => [node.before(words), node.remove()],
      () => [(node.data = words), node.parentNode?.normalize()],
    ];
    if (node.isConnected && !node.parentElement?.closest("font")) ways[round % ways.length]();
  }
}

async function tableText(page: Page): Promise<string> {
  return ((await new Frame(page).root.textContent()) ?? "").toUpperCase();
}

for (const game of EACH_GAME) {
  test(`under a browser's translation, ${game} reads as it does without`, async ({ page, otherDevice }) => {
    const plain = await otherDevice();
    const both = (act: (one: Page) => Promise<unknown>): Promise<unknown> => Promise.all([page, plain].map(act));
    await both(async (one) => {
      await presetSettings(one, { pace: "instant", freeGains: false });
      await openRecord(one, shownRecord(game, 1));
      await allowQuickTaps(one);
      await new Frame(one).playOut();
      await new Frame(one).choose("History");
    });
    const texts = new Set<string>();
    for (const [round, share] of [0.5, 0.52, 0.1, 0.12, 0.8, 0.3, 0.9, 0.6, 0.2].entries()) {
      await page.evaluate(translate, Math.floor(round / 2));
      await both(async (one) => {
        const slider = one.getByRole("slider");
        await slider.fill(String(Math.floor(share * Number(await slider.getAttribute("max")))));
      });
      await expect(async () => expect(await tableText(page)).toBe(await tableText(plain))).toPass({ timeout: 10_000 });
      texts.add(await tableText(page));
    }
    expect(texts.size, "each step changes the table").toBe(9);
  });
}

/** Runs in the page. The words around a name that are drawn out of their order. */
function wordsOutOfOrder(): { sentences: number; faults: string[] } {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const found = { sentences: 0, faults: [] as string[] };
  while (walker.nextNode()) {
    const node = walker.currentNode as Text;
    if (!/[\u0590-\u06ff\u202e]/.test(node.data)) continue;
    const boxes = Array.from(node.data.matchAll(/[a-z0-9]/gi)).flatMap(({ index }) => {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + 1);
      return Array.from(range.getClientRects());
    });
    if (boxes.length > 1) found.sentences += 1;
    if (boxes.some((box, place) => box.top === boxes[place - 1]?.top && box.left < boxes[place - 1].left)) found.faults.push(node.data);
  }
  return found;
}

test("no name reorders the sentence around it", async ({ page }) => {
  const names = ["דנה", "علي", "\u202e§", "\u2069\u202e¶", "\u2067רון"];
  const rest = shownRecord("glen-more", 0.7).filter((line) => !/^(cairn|game|seat) /.test(line));
  await openRecord(page, newRecord("glen-more", names.map((name) => `human ${name}`), ...rest));
  await new Frame(page).choose("Log");
  await expect(page.getByRole("dialog").getByRole("listitem").first()).toBeAttached();
  const atTable = await page.evaluate(wordsOutOfOrder);
  expect(atTable.sentences).toBeGreaterThan(10);
  expect(atTable.faults).toEqual([]);

  await page.goto("./#/library");
  await expect(page.getByRole("main")).toContainText(names[0]);
  expect((await page.evaluate(wordsOutOfOrder)).faults).toEqual([]);
});
