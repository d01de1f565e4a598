// Keeps the screen on during a game.

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;

/** @param {boolean} wanted */
export function stayAwake(wanted) {
  if (wanted) {
    // A browser may refuse, as it does to save a low battery. The game is saved either way.
    lock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
  } else {
    lock?.then((held) => held?.release());
    lock = undefined;
  }
}

// A hidden page loses its lock, so the first frame after that must ask again.
document.addEventListener("visibilitychange", () => stayAwake(false));
