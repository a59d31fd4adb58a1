// The grid: its size, its keyboard, and what each cell shows.

import { byId, enable, make, markIcon, onPress } from "./dom.js";

/**
 * @import { Cell, Mark } from "./api.js"
 * @typedef {{mark?: Mark, text?: string, classes: string[], notes: string[]}} Look
 */

const SMALLEST = 16;
const LARGEST = 190;
/** Cells this large are drawn as separate tiles. */
const ROOMY = 64;
const ZOOM_STEP = 1.3;

export class Board {
  #grid = byId("board");
  #frame = byId("frame");
  /** @type {HTMLElement[]} */
  #cells = [];
  /** @type {string[]} What each cell shows now, so that only changes touch the document. */
  #shown = [];
  #rows = 0;
  #cols = 0;
  #focus = 0;
  #zoom = 0;
  #base;

  /**
   * @param {number} base
   * @param {(cell: Cell) => void} choose
   */
  constructor(base, choose) {
    this.#base = base;
    const pick = () => this.#cells[this.#focus].classList.contains("empty") && choose(this.#cellAt(this.#focus));
    this.#grid.addEventListener("click", ({ target }) => {
      const index = this.#cells.findIndex((cell) => cell === target);
      if (index < 0) return;
      this.#moveFocus(index);
      pick();
    });
    this.#grid.addEventListener("keydown", (event) => {
      const target = this.#destination(event.key);
      if (event.altKey || event.metaKey) return;
      if (event.key === "Enter" || event.key === " ") pick();
      else if (target !== undefined) this.#moveFocus(target);
      else return;
      event.preventDefault();
    });
    onPress("zoom-in", () => this.#resize(this.#zoom + 1));
    onPress("zoom-out", () => this.#resize(this.#zoom - 1));
    new ResizeObserver(() => this.#resize(this.#zoom)).observe(this.#frame);
  }

  /**
   * @param {{rows: number, cols: number}} size
   * @param {Map<number, Look>} looks By index in reading order; the other cells are empty.
   * @param {boolean} open Whether a move can be made.
   */
  draw({ rows, cols }, looks, open) {
    if (rows !== this.#rows || cols !== this.#cols) this.#build(rows, cols);
    this.#grid.classList.toggle("open", open);
    this.#cells.forEach((element, index) => {
      const look = looks.get(index);
      const description = look ? JSON.stringify(look) : "";
      if (description === this.#shown[index]) return;
      this.#shown[index] = description;
      const { mark, text = "", classes = [], notes = [] } = look ?? {};
      const { row, col } = this.#cellAt(index);
      element.className = ["cell", mark ? "taken" : "empty", ...classes].join(" ");
      element.ariaLabel = [`Row ${row + this.#base}`, `column ${col + this.#base}`, mark ?? "empty", ...notes, text]
        .filter(Boolean)
        .join(", ");
      element.replaceChildren(mark ? markIcon(mark) : text);
      if (classes.includes("last") || classes.includes("suggested")) this.#reveal(element);
    });
  }

  focus() {
    this.#moveFocus(this.#focus);
  }

  /** @param {number} index */
  #cellAt(index) {
    return { row: Math.floor(index / this.#cols), col: index % this.#cols };
  }

  /** @param {string} key */
  #destination(key) {
    const { row, col } = this.#cellAt(this.#focus);
    /** @type {Record<string, number[] | undefined>} */
    const places = {
      ArrowUp: [row - 1, col],
      ArrowDown: [row + 1, col],
      ArrowLeft: [row, col - 1],
      ArrowRight: [row, col + 1],
      Home: [row, 0],
      End: [row, Infinity],
      PageUp: [0, col],
      PageDown: [Infinity, col],
    };
    const place = places[key]?.map((number, axis) => Math.max(0, Math.min(number, [this.#rows, this.#cols][axis] - 1)));
    return place && place[0] * this.#cols + place[1];
  }

  /** @param {number} index */
  #moveFocus(index) {
    this.#cells[this.#focus].tabIndex = -1;
    this.#focus = index;
    this.#cells[index].tabIndex = 0;
    this.#cells[index].focus();
  }

  /**
   * Scrolls the board, and never the page, to a cell that is out of sight.
   * @param {HTMLElement} element
   */
  #reveal(element) {
    const [cell, frame] = [element, this.#frame].map((box) => box.getBoundingClientRect());
    const margin = Math.min(cell.width, SMALLEST);
    if (
      cell.top < frame.top + margin ||
      cell.bottom > frame.bottom ||
      cell.left < frame.left + margin ||
      cell.right > frame.right
    ) {
      byId("scroller").scrollBy(cell.left - frame.left - frame.width / 2, cell.top - frame.top - frame.height / 2);
    }
  }

  /**
   * @param {number} rows
   * @param {number} cols
   */
  #build(rows, cols) {
    [this.#rows, this.#cols, this.#shown] = [rows, cols, []];
    this.#cells = Array.from({ length: rows * cols }, () =>
      make("div", { role: "gridcell", tabindex: "-1", class: "cell" }),
    );
    this.#focus = Math.floor(rows / 2) * cols + Math.floor(cols / 2);
    this.#cells[this.#focus].tabIndex = 0;
    /** @type {(role: string, number: number) => HTMLElement} */
    const label = (role, number) => make("div", { role }, String(number + this.#base));
    const corner = make("div", { role: "columnheader" }, make("span", { class: "unseen" }, "Row"));
    const top = make(
      "div",
      { role: "row" },
      corner,
      ...Array.from({ length: cols }, (_, col) => label("columnheader", col)),
    );
    /** @param {number} row */
    const line = (row) =>
      make("div", { role: "row" }, label("rowheader", row), ...this.#cells.slice(row * cols, (row + 1) * cols));
    this.#grid.replaceChildren(top, ...Array.from({ length: rows }, (_, row) => line(row)));
    this.#resize(0);
  }

  /** @param {number} zoom Steps up from the size that fits. */
  #resize(zoom) {
    if (!this.#cells.length) return;
    const { clientWidth, clientHeight } = this.#frame;
    const label = clientWidth < 480 ? 18 : 26;
    const fit = Math.min(
      (clientWidth - label * (clientWidth < 480 ? 1 : 2)) / this.#cols,
      (clientHeight - label - 4) / this.#rows,
    );
    const unzoomed = Math.max(SMALLEST, Math.min(LARGEST, fit));
    this.#zoom = unzoomed < ROOMY ? zoom : 0;
    const size = Math.floor(unzoomed * ZOOM_STEP ** this.#zoom);
    this.#frame.style.setProperty("--cell", `${size}px`);
    this.#frame.style.setProperty("--label", `${label}px`);
    this.#grid.classList.toggle("roomy", unzoomed >= ROOMY);
    byId("zoom").hidden = unzoomed >= ROOMY;
    enable("zoom-out", this.#zoom > 0);
    enable("zoom-in", size < ROOMY);
    this.#reveal(this.#cells[this.#focus]);
  }
}
