// A real Nostr relay on loopback, which a test starts for itself.
import type { ChildProcess } from "node:child_process";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { freePort, kill, launch } from "./daemon";
import { test as base } from "./index";

interface Habits {
  eventsPerMinute?: number;
  /** For the event of a sample, which grows old. */
  takesAnyDate?: boolean;
}

export class Relay {
  private process: ChildProcess | undefined;

  private constructor(
    private readonly port: number,
    private readonly folder: string,
  ) {}

  static async start({ eventsPerMinute, takesAnyDate }: Habits = {}): Promise<Relay> {
    const relay = new Relay(await freePort(), await mkdtemp(join(tmpdir(), "cairn-relay-")));
    // JSON is YAML too.
    const configuration = {
      gunicorn: { bind: `127.0.0.1:${relay.port}`, loglevel: "warning" },
      max_event_size: 65536,
      storage: {
        "sqlalchemy.url": "sqlite+aiosqlite:///events.sqlite3",
        validators: ["is_not_too_large", "is_signed", ...(takesAnyDate ? [] : ["is_recent"])].map((name) => `nostr_relay.validators.${name}`),
      },
      rate_limits: eventsPerMinute && { ip: { EVENT: `${eventsPerMinute}/min` } },
    };
    await writeFile(join(relay.folder, "config.yaml"), JSON.stringify(configuration));
    await relay.revive();
    return relay;
  }

  get url(): string {
    return `ws://127.0.0.1:${this.port}`;
  }

  /** Starts it at the same address, with nothing stored. */
  async revive(): Promise<void> {
    for (const ending of ["", "-wal", "-shm"]) await rm(join(this.folder, `events.sqlite3${ending}`), { force: true });
    this.process = await launch("nostr-relay", ["--config", "config.yaml", "serve", "--use-uvicorn"], this.port, this.folder);
  }

  async kill(): Promise<void> {
    await kill(this.process);
    this.process = undefined;
  }

  async remove(): Promise<void> {
    await this.kill();
    await rm(this.folder, { recursive: true, force: true });
  }
}

export const test = base.extend<{ startRelay: (habits?: Habits) => Promise<Relay> }>({
  startRelay: async ({}, use) => {
    const relays: Relay[] = [];
    await use(async (habits) => {
      relays.push(await Relay.start(habits));
      return relays[relays.length - 1];
    });
    await Promise.all(relays.map((relay) => relay.remove()));
  },
});
