// The dialog that starts a new game.

import { byId, capitalised, find, make, onPress } from "./dom.js";

/** @import { Choices, Game, Settings } from "./api.js" */

const SIDES = /** @type {const} */ (["rows", "cols", "line"]);

export class NewGame {
  #dialog = find("new-game", HTMLDialogElement);
  #numbers = SIDES.map((id) => find(id, HTMLInputElement));
  #opponent = find("opponent", HTMLSelectElement);
  #first = find("first", HTMLSelectElement);
  #name = find("name", HTMLInputElement);
  #presets;

  /**
   * @param {Settings} settings
   * @param {(choices: Choices) => Promise<string>} start Resolves to the problem with the choices, if any.
   */
  constructor({ presets, levels, program, first, maxSide }, start) {
    this.#presets = presets.map((preset) => {
      const button = make("button", { type: "button" }, preset.name);
      button.addEventListener("click", () => this.#setShape(preset));
      return { button, preset };
    });
    byId("presets").append(...this.#presets.map(({ button }) => button));
    this.#opponent.append(
      ...levels.map((level) => new Option(capitalised(level), level)),
      new Option("A second person", "human"),
    );
    if (program) this.#opponent.append(new Option(program, "program"));
    this.#first.value = first;
    for (const input of this.#numbers) {
      input.max = String(maxSide);
      input.addEventListener("input", () => this.#markPreset());
    }
    onPress("cancel", () => this.#dialog.close());
    byId("new-form").addEventListener("submit", async (event) => {
      event.preventDefault();
      const [rows, cols, line] = this.#numbers.map((input) => input.valueAsNumber);
      const problem = await start({
        rows,
        cols,
        line,
        name: this.#name.value,
        opponent: this.#opponent.value,
        first: this.#first.value,
      });
      byId("new-error").textContent = capitalised(problem);
    });
  }

  /**
   * The same game again.
   * @param {Game} game
   * @returns {Choices}
   */
  like({ rows, cols, line, seats }) {
    const [person, opponent] = seats.x.kind === "human" ? [seats.x, seats.o] : [seats.o, seats.x];
    const offered = [...this.#opponent.options].some((option) => option.value === opponent.kind);
    return {
      rows,
      cols,
      line,
      name: person.kind === "human" ? person.name : "",
      opponent: offered ? opponent.kind : "casual",
      first: this.#first.value,
    };
  }

  /** @param {Game} game */
  open(game) {
    ({ name: this.#name.value, opponent: this.#opponent.value } = this.like(game));
    this.#setShape(game);
    byId("new-error").textContent = "";
    this.#dialog.showModal();
  }

  close() {
    this.#dialog.close();
  }

  /** @param {import("./api.js").Shape} shape */
  #setShape(shape) {
    SIDES.forEach((side, index) => (this.#numbers[index].value = String(shape[side])));
    this.#markPreset();
  }

  #markPreset() {
    for (const { button, preset } of this.#presets) {
      button.ariaPressed = String(SIDES.every((side, index) => preset[side] === this.#numbers[index].valueAsNumber));
    }
  }
}
