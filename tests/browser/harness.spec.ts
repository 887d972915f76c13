// The other tests rely on these guards.
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { axeViolations, expect, test } from "./harness";

// Both names lead to this test's own server, so a broken guard reaches nothing else.
for (const [host, address, connects] of [
  ["127.0.0.1", "127.0.0.1", true],
  ["relay.localhost", "127.0.0.1", false],
  ["127.0.0.2", "127.0.0.2", false],
] as const) {
  test(`the test browser ${connects ? "opens" : "refuses and reports"} a socket to ${host}`, async ({ page, faults }) => {
    test.skip(address === "127.0.0.2" && process.platform === "darwin", "macOS has only one loopback address");
    let connected = false;
    const server = createServer((socket) => {
      connected = true;
      socket.destroy();
    }).listen(0, address);
    await once(server, "listening");
    const url = `wss://${host}:${(server.address() as AddressInfo).port}/`;
    await page.goto("./");
    await page.evaluate((to) => new Promise((closed) => (new WebSocket(to).onclose = closed)), url);
    server.close();

    expect(connected).toBe(connects);
    await expect.poll(() => faults.unexpected).toEqual(connects ? [] : [`request to another host: ${url}`]);
    faults.allow(/another host/);
  });
}

test("axe-core looks anew each time, by all its rules or by some", async ({ page }) => {
  await page.setContent('<html lang="en"><title>A page</title><main><h1>A page</h1></main></html>');
  expect(await axeViolations(page)).toEqual([]);
  await page.locator("main").evaluate((main) => main.insertAdjacentHTML("beforeend", '<button></button><p style="color: #eee">Pale words</p>'));
  expect(await axeViolations(page, ["color-contrast"])).toEqual([expect.stringMatching(/^color-contrast at p/)]);
  expect(await axeViolations(page)).toContainEqual(expect.stringMatching(/^button-name at button/));
});
