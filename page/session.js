// One tab's game and score, and the requests that change them. It knows nothing of the document.

import { Offline, call, held } from "./api.js";
import { pause } from "./dom.js";

/** @import { Cell, Choices, Game, Hint, Review, Values } from "./api.js" */

/** The computer waits this long, so that its move is seen apart from the person's. */
const REPLY_PAUSE = 400;
const RETRY_PAUSE = 1000;
const MAX_FILE = 1 << 20;

/**
 * Storage can be full or forbidden, and the game goes on without it.
 * @param {"sessionStorage" | "localStorage"} where
 * @param {string} key
 * @param {unknown} [value] What to store, or nothing to read.
 */
export function stored(where, key, value) {
  try {
    if (value === undefined) return JSON.parse(window[where].getItem(key) ?? "null");
    window[where].setItem(key, JSON.stringify(value));
  } catch {
    // Handled below, like a missing entry.
  }
  return null;
}

export class Session {
  /** @type {Game | null} */
  game = null;
  /** The results of this tab's earlier games. */
  earlier = { x: 0, o: 0, draw: 0 };
  /** @type {number | null} How many moves are shown, if not all. */
  at = null;
  /** False for a game that was already over when it was opened. */
  counts = true;
  showValues = false;
  /** @type {Values | null} */
  values = null;
  /** @type {Hint | "pending" | null} */
  hint = null;
  /** @type {Review | "pending" | null} */
  review = null;
  problem = "";
  offline = false;

  /** Changes run one after another, each on the game that the last one left. */
  #queue = Promise.resolve();
  /** Aborted when the game changes, so that no late answer lands on another position. */
  #forGame = new AbortController();
  /** Aborted when another position is shown. */
  #forPosition = new AbortController();
  #changed;

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
  }

  async start() {
    const kept = stored("sessionStorage", "tab");
    if (kept?.game) {
      ({ earlier: this.earlier, showValues: this.showValues, counts: this.counts } = kept);
      await this.#change(() => call("game", { action: "show", game: kept.game }));
    }
    if (!this.game) await this.#change(() => call("game", { action: "start" }), { another: true });
  }

  get score() {
    const result = this.game?.result;
    return result && this.counts ? { ...this.earlier, [result]: this.earlier[result] + 1 } : this.earlier;
  }

  /** The side to move in the position shown. */
  get turn() {
    return (this.at === null ? undefined : this.game?.moves[this.at].mark) ?? this.game?.turn ?? "x";
  }

  /** Whether a click would play. In an earlier position it starts another line of play. */
  get canPlay() {
    return this.game?.seats[this.turn].kind === "human" && (this.at !== null || !this.game.result);
  }

  /** @param {Cell} cell */
  play(cell) {
    const seen = this.game;
    // A second click made before the first has landed belongs to a position that is gone.
    if (seen && this.canPlay)
      this.#change(() => call("game", { action: "play", cell, game: held(seen, this.at) }), { only: seen });
  }

  /** @param {"undo" | "redo" | "resign"} action */
  act(action) {
    this.#change(() => call("game", { action, game: this.game && held(this.game) }));
  }

  /** @param {Choices} choices */
  newGame(choices) {
    return this.#change(() => call("game", { action: "new", ...choices }), { another: true });
  }

  /**
   * @param {Blob} file
   * @param {number} number
   */
  open(file, number) {
    const tooLarge = () => Promise.reject(new Error("the file is too large: the limit is 1 MiB"));
    return this.#change(() => (file.size > MAX_FILE ? tooLarge() : call(`open/${number}`, file)), { another: true });
  }

  /** @param {string} format */
  async export(format) {
    // Our own format needs no server, so a game can always be taken away.
    if (!this.game || format === "ttt") return this.game?.record;
    /** @type {{text: string} | null} */
    const exported = await this.#ask(`export/${format}`, held(this.game), this.#forGame.signal);
    this.#changed();
    return exported?.text;
  }

  /** @param {number} moves */
  look(moves) {
    this.at = this.game && moves < this.game.moves.length ? Math.max(0, moves) : null;
    this.#newPosition();
  }

  /** @param {boolean} show */
  setValues(show) {
    this.showValues = show;
    this.#newPosition();
  }

  async askHint() {
    if (!this.game || !this.canPlay || this.hint) return;
    const { signal } = this.#forPosition;
    this.hint = "pending";
    this.#changed();
    const hint = await this.#ask("hint", held(this.game, this.at), signal);
    if (!signal.aborted) this.hint = hint;
    this.#changed();
  }

  async askReview() {
    if (!this.game || this.review) return;
    const { signal } = this.#forGame;
    this.review = "pending";
    this.#changed();
    /** @type {Review | null} */
    const review = await this.#ask("review", held(this.game), signal);
    if (signal.aborted) return;
    this.review = review;
    this.look(review?.losing_move ?? Infinity);
  }

  /**
   * @param {() => Promise<Game>} request
   * @param {{only?: Game, another?: boolean}} options `only` drops the change if the game is no longer that one.
   */
  #change(request, { only, another } = {}) {
    this.#queue = this.#queue.then(async () => {
      if (only && only !== this.game) return;
      const game = await this.#persist(request);
      if (game && another) [this.earlier, this.counts] = [this.score, !game.result];
      if (game) this.#adopt(game);
      else this.#changed();
    });
    return this.#queue;
  }

  /** @param {Game} game */
  #adopt(game) {
    const before = this.game;
    this.#forGame.abort();
    this.#forGame = new AbortController();
    Object.assign(this, { game, at: null, review: null, problem: game.notice ?? "" });
    if (game.canUndo && !game.result) stored("localStorage", "unfinished", game.record);
    else if (game.result && stored("localStorage", "unfinished") === before?.record)
      stored("localStorage", "unfinished", null);
    this.#newPosition();
    if (game.awaitsComputer) this.#reply(game);
  }

  /** @param {Game} game */
  async #reply(game) {
    const [next] = await Promise.all([this.#ask("reply", held(game), this.#forGame.signal), pause(REPLY_PAUSE)]);
    if (next) this.#change(async () => next, { only: game });
    else this.#changed();
  }

  async #newPosition() {
    this.#forPosition.abort();
    const { signal } = (this.#forPosition = new AbortController());
    this.values = this.hint = null;
    const { game, earlier, showValues, counts } = this;
    stored("sessionStorage", "tab", { game: game && held(game), earlier, showValues, counts });
    this.#changed();
    if (!game || !showValues || (this.at === null && !this.canPlay)) return;
    const values = await this.#ask("values", held(game, this.at), signal);
    if (!signal.aborted) this.values = values;
    this.#changed();
  }

  /**
   * @template T
   * @param {string} route
   * @param {object} body
   * @param {AbortSignal} signal
   * @returns {Promise<T | null>}
   */
  #ask(route, body, signal) {
    return this.#persist(() => call(route, body, signal));
  }

  /**
   * Tries again for as long as the server is away. A refusal becomes the problem shown.
   * @template T
   * @param {() => Promise<T>} request
   * @returns {Promise<T | null>}
   */
  async #persist(request) {
    for (;;) {
      try {
        const answer = await request();
        this.offline = false;
        return answer;
      } catch (error) {
        if (error instanceof DOMException) return null;
        this.offline = error instanceof Offline;
        if (!this.offline) {
          this.problem = `${error instanceof Error ? error.message : error}.`;
          return null;
        }
        this.#changed();
        await pause(RETRY_PAUSE);
      }
    }
  }
}
