// A row of buttons for the boards that have a name.

import { byId, make } from "./dom.js";

/** @import { Settings, Shape } from "./types.js" */

export class Presets {
  #buttons;

  /**
   * @param {string} id
   * @param {Settings["presets"]} presets
   * @param {(shape: Shape) => void} choose
   */
  constructor(id, presets, choose) {
    this.#buttons = presets.map(({ name, ...shape }) => {
      const button = make("button", { type: "button" }, name);
      button.addEventListener("click", () => choose(shape));
      return { button, shape };
    });
    byId(id).append(...this.#buttons.map(({ button }) => button));
  }

  /**
   * Presses the one that is this board, if any.
   * @param {Shape} board
   */
  mark({ rows, cols, line }) {
    for (const { button, shape } of this.#buttons) {
      button.ariaPressed = String(shape.rows === rows && shape.cols === cols && shape.line === line);
    }
  }
}
