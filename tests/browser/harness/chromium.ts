import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { LaunchOptions } from "@playwright/test";

/** The first of `names` that is on PATH. */
export function onPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Every other name and address fails before any connection, WebSockets and workers included. */
const ONLY_LOOPBACK = ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"];

/** The browser named by CAIRN_CHROMIUM, or one on PATH, or else Playwright's own. The headless shell takes half the time. */
export function chromiumOptions(...more: string[]): LaunchOptions {
  return {
    executablePath: process.env.CAIRN_CHROMIUM ?? onPath("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"),
    args: ["--disable-gpu", "--disable-quic", ...ONLY_LOOPBACK, ...more],
  };
}
