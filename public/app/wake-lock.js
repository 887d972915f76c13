// Keeps the screen on during a game, where the browser allows it.

let wanted = false;
/** @type {WakeLockSentinel | undefined} */
let lock;
let lastChange = Promise.resolve();

async function change() {
  if (!wanted) {
    await lock?.release();
  } else if ((!lock || lock.released) && document.visibilityState === "visible") {
    lock = await navigator.wakeLock.request("screen");
  }
}

function settle() {
  // A refusal, as on a low battery, only means that the screen dims as usual.
  if ("wakeLock" in navigator) lastChange = lastChange.then(change).catch(() => {});
}

/** @param {boolean} awake */
export function keepAwake(awake) {
  wanted = awake;
  settle();
}

// A hidden page loses its lock, and Safari grants one only after a touch.
document.addEventListener("visibilitychange", settle);
document.addEventListener("pointerup", settle);
