// The alert and the notice. Each is drawn from its causes, and so goes when they do.

import { SilentRefusal } from "./refusal.js";
import { byId, onPress, sentence, setText } from "./dom.js";

/** @import { View } from "./types.js" */

/**
 * What reads files also speaks to the command line.
 * @param {string} text
 */
const forPage = (text) => (text.includes("--rule") ? `${text} Here, choose the rule under “Read as”.` : text);

export class Messages {
  /** @type {View | null} */
  #view = null;
  /** The host's, while it lasts. */
  #connectionProblem = "";
  /** The page's own, which stand until the person does something else. */
  #problem = "";
  #note = "";
  /** An alert that the person has put away, as it may cover part of a small screen. */
  #dismissed = "";

  constructor() {
    onPress("dismiss-alert", () => {
      this.#dismissed = this.#view?.alert ?? "";
      this.#problem = "";
      this.#draw();
    });
  }

  /** @param {View} view */
  setView(view) {
    this.#view = view;
    this.#draw();
  }

  /** @param {string} connectionProblem */
  setConnectionProblem(connectionProblem) {
    this.#connectionProblem = connectionProblem;
    this.#draw();
  }

  /** @param {unknown} error */
  report(error) {
    if (error instanceof SilentRefusal) return;
    this.#problem = sentence(error);
    this.#draw();
  }

  /** @param {string} clause */
  note(clause) {
    this.#note = sentence(clause);
    this.#draw();
  }

  /** A lasting alert comes back with the person's next action, so that it is not forgotten. */
  clear() {
    this.#dismissed = "";
    this.#problem = this.#note = "";
    this.#draw();
  }

  #draw() {
    if (!this.#view?.alert) this.#dismissed = "";
    const lasting = this.#view?.alert === this.#dismissed ? "" : this.#view?.alert;
    const alert = this.#connectionProblem || [this.#problem, lasting].filter(Boolean).join(" ");
    const notice = this.#note || (this.#view?.notice ?? "");
    setText("alert", forPage(alert));
    setText("notice", forPage(notice));
    byId("alert-box").classList.toggle("shown", Boolean(alert));
    byId("notice-box").classList.toggle("shown", Boolean(notice));
    byId("retry").hidden = Boolean(this.#connectionProblem) || !lasting;
    byId("dismiss-alert").hidden = Boolean(this.#connectionProblem) || !alert;
    byId("dismiss-notice").hidden = !notice;
  }
}
