// Another project's server, which a test runs on loopback.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, connect, createServer } from "node:net";
import { expect } from "@playwright/test";
import { onPath } from "./chromium";

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** Starts `name`, and waits until it listens on `port`. */
export async function launch(name: string, words: string[], port: number, folder?: string): Promise<ChildProcess> {
  const program = onPath(name);
  if (!program) throw new Error(`${name} is not on PATH: run this test through \`cargo xtask\``);
  const daemon = spawn(program, words, { cwd: folder, stdio: "ignore" });
  await expect(async () => {
    const socket = connect(port, "127.0.0.1");
    await once(socket, "connect");
    socket.destroy();
  }).toPass({ intervals: [200], timeout: 60_000 });
  return daemon;
}

export async function kill(daemon: ChildProcess | undefined): Promise<void> {
  if (daemon?.kill("SIGKILL")) await once(daemon, "exit");
}
