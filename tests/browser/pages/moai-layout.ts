// Measures Moai's table as it lies.
import type { Page } from "@playwright/test";

/** Each thing that is too small, covered, cut or out of place. A table that `scrolls` may exceed the screen. */
export async function misfits(page: Page, target: number, scrolls = false): Promise<string[]> {
  return page.locator(".moai").evaluate(
    (table, [least, mayScroll]) => {
      const faults: string[] = [];
      const shown = (selector: string, within: Element = table): Element[] =>
        [...within.querySelectorAll(selector)].filter((part) => part.checkVisibility({ visibilityProperty: true }));
      const report = (part: Element, fault: string): number =>
        faults.push(`${part.closest("[data-tap]")?.getAttribute("data-tap") ?? ""} .${part.className} ${part.textContent}: ${fault}`);
      const box = (part: Element): DOMRect => part.getBoundingClientRect();
      const isWithin = (inner: DOMRect, outer: DOMRect, slack = 1): boolean =>
        Math.max(outer.left - inner.left, inner.right - outer.right, outer.top - inner.top, inner.bottom - outer.bottom) <= slack;
      const topmost = (part: Element): Element | undefined => {
        const { x, y, width, height } = box(part);
        return document.elementsFromPoint(x + width / 2, y + height / 2).find((hit) => !hit.matches(".tap-shield"));
      };

      const [choices] = shown(".moai-choices");
      const desk = shown(".moai-desk")[0];
      if (!isWithin(box(shown(".moai-clan").at(-1) ?? desk), box(shown(".moai-clans")[0]))) report(desk, "lies under a clan");
      const continues = choices.scrollHeight - choices.clientHeight - choices.scrollTop > 8;
      if (continues !== shown(".moai-more").length > 0) report(choices, "does not tell whether it continues");
      const scrolled = choices.scrollTop;
      for (const control of shown(".moai-desk button, .moai-sea button, .moai-epoch, .moai-clan")) {
        if (mayScroll || choices.contains(control)) control.scrollIntoView({ block: "nearest" });
        const { width, height } = box(control);
        const isUnderHint = control.matches(".moai-clan") && topmost(control)?.closest(".moai-aside");
        if (Math.min(width, height) < least - 0.5) report(control, `is ${String(width)} by ${String(height)}`);
        if (!isWithin(box(control), new DOMRect(0, 0, innerWidth, innerHeight))) report(control, "is off the screen");
        if (!control.contains(topmost(control) ?? null) && !isUnderHint) report(control, "is covered");
      }
      choices.scrollTop = scrolled;
      if (shown(".moai-statues").length === 0) report(desk, "has no shore");
      for (const height of shown(".moai-statues b")) if (topmost(height)?.closest(".moai-offer")) report(height, "lies under a card");

      for (const space of shown(".moai-space")) {
        space.scrollIntoView({ block: "nearest" });
        for (const worker of shown(".moai-worker", space)) {
          if (!isWithin(box(worker), box(space), 2.5)) report(worker, "spills out of its space");
          if (!worker.contains(topmost(worker) ?? null)) report(worker, "is hidden");
        }
        for (const landmark of shown(".moai-clearing > .moai-piece", space)) {
          const sign = landmark.textContent ? landmark.children[0] : landmark;
          if (box(landmark).height < 16 || topmost(sign)?.closest(".moai-worker")) report(landmark, "is hidden");
        }
      }

      const texts = document.createTreeWalker(table, NodeFilter.SHOW_TEXT);
      for (let text = texts.nextNode(); text; text = texts.nextNode()) {
        const holder = text.parentElement;
        const frame = holder?.closest(".moai-choice, .moai-epoch, .moai-clan, .moai-larder, .moai-desk, .moai-sea");
        if (!holder?.checkVisibility({ visibilityProperty: true }) || !frame || !text.textContent?.trim()) continue;
        // These are shortened or folded away on purpose.
        if (holder.closest(".moai-clan-name, .moai-pile-name, .moai-note, li:not([aria-current])")) continue;
        const letters = new Range();
        letters.selectNode(text);
        if (!isWithin(letters.getBoundingClientRect(), box(frame), 2)) report(holder, "is cut");
        if (parseFloat(getComputedStyle(holder).fontSize) < 10) report(holder, "is too small to read");
      }
      return faults;
    },
    [target, scrolls] as const,
  );
}
