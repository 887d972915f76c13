// The page's side of the service worker: installs it, looks for updates, and hears of them.

const HOUR = 3_600_000;

let isOutdated = false;
let announce = () => {};

/** @param {() => void} listener Called once a reload would bring a newer release. */
export function onUpdate(listener) {
  announce = listener;
  if (isOutdated) listener();
}

/** @param {ServiceWorkerRegistration} registration */
function keepLooking(registration) {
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
  const { version } = document.documentElement.dataset;
  // A development build has no service worker, and neither has a page served by plain HTTP.
  if (!version || !("serviceWorker" in navigator)) return;
  try {
    const workers = navigator.serviceWorker;
    const registration = await workers.register("sw.js", { updateViaCache: "none" });
    keepLooking(registration);

    // Not the controller: at a sub-path, that can be another project's worker.
    const greet = () => registration.active?.postMessage(version);
    workers.onmessage = (/** @type {MessageEvent<unknown>} */ { data }) => {
      if (data !== "cairn-outdated") return;
      isOutdated = true;
      announce();
    };
    workers.addEventListener("controllerchange", greet);
    greet();
  } catch (error) {
    console.warn("Cairn will not work offline:", error);
  }
}
