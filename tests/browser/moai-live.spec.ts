// What Moai's table offers while a friend at a live table is to move.
import { expect } from "./harness";
import { test } from "./harness/relay";
import { Device, PHONE } from "./pages/live";
import { MoaiTable } from "./pages/moai";

test("a queue is drafted while a friend places, outlasts their move, and is then played", async ({ page, otherDevice, startRelay }) => {
  const relays = [await startRelay()];
  const devices = [await Device.on(page, "Ailsa", relays), await Device.on(await otherDevice(PHONE), "Bram", relays)];
  await devices[0].startWith("moai", devices[1]);
  const tables = devices.map((device) => new MoaiTable(device.page));
  for (const table of tables) await table.control("bid").click();

  // The Birdman comes last in a tie, so Bram chooses and places first.
  const [ailsa, bram] = tables;
  for (const table of [bram, ailsa]) {
    await table.root.locator(".moai-epoch.is-open").first().click();
    await table.choices.first().click();
  }
  await expect(ailsa.prompt).toContainText("Bram is placing");
  await expect(ailsa.openSpaces).toHaveCount(0);
  for (const tap of ["begin queue", "space field", "space forest2"]) await ailsa.control(tap).click();
  await bram.control("space forest1").click();
  await expect(ailsa.control("space forest1")).toHaveAccessibleName(/Bram has a face-down worker/);
  await expect(ailsa.root.locator(".is-planned")).toHaveCount(2);

  await ailsa.control("queue").click();
  await expect(bram.control("space field")).toHaveAccessibleName(/Ailsa has a face-up 3/);
  await expect(bram.control("space forest2")).not.toHaveAccessibleName(/Ailsa/);
  await bram.control("space forest1").click();
  await expect(bram.control("space forest2")).toHaveAccessibleName(/Ailsa has a face-down worker/);
});
