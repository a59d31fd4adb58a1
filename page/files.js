// Opening a file, choosing among its games, and downloading.

import { Refusal } from "./refusal.js";
import { byId, download, enable, find, onPress, setText } from "./dom.js";

/**
 * @import { Host } from "./types.js"
 * @import { Messages } from "./messages.js"
 */

/** After this many milliseconds the page says that it is opening a file. */
const SLOW_OPENING = 400;

export class Files {
  #input = find("file", HTMLInputElement);
  #which = find("which", HTMLInputElement);
  #file = new Blob();
  #isOpening = false;
  /** The game on the board. The picker goes when that changes by any other means. */
  #game = "";
  #host;
  #messages;

  /**
   * @param {Host} host
   * @param {Messages} messages
   */
  constructor(host, messages) {
    this.#host = host;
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
    const slow = setTimeout(() => this.#messages.note("opening the file"), SLOW_OPENING);
    const games = await this.#host
      .open(this.#file, number)
      .finally(() => {
        clearTimeout(slow);
        this.#messages.clear();
      })
      .catch((error) => {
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
      const { text, omission } = await this.#host.export(format);
      download(new Blob([text]), `game.${format}`);
      if (omission) this.#messages.note(omission);
    } catch (error) {
      this.#messages.report(error);
    }
  }
}
