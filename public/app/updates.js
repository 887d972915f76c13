// The page's side of the service worker: installs it, looks for updates, and applies them.

const root = document.documentElement;
const HOUR = 3_600_000;
/** How long an update may take to take over before the page goes on without it. */
const PATIENCE = 3000;

let ready = false;
let announce = () => {};

/** A development build has no service worker, and neither has a page served by plain HTTP. */
function container() {
  return root.dataset.version && "serviceWorker" in navigator ? navigator.serviceWorker : undefined;
}

async function ownRegistration() {
  const registration = await container()?.getRegistration();
  // At a sub-path, the nearest registration can be another project's.
  return registration?.scope === new URL(".", location.href).href ? registration : undefined;
}

/**
 * Whether `worker` took over in time.
 * @param {ServiceWorker} worker
 * @param {PageRequest} request
 * @returns {Promise<boolean>}
 */
function promote(worker, request) {
  return new Promise((resolve) => {
    worker.addEventListener("statechange", () => resolve(worker.state !== "redundant"));
    worker.addEventListener("error", () => resolve(false));
    setTimeout(() => resolve(false), PATIENCE);
    worker.postMessage(request);
  });
}

/** Reloads into an update that an earlier visit downloaded, and tells whether it did. */
export async function applyWaitingUpdate() {
  const waiting = (await ownRegistration().catch(() => undefined))?.waiting;
  if (!waiting || !(await promote(waiting, { kind: "take-over" }))) return false;
  location.reload();
  return true;
}

export const updates = {
  /** @param {() => void} listener */
  onUpdate(listener) {
    announce = listener;
    if (ready) listener();
  },
  async applyUpdate() {
    if (!(await applyWaitingUpdate())) location.reload();
  },
};

function updateIsReady() {
  ready = true;
  announce();
}

/** @param {ServiceWorkerRegistration} registration */
function watch(registration) {
  const check = () => {
    if (registration.waiting && registration.active) updateIsReady();
  };
  const follow = () => registration.installing?.addEventListener("statechange", check);
  registration.addEventListener("updatefound", follow);
  follow();
  check();

  const look = () => {
    // With no network this fails, and the next look will do.
    if (document.visibilityState === "visible") registration.update().catch(() => {});
  };
  document.addEventListener("visibilitychange", look);
  window.addEventListener("online", look);
  setInterval(look, HOUR);
  look();
}

/** Installs the service worker. Where the browser refuses, the page works online only. */
export async function keepOffline() {
  try {
    const workers = container();
    if (!workers) return;
    const registration = await workers.register("sw.js", { updateViaCache: "none" });
    watch(registration);

    /** @type {PageRequest} */
    const greeting = { kind: "running", version: root.dataset.version ?? "" };
    const greet = () => registration.active?.postMessage(greeting);
    workers.onmessage = (/** @type {MessageEvent<unknown>} */ { data }) => {
      if (data === "cairn-outdated") updateIsReady();
    };
    workers.addEventListener("controllerchange", greet);
    if (workers.controller) greet();
  } catch (error) {
    console.warn("Cairn will not work offline:", error);
  }
}
