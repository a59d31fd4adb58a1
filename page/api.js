// The server's routes, and the shapes of what they return.

/**
 * @typedef {"x" | "o"} Mark
 * @typedef {"win" | "draw" | "loss" | "unknown"} Value
 * @typedef {{row: number, col: number}} Cell
 * @typedef {Cell & {mark: Mark}} Placed
 * @typedef {{name: string, title: string, kind: string}} Seat
 * @typedef {{rows: number, cols: number, line: number}} Shape
 * @typedef {Shape & {
 *   record: string, undone: Cell[], setup: Placed[], moves: Placed[], turn: Mark, seats: Record<Mark, Seat>,
 *   result: Mark | "draw" | null, announcement: string | null, concession: string | null, winningLine: Cell[],
 *   awaitsComputer: boolean, canUndo: boolean, canRedo: boolean, notice?: string | null, games?: number,
 * }} Game
 * @typedef {{value: Value, plies?: number}} Verdict
 * @typedef {{chance: number, line: Cell[]}} Estimate
 * @typedef {Verdict & {moves: (Cell & Verdict)[], estimate?: Estimate}} Values
 * @typedef {{cell: Cell, reason: string}} Hint
 * @typedef {Placed & {before: Value, after: Value, better?: Cell, comment?: string, estimate?: Estimate}} Reviewed
 * @typedef {{moves: Reviewed[], losing_move: number | null}} Review
 * @typedef {Shape & {name: string, opponent: string, first: string}} Choices
 * @typedef {{
 *   follow: boolean, base: number, maxSide: number, presets: (Shape & {name: string})[], levels: string[],
 *   program: string | null, first: string,
 * }} Settings
 */

/** The server could not be reached. */
export class Offline extends Error {}

/**
 * @template T
 * @param {string} route
 * @param {object} [body] Sent as it is if it is a file, and otherwise as JSON.
 * @param {AbortSignal} [signal]
 * @returns {Promise<T>}
 */
export async function call(route, body, signal) {
  const request = body && { method: "POST", body: body instanceof Blob ? body : JSON.stringify(body) };
  let response, answer;
  try {
    response = await fetch(`api/${route}`, { ...request, signal });
    answer = await response.json();
  } catch {
    signal?.throwIfAborted();
    throw new Offline();
  }
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

/**
 * A game as the server wants it back.
 * @param {Game} game
 * @param {number | null} [at] How many moves into it, if not at its end.
 */
export const held = (game, at = null) => ({ record: game.record, undone: game.undone, at });
