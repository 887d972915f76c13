// Which set of numbers a game of Moai gets, and what the app says of it.
import type { Locator, Page } from "@playwright/test";
import { axeViolations, expect, SIZES, test } from "./harness";

test.use({ viewport: SIZES.phone, hasTouch: true });

/** The rules sheet of the table that is opening, with its first topic unfolded. */
async function rulesOfTheGame(page: Page): Promise<Locator> {
  await expect(page).toHaveURL(/#\/game\//);
  await page.getByRole("button", { name: "Menu" }).tap();
  await page.getByRole("dialog").getByRole("button", { name: "Rules" }).tap();
  const rules = page.getByRole("dialog", { name: "Rules" });
  await rules.getByText("The game in brief").tap();
  return rules;
}

test("a game that nobody has set up keeps the published numbers, and says what is ours", async ({ page }) => {
  await page.goto("./#/new/moai");
  await expect(page.getByRole("radio", { name: "Standard" })).toBeChecked();
  expect(await axeViolations(page)).toEqual([]);
  await page.getByRole("button", { name: "Start", exact: true }).tap();
  const rules = await rulesOfTheGame(page);
  await expect(rules.getByText(/^Standard keeps every published number/)).toBeVisible();
  await expect(rules.getByText("You start with 5 cards.", { exact: true })).toBeVisible();
});

for (const [set, note, hand] of [
  ["Tuned", /^Tuned is a variant that changes two published numbers/, /Our design You start with 6 cards/],
  ["Plain", /^Plain keeps every published number/, /^\s*You start with 5 cards/],
] as const) {
  test(`choosing ${set} replaces the standard set`, async ({ page }) => {
    await page.goto("./#/new/moai");
    await page.getByRole("radio", { name: set }).tap();
    await page.getByRole("switch", { name: /^Mercy/ }).tap();
    await expect(page.getByRole("radio", { name: set })).toBeChecked();
    await expect(page.getByText(note)).toBeVisible();
    await page.getByRole("button", { name: "Start", exact: true }).tap();
    const rules = await rulesOfTheGame(page);
    await expect(rules.getByText(note)).toBeVisible();
    await expect(rules.getByText(hand)).toBeVisible();
  });
}

test("Glen More's set-up offers no sets of numbers", async ({ page }) => {
  await page.goto("./#/new/glen-more");
  await expect(page.getByRole("switch", { name: /^Hidden points/ })).toBeVisible();
  await expect(page.getByRole("group", { name: "Numbers" })).toHaveCount(0);
});
