/** Where the table stands for someone who only ever does what the hint marks. */
export type NextTap = "marked" | "wait" | "over";

/**
 * Runs in the page. Marks the control that such a player taps next with `data-next-tap`: the one
 * that is advised, else what closes a sheet or lifts a curtain, else Hint.
 */
export function markNextTap(): NextTap {
  const first = (selector: string, within: Element = document.body): Element | undefined =>
    Array.from(within.querySelectorAll(selector)).find((element) => element.getClientRects().length > 0);
  document.querySelector("[data-next-tap]")?.removeAttribute("data-next-tap");
  const sheet = first("[aria-modal]");
  const upcoming = first("main.frame")?.getAttribute("data-upcoming");
  if (upcoming === "over") return "over";

  let control: Element | undefined;
  if (sheet) control = first("[data-advised]", sheet) ?? first(".primary", sheet) ?? first(".sheet-head button", sheet);
  else if (first(".is-playing-out")) control = undefined;
  else if (upcoming === "curtain") control = first(".curtain .primary");
  else if (upcoming === "decision") control = first("[data-advised]") ?? (first(".dock") ? undefined : first("[aria-label=Hint]"));
  control?.setAttribute("data-next-tap", "");
  return control ? "marked" : "wait";
}
