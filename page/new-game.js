// The dialog that starts a new game.

import { byId, capitalised, find, onPress, setText } from "./dom.js";
import { Presets } from "./presets.js";

/** @import { Choices, Settings, Shape } from "./types.js" */

const SIDES = /** @type {const} */ (["rows", "cols", "line"]);

export class NewGame {
  #dialog = find("new-game", HTMLDialogElement);
  #numbers = SIDES.map((id) => find(id, HTMLInputElement));
  #opponent = find("opponent", HTMLSelectElement);
  #first = find("first", HTMLSelectElement);
  #name = find("name", HTMLInputElement);
  #secondName = find("second-name", HTMLInputElement);
  #isStarting = false;
  #presets;

  /**
   * @param {Settings} settings
   * @param {(choices: Choices) => Promise<string | null>} start Resolves to the problem with the choices, if any.
   */
  constructor({ presets, levels, program, maxSide }, start) {
    this.#presets = new Presets("presets", presets, (shape) => this.#setShape(shape));
    this.#opponent.append(
      ...levels.map((level) => new Option(capitalised(level), level)),
      new Option("A second person", "human"),
    );
    if (program) this.#opponent.append(new Option(program, "program"));
    for (const input of this.#numbers) input.max = String(maxSide);
    byId("new-form").addEventListener("input", () => this.#drawForm());
    onPress("cancel", () => this.close());
    byId("new-form").addEventListener("submit", async (event) => {
      event.preventDefault();
      if (this.#isStarting) return;
      this.#isStarting = true;
      setText("new-error", (await start(this.#choices())) ?? "");
      this.#isStarting = false;
    });
  }

  /** @param {Choices} choices */
  open(choices) {
    this.#name.value = choices.name;
    this.#secondName.value = choices.secondName;
    this.#opponent.value = choices.opponent;
    this.#first.value = choices.first;
    this.#setShape(choices);
    this.#dialog.showModal();
  }

  close() {
    this.#dialog.close();
  }

  /** @returns {Choices} */
  #choices() {
    const [rows, cols, line] = this.#numbers.map((input) => input.valueAsNumber);
    return {
      rows,
      cols,
      line,
      name: this.#name.value,
      opponent: this.#opponent.value,
      secondName: this.#secondName.value,
      first: this.#first.value,
    };
  }

  /** @param {Shape} shape */
  #setShape(shape) {
    SIDES.forEach((side, index) => (this.#numbers[index].value = String(shape[side])));
    this.#drawForm();
  }

  #drawForm() {
    const choices = this.#choices();
    this.#presets.mark(choices);
    byId("second-person").hidden = choices.opponent !== "human";
    setText("new-error", "");
  }
}
