// What every sheet has to keep to.
import type { Page } from "@playwright/test";
import { expect } from "../harness";
import { resize, SCREENS, sizeName } from "./screens";

/** The lowest of each of the two forms that a sheet has. */
const LOWEST = SCREENS.filter(({ target }) => target < 44);

/** An open sheet's main button, if it has one, needs no scrolling. */
export async function expectMainButtonInSight(page: Page, name: string): Promise<void> {
  const [button, before] = [page.getByRole("dialog").locator(".primary:visible").first(), page.viewportSize()];
  if (!before || (await button.count()) === 0) return;
  for (const size of LOWEST) {
    await resize(page, size);
    await expect.soft(button, `${name} at ${sizeName(size)}`).toBeInViewport({ ratio: 0.99, timeout: 2000 });
  }
  await resize(page, before);
}
