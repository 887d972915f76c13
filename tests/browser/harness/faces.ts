// A person's device draws each face once. So does a test worker: its later pages get the bitmaps that earlier ones made.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { BrowserContext } from "@playwright/test";

const MARK = "cairn-test-face: ";

/** Runs in every page: reports each new bitmap, and has the kept ones come from `store`. */
function shareFaces([mark, store]: readonly [string, string]): void {
  if (!("caches" in window) || devicePixelRatio !== 1) return;
  const match = caches.match.bind(caches);
  caches.match = (address, options) =>
    typeof address === "string" && address.endsWith("/faces-1") ? fetch(store + document.documentElement.lang) : match(address, options);
  // public/app/faces.js puts a bitmap's rule before the vector's, and then deletes that.
  const { deleteRule } = Object.getOwnPropertyDescriptors(CSSStyleSheet.prototype);
  CSSStyleSheet.prototype.deleteRule = function (place) {
    console.debug(mark + this.cssRules[place - 1].cssText);
    deleteRule.value?.call(this, place);
  };
}

export class FaceStore {
  /** By name, which begins with the language. */
  private readonly bitmaps = new Map<string, string>();
  private readonly server = createServer((request, response) => {
    const wanted = [...this.bitmaps].filter(([name]) => `/${name}`.startsWith(`${request.url} `));
    response.writeHead(200, { "Access-Control-Allow-Origin": "*", "Cache-Control": "no-store" }).end(JSON.stringify(wanted));
  });

  static async start(): Promise<FaceStore> {
    const store = new FaceStore();
    await once(store.server.listen(0, "127.0.0.1"), "listening");
    return store;
  }

  async serve(context: BrowserContext): Promise<void> {
    await context.addInitScript(shareFaces, [MARK, `http://127.0.0.1:${(this.server.address() as AddressInfo).port}/`] as const);
    context.on("console", (message) => {
      const rule = message.text().startsWith(MARK) && /data-face="(.*?)".*url\("(.*?)"\)/.exec(message.text());
      if (rule) this.bitmaps.set(rule[1], rule[2]);
    });
  }

  async stop(): Promise<void> {
    this.server.closeAllConnections();
    await once(this.server.close(), "close");
  }
}
