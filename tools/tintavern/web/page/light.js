// The NeoPixel under a corner's button.

import { find } from "./dom.js";
import { EYE_GAMMA } from "./screen.js";

const GAIN = 1.3; // the handheld holds its pixels down, to spare the battery
const LIT = 0.45; // from this level, the cap's letter is dark
const HUE_STEP = 24;

export class Light {
  #colour = 0;
  #hue = [255, 255, 255];
  #button;
  #glow;

  /** @param {number} corner */
  constructor(corner) {
    this.#button = find(`[data-key="${corner}"]`, HTMLElement);
    this.#glow = find(`[data-key="${corner}"] .light`, HTMLElement);
  }

  /** @param {number} colour as a NeoPixel is sent it */
  show(colour) {
    if (colour === this.#colour) return;
    this.#colour = colour;
    const seen = [16, 8, 0].map((shift) => (((colour >> shift) & 255) / 255) ** (1 / EYE_GAMMA));
    const level = Math.max(...seen);
    this.#glow.style.opacity = String(level * GAIN);
    this.#button.classList.toggle("lit", level >= LIT);
    if (!level) return;
    // Fading is free and a new hue must be painted, so the rounding in a pulse is ignored.
    const hue = seen.map((channel) => Math.round((channel * 255) / level));
    if (hue.every((channel, at) => Math.abs(channel - this.#hue[at]) < HUE_STEP)) return;
    this.#hue = hue;
    this.#glow.style.setProperty("--glow", hue.join(" "));
  }
}
