// What the page itself has to say: a curtain in place of the game, or a notice beside it.

import { find } from "./dom.js";

/** @typedef {{ label: string, act: () => void }} Offer */

class Message {
  /** @param {string} id */
  constructor(id) {
    this.box = find(id, HTMLElement);
    this.words = find(`${id} p`, HTMLElement);
    this.button = find(`${id} .offer`, HTMLButtonElement);
  }

  /** @param {string} text @param {Offer} [offer] */
  show(text, offer) {
    this.box.hidden = false;
    this.words.textContent = text;
    this.button.hidden = !offer;
    this.button.textContent = offer?.label ?? "";
    this.button.onclick = offer?.act ?? null;
  }

  hide() {
    this.box.hidden = true;
  }
}

export const curtain = new Message("#curtain");
export const notice = new Message("#notice");
find("#notice .close", HTMLButtonElement).onclick = () => notice.hide();
