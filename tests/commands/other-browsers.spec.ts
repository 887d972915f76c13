// Plays each game against the computer, and a live table, in Firefox and in WebKit, by their WebDriver servers.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { ROOT } from "../browser/harness";
import { onPath } from "../browser/harness/chromium";
import { test as testWithRelays } from "../browser/harness/relay";
import { Site } from "../browser/harness/site";
import { Device, tapInMoai } from "../browser/pages/live";
import { EACH_GAME, type Game, GAMES } from "../browser/pages/shown-games";
import { findNextTap, type NextTap } from "./next-tap";
import { type Engine, WebDriver } from "./webdriver";

/** What Firefox does by itself, beyond the updates and reports that geckodriver turns off. */
const QUIET_FIREFOX = {
  "app.normandy.enabled": false,
  "browser.region.network.url": "",
  "datareporting.healthreport.uploadEnabled": false,
  "datareporting.usage.uploadEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disabled": true,
  "network.proxy.allow_bypass": false,
  "network.proxy.failover_direct": false,
  "network.trr.mode": 5,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
};

const ENGINES: Record<string, Engine & { needs: (string | undefined)[]; packages: string }> = {
  firefox: {
    needs: [onPath("geckodriver"), onPath("firefox", "firefox-esr")],
    packages: "firefox-esr and geckodriver",
    driver: (port) => ["geckodriver", "--port", String(port), "--websocket-port", "0"],
    capabilities: { "moz:firefoxOptions": { binary: onPath("firefox", "firefox-esr"), args: ["-headless"], prefs: QUIET_FIREFOX } },
    // Without this, a release of Firefox ignores `services.settings.server`.
    variables: { MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
  },
  webkit: {
    needs: [onPath("WebKitWebDriver"), onPath("xvfb-run")],
    packages: "webkit2gtk-driver and xvfb",
    driver: (port) => ["xvfb-run", "-a", "-s", "-screen 0 1440x1100x24", "WebKitWebDriver", `--port=${port}`],
    capabilities: {},
  },
};

/** A tap by which either table has filled. */
const MID_GAME = 80;

/** Runs in the page: how many faces have become bitmaps. */
function countBitmaps(): number {
  const rules = Array.from(document.styleSheets).flatMap((sheet) => Array.from(sheet.cssRules));
  return rules.filter((rule) => /^\[data-face.*data:image\/(webp|png)/.test(rule.cssText)).length;
}

async function playToTheEnd(browser: WebDriver, game: Game, inMidGame: () => Promise<void>): Promise<number> {
  await browser.click(`//section[@aria-label="${GAMES[game]}"]//button[contains(., "Play the computer")]`);
  if (await browser.evaluate(() => Boolean(document.querySelector(".name-field")))) await browser.click("//form//button");
  for (let taps = 0; taps < 2000; taps++) {
    let next = "wait" as NextTap;
    await expect.poll(async () => (next = await browser.evaluate(findNextTap, ["hints", taps] as const)), { intervals: [50] }).not.toBe("wait");
    if (next === "over") {
      if (game === "glen-more") await browser.click('//*[@aria-modal]//button[contains(., "Final scoring")]');
      await expect.poll(() => browser.evaluate(() => document.querySelector(".final")?.textContent)).toMatch(/wins|share/);
      return taps;
    }
    if (taps === MID_GAME) await inMidGame();
    await browser.click("//*[@data-next-tap]");
  }
  throw new Error(`${game} did not end`);
}

for (const [name, engine] of Object.entries(ENGINES)) {
  test(`${name} plays both games to their ends, with the host gone`, async () => {
    expect(engine.needs, `install ${engine.packages}`).not.toContain(undefined);
    const site = await Site.start();
    site.cacheControl = "no-store";
    const browser = await WebDriver.start(engine);
    const shoot = async (what: string): Promise<void> => {
      mkdirSync(join(ROOT, "screenshots"), { recursive: true });
      writeFileSync(join(ROOT, "screenshots", `${name}-${what}.png`), await browser.screenshot());
    };
    try {
      await browser.resize({ width: 1180, height: 920 });
      await browser.goto(`${site.url}#/settings`);
      await browser.click('//label[contains(., "Instant")]');
      await expect.poll(() => browser.evaluate(() => navigator.serviceWorker.controller !== null)).toBe(true);
      site.down = true;
      for (const game of EACH_GAME) {
        // Not WebDriver's refresh: in Firefox that is a forced one, which skips the service worker.
        await browser.goto("about:blank");
        await browser.goto(`${site.url}#/`);
        await expect.poll(() => browser.evaluate(() => Boolean(document.querySelector("main:not(.boot)")))).toBe(true);
        await shoot("home");
        const taps = await playToTheEnd(browser, game, () => shoot(game)).finally(() => shoot(`${game}-end`));
        expect(await browser.evaluate(countBitmaps)).toBeGreaterThan(10);
        const alerts = await browser.evaluate(() => Array.from(document.querySelectorAll("[role=alert]"), (alert) => alert.textContent));
        // WebKit is rightly told, once, that it may clear the games.
        expect(alerts.filter((alert) => !alert?.startsWith("Safari clears saved games"))).toEqual([]);
        console.log(`${browser.browser}: ${GAMES[game]} ended after ${taps} taps`);
      }
      expect([...browser.refused]).toEqual([]);
    } finally {
      await browser.stop();
      await site.stop();
    }
  });

  testWithRelays(`${name} joins a live table of Moai, and plays a round with its host`, async ({ page, site, startRelay }) => {
    expect(engine.needs, `install ${engine.packages}`).not.toContain(undefined);
    const relay = await startRelay();
    const [host, guest] = [await Device.on(page, "Ailsa", [relay]), await WebDriver.start(engine)];
    try {
      const invitation = await host.host("moai");
      await guest.goto(site.url);
      const settings = JSON.stringify({ pace: "instant", name: "Bram", relays: relay.url });
      await guest.evaluate((chosen) => localStorage.setItem("cairn.settings.1", chosen), settings);
      await guest.goto("about:blank");
      await guest.goto(invitation);
      await guest.click('//button[contains(., "Take a seat")]');
      await expect(host.seats).toHaveCount(2);
      await page.locator(".live-start button").click();
      await expect(async () => {
        await Promise.all([host.tapInMoai(), guest.evaluate(tapInMoai)]);
        expect(await guest.evaluate(() => document.body.innerText)).toContain("Round 2");
      }).toPass({ intervals: [100], timeout: 120_000 });
      await expect(page.locator("main")).toContainText("Round 2");
      expect([...guest.refused]).toEqual([]);
    } finally {
      await guest.stop();
    }
  });
}
