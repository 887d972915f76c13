import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import loadWabt from "wabt";
import { expect, test } from "./harness";
import { DIST } from "./harness/site";
import { Frame } from "./pages/frame";
import { versionIn } from "./pages/installed";
import { downloadedBy, parseRecord, sample } from "./pages/records";
import { EACH_GAME, openShown } from "./pages/shown-games";

/** Safari 15.0 has reference types too, but old iPads fail on wasm-bindgen's use of them. */
const SAFARI_15 = { mutable_globals: true, sat_float_to_int: true, sign_extension: true, multi_value: true, bulk_memory: true };
const ONLY_SAFARI_15 = { ...SAFARI_15, simd: false, reference_types: false };

async function validate(bytes: Uint8Array): Promise<void> {
  const module = (await loadWabt()).readWasm(new Uint8Array(bytes), ONLY_SAFARI_15);
  (module.validate as (features: object) => void).call(module, ONLY_SAFARI_15);
}

/** The worker's wasm as `worker.js` hands it to a browser that has no SIMD. */
async function workerWithoutSimd(folder: string): Promise<Uint8Array> {
  const places = readFileSync(join(folder, "cairn-worker.js"), "utf8").trimEnd().split("\n").at(-1) ?? "";
  return new Promise((given) => {
    runInNewContext(`${places}\n${readFileSync(join(folder, "worker.js"), "utf8")}`, {
      self: {},
      importScripts: () => undefined,
      fetch: (file: string) => new Response(readFileSync(join(folder, file))),
      WebAssembly: { validate: () => false },
      wasm_bindgen: ({ module_or_path }: { module_or_path: Uint8Array }) => given(module_or_path),
    });
  });
}

test("the shipped wasm uses no feature that Safari 15 lacks", async () => {
  const folder = join(DIST, `app-${versionIn(DIST)}`);
  const files = readdirSync(folder).filter((file) => file.endsWith(".wasm"));
  expect(files).toEqual(expect.arrayContaining(["cairn-app_bg.wasm", "split_screens.wasm", "cairn-worker_bg.wasm"]));
  for (const file of files) {
    await validate(file === "cairn-worker_bg.wasm" ? await workerWithoutSimd(folder) : readFileSync(join(folder, file)));
  }
  const later = {
    simd: "(func (drop (v128.const i32x4 0 0 0 0)))",
    reference_types: "(table 1 externref)",
    tail_call: "(func return_call 0)",
    threads: "(memory 1 1 shared)",
    exceptions: "(tag) (func (throw 0))",
  };
  for (const [feature, text] of Object.entries(later)) {
    const { buffer } = (await loadWabt()).parseWat(feature, `(module ${text})`, { [feature]: true }).toBinary({});
    await expect(validate(buffer), feature).rejects.toThrow();
  }
});

for (const game of EACH_GAME) {
  test(`${game}: a hint is the same with SIMD and without`, async ({ otherDevice, site }) => {
    const hint = async (hasSimd: boolean): Promise<string[]> => {
      const page = await otherDevice({ serviceWorkers: "block", baseURL: site.url });
      await page.context().route("**/worker.js", async (route) => {
        const script = await (await route.fetch()).text();
        await route.fulfill({ contentType: "text/javascript", body: hasSimd ? script : `WebAssembly.validate = () => false;\n${script}` });
      });
      await openShown(page, game, 0.8);
      const frame = new Frame(page);
      await frame.button("Hint").click();
      await expect(frame.button("Play it")).toBeEnabled();
      expect(await page.workers()[0].evaluate("hasSimd")).toBe(hasSimd);
      return frame.hints.allTextContents();
    };
    expect(await hint(false)).toEqual(await hint(true));
  });
}

// A link leaves out each draw, roll and deal that its seed gives, so whoever reads it deals them anew.
for (const path of ["formats/record-1-glen-more.cairn", "formats/record-1-moai.cairn"]) {
  test(`on 32 bits, the seed of ${path} deals what it deals natively`, async ({ page }) => {
    const line = sample("formats/links-1.txt").split("\n").find((entry) => entry.startsWith(`${path} `));
    await page.goto(`./#${line?.split(" ")[1]}`);
    const frame = new Frame(page);
    await frame.waitFor("over");
    await page.keyboard.press("Escape");
    await frame.choose("Share");
    const record = await downloadedBy(frame.button("Download record"));
    expect(parseRecord(record)).toEqual(parseRecord(sample(path)));
  });
}
