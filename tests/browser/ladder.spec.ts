// The rungs as characters.
import type { Page } from "@playwright/test";
import { axeViolations, expect } from "./harness";
import { test } from "./harness/relay";
import { Frame } from "./pages/frame";
import { Library, sharedLink } from "./pages/library";
import { Device } from "./pages/live";
import { presetSettings } from "./pages/records";

const badges = (page: Page) => page.locator(".rival-badge");

test("a rung is chosen at set-up, shown at the table, and survives a reload and a link", async ({ page, otherDevice }) => {
  await presetSettings(page, { pace: "instant" });
  await page.goto("./#/new/glen-more");
  const choice = (seat: number) => page.getByLabel(`Who plays seat ${String(seat)}`);
  await expect(choice(2)).toHaveValue("rung-1");
  await expect(choice(2).locator("optgroup option")).toHaveCount(12);
  await page.getByRole("radio", { name: "4" }).check();
  for (const seat of [2, 3, 4]) await choice(seat).selectOption("rung-4");
  await page.getByLabel("Name of seat 4").fill("<b>Rob");
  await expect(page.getByText("for a barrel of whisky")).toHaveCount(3);
  expect(await axeViolations(page)).toEqual([]);
  await page.getByRole("button", { name: "Start" }).click();
  await new Frame(page).waitFor("decision");
  await page.reload();

  const friend = await otherDevice();
  await friend.goto(await sharedLink(page));
  for (const table of [page, friend]) {
    await expect(table.locator(".gm-strip .gm-name")).toHaveText(["Player 1", "Tock", "Tock 2", "<b>Rob"]);
    await expect(badges(table)).toHaveText(["4", "4", "4"]);
  }

  // Rung 5 is the same level to a record, but another player.
  await new Frame(page).handOver(2, "rung-5");
  await expect(page.getByRole("button", { name: /^Rivet, computer on rung 5/ })).toBeVisible();
  await new Library(page).show();
  await expect(page.getByRole("listitem")).toContainText("Assisted");
});

test("a live table keeps a computer's rung", async ({ page, otherDevice, startRelay }) => {
  const relay = await startRelay();
  const [host, guest] = [await Device.on(page, "Ailsa", [relay]), await Device.on(await otherDevice(), "Ben", [relay])];
  await guest.join(await host.host("moai"));
  await guest.press("Computer");
  await page.getByLabel("Who plays seat 3").selectOption("rung-6");
  await expect(guest.page.getByLabel("Who plays seat 3")).toHaveValue("rung-6");
  await guest.press("Start");
  for (const { page } of [host, guest]) await expect(badges(page)).toHaveText("6");
});
