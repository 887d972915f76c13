// The sizes that the page must fit, and taps faster than a person's.
import { setTimeout as fingerRests } from "node:timers/promises";
import type { CDPSession, Page, ViewportSize } from "@playwright/test";

/** What browsers leave to a page, with the least size of a target there. */
export const SCREENS: (ViewportSize & { target: number })[] = [
  ...[[1180, 820], [1024, 690], [820, 1180], [1440, 900], [390, 844], [390, 664], [360, 640], [844, 390]].map(
    ([width, height]) => ({ width, height, target: 44 }),
  ),
  { width: 375, height: 553, target: 36 },
  { width: 667, height: 331, target: 36 },
];

/** Waits for two frames, and for what the page does after each. */
export async function painted(page: Page): Promise<void> {
  await page.evaluate(async () => {
    for (let frames = 0; frames < 2; frames += 1) await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  });
}

export async function resize(page: Page, { width, height }: ViewportSize): Promise<void> {
  await page.setViewportSize({ width, height });
  await painted(page);
}

/** A finger that stays on one spot for 100 ms. It does not wait for the page, which could make it a long press. */
export async function slowTap(screen: CDPSession, point: { x: number; y: number }): Promise<void> {
  const down = screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point] });
  await Promise.all([down, fingerRests(100).then(() => screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] }))]);
}

export function sizeName({ width, height }: ViewportSize): string {
  return `${width}x${height}`;
}

/** For whole games, whose taps follow each other faster than a double tap's. It outlasts a reload. */
export async function allowQuickTaps(page: Page): Promise<void> {
  const dropShield = (): void => {
    const drop = (): unknown => document.head.insertAdjacentHTML("beforeend", "<style>.tap-shield { display: none !important }</style>");
    if (document.readyState === "loading") addEventListener("DOMContentLoaded", drop);
    else drop();
  };
  await page.addInitScript(dropShield);
  await page.evaluate(dropShield);
}
