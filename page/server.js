// The host of `tictactoe web`: the controller runs on the server.

import { pause } from "./dom.js";
import { inherit } from "./inheritance.js";
import { Dropped, Refusal, bytesOf } from "./refusal.js";
import { recall, store } from "./storage.js";

/** @import { Command, Links, ListedGame, Listener, Settings, Update, View } from "./types.js" */

const RETRY_PAUSE = 1000;
const GONE = 410;
const BUSY = 503;
const NOT_DONE = "the server is not answering, so nothing was done";
const AWAY = "The server is not answering. Your game is safe, and goes on when you run tictactoe web again.";

/**
 * @param {string} route
 * @param {object} [body] Sent as it is if it is a file, and otherwise as JSON.
 * @returns {Promise<any>}
 */
async function call(route, body) {
  const request = body && { method: "POST", body: body instanceof Blob ? body : JSON.stringify(body) };
  const response = await fetch(`api/${route}`, request);
  if (response.ok) return response.json();
  const answer = await response.json().catch(() => ({ error: `the server answered ${response.status}` }));
  throw new Refusal(answer.error, response.status, answer.games);
}

export class ServerHost {
  /** @type {Update | null} */
  #update = null;
  /** @type {Promise<unknown>} Requests that change the game run one after another. */
  #queue = Promise.resolve();
  /** @type {Promise<void> | null} */
  #rejoining = null;
  #isPolling = false;
  /** @type {Map<object, string>} What each request that is being tried again has met. */
  #troubles = new Map();
  #listener;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  /** @returns {Promise<Settings>} */
  async settings() {
    return { ...(await this.#persist(() => call("settings"))), place: "on this computer" };
  }

  /** Takes up where this tab left off, or else with a new game. */
  async join() {
    const inherited = await inherit(this, this.#listener.problem);
    // The table's name is in storage only between two loads, so a duplicated tab gets a table of its own.
    const table = recall("sessionStorage", "table");
    store("sessionStorage", "table", null);
    addEventListener("pagehide", () => {
      store("sessionStorage", "table", this.#update?.table ?? table);
      // The game's clock stops while the page is away.
      if (this.#update) navigator.sendBeacon(`api/tables/${this.#update.table}/close`);
    });
    addEventListener("pageshow", ({ persisted }) => {
      store("sessionStorage", "table", null);
      if (persisted) this.#change(({ table, tab }) => call("tables", { table, tab }), true).catch(() => {});
    });
    const tab = inherited ?? recall("sessionStorage", "state");
    const joined = this.#persist(() => call("tables", { table, tab }));
    // What is stored may be beyond repair.
    this.#accept(await joined.catch(() => this.#persist(() => call("tables", {}))));
  }

  /** Watches a game in the terminal until that stops. */
  async follow() {
    try {
      for (;;) this.#accept(await call(`tables/follow/after/${this.#update?.version ?? 0}`), false);
    } catch {
      return this.#update?.view;
    }
  }

  /**
   * @param {Command | ((view: View) => Command)} command A function is called when the command's turn comes.
   * @returns {Promise<View>}
   */
  async send(command) {
    const make = typeof command === "function" ? command : () => command;
    // A move waits for the server. It names its position, so it cannot land anywhere else.
    const isPatient = typeof command !== "function" && command.command === "play";
    return (await this.#change(({ table, view }) => call(`tables/${table}`, make(view)), isPatient)).view;
  }

  /**
   * @param {Blob} file
   * @param {number} number
   * @param {string} given
   * @returns {Promise<number>} How many games the file holds.
   */
  async open(file, number, given) {
    // A file that cannot be read would look like a server that is away.
    const bytes = await bytesOf(file);
    const route = given ? `open/${number}/${given}` : `open/${number}`;
    return (await this.#change(({ table }) => call(`tables/${table}/${route}`, new Blob([bytes])))).games ?? 1;
  }

  /**
   * @param {string} format
   * @returns {Promise<{text: string, omission: string | null}>}
   */
  async export(format) {
    // Our own format needs no server, so a game can always be taken away.
    const text = this.#update?.tab?.record;
    if (format === "ttt" && text) return { text, omission: null };
    return this.#atTable(({ table }) => call(`tables/${table}/export/${format}`));
  }

  async exportAll() {
    const response = await fetch("api/games").catch(() => Promise.reject(new Refusal(NOT_DONE)));
    if (!response.ok) throw new Refusal((await response.json()).error);
    return response.blob();
  }

  /** @param {File} file */
  async importFile(file) {
    const route = `games/import/${Math.max(0, file.lastModified)}/${encodeURIComponent(file.name)}`;
    const body = new Blob([await bytesOf(file)]);
    return this.#persist(() => call(route, body), false);
  }

  /** @returns {Promise<Links>} */
  links() {
    return this.#atTable(({ table }) => call(`tables/${table}/link`));
  }

  /** @param {string} fragment */
  openLink(fragment) {
    // The server refuses a link long before this, and would not read a longer request to its end.
    return this.#change(({ table }) => call(`tables/${table}/link`, { fragment: fragment.slice(0, 500_000) }));
  }

  /**
   * @param {number} skip
   * @returns {Promise<{total: number, games: ListedGame[]}>}
   */
  games(skip) {
    return this.#persist(() => call(`games/${skip}`), false);
  }

  /**
   * @param {"open" | "resume" | "delete"} action
   * @param {string} id
   */
  kept(action, id) {
    return this.#change(({ table }) => call(`tables/${table}/kept`, { action, id }));
  }

  /**
   * Keeps a game that an older version of the page has stored, and returns its ID.
   * @param {{record: string}} game
   * @returns {Promise<string>}
   */
  takeOver(game) {
    return this.#persist(() => call("games", game));
  }

  /**
   * @param {(update: Update) => Promise<Update>} request
   * @param {boolean} isPatient
   */
  async #change(request, isPatient = false) {
    if (!isPatient && this.#isAway) throw new Dropped(NOT_DONE);
    const done = this.#queue.then(async () => {
      const update = await this.#atTable(request, isPatient);
      this.#accept(update);
      return update;
    });
    this.#queue = done.catch(() => {});
    return done;
  }

  /**
   * If the server has forgotten the table, as after a restart, it is rebuilt from what this tab holds.
   * @template T
   * @param {(update: Update) => Promise<T>} request
   * @param {boolean} isPatient
   * @returns {Promise<T>}
   */
  #atTable(request, isPatient = false) {
    return this.#persist(async () => {
      for (;;) {
        const update = this.#update;
        if (!update) throw new Refusal("the game has not loaded yet");
        try {
          return await request(update);
        } catch (error) {
          if (!(error instanceof Refusal && error.status === GONE)) throw error;
          if (this.#update?.table === update.table) await (this.#rejoining ??= this.#rejoin(update));
          // The request was for a game that has not come back.
          if (this.#update?.view.notice) throw new Dropped("the game could not be brought back");
        }
      }
    }, isPatient);
  }

  /** @param {Update} lost */
  async #rejoin({ tab }) {
    try {
      this.#accept(await call("tables", { tab }));
    } finally {
      this.#rejoining = null;
    }
  }

  /**
   * @param {Update} update
   * @param {boolean} poll
   */
  #accept(update, poll = true) {
    if (update.table === this.#update?.table && update.version <= this.#update.version) return;
    this.#update = update;
    if (update.tab) store("sessionStorage", "state", update.tab);
    this.#listener.view(update.view, update.table);
    if (poll && !this.#isPolling) this.#poll();
  }

  /** Fetches the results of jobs for as long as there are any. */
  async #poll() {
    this.#isPolling = true;
    while (this.#update?.view.busy) {
      const next = this.#atTable(({ table, version }) => call(`tables/${table}/after/${version}`), true);
      const update = await next.catch(() => pause(RETRY_PAUSE));
      if (update?.table === this.#update.table) this.#accept(update);
    }
    this.#isPolling = false;
  }

  /**
   * Tries again for as long as the server is away or busy, and says so meanwhile.
   * @template T
   * @param {() => Promise<T>} request
   * @param {boolean} isPatient Otherwise it is dropped if the server is away, rather than done at some later time.
   * @returns {Promise<T>}
   */
  async #persist(request, isPatient = true) {
    try {
      for (;;) {
        try {
          return await request();
        } catch (error) {
          if (error instanceof Refusal && error.status !== BUSY) throw error;
          if (!isPatient && !(error instanceof Refusal)) {
            // This shows the alert until the server is back.
            if (!this.#isAway) this.settings();
            throw new Dropped(NOT_DONE);
          }
          this.#troubles.set(request, error instanceof Refusal ? `Waiting: ${error.message}.` : AWAY);
          this.#reportTrouble();
          await pause(RETRY_PAUSE);
        }
      }
    } finally {
      if (this.#troubles.delete(request)) this.#reportTrouble();
    }
  }

  get #isAway() {
    return [...this.#troubles.values()].includes(AWAY);
  }

  #reportTrouble() {
    this.#listener.trouble([...this.#troubles.values()].at(-1) ?? "");
  }
}
