import type { Page } from "@playwright/test";
import { axeViolations, expect, test } from "./harness";
import { chromiumOptions } from "./harness/chromium";
import { Frame } from "./pages/frame";
import { Installed } from "./pages/installed";
import { downloadedBy, openRecord, parseRecord, presetSettings, sample } from "./pages/records";

test.use({ serviceWorkers: "allow", sharesFaces: false });

test("a browser without WebAssembly gets a sentence in its language", async ({ playwright, site }) => {
  const browser = await playwright.chromium.launch(chromiumOptions("--js-flags=--jitless"));
  const page = await browser.newPage({ locale: "fr-CA" });
  await page.goto(site.url);
  await expect(page.getByRole("main")).toContainText("il faut Safari 15");
  await expect(page.locator("html")).toHaveAttribute("lang", "fr");
  await browser.close();
});

test("a browser without JavaScript gets a sentence", async ({ otherDevice }) => {
  const page = await otherDevice({ javaScriptEnabled: false });
  await page.goto("./");
  await expect(page.locator("noscript p[lang=en]")).toBeVisible();
  expect(await page.locator("noscript p[lang=en]").innerText()).toContain("needs JavaScript");
});

for (const file of ["cairn-app.js", "words/en.txt", "cairn-app_bg.wasm", "split_screens.wasm", "later.css", "sprites.txt", "words/en-later.txt"]) {
  test(`with ${file} cut halfway, the page says so, and reloading mends it`, async ({ page, site }) => {
    site.cut = new RegExp(`${file}$`);
    await page.goto("./#/library");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Cairn did not load");
    site.cut = undefined;
    await page.getByRole("button", { name: "Reload" }).click();
    await expect(page.getByRole("heading", { name: "Library" })).toBeVisible();
  });
}

for (const [missing, files, languages] of [
  ["no other file arrives", /\.(js|css)$/, ["de", "en", "fr"]],
  ["the wasm never ends", /\.wasm$/, ["en"]],
] as const) {
  test(`if ${missing}, the splash says what to do after a while`, async ({ page }) => {
    await page.route(files, (route) => (route.request().url().endsWith(".wasm") ? undefined : route.abort()));
    await page.goto("./");
    const advice = page.locator("#slow p:visible");
    const skipTo = (ms: number): Promise<void> => page.locator("#slow").evaluate((slow, to) => void (slow.getAnimations()[0].currentTime = to), ms);
    await skipTo(0);
    await expect(advice).toHaveCount(0);
    await skipTo(10_000);
    await expect(advice).toHaveCount(languages.length);
    await expect(page.getByText("check your connection and reload the page")).toBeVisible();
  });
}

test("the page fetches its wasm once, with no preload for Safari to ignore", async ({ page, site }) => {
  site.cacheControl = "no-store";
  await page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, "serviceWorker"));
  await page.goto("./");
  await expect(new Installed(page).home).toBeVisible();
  expect(site.requests.filter((path) => path.endsWith("cairn-app_bg.wasm"))).toHaveLength(1);
  await expect(page.locator("link[as=fetch]")).toHaveCount(0);
});

test("a host that answers a script with another file gets no endless splash", async ({ page, faults }) => {
  faults.allow(/SyntaxError/);
  await page.route("**/cairn-app.js", (route) => route.fulfill({ contentType: "text/javascript", body: "<html>" }));
  await page.goto("./");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Cairn did not load");
});

/** Leptos unwraps what the DOM answers, so what it draws for `button` panics. */
async function panic(page: Page, button: string): Promise<void> {
  await page.getByRole("button", { name: button, exact: true }).evaluate((pressed: HTMLElement) => {
    const create = document.createElement.bind(document);
    document.createElement = () => {
      document.createElement = create;
      throw new Error("out of elements");
    };
    pressed.click();
  });
}

test("installed on iOS, the fault screen shares the game's file", async ({ page, faults }) => {
  faults.allow(/panicked at|unreachable|out of elements/);
  const record = parseRecord(sample("games/faults/expected.cairn"));
  await presetSettings(page, { freeGains: false });
  await openRecord(page, [...record.header, ...record.moves]);
  await panic(page, "Menu");
  const shared = await page.evaluateHandle(() => {
    const files: File[] = [];
    const share = (data: ShareData): Promise<number> => Promise.resolve(files.push(...(data.files ?? [])));
    Object.assign(navigator, { standalone: true, canShare: () => true, share });
    return files;
  });
  await page.getByRole("button", { name: "Download this game" }).click();
  expect(parseRecord(await shared.evaluate(([file]) => file.text()))).toEqual(record);
});

test("a panic says what happened in the chosen language, and loses no move", async ({ page, faults }) => {
  faults.allow(/panicked at|unreachable|out of elements/);
  await presetSettings(page, { language: "de", freeGains: false });
  const { header, moves } = parseRecord(sample("games/glen-more/1-2-players.cairn"));
  const played = moves.slice(0, moves.findIndex((move) => move.startsWith("take")) + 1);
  await openRecord(page, [...header, ...played]);
  const table = page.url();

  await panic(page, "Menü");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Etwas ist schiefgegangen");
  await expect(page.locator("pre")).toContainText("panicked at");
  expect(await axeViolations(page)).toEqual([]);
  const record = await downloadedBy(page.getByRole("button", { name: "Diese Partie herunterladen" }));
  expect(parseRecord(record).moves).toEqual(played);

  await page.getByRole("button", { name: "Zur Startseite" }).click();
  await expect(new Installed(page).home).toBeVisible();
  await page.goto(table);
  await new Frame(page).waitFor("decision");
});

test("the content security policy stops inline scripts and eval", async ({ page, faults }) => {
  faults.allow(/content security policy refused (inline|eval)/);
  await page.goto("./");
  await expect(new Installed(page).home).toBeVisible();
  const refused = await page.evaluateHandle(() => {
    const sources: string[] = [];
    document.addEventListener("securitypolicyviolation", (event) => sources.push(event.blockedURI));
    document.head.append(Object.assign(document.createElement("script"), { text: "document.title = 'ran'" }));
    // eslint-disable-next-line @typescript-eslint/no-implied-eval -- the policy is to refuse it
    setTimeout(() => setTimeout("document.title = 'ran'"));
    return sources;
  });
  await expect.poll(async () => new Set(await refused.jsonValue())).toEqual(new Set(["inline", "eval"]));
  await expect(page).toHaveTitle("Cairn");
});
