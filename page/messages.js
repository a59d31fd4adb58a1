// The alert and the notice. Each is drawn from its causes, and so goes when they do.

import { byId, sentence, setText } from "./dom.js";

/** @import { View } from "./types.js" */

export class Messages {
  /** @type {View | null} */
  #view = null;
  /** The connection's, while it lasts. */
  #trouble = "";
  /** The page's own, which stand until the person does something else. */
  #problem = "";
  #note = "";

  /** @param {View} view */
  setView(view) {
    this.#view = view;
    this.#draw();
  }

  /** @param {string} trouble */
  setTrouble(trouble) {
    this.#trouble = trouble;
    this.#draw();
  }

  /** @param {unknown} error */
  report(error) {
    this.#problem = sentence(error);
    this.#draw();
  }

  /** @param {string} clause */
  note(clause) {
    this.#note = sentence(clause);
    this.#draw();
  }

  clear() {
    this.#problem = this.#note = "";
    this.#draw();
  }

  #draw() {
    const alert = this.#trouble || [this.#problem, this.#view?.alert].filter(Boolean).join(" ");
    const notice = this.#note || (this.#view?.notice ?? "");
    setText("alert", alert);
    setText("notice", notice);
    byId("alert-box").classList.toggle("shown", Boolean(alert));
    byId("notice-box").classList.toggle("shown", Boolean(notice));
    byId("retry").hidden = Boolean(this.#trouble) || !this.#view?.can.retry;
    byId("dismiss-alert").hidden = Boolean(this.#trouble) || !this.#problem;
    byId("dismiss-notice").hidden = !notice;
  }
}
