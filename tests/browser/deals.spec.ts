// The calendar of daily deals, and one deal for many.
import type { Locator, Page } from "@playwright/test";
import { expect, test } from "./harness";
import { Frame } from "./pages/frame";
import { Library } from "./pages/library";
import { presetSettings, sample } from "./pages/records";

/** The deal alone, Ailsa's challenge with her 95 points, and Benoît's result. */
const [DEAL, CHALLENGE, RESULT] = sample("formats/deal-1.txt").split("\n");

const results = (page: Page): Locator => page.getByRole("region", { name: "Results" }).getByRole("listitem");
const gallery = (page: Page): Locator => page.getByRole("region", { name: "Side by side" });

test("the calendar has an earlier release's result with its par, and offers past days but no future one", async ({ page }) => {
  const [library, day] = [new Library(page), page.getByRole("region", { name: "The chosen day" })];
  await page.clock.setFixedTime("2026-03-02T12:00:00");
  await presetSettings(page, { name: "Ailsa" });
  await library.show();
  await library.choose({ "released.json": sample("formats/backup-1.json") });
  await library.takeBackup();
  await page.goto("./#/daily");
  await expect(page.getByText("1-day streak")).toBeVisible();
  await expect(page.getByRole("button", { name: "3 March", exact: true })).toBeDisabled();
  await page.getByRole("button", { name: /^1 March\. \D+\. 1 point\. \d+ short of par \d+$/ }).click();
  await expect(day).toContainText("1 point, place");
  await day.getByRole("button", { name: "Challenge friends" }).click();
  await expect(page.getByRole("dialog", { name: "Send the challenge" }).getByRole("textbox")).toHaveValue(/#deal1/);
  await page.keyboard.press("Escape");
  await page.goBack();

  await page.getByRole("button", { name: "Earlier month" }).click();
  await page.getByRole("button", { name: "27 February" }).click();
  await day.getByRole("link", { name: "Moai Puzzle" }).click();
  await expect(page.getByText("Puzzle of 27 February")).toBeVisible();
  await page.goBack();
  await expect(day).toContainText("Outside the streak");
  await day.getByRole("group", { name: "Glen More" }).getByRole("button", { name: "Play" }).click();
  await new Frame(page).withholdName();
  await new Frame(page).waitFor("decision");
  await expect(page.locator(".goal")).toHaveText(/^Daily deal of 27 February\s+Par\s\d+$/);
  await page.goBack();
  await expect(day.getByRole("button", { name: "Resume" })).toBeVisible();
  await expect(page.getByText("1-day streak")).toBeVisible();

  await page.goto("./#/daily/2026-03-03");
  await expect(day).toContainText("This day has not come here yet");
  await expect(day.getByRole("button").or(day.getByRole("link"))).toHaveCount(0);
});

test("a friend sees no move before playing the deal, and their link back is checked", async ({ page, otherDevice, site }) => {
  const frame = new Frame(page);
  await presetSettings(page, { name: "Cara", pace: "instant" });
  await page.goto(`./#${CHALLENGE}`);
  await expect(results(page)).toHaveText([/Ailsa.*As reported.*95/]);
  await page.goto(`./#${RESULT}`);
  await expect(results(page)).toHaveText([/Ailsa/, /Benoît\s*Assisted.*34/]);
  expect(page.url(), "the address keeps no move").toBe(`${site.url}#${DEAL}`);
  await expect(gallery(page)).toHaveCount(0);
  await page.getByRole("link", { name: "Home" }).click();
  await page.getByRole("link", { name: /One deal with Ailsa and Benoît/ }).click();

  await frame.button("Play this deal").click();
  await frame.waitFor("decision");
  await expect(page.locator(".goal")).toContainText("To beat: 95, by Ailsa");
  await frame.handOver(2, "rung-1");
  await frame.playOut();
  await frame.handOver(2, "human");
  await page.getByRole("link", { name: "Compare with friends" }).click();
  await expect(gallery(page).getByRole("figure")).toHaveText([/Cara/, /Benoît.*Parted from Cara: Turn \d/]);
  await page.getByRole("link", { name: "See that turn" }).click();
  await page.locator(".stage .top-bar").getByRole("button").first().click();
  await frame.button("Send my result").click();
  const link = await page.getByRole("dialog").getByRole("textbox").inputValue();

  const other = await otherDevice();
  await other.goto(`${link}).`);
  await expect(other.getByRole("alert")).toHaveText("A new result has come from Cara.");
  await expect(results(other)).toHaveText([/Cara\s*Assisted.*Checked, move by move/]);
  await other.goto(link.slice(0, -20));
  await expect(other.getByRole("alert")).toContainText("cut short");
});
