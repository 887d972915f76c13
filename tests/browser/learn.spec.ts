import { axeViolations, expect, SIZES, test } from "./harness";
import { Coach } from "./pages/coach";

test("the coach holds back a stray move, shows the right one, and follows undo", async ({ page }) => {
  const coach = await Coach.open(page, "glen-more");
  await coach.obeyUntil("Tiles come to life");
  await page.getByRole("button", { name: /End turn/ }).click();
  await expect(coach.card.getByRole("alert")).toContainText("read on first");
  expect(await axeViolations(page)).toEqual([]);

  await page.getByRole("button", { name: "Undo" }).click();
  await expect(coach.title).toHaveText("Take a forest");
  await coach.button("Show me").click();
  await expect(coach.title).toHaveText("Tiles come to life");
  await page.reload();
  await expect(coach.title).toHaveText("Tiles come to life");
  await coach.button("Previous step").click();
  await expect(coach.title).toHaveText("Take a forest");

  await coach.card.getByRole("link", { name: "Leave the tutorial" }).click();
  await expect(coach.card).toBeHidden();
  await page.goBack();
  await expect(coach.title).toHaveText("Welcome to the Highlands");
  await page.goto("./#/library");
  await expect(page.locator("main")).not.toContainText("Morag");
});

test("the rules are one tap from the table", async ({ page }) => {
  await Coach.open(page, "glen-more");
  await page.getByRole("button", { name: "Rules" }).click();
  const rules = page.getByRole("dialog", { name: "Rules" });
  await rules.getByText("The three scorings").click();
  await expect(rules.getByRole("row", { name: /^Points/ })).toHaveText(/0\s*1\s*2\s*3\s*5\s*8/);
});

test("the references show every tile and card, and say what is ours", async ({ page }) => {
  await page.setViewportSize(SIZES.phone);
  for (const [game, faces] of [
    ["glen-more", 67],
    ["moai", 36],
  ] as const) {
    await page.goto(`./#/rules/${game}`);
    await expect(page.getByRole("img")).toHaveCount(faces);
    await expect(page.getByText("Our ruling").first()).toBeVisible();
    expect(await page.locator("main").evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(0);
  }
  await expect(page.getByText(/real cards and board/).first()).toBeVisible();
  await page.getByRole("radio", { name: "Plain" }).check();
  await expect(page.getByText(/You start with 5 cards/)).toBeVisible();
  await page.getByRole("radio", { name: "Tuned" }).check();
  await expect(page.getByText(/You start with 6 cards/)).toBeVisible();
});
