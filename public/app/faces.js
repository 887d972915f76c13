// Turns the faces of pieces into bitmaps, and keeps them with the offline copy of this release:
// drawing them all afresh would be most of the wait for a saved game.

const { app, version } = document.documentElement.dataset;
const CACHE = `cairn ${new URL(".", location.href).pathname} ${version}`;
const ADDRESS = `${app}faces-${devicePixelRatio}`;
const MOST_KEPT = 300;
/** Bitmaps are made one at a time, with room for taps in between, once the table is up. */
const FIRST_AFTER_MS = 400;
const BETWEEN_MS = 15;
const KEEP_AFTER_MS = 1000;

/** @type {Map<string, Blob>} */
const bitmaps = new Map();
/**
 * Holding each keeps a piece from waiting for its image to load again.
 * @type {HTMLImageElement[]}
 */
const held = [];
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let waiting = 0;

/** @param {number} ms */
function pause(ms) {
  return new Promise((done) => setTimeout(done, ms));
}

/** @param {string} url */
function imageOf(url) {
  const image = new Image();
  image.src = url;
  return image;
}

/** @param {Blob} bitmap */
function hold(bitmap) {
  const image = imageOf(URL.createObjectURL(bitmap));
  held.push(image);
  return image;
}

/** Never fails: what is not found is drawn again. */
export async function loadFaces() {
  try {
    const kept = await caches.match(ADDRESS, { cacheName: CACHE });
    if (!kept) return;
    /** @type {[string, number][]} */
    const sizes = JSON.parse(decodeURI(kept.headers.get("Faces") ?? ""));
    const all = await kept.blob();
    let start = 0;
    for (const [key, size] of sizes) bitmaps.set(key, all.slice(start, (start += size), "image/png"));
  } catch {
    bitmaps.clear();
  }
}

/** All go into one response, as reading many would be slow. Only the service worker makes the cache. */
async function keepFaces() {
  await pause(KEEP_AFTER_MS);
  if (waiting > 0 || !(await caches.has(CACHE))) return;
  const latest = [...bitmaps].slice(-MOST_KEPT);
  const headers = { Faces: encodeURI(JSON.stringify(latest.map(([key, bitmap]) => [key, bitmap.size]))) };
  const cache = await caches.open(CACHE);
  await cache.put(ADDRESS, new Response(new Blob(latest.map(([, bitmap]) => bitmap)), { headers }));
}

/**
 * The address of the bitmap that an earlier visit made.
 * @param {string} key
 */
export function keptFace(key) {
  const bitmap = bitmaps.get(key);
  return bitmap && hold(bitmap).src;
}

/**
 * @param {string} key
 * @param {string} vectorUrl
 */
async function draw(key, vectorUrl) {
  const vector = imageOf(vectorUrl);
  await vector.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width: vector.naturalWidth, height: vector.naturalHeight });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) return vectorUrl;
  context.drawImage(vector, 0, 0);
  // A browser that resists fingerprinting answers each reading with other noise.
  const corner = () => context.getImageData(0, 0, 2, 2).data.join();
  if (corner() !== corner()) return vectorUrl;
  /** @type {Blob | null} */
  const bitmap = await new Promise((done) => canvas.toBlob(done));
  if (!bitmap) return vectorUrl;
  bitmaps.set(key, bitmap);
  const image = hold(bitmap);
  await image.decode();
  return image.src;
}

/**
 * Gives the address of the face's bitmap, or its vector's again if the browser makes none.
 * @param {string} key
 * @param {string} vectorUrl
 * @returns {Promise<string>}
 */
export function drawFace(key, vectorUrl) {
  const wait = waiting++ > 0 ? BETWEEN_MS : FIRST_AFTER_MS;
  const drawn = queue.then(() => pause(wait)).then(() => draw(key, vectorUrl)).catch(() => vectorUrl);
  queue = drawn.then(() => {
    if (--waiting === 0) keepFaces().catch(() => undefined);
  });
  return drawn;
}
