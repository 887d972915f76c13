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

/** Once a page has made a sound, its silence is mixed too, by default a hundred times a second. */
const FEWER_AUDIO_CALLS = "--audio-buffer-size=4096";

const WHOLE_BROWSERS = ["chromium", "chromium-browser", "google-chrome"];

/** The browser named by CAIRN_CHROMIUM, or one on PATH, or else Playwright's own. The headless shell takes half the time. */
export function chromiumOptions(...more: string[]): LaunchOptions {
  return {
    executablePath: process.env.CAIRN_CHROMIUM ?? onPath("chromium-headless-shell", ...WHOLE_BROWSERS),
    args: ["--disable-gpu", "--disable-quic", FEWER_AUDIO_CALLS, ...ONLY_LOOPBACK, ...more],
  };
}

/** For a test that needs a profile's preferences, which the headless shell does not read. */
export function wholeChromiumOptions(): LaunchOptions {
  return { ...chromiumOptions(), channel: "chromium", executablePath: process.env.CAIRN_CHROMIUM ?? onPath(...WHOLE_BROWSERS) };
}
