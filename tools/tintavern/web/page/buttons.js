// Turns fingers, the mouse and the keyboard into presses.

import { find } from "./dom.js";

/** By key number: the corners clockwise from the top left, then pause. These are positions. */
const KEYBOARD = [
  ["KeyQ", "ArrowUp", "ArrowLeft"],
  ["KeyP", "Escape", "Backspace"],
  ["KeyM", "Enter", "NumpadEnter"],
  ["KeyZ", "ArrowDown", "ArrowRight"],
  ["Space"],
];
export const CORNERS = [0, 1, 2, 3];
const ACTIVATING = ["Enter", "NumpadEnter", "Space"];

/** Show this keyboard's own letters for those positions, if the browser will tell them. */
async function relabel() {
  const letters = await navigator.keyboard?.getLayoutMap().catch(() => undefined);
  for (const cap of document.querySelectorAll("kbd")) {
    const letter = letters?.get(cap.dataset.code ?? "")?.toUpperCase();
    if (!letter) continue;
    cap.textContent = letter;
    cap.closest("button")?.setAttribute("aria-keyshortcuts", letter);
  }
}

export class Buttons {
  #buttons = KEYBOARD.map((_, key) => find(`[data-key="${key}"]`, HTMLButtonElement));
  /** Which key each finger is on. A finger is a pointer's number, or a keyboard key's code.
   * @type {Map<number | string, number>} */
  #fingers = new Map();
  #moved;

  /** @param {HTMLElement} tin @param {Machine["key"]} moved */
  constructor(tin, moved) {
    this.#moved = moved;
    relabel();
    for (const corner of CORNERS) {
      this.#heedPointers(corner, find(`[data-label="${corner}"]`, HTMLElement));
    }
    for (const [key, button] of this.#buttons.entries()) {
      this.#heedPointers(key, button);
      // A screen reader clicks with no pointer.
      button.addEventListener("click", (event) => {
        if (event.detail) return;
        this.#press("click", key);
        this.#lift("click", false);
      });
    }
    for (const type of ["contextmenu", "selectstart", "dragstart"]) {
      tin.addEventListener(type, (event) => event.preventDefault());
    }
    addEventListener("keydown", (event) => this.#typed(event, tin));
    addEventListener("keyup", (event) => this.#lift(event.code, false));
    // After a click on anything else, Enter and Space go back to being the game's.
    addEventListener("click", ({ detail }) => {
      if (detail && document.activeElement instanceof HTMLElement) document.activeElement.blur();
    });
    addEventListener("blur", () => this.cancelAll());
    document.addEventListener("visibilitychange", () => this.cancelAll());
  }

  /** Let go of everything, without making a move. */
  cancelAll() {
    for (const finger of this.#fingers.keys()) this.#lift(finger, true);
  }

  /** @param {number} key @param {HTMLElement} button */
  #heedPointers(key, button) {
    button.addEventListener("pointerdown", (event) => {
      if (event.button === 0) this.#press(event.pointerId, key);
    });
    button.addEventListener("pointerup", (event) => this.#lift(event.pointerId, false));
    button.addEventListener("pointermove", ({ pointerId, x, y }) => {
      const { left, right, top, bottom } = button.getBoundingClientRect();
      if (x < left || x > right || y < top || y > bottom) this.#lift(pointerId, true);
    });
    button.addEventListener("pointerleave", (event) => this.#lift(event.pointerId, true));
    button.addEventListener("pointercancel", (event) => this.#lift(event.pointerId, true));
    // Without these, a click would take the focus and so Enter, and iOS would show its magnifier.
    button.addEventListener("mousedown", (event) => event.preventDefault());
    button.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
  }

  /** @param {KeyboardEvent} event @param {HTMLElement} tin */
  #typed(event, tin) {
    const reading = tin.getBoundingClientRect().bottom < innerHeight / 2;
    if (reading || event.ctrlKey || event.metaKey || event.altKey) return;
    const focused = ACTIVATING.includes(event.code) && document.querySelector(":focus-visible");
    const key = focused
      ? this.#buttons.indexOf(/** @type {HTMLButtonElement} */ (focused))
      : KEYBOARD.findIndex((codes) => codes.includes(event.code));
    if (key < 0) return;
    event.preventDefault();
    if (!event.repeat) this.#press(event.code, key);
  }

  /** A key is down while any finger is on it. @param {number} key */
  #isDown(key) {
    return [...this.#fingers.values()].includes(key);
  }

  /** @param {number | string} finger @param {number} key */
  #press(finger, key) {
    if (!this.#isDown(key)) this.#moved(key, true, false);
    this.#fingers.set(finger, key);
    this.#buttons[key].classList.add("down");
  }

  /** @param {number | string} finger @param {boolean} cancelled */
  #lift(finger, cancelled) {
    const key = this.#fingers.get(finger);
    this.#fingers.delete(finger);
    if (key === undefined || this.#isDown(key)) return;
    this.#moved(key, false, cancelled);
    this.#buttons[key].classList.remove("down");
  }
}
