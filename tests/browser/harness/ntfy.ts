// A real ntfy server on loopback, for a test that may start relays too.
import { onPath } from "./chromium";
import { freePort, kill, launch } from "./daemon";
import { test as base } from "./relay";

export interface NtfyMessage {
  message: string;
  title?: string;
  click?: string;
}

export class Ntfy {
  constructor(readonly url: string) {}

  /** All that was posted to `topic`, the oldest first. */
  async messages(topic: string): Promise<NtfyMessage[]> {
    const lines = (await (await fetch(`${this.url}/${topic}/json?poll=1`)).text()).split("\n");
    return lines.filter(Boolean).map((line) => JSON.parse(line) as NtfyMessage);
  }
}

export const test = base.extend<{ ntfy: Ntfy }>({
  ntfy: async ({}, use, info) => {
    info.skip(!onPath("ntfy") && !process.env.CI, "ntfy is not installed");
    const port = await freePort();
    const daemon = await launch("ntfy", ["serve", "--listen-http", `127.0.0.1:${port}`], port);
    await use(new Ntfy(`http://127.0.0.1:${port}`));
    await kill(daemon);
  },
});
