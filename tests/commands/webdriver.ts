// As much of the W3C WebDriver protocol as it takes to play in browsers that Playwright cannot drive.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer, type IncomingMessage, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { expect } from "@playwright/test";
import { freePort } from "../browser/harness/daemon";

export interface Engine {
  /** The command that starts its driver on `port`. */
  driver: (port: number) => string[];
  capabilities: Record<string, unknown>;
  variables?: Record<string, string>;
}

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

/** A proxy that passes nothing on, and notes the hosts that it was asked for. */
async function deadEnd(asked: Set<string>): Promise<Server> {
  const refuse = (request: IncomingMessage): void => {
    asked.add(request.headers.host ?? "");
    request.socket.destroy();
  };
  const proxy = createServer(refuse).on("connect", refuse).listen(0, "127.0.0.1").unref();
  await once(proxy, "listening");
  return proxy;
}

export class WebDriver {
  /** The browser's own name and version. */
  browser = "";
  /** The hosts beyond loopback that the browser or a page has tried to reach, in vain. */
  readonly refused = new Set<string>();
  private proxy: Server | undefined;

  private constructor(
    private readonly driver: ChildProcess,
    private address: string,
  ) {}

  static async start(engine: Engine): Promise<WebDriver> {
    const port = await freePort();
    const [program, ...rest] = engine.driver(port);
    const child = spawn(program, rest, { detached: true, stdio: "ignore", env: { ...process.env, ...engine.variables } });
    const session = new WebDriver(child, `http://127.0.0.1:${port}`);
    try {
      session.proxy = await deadEnd(session.refused);
      const address = `127.0.0.1:${(session.proxy.address() as AddressInfo).port}`;
      const proxy = { proxyType: "manual", httpProxy: address, sslProxy: address, noProxy: ["127.0.0.1"] };
      await expect(() => session.call("GET", "/status")).toPass({ timeout: 30_000 });
      const { sessionId, capabilities } = await session.call<{ sessionId: string; capabilities: Record<string, string> }>(
        "POST",
        "/session",
        { capabilities: { alwaysMatch: { ...engine.capabilities, proxy } } },
      );
      session.address += `/session/${sessionId}`;
      session.browser = `${capabilities.browserName} ${capabilities.browserVersion}`;
      return session;
    } catch (error) {
      session.endDriver();
      throw error;
    }
  }

  async stop(): Promise<void> {
    await this.call("DELETE", "").finally(() => this.endDriver());
  }

  async goto(url: string): Promise<void> {
    await this.call("POST", "/url", { url });
  }

  async resize(size: { width: number; height: number }): Promise<void> {
    await this.call("POST", "/window/rect", size);
  }

  evaluate<T, A>(script: (argument: A) => T | Promise<T>, argument?: A): Promise<T> {
    return this.call("POST", "/execute/sync", { script: `return (${script.toString()})(arguments[0])`, args: [argument ?? null] });
  }

  /** Clicks as a mouse does, once the first match of `xpath` is there and free. */
  async click(xpath: string): Promise<void> {
    await expect(async () => {
      const found = await this.call<Record<string, string>>("POST", "/element", { using: "xpath", value: xpath });
      await this.call("POST", `/element/${found[ELEMENT]}/click`, {});
    }).toPass({ timeout: 60_000, intervals: [100] });
  }

  async screenshot(): Promise<Buffer> {
    return Buffer.from(await this.call<string>("GET", "/screenshot"), "base64");
  }

  /** The driver leads a process group of its own, which holds the browser and any X server. */
  private endDriver(): void {
    this.proxy?.close();
    if (this.driver.pid && this.driver.exitCode === null) process.kill(-this.driver.pid);
  }

  private async call<T>(method: string, path: string, body?: unknown): Promise<T> {
    const response = await fetch(this.address + path, {
      method,
      headers: { "Content-Type": "application/json" },
      body: body === undefined ? undefined : JSON.stringify(body),
    });
    const { value } = (await response.json()) as { value: T };
    if (!response.ok) throw new Error(`${method} ${path}: ${JSON.stringify(value).slice(0, 500)}`);
    return value;
  }
}
