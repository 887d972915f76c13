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

test("a link is read as people paste it, and refused if cut, altered or oversized", async ({ page, site }) => {
  const library = new Library(page);
  const fragment = sample("formats/links-1.txt").split(/\s/)[1];
  const altered = fragment.slice(0, 50) + (fragment[50] === "a" ? "b" : "a") + fragment.slice(51);
  for (const [broken, cause] of [
    [fragment.slice(0, -1), "cut short"],
    [altered, "changed on its way"],
    [fragment.replace("cairn1", "cairn2"), "needs updating"],
    [fragment.repeat(500), "far longer"],
    ["top", "no game here"],
  ]) {
    await page.goto(`./#${broken}`);
    await expect(alert(page, cause)).toBeVisible();
  }
  expect(await saves(page)).toEqual({});

  await library.show();
  await library.paste(`> Well played (<${site.url}%23${fragment.replace(/.{60}/g, "$&\n> ")}>). Again?`);
  await new Frame(page).waitFor("over");
  await follow(page, `./#${fragment.slice(0, 70)}%20${fragment.slice(70)}`);
  expect(await movesOnTable(page)).toEqual(EXAMPLE.moves);
  expect(Object.keys(await saves(page))).toHaveLength(1);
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
