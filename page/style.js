// The person's choice of look: light or dark, and the board for five in a row.

import { byId, find, onPress } from "./dom.js";
import { recall, store } from "./storage.js";

/** @import { Cell, Shape } from "./types.js" */

/** A game is played with stones from this line length and this side up. */
const STONES_LINE = 5;
const STONES_SIDE = 7;

/**
 * The dots that players find their way by: the centre, and the fourth crossing from each corner.
 * @param {Cell} cell
 * @param {{rows: number, cols: number}} size
 */
export function isStarPoint({ row, col }, { rows, cols }) {
  /** @type {(place: number, side: number) => boolean} */
  const isNearEnd = (place, side) => side >= 12 && Math.min(place, side - 1 - place) === 3;
  return (2 * row + 1 === rows && 2 * col + 1 === cols) || (isNearEnd(row, rows) && isNearEnd(col, cols));
}

export class Style {
  #choice = find("board-style", HTMLSelectElement);
  #takesStones = false;

  constructor() {
    this.#setTheme(recall("localStorage", "theme"));
    onPress("theme", () => {
      const theme = byId("theme").ariaPressed === "true" ? "light" : "dark";
      store("localStorage", "theme", theme);
      this.#setTheme(theme);
    });
    this.#choice.value = recall("localStorage", "board");
    if (!this.#choice.value) this.#choice.selectedIndex = 0;
    this.#choice.addEventListener("change", () => {
      store("localStorage", "board", this.#choice.value);
      this.#apply();
    });
  }

  /** @param {Shape} shape */
  setShape({ rows, cols, line }) {
    this.#takesStones = line >= STONES_LINE && Math.min(rows, cols) >= STONES_SIDE;
    this.#apply();
  }

  #apply() {
    byId("board-style-row").hidden = !this.#takesStones;
    document.body.classList.toggle("stones", this.#takesStones && this.#choice.value !== "paper");
    document.body.dataset.board = this.#choice.value;
  }

  /** @param {string | null} theme */
  #setTheme(theme) {
    if (theme) document.documentElement.dataset.theme = theme;
    byId("theme").ariaPressed = String(theme ? theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches);
  }
}
