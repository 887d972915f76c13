// The maps, a challenge at the table, and achievements.
import { expect, test } from "./harness";
import { Frame } from "./pages/frame";
import { GlenMoreTable } from "./pages/glen-more";
import { Challenge, Journey } from "./pages/journey";
import { Library, saves } from "./pages/library";
import { presetSettings, sample } from "./pages/records";
import { allowQuickTaps, resize, SCREENS, sizeName } from "./pages/screens";

test.use({ viewport: { width: 360, height: 640 } });
test.beforeEach(async ({ page }) => {
  await presetSettings(page, { pace: "instant", freeGains: false });
  await allowQuickTaps(page);
});

test("a challenge begins by keyboard, keeps its goal over a reload, and starts again in one tap", async ({ page }) => {
  const [journey, frame] = [new Journey(page), new Frame(page)];
  await page.goto("./#/journey/glen-more");
  await expect(journey.stop(1)).toHaveAttribute("aria-current", "step");
  await journey.next.press("Enter");
  await expect(frame.button("Take it on").first()).toBeFocused();
  await frame.button("Take it on").first().click();
  await frame.withholdName();
  await expect(frame.button("Undo")).toBeDisabled();
  await new GlenMoreTable(page).playPlainTurn();
  await frame.waitFor("decision");
  await page.reload();
  await expect(journey.goal).toBeInViewport({ ratio: 1 });
  const cut = await journey.goal.locator(".goal-cell, .gauge-words").evaluateAll((all) => all.map((part) => part.scrollWidth > part.clientWidth));
  expect(cut, "whether each gauge and its words are cut").toEqual(Array(6).fill(false));
  await frame.button("Hint").click();
  await expect(page.getByRole("dialog", { name: "Give up two stars?" })).toBeVisible();
  await frame.button("Cancel").click();

  const first = page.url();
  await frame.button("Start the challenge again").click();
  await expect(page).not.toHaveURL(first);
  await expect.poll(async () => Object.keys(await saves(page))).toEqual([`cairn.save.1.${page.url().split("/").pop() ?? ""}`]);
  await journey.goal.click();
  await frame.button("The idea").click();
  await page.getByRole("link", { name: "Watch it done" }).click();
  await frame.button("Pause").click();
  await frame.waitFor("busy");
  await page.locator(".top-slot:not(.top-hint) button").click();
  await frame.button("Pause").click();
  await frame.playOut();
  await expect(journey.earned).toContainText("That is one way to do it");
  await page.getByRole("link", { name: "Map" }).click();
  await expect(journey.stop(1)).toHaveAccessibleName(/Not yet beaten in a whole game\. 0 of/);
});

test("beside a challenge's goal, the bar has room for a long line of its rival at every size", async ({ page }) => {
  await page.goto("./#/journey/glen-more/1");
  // The greeting would go after seven seconds.
  await page.evaluate(() => {
    const later = window.setTimeout.bind(window);
    Object.assign(window, { setTimeout: (run: () => void, ms?: number) => later(run, ms === 7000 ? 600_000 : ms) });
  });
  await new Frame(page).button("Take it on").first().click();
  await new Frame(page).withholdName();
  const line = page.locator(".top-remark p");
  await line.evaluate((it) => (it.textContent = "Ein wohl bemessener Zug, und keine Minute zu spät."));
  for (const screen of SCREENS) {
    await resize(page, screen);
    const [bar, box] = [await page.locator(".top-bar").boundingBox(), await line.boundingBox()];
    expect(box?.height, sizeName(screen)).toBeLessThanOrEqual(bar?.height ?? 0);
  }
});

test("three stars are told at the end, reach a second tab's map, and are no result", async ({ page, context }) => {
  const [journey, challenge] = [new Journey(page), new Challenge("glen-more")];
  await challenge.openAt(page, challenge.moves.findLastIndex((move, place) => move === "end" && challenge.isMine(place)));
  const other = await context.newPage();
  await other.goto("./#/journey/glen-more");
  await page.bringToFront();
  await new GlenMoreTable(page).play("end");
  await new Frame(page).playOut();
  await expect(journey.earned).toContainText(["All three stars", "A clear night"]);
  await expect(new Journey(other).stop(1)).toHaveAccessibleName(/Not yet beaten in a whole game\. 3 of/);
  await page.getByRole("link", { name: "Next" }).click();
  await expect(page.locator(".challenge").nth(1).getByRole("button", { name: "Take it on" })).toBeFocused();
  await page.goto("./#/journey/glen-more/2");
  await expect(page.getByRole("dialog", { name: "Stop 2: Bobbin" })).toBeVisible();
  await expect(page.getByRole("button", { name: "The idea" })).toHaveCount(0);
  await page.goto("./#/stats");
  await expect(page.locator(".stats-empty")).toBeVisible();
});

test("the games of an old backup earn achievements and put rivals on the map", async ({ page }) => {
  const library = new Library(page);
  await library.show();
  await library.choose({ "backup.json": sample("formats/backup-1-career.json") });
  await library.takeBackup();
  await expect.poll(() => page.evaluate(() => Object.keys(localStorage).join())).toContain("examined");
  await page.goto("./#/achievements");
  await expect(page.locator(".feat.is-earned").first()).toContainText("The first stone");
  await page.goto("./#/stats");
  await page.getByRole("link", { name: "The twelve computer rivals" }).first().click();
  await expect(page.locator(".stop.is-beaten").first()).toBeVisible();
});
