// The app as the service worker keeps it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Locator, Page } from "@playwright/test";
import { expect } from "../harness";
import { Frame } from "./frame";

/** The version of the release that was built into `folder`. */
export function versionIn(folder: string): string {
  const version = /data-version="(\w+)"/.exec(readFileSync(join(folder, "index.html"), "utf8"))?.[1];
  if (!version) throw new Error(`${folder} is a development build: run \`cargo xtask test browser\``);
  return version;
}

export class Installed {
  readonly home: Locator;
  readonly updateButton: Locator;

  constructor(private readonly page: Page) {
    this.home = page.getByRole("heading", { name: "Glen More", level: 2 });
    this.updateButton = page.getByRole("button", { name: "Update now" });
  }

  /** A first visit, until the service worker has taken the page over. */
  async visit(url = "./"): Promise<void> {
    await this.page.goto(url);
    await expect(this.home).toBeVisible();
    const own = new URL("sw.js", this.page.url()).href;
    await expect.poll(() => this.page.evaluate(() => navigator.serviceWorker.controller?.scriptURL)).toBe(own);
  }

  async expectRelease(folder: string): Promise<void> {
    await expect(this.page.locator("html")).toHaveAttribute("data-version", versionIn(folder));
    await expect(this.page.locator("main:not(.boot)")).toBeVisible();
  }

  caches(): Promise<string[]> {
    return this.page.evaluate(() => caches.keys());
  }

  /**
   * Has the page look for the update that `offer` puts on the host, as on regaining the network, and tells how that
   * ended. It listens first, since the browser also looks by itself, and tells of each update only once.
   */
  async findUpdate(offer: () => void): Promise<ServiceWorkerState> {
    const search = await this.page.evaluateHandle(async () => {
      const registration = await navigator.serviceWorker.ready;
      // A look that is still under way absorbs a new one.
      const looking = setInterval(() => dispatchEvent(new Event("online")), 250);
      const outcome = new Promise<ServiceWorkerState>((resolve) => {
        registration.onupdatefound = () => {
          clearInterval(looking);
          const worker = registration.installing;
          worker?.addEventListener("statechange", () => {
            if (worker.state === "activated" || worker.state === "redundant") resolve(worker.state);
          });
        };
      });
      return { outcome };
    });
    offer();
    return search.evaluate(({ outcome }) => outcome);
  }

  async startGame(game = "Glen More"): Promise<Frame> {
    await this.page.getByRole("region", { name: game }).getByRole("button", { name: "Play the computer" }).click();
    const frame = new Frame(this.page);
    await frame.withholdName();
    await frame.waitFor("decision");
    return frame;
  }

  /** Plays a hint, which only a running worker can give, and returns that worker's address. */
  async useWorker(): Promise<string> {
    await new Frame(this.page).playHint();
    return this.page.workers()[0].url();
  }
}
