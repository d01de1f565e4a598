// The board's nvm image: in the browser's storage, in hexadecimal, and as a file.

import { notice } from "./messages.js";

/** Sites at different paths of one host share its storage, so each names its own. */
const NAME = `tintavern:${new URL(".", location.href).pathname}`;
const SIZES = [4096, 8192];
const ADVICE = "You can play on, but only Download saves, under the tin, will keep your games.";

export class Saves {
  /** What this tab last saw in storage. @type {string | null} */
  #seen = null;
  /** Why moves are not being saved, or "". */
  warning = "";
  #ousted;

  /** @param {() => void} ousted is called when another tab has taken the saves over */
  constructor(ousted) {
    this.#ousted = ousted;
  }

  /**
   * Wait until no other tab has the saves, or until `takeOver` is called.
   * @param {(takeOver: () => void) => void} waiting is called if there is a wait
   * @returns {Promise<void>}
   */
  claim(waiting) {
    return new Promise((claimed) => {
      if (!navigator.locks) return claimed(); // over plain http, where `keep` is the only guard
      const queue = new AbortController();
      /** @param {LockOptions} options */
      const request = (options) => {
        let held = false;
        const hold = (/** @type {Lock | null} */ lock) => {
          if (!lock) return wait();
          held = true;
          claimed();
          return new Promise(() => {});
        };
        navigator.locks.request(NAME, options, hold).catch((error) => {
          if (held) this.#ousted();
          else if (error.name !== "AbortError") claimed(); // storage is blocked
        });
      };
      const wait = () => {
        request({ signal: queue.signal });
        waiting(() => {
          if (queue.signal.aborted) return;
          queue.abort();
          request({ steal: true });
        });
      };
      request({ ifAvailable: true });
    });
  }

  /** The stored image, or "" if there is none. */
  read() {
    try {
      this.#seen = localStorage.getItem(NAME);
    } catch (error) {
      this.#fail(error);
    }
    const image = this.#seen ?? "";
    if (!image || (SIZES.includes(image.length / 2) && /^[\da-f]+$/.test(image))) return image;
    notice.show("What this browser had stored is not a save, so the tin is starting afresh.");
    return "";
  }

  /** Store an image. Returns false if another tab has saved since this one did.
   * @param {string} image */
  keep(image) {
    try {
      const stored = localStorage.getItem(NAME);
      if (stored !== null && stored !== this.#seen) return false;
      localStorage.setItem(NAME, image);
      this.#seen = image;
      if (this.warning) notice.hide();
      this.warning = "";
    } catch (error) {
      this.#fail(error);
    }
    return true;
  }

  /** @param {unknown} error */
  #fail(error) {
    if (this.warning) return;
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    this.warning = `This browser's storage is ${full ? "full" : "blocked"}. ${ADVICE}`;
    notice.show(this.warning);
  }
}

/** @param {string} image */
export function toFile(image) {
  const bytes = Uint8Array.from(image.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));
  return new Blob([bytes], { type: "application/octet-stream" });
}

/** The image in a file. Throws the reason if it is not one to play from.
 * @param {File} file @param {Firmware} firmware */
export async function fromFile(file, firmware) {
  if (!SIZES.includes(file.size)) {
    throw new Error(`a save has ${SIZES.join(" or ")} bytes, and this has ${file.size}`);
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  const image = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  const refusal = firmware.refusal(image);
  if (refusal) throw new Error(refusal);
  return image;
}
