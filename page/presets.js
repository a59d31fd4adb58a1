// A row of buttons for the games that have a name.

import { byId, make } from "./dom.js";

/** @import { Preset, Variant } from "./types.js" */

const PARTS = /** @type {const} */ (["rows", "cols", "line", "rule", "opening"]);

export class Presets {
  #buttons;

  /**
   * @param {string} id
   * @param {Preset[]} presets
   * @param {(variant: Variant) => void} choose
   */
  constructor(id, presets, choose) {
    this.#buttons = presets.map(({ name, ...variant }) => {
      const button = make("button", { type: "button" }, name);
      button.addEventListener("click", () => choose(variant));
      return { button, variant };
    });
    byId(id).append(...this.#buttons.map(({ button }) => button));
  }

  /**
   * Presses the one that is this game, if any.
   * @param {Variant} game
   */
  mark(game) {
    for (const { button, variant } of this.#buttons) {
      button.ariaPressed = String(PARTS.every((part) => variant[part] === game[part]));
    }
  }
}
