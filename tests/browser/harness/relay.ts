// A real Nostr relay on loopback, which a test starts for itself.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { type AddressInfo, connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onPath } from "./chromium";
import { expect, test as base } from "./index";

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

export class Relay {
  private process: ChildProcess | undefined;

  private constructor(
    private readonly port: number,
    private readonly folder: string,
  ) {}

  static async start(eventsPerMinute?: number): Promise<Relay> {
    const relay = new Relay(await freePort(), await mkdtemp(join(tmpdir(), "cairn-relay-")));
    // JSON is YAML too.
    const configuration = {
      gunicorn: { bind: `127.0.0.1:${relay.port}`, loglevel: "warning" },
      max_event_size: 65536,
      storage: {
        "sqlalchemy.url": "sqlite+aiosqlite:///events.sqlite3",
        validators: ["is_not_too_large", "is_signed", "is_recent"].map((name) => `nostr_relay.validators.${name}`),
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
    const program = onPath("nostr-relay");
    if (!program) throw new Error("nostr-relay is not on PATH: run this test through `cargo xtask`");
    for (const ending of ["", "-wal", "-shm"]) await rm(join(this.folder, `events.sqlite3${ending}`), { force: true });
    this.process = spawn(program, ["--config", "config.yaml", "serve", "--use-uvicorn"], { cwd: this.folder, stdio: "ignore" });
    await expect(async () => {
      const socket = connect(this.port, "127.0.0.1");
      await once(socket, "connect");
      socket.destroy();
    }).toPass({ intervals: [200], timeout: 60_000 });
  }

  async kill(): Promise<void> {
    const { process } = this;
    this.process = undefined;
    if (process?.kill("SIGKILL")) await once(process, "exit");
  }

  async remove(): Promise<void> {
    await this.kill();
    await rm(this.folder, { recursive: true, force: true });
  }
}

export const test = base.extend<{ startRelay: (eventsPerMinute?: number) => Promise<Relay> }>({
  startRelay: async ({}, use) => {
    const relays: Relay[] = [];
    await use(async (eventsPerMinute) => {
      relays.push(await Relay.start(eventsPerMinute));
      return relays[relays.length - 1];
    });
    await Promise.all(relays.map((relay) => relay.remove()));
  },
});
