import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, resolve } from "node:path";

export const ROOT = resolve(import.meta.dirname, "../../..");
export const DIST = resolve(ROOT, process.env.CAIRN_DIST ?? "dist");

const TYPES: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/** A static host on a free loopback port, which can fail in the ways that real ones do. */
export class Site {
  /** The folder served at each path. */
  readonly folders = new Map<string, string>();
  /** While set, every connection is dropped. */
  down = false;
  /** Files whose download breaks off halfway. */
  cut: RegExp | undefined;
  /** Files served from another folder, as by a cache that lags behind. */
  stale: { files: RegExp; folder: string } | undefined;
  /** As GitHub Pages sends it. */
  cacheControl = "max-age=600";
  /** The path of every request so far. */
  readonly requests: string[] = [];

  private readonly dropped: string[] = [];
  private readonly server = createServer((request, response) => void this.answer(request, response));

  private constructor(readonly path: string) {}

  static async start(folder: string = DIST, path = "/games/cairn/"): Promise<Site> {
    if (!existsSync(join(folder, "index.html"))) {
      throw new Error(`${folder} holds no site: run \`cargo xtask dist\` first`);
    }
    const site = new Site(path);
    site.publish(folder);
    await new Promise<void>((listening) => site.server.listen(0, "127.0.0.1", listening));
    return site;
  }

  get origin(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  get url(): string {
    return this.origin + this.path;
  }

  /**
   * What a page asked for while the host was down, bar what the browser fetches by itself. A page's own list of failed
   * requests would not do, since it also has those that leaving the page aborts.
   */
  get missedOffline(): string[] {
    return this.dropped.filter((path) => !/\/(sw\.js|icons\/icon\.svg)$/.test(path));
  }

  publish(folder: string, path: string = this.path): void {
    this.folders.set(path, folder);
  }

  async stop(): Promise<void> {
    this.server.closeAllConnections();
    await new Promise((closed) => this.server.close(closed));
  }

  private mountOf(path: string): [string, string] | undefined {
    const mounts = [...this.folders].sort(([a], [b]) => b.length - a.length);
    return mounts.find(([prefix]) => path.startsWith(prefix));
  }

  /** The site's own, as GitHub Pages serves it. */
  private async notFoundPage(path: string): Promise<string> {
    const mount = this.mountOf(path);
    return mount ? readFile(join(mount[1], "404.html"), "utf8").catch(() => "") : "";
  }

  private fileAt(path: string): string | undefined {
    const mount = this.mountOf(path);
    if (!mount) return undefined;
    const folder = this.stale?.files.test(path) ? this.stale.folder : mount[1];
    return join(folder, path.slice(mount[0].length), path.endsWith("/") ? "index.html" : "");
  }

  private async answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const path = new URL(request.url ?? "/", "http://localhost").pathname;
    this.requests.push(path);
    if (this.down) {
      this.dropped.push(path);
      return void response.destroy();
    }
    const file = this.fileAt(path);
    const body = file && (await readFile(file).catch(() => undefined));
    if (!body) return void response.writeHead(404, { "Content-Type": TYPES[".html"] }).end(await this.notFoundPage(path));
    response.writeHead(200, {
      "Content-Type": TYPES[extname(file)] ?? "application/octet-stream",
      "Content-Length": body.length,
      "Cache-Control": this.cacheControl,
    });
    if (this.cut?.test(path)) {
      response.write(body.subarray(0, body.length / 2), () => response.destroy());
    } else {
      response.end(body);
    }
  }
}
