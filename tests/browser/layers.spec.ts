// The page is one crate, so only a test can keep its folders in order.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { ROOT } from "./harness";

/** Each may use only those after it. */
const LAYERS = ["screens", "games", "table", "session", "kit", "platform"];

function sources(folder: string): [string, string][] {
  const files = readdirSync(join(ROOT, "src", folder), { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".rs"));
  return files.map((file) => [file.replaceAll("\\", "/"), readFileSync(join(ROOT, "src", folder, file), "utf8")]);
}

test("each folder of src/ uses only those below it", () => {
  const folders = readdirSync(join(ROOT, "src")).filter((name) => !name.endsWith(".rs"));
  expect(folders).toEqual(LAYERS.toSorted());
  const upward = LAYERS.flatMap((layer, place) =>
    sources(layer).flatMap(([file, text]) =>
      Array.from(text.matchAll(/\bcrate::(\w+|\{)/g), ([, used]) => used)
        .filter((used) => LAYERS.indexOf(used) < place)
        .map((used) => `${layer}/${file} uses ${used}`),
    ),
  );
  expect(upward).toEqual([]);
});

test("the screens do not use each other in a circle", () => {
  const uses = new Map<string, Set<string>>();
  for (const [file, text] of sources("screens").filter(([file]) => file !== "mod.rs")) {
    const [screen, inFolder] = [/^\w+/.exec(file)?.[0] ?? "", file.includes("/") && !file.endsWith("/mod.rs")];
    const paths = text.matchAll(inFolder ? /crate::screens::(\w+|\{[^}]*)/g : /(?:crate::screens|super)::(\w+|\{[^}]*)/g);
    const used = Array.from(paths, ([, names]) => names.match(/\w+/g) ?? []).flat();
    uses.set(screen, new Set([...(uses.get(screen) ?? []), ...used.filter((other) => other !== screen)]));
  }
  expect(uses.get("home")?.size).toBeGreaterThan(0);
  // Takes away those that use no screen that is left. Only circles, and their users, stay.
  for (let round = uses.size; round > 0; round--) {
    for (const [screen, used] of uses) if (![...used].some((other) => uses.has(other))) uses.delete(screen);
  }
  expect([...uses.keys()]).toEqual([]);
});
