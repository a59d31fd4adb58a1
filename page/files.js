// Opening a file, choosing among its games, and downloading.

import { Refusal } from "./connection.js";
import { byId, enable, find, make, onPress, setText } from "./dom.js";

/**
 * @import { Connection } from "./connection.js"
 * @import { Messages } from "./messages.js"
 */

export class Files {
  #input = find("file", HTMLInputElement);
  #which = find("which", HTMLInputElement);
  #file = new Blob();
  #isOpening = false;
  /** The game on the board. The picker goes when that changes by any other means. */
  #game = "";
  #connection;
  #messages;

  /**
   * @param {Connection} connection
   * @param {Messages} messages
   */
  constructor(connection, messages) {
    this.#connection = connection;
    this.#messages = messages;
    onPress("open", () => this.#input.click());
    onPress("download", () => this.#download());
    onPress("previous-game", () => this.#open(this.#which.valueAsNumber - 1));
    onPress("next-game", () => this.#open(this.#which.valueAsNumber + 1));
    this.#which.addEventListener("change", () => this.#which.reportValidity() && this.#open(this.#which.valueAsNumber));
    this.#input.addEventListener("change", () => {
      const file = this.#input.files?.[0];
      if (!file) return;
      this.#file = file;
      this.#input.value = "";
      this.#open(1);
    });
  }

  /** @param {string} game */
  setGame(game) {
    if (game !== this.#game && !this.#isOpening) byId("picker").hidden = true;
    this.#game = game;
  }

  /** @param {number} number */
  async #open(number) {
    if (!Number.isInteger(number)) return;
    this.#messages.clear();
    this.#isOpening = true;
    const games = await this.#connection.open(this.#file, number).catch((error) => {
      const games = (error instanceof Refusal && error.games) || 1;
      this.#messages.report(games > 1 ? `game ${number} of ${games} cannot be opened: ${error.message}` : error);
      return games;
    });
    this.#isOpening = false;
    byId("picker").hidden = games < 2;
    this.#which.max = String(games);
    this.#which.value = String(number);
    setText("of-games", `of ${games}`);
    enable("previous-game", number > 1);
    enable("next-game", number < games);
  }

  async #download() {
    const format = find("format", HTMLSelectElement).value;
    this.#messages.clear();
    try {
      const { text, omission } = await this.#connection.export(format);
      const href = URL.createObjectURL(new Blob([text]));
      make("a", { href, download: `game.${format}` }).click();
      URL.revokeObjectURL(href);
      if (omission) this.#messages.note(omission);
    } catch (error) {
      this.#messages.report(error);
    }
  }
}
