// The screens around the tables, full of long names, at every size and with large text.
import type { Page } from "@playwright/test";
import { expect, test } from "./harness";
import { Library } from "./pages/library";
import { sample } from "./pages/records";
import { SCREENS } from "./pages/screens";

const ROUTES = { "": ".saved", library: ".library-bin", stats: ".stats", "new/moai": ".setup-friends", settings: ".choice" };

/** Targets under 44 px, and whatever sticks out of the page or of its own control. */
function misfits(page: Page): Promise<string[]> {
  return page.getByRole("main").evaluate((main) => {
    const faults = main.scrollWidth > main.clientWidth ? ["the page scrolls sideways"] : [];
    for (const target of main.querySelectorAll("a, button, select, summary, input[type=text], .choice label, .switch, .card")) {
      const { width, height } = target.getBoundingClientRect();
      if (width === 0) continue;
      const name = `${target.tagName} ${target.textContent.slice(0, 30)}`;
      if (Math.min(width, height) < 43.9) faults.push(`${name} is ${width.toFixed()}x${height.toFixed()}`);
      if (!target.matches("input, select") && target.scrollWidth > target.clientWidth + 1) faults.push(`${name} is cut`);
    }
    return faults;
  });
}

for (const locale of ["en", "fr", "de"]) {
  test(`home, library, statistics, set-up and settings fit: ${locale}`, async ({ otherDevice }) => {
    const page = await otherDevice({ locale });
    const [key, value] = sample("formats/save-1-seats.txt").trimEnd().split(/\n(.*)/s);
    const texts = [
      JSON.stringify({ "cairn-backup": 1, saves: { [key]: value, "cairn.save.1.ff": "damaged" } }),
      sample("formats/backup-1.json"),
      sample("games/moai/5-5-players.cairn").replace(/human Moana/, `human ${"W".repeat(40)}`),
      sample("games/glen-more/8-5-players.cairn"),
    ];
    await page.goto("./#/library");
    await page.locator("input[type=file]").setInputFiles(texts.map((text) => ({ name: "f", mimeType: "", buffer: Buffer.from(text) })));
    await new Library(page).takeBackup();
    await expect(page.locator(".saved")).toHaveCount(2);
    await new Library(page).takeBackup();
    await expect(page.locator(".saved")).toHaveCount(6);
    await page.locator(".library-section").last().locator(".saved").first().locator("button").last().click();
    const browser = await page.context().newCDPSession(page);

    for (const [route, content] of Object.entries(ROUTES)) {
      await page.goto(`./#/${route}`);
      if (route === "library") await page.locator("summary").click();
      if (route === "new/moai") await page.locator(".player-row select").last().selectOption("friend");
      await expect(page.locator(content).first()).toBeVisible();
      for (const standard of [16, 32]) {
        await browser.send("Page.setFontSizes", { fontSizes: { standard } });
        for (const { width, height } of SCREENS) {
          await page.setViewportSize({ width, height });
          expect.soft(await misfits(page), `#/${route} at ${String(width)}x${String(height)}, ${String(standard)} px`).toEqual([]);
        }
        await expect(page.locator("body")).toHaveCSS("font-size", `${String(standard)}px`);
      }
    }
  });
}
