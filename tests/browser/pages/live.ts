// A device at a live table, used through the controls that a person uses.
import type { BrowserContextOptions, Locator, Page } from "@playwright/test";
import { expect } from "../harness";
import { Frame } from "./frame";
import { presetSettings } from "./records";

export const PHONE: BrowserContextOptions = { viewport: { width: 390, height: 664 }, hasTouch: true };

/** Runs in the page: one tap towards a plain move in Moai. Returns whether there was any to make. */
export function tapInMoai(): boolean {
  if (!document.querySelector("main.frame[data-upcoming=decision] .moai:not(.is-playing-out)")) return false;
  const shown = (selector: string): HTMLElement | undefined =>
    [...document.querySelectorAll<HTMLElement>(selector)].find((control) => control.getClientRects().length > 0);
  const asked = document.querySelector(".moai-prompt h2")?.textContent ?? "";
  const place = asked.startsWith("Place a worker") && (shown(".is-open[data-tap='space field']") ?? shown(".moai-space.is-open"));
  // A raid may have no victim to choose, and lead only back.
  const control = place || (shown(".moai-choice[data-tap^=lose]") ?? shown(".moai-choice:not(:disabled)") ?? shown(".moai-epoch.is-open"));
  control?.click();
  return true;
}

/** The address of the relay in the samples of stored tables. */
export const SAMPLE_RELAY = "ws://127.0.0.1:6969";

/** Has every later page reach `relay` when it dials that address. */
export async function standInForSampleRelay(page: Page, relay: { url: string }): Promise<void> {
  await page.context().addInitScript(
    ([from, to]) => {
      window.WebSocket = class extends WebSocket {
        constructor(address: string | URL) {
          super(String(address).replace(from, to));
        }
      };
    },
    [SAMPLE_RELAY, relay.url],
  );
}

export class Device {
  readonly frame: Frame;
  readonly chip: Locator;
  readonly seats: Locator;
  /** Every message that it has sent to a relay. */
  readonly sent: string[] = [];

  private constructor(
    readonly page: Page,
    readonly name: string,
  ) {
    this.frame = new Frame(page);
    this.chip = page.locator(".live-chip");
    this.seats = page.getByRole("list", { name: "Seats" }).getByRole("listitem");
    page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => this.sent.push(String(payload))));
  }

  /** Its settings name `relays`, so that nothing ever reaches for the shipped ones. */
  static async on(page: Page, name: string, relays: { url: string }[]): Promise<Device> {
    await presetSettings(page, { pace: "instant", relays: relays.map(({ url }) => url).join(" ") });
    return new Device(page, name);
  }

  async press(name: string): Promise<void> {
    await this.frame.button(name).click();
  }

  /** Opens a table, and gives its invitation. */
  async host(game: "moai" | "glen-more"): Promise<string> {
    await this.page.goto(`./#/live/${game}`);
    const name = this.page.getByRole("textbox", { name: "Your name" });
    await expect(name).toBeVisible();
    // A device that has given its name, and knows the relays, is not asked again.
    if ((await this.seats.count()) === 0) {
      await name.fill(this.name);
      await this.press("Open the table");
    }
    await expect(this.seats).toHaveCount(1);
    return this.page.getByLabel("The invitation’s link").inputValue();
  }

  async join(invitation: string): Promise<void> {
    await this.page.goto(invitation);
    await this.page.getByRole("textbox", { name: "Your name" }).fill(this.name);
    await this.press("Take a seat");
  }

  async watch(invitation: string): Promise<void> {
    await this.page.goto(invitation);
    await this.press("Only show the board");
  }

  /** Hosts `guests`, who sit in this order, and starts. Gives the invitation. */
  async startWith(game: "moai" | "glen-more", ...guests: Device[]): Promise<string> {
    const invitation = await this.host(game);
    for (const [place, guest] of guests.entries()) {
      await guest.join(invitation);
      await expect(this.seats).toHaveCount(place + 2);
    }
    await this.page.locator(".live-start button").click();
    for (const device of [this, ...guests]) await device.waitUntil("sent");
    return invitation;
  }

  async waitUntil(delivery: "sent" | "sending" | "offline" | "unsent", timeout?: number): Promise<void> {
    await expect(this.chip).toHaveAttribute("data-delivery", delivery, { timeout });
  }

  async upcoming(): Promise<string | null> {
    return this.frame.root.getAttribute("data-upcoming");
  }

  async tapInMoai(): Promise<boolean> {
    return this.page.evaluate(tapInMoai);
  }

  /** Plays until the turn has passed to another device. */
  async playMoaiTurn(): Promise<void> {
    await this.frame.waitFor("decision");
    await expect(async () => {
      await this.tapInMoai();
      expect(await this.upcoming()).toMatch(/elsewhere|over/);
    }).toPass({ intervals: [50], timeout: 30_000 });
  }

  /** Seals the first bid, while a friend is still to make theirs. */
  async bidEarly(): Promise<void> {
    await this.page.locator("[data-tap=bid]").click();
    await expect(this.page).not.toHaveTitle(/Your turn/);
    await this.waitUntil("sent");
  }

  async resign(): Promise<void> {
    // The friend's last turn may have brought a scoring, whose sheet then comes first.
    await expect(async () => {
      if (await this.page.locator(".gm-scoring").isVisible()) await this.page.keyboard.press("Escape");
      expect(await this.upcoming()).not.toBe("busy");
    }).toPass({ timeout: 30_000 });
    await this.frame.choose("Resign");
    await this.page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
    await this.frame.playOut();
  }

  /** Opens the home page, and waits until it has asked the relays. */
  async goHome(site: string): Promise<void> {
    await this.page.goto(`${site}#/`);
    await expect(this.page.locator(".saved").first()).toBeVisible();
    await expect(this.page.getByText(/checking/i)).toHaveCount(0);
  }

  /** Every piece, label or sentence in the page that tells a secret of anyone but `seat`. */
  async rivalsSecrets(seat: number | undefined): Promise<string[]> {
    return this.page.evaluate(
      ([own, name]) => {
        const all = (selector: string): Element[] => [...document.querySelectorAll(selector)];
        const pieces = all(".moai-worker.is-down:not(.is-pile), .moai-tray:not([hidden]) .moai-worker").filter(
          (piece) => /\d/.test(piece.textContent) && !piece.classList.contains(own),
        );
        // A choice of a worker to lose, swap or take back names the chooser's own, without their name.
        const labels = all("[aria-label]:not([data-tap^=withdraw], [data-tap^=lose], [data-tap^=swap])").map((labelled) => labelled.getAttribute("aria-label") ?? "");
        const texts = [...labels, ...all("li, p").map((line) => line.textContent)];
        const sentences = texts.flatMap((text) => text.replace(/[\u2066-\u2069]/g, "").split(/(?<=\.) /));
        const told = sentences.filter((text) => /face-down \d|(?<!Its taker )is dealt/.test(text) && !text.startsWith(name));
        return [...pieces.map((piece) => piece.outerHTML), ...told];
      },
      [`seat-${String(seat)}`, this.name],
    );
  }
}

/** Takes turns in Moai until `isDone`, or the end. */
export async function playMoai(devices: Device[], afterEachTap: (mover: Device) => Promise<unknown>, isDone = (): boolean => false): Promise<void> {
  let [lastTap, taps] = [Date.now(), 0];
  while (!isDone() && (await devices[0].upcoming()) !== "over") {
    expect(Date.now() - lastTap, "milliseconds in which nobody could move").toBeLessThan(60_000);
    for (const device of devices) {
      if (!(await device.tapInMoai())) continue;
      await afterEachTap(device);
      lastTap = Date.now();
      expect((taps += 1), "taps, far more than a game takes").toBeLessThan(2000);
    }
  }
}
