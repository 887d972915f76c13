// The start page leads with what to do now, and fits a phone.
import { expect, test } from "./harness";
import { Home } from "./pages/home";
import { Installed } from "./pages/installed";
import { presetSettings } from "./pages/records";

const PHONE = { width: 360, height: 640 };

for (const locale of ["en", "de"]) {
  test(`a newcomer's first screen on a phone can play, learn and reach the puzzles: ${locale}`, async ({ otherDevice, site }) => {
    const page = await otherDevice({ locale, viewport: PHONE, serviceWorkers: "block" });
    await page.goto(site.url);
    const ways = page.locator(".home-play, a[href^='#/learn/'], a[href='#/puzzles']");
    await expect(ways).toHaveCount(5);
    for (const way of await ways.all()) await expect(way).toBeInViewport({ ratio: 1 });
    const cover = await page.locator(".cover").first().boundingBox();
    expect(cover && cover.width / cover.height, "the cover is whole").toBeCloseTo(2, 1);
  });
}

test("the game that I left, my next step and today come in that order, and My box is under More", async ({ page }) => {
  const home = new Home(page);
  await page.setViewportSize(PHONE);
  await presetSettings(page, { pace: "instant", name: "Ailsa" });
  for (const [known, game] of ["Glen More", "Moai"].entries()) {
    await page.goto("./#/");
    await expect(page.getByRole("link", { name: /^Learn/ }), "a game's tutorial stays until it is played").toHaveText(["Learn Glen More", "Learn Moai"].slice(known));
    await new Installed(page).startGame(game);
  }
  await page.goto("./#/");
  const left = page.getByRole("region", { name: "Continue" }).getByRole("link");
  await expect(left).toHaveText([/^Moai/]);
  await expect(home.nextStep).toContainText("Moai");
  const tops = [];
  for (const part of [left, home.nextStep, home.today]) {
    await expect(part).toBeInViewport({ ratio: 1 });
    tops.push((await part.boundingBox())?.y ?? NaN);
  }
  expect(tops).toEqual(tops.toSorted((one, other) => one - other));
  await page.getByRole("button", { name: "Show more" }).click();
  await expect(left).toHaveCount(2);
  await home.more("Moai", "My box");
  await expect(page.getByRole("heading", { name: "My box" })).toBeVisible();
});
