import type { Page } from "@playwright/test";
import { axeViolations, expect, test } from "./harness";
import { Frame } from "./pages/frame";
import { GlenMoreTable } from "./pages/glen-more";
import { alert, EXAMPLE, exampleAfter, FIRST_TURN, Library, movesOnTable, saves, setShareSheet, sharedBy, sharedLink } from "./pages/library";
import { openRecord, presetSettings, sample } from "./pages/records";

const SETTINGS = { pace: "instant", freeGains: false };
const FIRST_TAKE = EXAMPLE.moves[FIRST_TURN];

test.beforeEach(({ page }) => presetSettings(page, SETTINGS));

async function follow(page: Page, link: string): Promise<void> {
  await page.goto(link);
  await page.waitForURL(/#\/game\//);
  await expect(new Frame(page).root).toBeVisible();
}

test("a link that diverges is kept beside the saved game, and says so", async ({ page }) => {
  const table = new GlenMoreTable(page);
  await openRecord(page, [exampleAfter(FIRST_TURN)]);
  await table.play(FIRST_TAKE);
  const link = await sharedLink(page);
  await new Frame(page).button("Undo").click();
  await table.play("take field-0 1,0");
  const own = await saves(page);

  await follow(page, link);
  await new Frame(page).button("We are all here").click();
  await expect(alert(page, "other moves than your saved game")).toBeVisible();
  expect((await movesOnTable(page)).slice(FIRST_TURN)).toEqual([FIRST_TAKE]);
  expect(await saves(page)).toMatchObject(own);
  await new Library(page).show();
  await expect(new Library(page).rows).toHaveText([/Variant/, /^(?!.*Variant)/]);
});

// The manglings themselves are tested in crates/games.
test("every kind of link opens when pasted or followed, and one that is cut says so", async ({ page, site }) => {
  const library = new Library(page);
  const game = sample("formats/links-1.txt").split(/\s/)[1];
  const puzzle = /^ (\w+)/m.exec(sample("../public/app/puzzles/moai.txt"))?.[1];
  const kinds = [
    [`/analysis/at/${FIRST_TURN}/${game}`, page.getByText("Turn 1: Ailsa")],
    [`/analysis/${game}/${EXAMPLE.moves.length}`, page.getByText("The end", { exact: true })],
    [`/puzzle/moai/${String(puzzle)}`, page.getByRole("button", { name: "Share this puzzle" })],
    [sample("formats/invitation-1.txt").trim(), page.getByText("relay.example")],
    [game, page.locator("main.frame[data-upcoming=over]")],
  ] as const;
  for (const [fragment, opened] of kinds) {
    await page.goto(`./#${fragment.slice(0, -5)}`);
    await expect(alert(page, "cut short"), fragment).toBeVisible();
    expect(await saves(page)).toEqual({});
    await page.goto(`./#${fragment.replace(/.{7}/g, "$&\u202c")}).`);
    await expect(opened.first(), fragment).toBeVisible();
    await library.show();
    await library.paste(`> Look (<${site.url}%23${fragment.replace(/.{9}/g, "$&=\n> ")}>). Again?`);
    await expect(opened.first(), fragment).toBeVisible();
  }
  expect(await movesOnTable(page)).toEqual(EXAMPLE.moves);
  expect(Object.keys(await saves(page))).toHaveLength(1);
  await page.goto("./#top");
  await expect(alert(page, "no game here")).toBeVisible();
  await page.goto(`./#/analysis/${game}`);
  await expect(page.getByText("This link names no position")).toBeVisible();
});

test("a link leaves by the clipboard, the share sheet or a QR code", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await setShareSheet(page, "shares");
  await openRecord(page, [exampleAfter(FIRST_TURN)]);
  const [link, frame] = [await sharedLink(page), new Frame(page)];
  await frame.button("Share").click();
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  expect(await axeViolations(page)).toEqual([]);
  expect(await sharedBy(frame.button("Share…"))).toBe(link);

  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await frame.button("Copy link").click();
  await expect.poll(copied).toBe(link);
  await page.evaluate(async () => {
    await navigator.clipboard.writeText("");
    Object.assign(navigator.clipboard, { writeText: undefined });
  });
  await frame.button("Copy link").click();
  await expect.poll(copied, "copied without the clipboard API, as over plain HTTP").toBe(link);
});

test("the QR code stays black on white however the page is recoloured", async ({ page, context }) => {
  await openRecord(page, [exampleAfter(FIRST_TURN)]);
  await new Frame(page).button("Share").click();
  const code = page.getByRole("img", { name: "QR code" });
  // The colours on screen of the margin, and of the corner of the first finder pattern.
  const colours = async (): Promise<number[][]> => {
    const picture = (await code.screenshot({ animations: "disabled" })).toString("base64");
    return code.evaluate(async (canvas: HTMLCanvasElement, picture) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(atob(picture), (byte) => byte.charCodeAt(0))]));
      const pixels = new OffscreenCanvas(image.width, image.height).getContext("2d");
      pixels?.drawImage(image, 0, 0);
      const module = (4 * image.width) / canvas.width;
      return [2, 7.5].map((at) => [...(pixels?.getImageData(at * module, at * module, 1, 1).data ?? [])].slice(0, 3));
    }, picture);
  };
  const browser = await context.newCDPSession(page);
  for (const recolour of [
    () => browser.send("Emulation.setAutoDarkModeOverride", { enabled: true }),
    () => page.emulateMedia({ forcedColors: "active", colorScheme: "dark" }),
    () => page.addStyleTag({ content: "* { background: #111 !important; color: #eee !important; fill: #eee !important }" }),
  ]) {
    await recolour();
    expect(await colours()).toEqual([[255, 255, 255], [0, 0, 0]]);
  }
});
