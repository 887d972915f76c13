// Keeps one whole release of Cairn for offline use. `cargo xtask assemble` puts RELEASE above.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = worker.registration.scope;
// Other projects, and other copies of Cairn, share the origin's caches.
const PREFIX = `cairn ${new URL(HOME).pathname} `;
const CACHE = PREFIX + RELEASE.version;
const PAGE = "./";
const NAMES_OF_PAGE = /^(index\.html)?$/;
// A link whose "#" a scanner has escaped.
const ESCAPED_LINK = /^(?:index\.html)?(%(?:25)*23.*)/;
const PATHS = [PAGE, ...Object.keys(RELEASE.files)];

/**
 * @param {string} path
 * @param {ArrayBuffer} body
 */
async function belongsToRelease(path, body) {
  // Some hosts add to the HTML that they serve, so the page is known by its version alone.
  if (path === PAGE) return new TextDecoder().decode(body).includes(`app-${RELEASE.version}/`);
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  const hex = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return hex === RELEASE.files[path];
}

/** @param {string} path */
async function download(path) {
  // The browser's own cache saves a second download, unless it holds another release.
  for (const cache of /** @type {const} */ (["default", "reload"])) {
    const response = await fetch(path, { cache });
    const body = await response.arrayBuffer();
    if (response.ok && (await belongsToRelease(path, body))) {
      const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
      return new Response(body, { headers });
    }
  }
  throw new Error(`${path} is not the file of release ${RELEASE.version}`);
}

/** Stores nothing until every file has arrived and is right. */
async function store() {
  const responses = await Promise.all(PATHS.map(download));
  // Caches are listed oldest first, which `dropOlderReleases` relies on.
  await caches.delete(CACHE);
  const cache = await caches.open(CACHE);
  try {
    await Promise.all(PATHS.map((path, index) => cache.put(path, responses[index])));
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
}

async function isStored() {
  const found = await Promise.all(PATHS.map((path) => caches.match(path, { cacheName: CACHE })));
  return found.every(Boolean);
}

async function ownCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

/** Another open tab may still run an older release, and start its worker from that cache. */
async function dropOlderReleases() {
  if ((await worker.clients.matchAll({ type: "window" })).length > 1) return;
  const names = await ownCaches();
  const older = names.slice(0, Math.max(0, names.indexOf(CACHE)));
  await Promise.all(older.map((name) => caches.delete(name)));
}

/**
 * Each page tells which release it runs, when it starts and when a worker takes it over.
 * @param {unknown} version
 * @param {ExtendableMessageEvent["source"]} page
 */
async function answer(version, page) {
  if (version !== RELEASE.version) {
    // A page that came from the network, past an emptied cache, can be the newer of the two.
    if (await isStored()) page?.postMessage("cairn-outdated");
  } else if (await isStored()) {
    await dropOlderReleases();
  } else if (!worker.registration.installing && !worker.registration.waiting) {
    await store();
  }
}

/**
 * The cache that holds `path`, if it is a file of Cairn at all.
 * @param {string} path
 */
function cacheOf(path) {
  const version = /^app-([0-9a-f]+)\//.exec(path)?.[1];
  if (version) return PREFIX + version;
  return PATHS.includes(path) ? CACHE : undefined;
}

/** @param {Notification} notification of a turn, whose data is its table's address */
async function openTable(notification) {
  notification.close();
  const address = HOME + String(notification.data);
  const page = (await worker.clients.matchAll({ type: "window" })).find(({ url }) => url.startsWith(HOME));
  await (page ? (await page.focus()).navigate(address) : worker.clients.openWindow(address));
}

// Taking over disturbs no open page: each asks only for its own release's folder.
worker.addEventListener("install", (event) => event.waitUntil(store().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => event.waitUntil(answer(event.data, event.source)));
worker.addEventListener("notificationclick", (event) => event.waitUntil(openTable(event.notification)));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(HOME)) return;
  const path = request.url.slice(HOME.length).replace(/[?#].*/, "").replace(NAMES_OF_PAGE, PAGE);
  // As a query, so that the page finds its files whatever slashes the link has. boot.js mends it.
  const escaped = ESCAPED_LINK.exec(path)?.[1];
  if (escaped) return event.respondWith(Response.redirect(`${HOME}?${escaped}`));
  const cacheName = cacheOf(path);
  if (!cacheName) return;
  const stored = caches.match(path, { cacheName }).catch(() => undefined);
  event.respondWith(stored.then((response) => response ?? fetch(request)));
});
