import type { BrowserContext } from "@playwright/test";

const MARK = "cairn-test-fault: ";

/** Runs in every page, before its own scripts. */
function reportFromPage(mark: string): void {
  document.addEventListener("securitypolicyviolation", (event) => {
    console.error(`${mark}the content security policy refused ${event.blockedURI} (${event.violatedDirective})`);
  });
  new MutationObserver((changes) => {
    for (const { target, attributeName, addedNodes, type } of changes) {
      // A sprite that is still a block of text is not drawn.
      const drawn = Array.from(addedNodes).filter((node) => !(node instanceof HTMLScriptElement));
      const texts = drawn.map((node) => (node instanceof Element ? node.outerHTML : node.textContent));
      if (attributeName) texts.push((target as Element).getAttribute(attributeName));
      if (type === "characterData") texts.push(target.textContent);
      for (const missing of texts.join().match(/⟦.*?⟧/g) ?? []) console.error(`${mark}no message ${missing}`);
      // While the page is read, its sprites are still text.
      if (document.readyState === "loading") continue;
      for (const [, href] of texts.join().matchAll(/<use [^>]*href="([^"]*)"/g)) {
        if (!href.startsWith("#") || !document.getElementById(href.slice(1))) console.error(`${mark}no symbol ${href} in the page`);
      }
    }
  }).observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
}

/** What must never happen in any test: page errors, refused or foreign requests, missing messages or art. */
export class Faults {
  private readonly seen = new Set<string>();
  private readonly allowed: RegExp[] = [];

  /** For a test that causes this fault on purpose. */
  allow(fault: RegExp): void {
    this.allowed.push(fault);
  }

  get unexpected(): string[] {
    return [...this.seen].filter((fault) => !this.allowed.some((allowed) => allowed.test(fault)));
  }

  /** The test's own context is watched already; call this for any further one. */
  async watch(context: BrowserContext): Promise<void> {
    await context.addInitScript(reportFromPage, MARK);
    context.on("weberror", (fault) => this.seen.add(`page error: ${String(fault.error())}`));
    context.on("console", (message) => {
      const text = message.text();
      if (text.startsWith(MARK) || text.includes("panicked at")) this.seen.add(text.replace(MARK, ""));
    });
    context.on("request", (request) => this.noteAddress(request.url()));
    context.on("page", (page) => page.on("websocket", (socket) => this.noteAddress(socket.url())));
  }

  private noteAddress(address: string): void {
    const { protocol, hostname, href } = new URL(address);
    if (/^(http|ws)/.test(protocol) && hostname !== "127.0.0.1") this.seen.add(`request to another host: ${href}`);
  }
}
