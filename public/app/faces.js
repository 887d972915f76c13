// Gives each face a style rule, turns it into a bitmap, and keeps those with the offline copy of this
// release: drawing them all afresh would be most of the wait for a saved game. The images are data
// URLs, since each object URL would be a load of its own.

const { app, version } = document.documentElement.dataset;
const CACHE = `cairn ${new URL(".", location.href).pathname} ${version}`;
const ADDRESS = `${app}faces-${devicePixelRatio}`;
const MOST_KEPT = 300;
/** Bitmaps are made one at a time, with room for taps in between, once the table is up. */
const FIRST_AFTER_MS = 400;
const BETWEEN_MS = 15;
const KEEP_AFTER_MS = 1000;
/** A fifth of the size of a PNG, which Safari makes instead. */
const FORMAT = "image/webp";
const QUALITY = 0.92;

const sheet = /** @type {CSSStyleSheet} */ (document.head.appendChild(document.createElement("style")).sheet);
/** @type {Map<string, string>} */
let bitmaps = new Map();
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let waiting = 0;
let keeping = 0;

/** @param {number} ms */
function pause(ms) {
  return new Promise((done) => setTimeout(done, ms));
}

/**
 * @param {string} name
 * @param {string} url
 * @returns {number} The rule's place. One that is put in its stead keeps the others in theirs.
 */
function addRule(name, url, place = sheet.cssRules.length) {
  return sheet.insertRule(`[data-face="${name}"]{background-image:url("${url}")!important}`, place);
}

/** Never fails: what is not found is drawn again. */
export async function loadFaces() {
  try {
    const kept = await caches.match(ADDRESS, { cacheName: CACHE });
    bitmaps = new Map(await kept?.json());
  } catch {
    bitmaps.clear();
  }
}

/** All go into one response, as reading many would be slow. Only the service worker makes the cache. */
async function keepFaces() {
  if (waiting > 0 || !(await caches.has(CACHE))) return;
  const cache = await caches.open(CACHE);
  await cache.put(ADDRESS, new Response(JSON.stringify([...bitmaps].slice(-MOST_KEPT))));
}

/** @param {string} name */
export function showKeptFace(name) {
  const bitmap = bitmaps.get(name);
  if (bitmap) addRule(name, bitmap);
  return Boolean(bitmap);
}

/**
 * @param {string} vectorUrl
 * @returns {Promise<string | undefined>} Nothing if the browser makes no true bitmap.
 */
async function bitmapOf(vectorUrl) {
  const vector = Object.assign(new Image(), { src: vectorUrl });
  await vector.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width: vector.naturalWidth, height: vector.naturalHeight });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) return undefined;
  context.drawImage(vector, 0, 0);
  // A browser that resists fingerprinting answers each reading with other noise.
  const corner = () => context.getImageData(0, 0, 2, 2).data.join();
  return corner() === corner() ? encoded(canvas) : undefined;
}

/**
 * Unlike `toDataURL`, this leaves the encoding to another thread.
 * @param {HTMLCanvasElement} canvas
 * @returns {Promise<string | undefined>}
 */
function encoded(canvas) {
  return new Promise((done) => {
    const reader = new FileReader();
    reader.onloadend = () => done(typeof reader.result === "string" ? reader.result : undefined);
    canvas.toBlob((blob) => (blob ? reader.readAsDataURL(blob) : done(undefined)), FORMAT, QUALITY);
  });
}

/**
 * @param {string} name
 * @param {string} svg
 * @param {boolean} becomesBitmap
 */
export function showFace(name, svg, becomesBitmap) {
  const vectorUrl = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  const place = addRule(name, vectorUrl);
  if (!becomesBitmap) return;
  const wait = waiting++ > 0 ? BETWEEN_MS : FIRST_AFTER_MS;
  queue = queue.then(async () => {
    await pause(wait);
    // Chromium holds on to the document behind an SVG's data URL, and each makes every task dearer. A face on show has one already.
    const isOnShow = document.querySelector(`[data-face="${name}"]`) !== null;
    const source = isOnShow ? vectorUrl : URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
    const bitmap = await bitmapOf(source).catch(() => undefined);
    if (!isOnShow) URL.revokeObjectURL(source);
    if (bitmap) {
      bitmaps.set(name, bitmap);
      sheet.deleteRule(addRule(name, bitmap, place) + 1);
    }
    waiting -= 1;
    clearTimeout(keeping);
    keeping = setTimeout(() => keepFaces().catch(() => undefined), KEEP_AFTER_MS);
  });
}
