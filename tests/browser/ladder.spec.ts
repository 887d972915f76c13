// The rungs as characters, and the rating against them.
import type { Page } from "@playwright/test";
import { axeViolations, expect } from "./harness";
import { test } from "./harness/relay";
import { Frame } from "./pages/frame";
import { EXAMPLE, Library, sharedLink } from "./pages/library";
import { Device } from "./pages/live";
import { downloadedBy, presetSettings } from "./pages/records";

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

test("a win raises the rating and the next rival, and a backup carries both", async ({ page, otherDevice, site }) => {
  const library = new Library(page);
  await presetSettings(page, { pace: "instant" });
  await library.show();
  await library.choose({ "won.cairn": EXAMPLE.upTo(Infinity, "cairn 1\ngame glen-more\nseat human Ailsa\nseat easy Pip (rung 1)") });
  await expect(page.getByRole("button", { name: /^Next: Pip Unrated game/ })).toBeAttached();
  await library.show();
  await library.row("Not in statistics").getByRole("button", { name: "Rename" }).click();
  await page.getByRole("radio", { name: "Ailsa" }).check();
  await library.button("Save").click();
  const backup = await downloadedBy(page.getByRole("button", { name: /backup/i }).filter({ hasNotText: "Open" }).first());

  await library.row("Ailsa won").getByRole("link").first().click();
  await new Frame(page).playOut();
  const next = page.getByRole("button", { name: /^Next: (?!Pip)\w+ Rating \d+ \(\+\d+\)/ });
  const [, rival, rating] = /Next: (\w+) Rating (\d+)/.exec((await next.textContent())?.replace(/[\u2068\u2069]/g, "") ?? "") ?? [];
  await next.click();
  await expect(page.locator(".gm-strip .gm-name").last()).toHaveText(rival);

  const other = await otherDevice({ baseURL: site.url });
  await presetSettings(other, { name: "Ailsa" });
  await new Library(other).show();
  await new Library(other).choose({ "backup.json": backup });
  await expect(new Library(other).rows).toHaveCount(1);
  await other.goto("./#/stats");
  await expect(other.locator(".rating-figure b")).toHaveText(rating);
  await expect(other.getByRole("img", { name: /Your rating from game to game/ })).toBeVisible();
  await expect(other.getByText("Cairn’s own scale")).toBeVisible();
  await other.getByText("The twelve computer rivals").click();
  expect(await axeViolations(other)).toEqual([]);
  await other.goto("./#/");
  await other.getByRole("region", { name: "Glen More" }).getByRole("button", { name: "Play the computer" }).click();
  await expect(other.locator(".gm-strip .gm-name").last()).toHaveText(rival);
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
