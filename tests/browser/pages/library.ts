// The library, the share sheet, and the storage behind them.
import type { Locator, Page } from "@playwright/test";
import { expect } from "../harness";
import { Frame } from "./frame";
import { Example } from "./glen-more";
import { downloadedBy, parseRecord } from "./records";

export const EXAMPLE = new Example("1-2-players");
/** How many of the example's moves come before its first decision. */
export const FIRST_TURN = EXAMPLE.before(/^take/);

/** The example after `count` moves, as one game with one id. */
export function exampleAfter(count: number): string {
  return EXAMPLE.upTo(count, `${EXAMPLE.header}\nseed 1\nid 1`);
}

export class Library {
  readonly rows: Locator;

  constructor(private readonly page: Page) {
    this.rows = page.getByRole("listitem");
  }

  async show(): Promise<void> {
    await this.page.goto("./#/library");
    await expect(this.page.getByRole("heading", { name: "Library" })).toBeVisible();
  }

  button(name: string): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  row(text: string): Locator {
    return this.rows.filter({ hasText: text });
  }

  /** Opens files, given as their names and contents, by the file picker. */
  async choose(files: Record<string, string | Buffer>): Promise<void> {
    const [picker] = await Promise.all([this.page.waitForEvent("filechooser"), this.button("Open a file or backup").click()]);
    const chosen = Object.entries(files).map(([name, text]) => ({ name, mimeType: "", buffer: Buffer.from(text) }));
    await picker.setFiles(chosen);
  }

  /** Answers the question that a backup asks on a device that does not know it. */
  async takeBackup(as: "mine" | "someone else's" = "mine"): Promise<void> {
    // By its place, since tests ask in every language.
    await this.page.getByRole("dialog").locator(".actions button").nth(as === "mine" ? 1 : 0).click();
  }

  /** Says that the first game in the library that does not count yet was played as `name`. */
  async claim(name: string): Promise<void> {
    await this.page.getByRole("button", { name: /^Say whose seat/ }).first().click();
    await this.button(`I played as ${name}`).click();
  }

  async paste(text: string): Promise<void> {
    await this.button("Paste a game").click();
    await this.page.getByRole("textbox").fill(text);
    await this.button("Open").click();
  }
}

export function alert(page: Page, text: string): Locator {
  return page.getByRole("alert").filter({ hasText: text });
}

/** Gives every later page a share sheet that answers `outcome`, or none, whatever the browser has. */
export async function setShareSheet(page: Page, outcome: "shares" | "is closed" | "is missing"): Promise<void> {
  await page.addInitScript((outcome) => {
    const share = async ({ url, text, files }: ShareData): Promise<void> => {
      if (outcome === "is closed") throw new DOMException("", "AbortError");
      sessionStorage.setItem("shared", files ? `${files[0].name}\n${await files[0].text()}` : (url ?? text ?? ""));
    };
    Object.defineProperty(navigator, "share", { value: outcome === "is missing" ? undefined : share, configurable: true });
  }, outcome);
}

/** What pressing `button` gives to that share sheet. */
export async function sharedBy(button: Locator): Promise<string> {
  await button.page().evaluate(() => sessionStorage.removeItem("shared"));
  await button.click();
  return String(await button.page().waitForFunction(() => sessionStorage.getItem("shared")).then((text) => text.jsonValue()));
}

/** Every save's key and value. */
export async function saves(page: Page): Promise<Record<string, string>> {
  const entries = await page.evaluate(() => Object.entries<string>(localStorage));
  return Object.fromEntries(entries.filter(([key]) => key.startsWith("cairn.save.")).sort());
}

async function fromShareSheet(page: Page, take: (sheet: Locator) => Promise<string>): Promise<string> {
  await new Frame(page).button("Share").click();
  const taken = await take(page.getByRole("dialog"));
  await page.keyboard.press("Escape");
  return taken;
}

/** The link of the game on the table. */
export function sharedLink(page: Page): Promise<string> {
  return fromShareSheet(page, (sheet) => sheet.getByLabel("Link to this game").inputValue());
}

/** The moves of the game on the table, from its downloaded record. */
export async function movesOnTable(page: Page): Promise<string[]> {
  const record = await fromShareSheet(page, (sheet) => downloadedBy(sheet.getByRole("button", { name: "Download" })));
  return parseRecord(record).moves;
}

/** Takes the whole quota, as another project on the same origin might. */
export function fillStorage(): void {
  let filling = "";
  for (let step = 1 << 22; step >= 1; step >>= 1) {
    try {
      localStorage.setItem("neighbour", filling + "x".repeat(step));
      filling += "x".repeat(step);
    } catch {
      // Too much: the next step is half as large.
    }
  }
}
