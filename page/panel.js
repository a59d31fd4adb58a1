// Puts a session into words and marks: the status, the score, the move list and each cell's look.

import { byId, capitalised, enable, find, make, markIcon } from "./dom.js";

/**
 * @import { Cell, Estimate, Game, Mark, Reviewed, Verdict } from "./api.js"
 * @import { Look } from "./board.js"
 * @import { Session } from "./session.js"
 */

/** How much of an estimate's main line is drawn on the board. */
const GUESSES = 6;

/** @param {Verdict} verdict */
const verdictText = ({ value, plies }) => (plies ? `${value} in ${plies}` : value);

export class Panel {
  #base;
  #session;
  /** @type {unknown[]} What the move list was built from. */
  #listed = [];
  /** @type {Game | null} */
  #announced = null;

  /**
   * @param {number} base
   * @param {Session} session
   */
  constructor(base, session) {
    this.#base = base;
    this.#session = session;
  }

  /** @param {Cell} cell */
  #name({ row, col }) {
    return `${row + this.#base}\u00a0${col + this.#base}`;
  }

  /** The review of the last move shown. */
  get #reviewed() {
    const { review, at } = this.#session;
    return review && review !== "pending" ? review.moves[(at ?? review.moves.length) - 1] : undefined;
  }

  /** @param {Game} game */
  looks(game) {
    const { at, values, hint } = this.#session;
    /** @type {Map<number, Look>} */
    const looks = new Map();
    /** @param {Cell} cell */
    const indexOf = ({ row, col }) => row * game.cols + col;
    /** @type {(cell: Cell, style: string, note: string, more?: Partial<Look>) => void} */
    const add = (cell, style, note, more) => {
      const { classes = [], notes = [], ...rest } = looks.get(indexOf(cell)) ?? {};
      looks.set(indexOf(cell), {
        ...more,
        ...rest,
        classes: [...classes, style],
        notes: note ? [...notes, note] : notes,
      });
    };
    const moves = game.moves.slice(0, at ?? undefined);
    for (const move of [...game.setup, ...moves]) add(move, move.mark, "", { mark: move.mark });
    for (const move of moves.slice(-1)) add(move, "last", "last move");
    for (const cell of at === null ? game.winningLine : []) add(cell, "winning", "winning line");
    for (const move of values?.moves.filter(({ value }) => value !== "unknown") ?? []) {
      add(move, move.value, verdictText(move), { text: move.value[0].toUpperCase() + (move.plies ?? "") });
    }
    for (const [index, cell] of values?.estimate?.line.slice(0, GUESSES).entries() ?? []) {
      const proven = looks.has(indexOf(cell));
      if (!proven) add(cell, "guess", `move ${index + 1} of the estimate`, { text: `${index + 1}?` });
    }
    if (hint && hint !== "pending") add(hint.cell, "suggested", "hint");
    else if (this.#reviewed?.better) add(this.#reviewed.better, "suggested", "better move");
    return looks;
  }

  /** @param {Game} game */
  draw(game) {
    const { at, turn, score, canPlay, showValues, review } = this.#session;
    const shown = at ?? game.moves.length;
    byId("rules").textContent = `${game.rows}×${game.cols}, ${game.line} in a row`;
    const status = at === null ? this.#status(game) : `Move ${at} of ${game.moves.length}`;
    const mark = game.result ?? turn;
    byId("status").replaceChildren(at !== null || mark === "draw" ? "" : markIcon(mark), status);
    byId("status").classList.toggle("thinking", at === null && game.awaitsComputer);
    byId("advice").textContent = this.#advice();
    for (const side of /** @type {const} */ (["x", "draw", "o"])) {
      const [name, count] = byId(`seat-${side}`).children;
      count.textContent = String(score[side]);
      if (side === "draw") continue;
      const seat = game.seats[side];
      name.replaceChildren(
        markIcon(side),
        make("span", { class: "unseen" }, `${side}: `),
        seat.kind === seat.name ? capitalised(seat.name) : seat.name,
      );
      byId(`seat-${side}`).classList.toggle("to-move", !game.result && game.turn === side);
    }
    for (const id of ["redo", "hint", "resign"]) byId(id).hidden = Boolean(game.result);
    for (const id of ["review", "again"]) byId(id).hidden = !game.result;
    const enabled = {
      undo: game.canUndo,
      redo: game.canRedo,
      hint: canPlay,
      review: !review,
      "to-start": shown > 0,
      back: shown > 0,
      forward: at !== null,
      "to-end": at !== null,
    };
    for (const [id, on] of Object.entries(enabled)) enable(id, on);
    find("values", HTMLInputElement).checked = showValues;
    byId("legend").hidden = !showValues;
    this.#listMoves(game, shown);
    this.#announce(game, status);
  }

  /** @param {Game} game */
  #status(game) {
    if (game.result) return `${game.concession ?? ""} ${game.announcement}`.trim();
    const { title } = game.seats[game.turn];
    return game.awaitsComputer ? `${title} is thinking…` : `${title} to move`;
  }

  /**
   * @param {Estimate} estimate
   * @param {Mark} mark
   */
  #estimateText({ chance, line }, mark) {
    return `Estimate, not proven: ${Math.round(100 * chance)}% for ${mark}. Main line: ${line
      .slice(0, GUESSES)
      .map((cell) => this.#name(cell))
      .join(", ")}.`;
  }

  #advice() {
    const { hint, review, values, turn, at, canPlay } = this.#session;
    const reviewed = this.#reviewed;
    if (hint) return hint === "pending" ? "Looking for a hint…" : `Hint: ${this.#name(hint.cell)} ${hint.reason}.`;
    if (review === "pending") return "Reviewing the game…";
    if (reviewed?.comment) return reviewed.comment;
    if (values)
      return values.estimate
        ? this.#estimateText(values.estimate, turn)
        : `For ${turn}, with perfect play: ${verdictText(values)}.`;
    if (reviewed?.estimate) return `Before this move: ${this.#estimateText(reviewed.estimate, reviewed.mark)}`;
    if (review && at === null && review.moves.every((move) => !move.comment))
      return "The review found no mistake that it can prove.";
    return at !== null && canPlay ? "Play a cell to go on from here." : "";
  }

  /**
   * @param {Game} game
   * @param {number} shown
   */
  #listMoves(game, shown) {
    const list = byId("moves");
    const review = this.#session.review === "pending" ? null : this.#session.review;
    if (this.#listed[0] !== game || this.#listed[1] !== review) {
      this.#listed = [game, review];
      list.classList.toggle("reviewed", Boolean(review));
      list.replaceChildren(...game.moves.map((move, index) => this.#moveItem(move, index, review?.moves[index])));
      byId("no-moves").hidden = game.moves.length > 0;
    }
    const [before, now] = [list.querySelector("[aria-current]"), list.children[shown - 1]?.firstElementChild];
    if (before === now) return;
    before?.removeAttribute("aria-current");
    now?.setAttribute("aria-current", "step");
    list.scrollTop = now instanceof HTMLElement ? now.offsetTop - list.clientHeight / 2 : 0;
  }

  /**
   * @param {Cell & {mark: Mark}} move
   * @param {number} index
   * @param {Reviewed} [reviewed]
   */
  #moveItem(move, index, reviewed) {
    const number = make("span", { class: "number" }, `${index + 1}.`);
    const button = make(
      "button",
      { type: "button" },
      number,
      markIcon(move.mark),
      make("span", { class: "unseen" }, ` ${move.mark} `),
      this.#name(move),
    );
    button.addEventListener("click", () => this.#session.look(index + 1));
    if (reviewed) {
      const { before, after, estimate, comment } = reviewed;
      const first = estimate ? `about ${Math.round(100 * estimate.chance)}%` : before;
      button.append(make("span", { class: "verdict" }, before === after ? ` ${first}` : ` ${first} → ${after}`));
      if (comment) button.append(make("span", { class: "comment" }, ` ${comment}`));
    }
    return make("li", {}, button);
  }

  /**
   * Tells a screen reader what has just happened.
   * @param {Game} game
   * @param {string} status
   */
  #announce(game, status) {
    const { at, hint } = this.#session;
    const last = game.moves[(at ?? game.moves.length) - 1];
    const move = last
      ? `${game.seats[last.mark].title} played ${last.mark} at row ${last.row + this.#base}, column ${last.col + this.#base}.`
      : "";
    const advice = this.#advice();
    const adviceOnly = this.#announced === game && advice && (at === null || hint);
    const text = adviceOnly ? advice : `${move} ${status} ${advice}`.trim();
    this.#announced = game;
    if (byId("announcer").textContent !== text) byId("announcer").textContent = text;
  }
}
