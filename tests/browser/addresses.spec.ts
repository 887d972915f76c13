// Links as a mail program's scanner leaves them, when they are followed.
import { expect, test } from "./harness";
import { DIST } from "./harness/site";
import { Installed } from "./pages/installed";
import { sample } from "./pages/records";

const FRAGMENT = /#(\w+)/.exec(sample("games/faults/link-quoted-printable.txt").replace("=\r\n", ""))?.[1] ?? "";

test.use({ serviceWorkers: "block" });

for (const path of ["/", "/some%20one/cairn/"]) {
  test(`at ${path}, a link whose # was escaped opens its game`, async ({ page, site }) => {
    site.folders.clear();
    site.publish(DIST, path);
    const home = site.origin + path;
    for (const rest of [`%23${FRAGMENT}`, `%2523${FRAGMENT}?utm_source=mail`, `index.html%23${FRAGMENT}`, `?from=mail%23${FRAGMENT}`]) {
      await page.goto(home + rest);
      await expect(page.locator("main.frame"), rest).toContainText("Benoît");
      expect(page.url()).not.toContain("%23");
    }
    await page.goto(`${home}%23%2Flibrary`);
    await expect(page.getByRole("heading", { name: "Library" })).toBeVisible();
    await page.goto(`${home}%23/`);
    await expect(new Installed(page).home).toBeVisible();
  });
}

test("any other unknown address says so, and stays", async ({ page, site }) => {
  await page.goto("./no/such/page");
  await expect(page.getByText("There is no page at this address")).toBeVisible();
  expect(page.url()).toBe(`${site.url}no/such/page`);
});
