/** How taps are chosen: by the first plain choice on offer, or by what a hint marks. */
export type Style = "plain" | "hints";

export type NextTap = { kind: string; x: number; y: number } | "wait" | "over";

/**
 * Runs in the page: where a player of that style taps next, also marked with `data-next-tap`.
 * `turn` varies the choice of a cell or space.
 */
export function findNextTap([style, turn]: readonly [Style, number]): NextTap {
  const middle = (element: Element): [number, number] => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  const reachable = (selector: string): Element[] =>
    Array.from(document.querySelectorAll(selector)).filter((control) => control.contains(document.elementFromPoint(...middle(control))));
  const upcoming = document.querySelector("main.frame")?.getAttribute("data-upcoming");
  if (upcoming === "over") return "over";

  const inSheet = [["a sheet", "[aria-modal] [data-advised]"], ["a sheet", "[aria-modal] .primary"], ["a sheet", ".sheet-head button"]];
  const hinted = [["a marked control", "[data-advised]"], ["Hint", "body:not(:has(.hints)) [aria-label=Hint]"]];
  const plain = [
    ["a cell", "[data-cell][data-role=open]"],
    ["End turn", ".gm-end"],
    ["a tile", ".gm[data-phase=take] .gm-link:not([data-state])"],
    ["a choice", ".gm-desk [data-move]"],
    ["a tile", ".gm[data-phase=take] .gm-link"],
    ["a choice", ".moai-choice.primary"],
    ["a space", ".moai:has([data-tap='begin queue']) .moai-space.is-open"],
    ["a choice", ".moai-choice:not([data-tap=back])"],
    ["a space", ".moai-space.is-open"],
    ["a card", ".moai-epoch.is-open"],
  ];
  let wanted = upcoming === "decision" ? { plain, hints: hinted }[style] : [["the curtain", ".curtain .primary"]];
  if (document.querySelector(".is-playing-out")) wanted = [];
  if (document.querySelector("[aria-modal]")) wanted = inSheet;
  for (const [kind, selector] of wanted) {
    const controls = reachable(selector);
    if (controls.length === 0) continue;
    const control = controls[/cell|space/.test(kind) ? turn % controls.length : 0];
    document.querySelector("[data-next-tap]")?.removeAttribute("data-next-tap");
    control.setAttribute("data-next-tap", "");
    const [x, y] = middle(control);
    return { kind, x, y };
  }
  return "wait";
}
