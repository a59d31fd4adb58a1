// The host of the static site: the controller in WebAssembly, its searches in workers, and its games in the browser.

import { fileAddress, pause } from "../../shell/dom.js";
import { t } from "../../languages/words.js";
import { Refusal, bytesOf } from "../refusal.js";
import { loadStored, store } from "../../shell/storage.js";
import { workOffline } from "./offline.js";
import { requestPersistence } from "./persistence.js";
import { GameDatabase, StorageRefusal } from "./database.js";
import { Downloads } from "./downloads.js";
import { Workers } from "./workers.js";

/**
 * @import { Tab } from "../../generated.js"
 * @import { AppModule, Command, Listener, View } from "../../types.js"
 * @typedef {{id: number, task: {kind: string, position?: string, level?: string}, shallow: boolean, pause: number}} Job
 */

const GAMES_PER_PAGE = 30;
/** Each worker of an analysis takes 32 MiB for its search. */
const MAX_ANALYSIS_WORKERS = 8;
const MODULES = /** @type {const} */ (["levels", "engine", "files"]);

const random = () => crypto.getRandomValues(new Uint32Array(1))[0];
const { parse, stringify } = JSON;

/**
 * The session throws a failure of the catalogue as its JSON, and any other error in English.
 * @param {unknown} error
 */
function asRefusal(error) {
  return error instanceof Error && error.message.startsWith("{") ? new Refusal(parse(error.message)) : error;
}

/**
 * Adds to what the tab has stored. This needs no answer from the session, which may be in a call.
 * @param {Partial<Tab>} fields
 */
function addToTab(fields) {
  const tab = loadStored("sessionStorage", "state");
  if (tab) store("sessionStorage", "state", { ...tab, ...fields });
}

/**
 * Downloads the modules in the order in which they are needed, so that none slows an earlier one. A failure shows when
 * a search needs the module.
 * @param {Downloads} downloads
 * @param {Workers[]} modules
 */
async function downloadInTurn(downloads, modules) {
  const loads = [];
  for (const workers of modules) {
    await downloads.nearlyDone();
    loads.push(workers.load().catch(() => {}));
  }
  await Promise.all(loads);
}

export class LocalHost {
  /** @type {Promise<unknown>} The session takes one call at a time, each with its saves. */
  #queue = Promise.resolve();
  #isInCall = false;
  /** @type {number | null} When the running clock reaches zero, by `performance.now()`. */
  #clockEndsAt = null;
  /** @type {Map<number, AbortController>} */
  #jobs = new Map();
  #workers;
  #database;
  #bindings;
  #session;
  #listener;

  /** @param {Listener} listener */
  static async load(listener) {
    const downloads = new Downloads(listener.download);
    const [levels, engine, files] = MODULES.map((name) => new Workers(name, downloads));
    const workers = { levels, engine, files };
    /** @type {Promise<[AppModule, BufferSource]>} */
    const app = Promise.all([import(fileAddress("host/site/app.js").href), downloads.get("app_bg.wasm")]);
    downloadInTurn(downloads, [levels, engine]).then(() => workOffline(listener.news));
    const [bindings, bytes] = await app;
    await bindings.default({ module_or_path: bytes });
    return new LocalHost(bindings, workers, listener);
  }

  /**
   * @param {AppModule} bindings
   * @param {Record<(typeof MODULES)[number], Workers>} workers
   * @param {Listener} listener
   */
  constructor(bindings, workers, listener) {
    this.#workers = workers;
    this.#bindings = bindings;
    this.#database = new GameDatabase(() => bindings.gameId(random()));
    const workerCount = Math.min(navigator.hardwareConcurrency || 1, MAX_ANALYSIS_WORKERS);
    this.#session = new bindings.Session(random(), workerCount, { call: this.#callDatabase.bind(this) });
    this.#listener = listener;
  }

  /**
   * Gives the session access to the database: see `crates/wasm/src/storage.rs`.
   * @param {string} method
   * @param {string} values
   */
  async #callDatabase(method, values) {
    // If the page is reloaded during a save, the next page must not take that save for another tab's.
    if (["keep", "replaceIfUnchanged"].includes(method)) addToTab({ saving: parse(values)[1] });
    try {
      return stringify({
        Ok: (await Reflect.get(this.#database, method).apply(this.#database, parse(values))) ?? null,
      });
    } catch (error) {
      return stringify({ Err: error instanceof StorageRefusal && error.isFull });
    }
  }

  async settings() {
    return { ...parse(this.#session.menu()), follow: false };
  }

  async join() {
    const tab = loadStored("sessionStorage", "state");
    await this.#enqueue(() => this.#session.start());
    // If what the tab has stored cannot be restored, the default game stays.
    const restore = () => this.#session.restore(stringify(tab));
    // A new visit starts without a clock, whatever the last game had.
    const begin = () =>
      this.#handle({
        ...this.#view().choices,
        ...loadStored("localStorage", "choices"),
        clock: "",
        command: "newGame",
      });
    await this.#change(tab ? restore : begin).catch(() => this.#change(() => {}));
    addEventListener("pagehide", () => this.#close());
    addEventListener("pageshow", ({ persisted }) => persisted && this.#change(() => this.#session.reopen()));
    if (!tab && !location.hash) this.#mentionUnfinished().catch(() => {});
  }

  /** Stops the clock. The browser may end the page before a save is done, so the tab stores the time first. */
  #close() {
    const close = () => {
      this.#session.close();
      this.#storeTab();
    };
    if (this.#isInCall) {
      // The page may be gone before the call ends.
      if (this.#clockEndsAt) addToTab({ millis_left: Math.max(0, Math.round(this.#clockEndsAt - performance.now())) });
      this.#enqueue(close);
    } else {
      close();
    }
    this.#enqueue(() => this.#session.flush());
  }

  /** Says if the last game is unfinished. A phone closes tabs by itself, and the game would seem lost. */
  async #mentionUnfinished() {
    const [newest] = (await this.#database.list(0, 1)).rows;
    if (newest && this.#bindings.isResumable(newest.text)) this.#listener.news(t("last-game-unfinished"));
  }

  /** @param {Command | ((view: View) => Command)} command */
  send(command) {
    return this.#change(() => this.#handle(typeof command === "function" ? command(this.#view()) : command));
  }

  /** @param {Command} command */
  async #handle(command) {
    await this.#session.handle(stringify(command));
    // The next visit starts with this name, board and opponent.
    if (command.command === "newGame") store("localStorage", "choices", this.#view().choices);
  }

  /**
   * @param {Blob} file
   * @param {number} number
   * @param {string} given
   */
  async open(file, number, given) {
    const bytes = new Uint8Array(await bytesOf(file));
    const { text, games, needsRule, warning, error } = parse(
      await this.#workers.files.call("read", [bytes, number, given]),
    );
    if (error) throw new Refusal(error, undefined, games);
    await this.#change(() => this.#session.open(text, warning));
    return { games, needsRule };
  }

  /**
   * @param {Blob} file
   * @param {string} given
   */
  async headings(file, given) {
    return parse(await this.#workers.files.call("headings", [new Uint8Array(await bytesOf(file)), given]));
  }

  /** @param {string} fragment */
  openLink(fragment) {
    return this.#change(() => this.#session.openLink(fragment));
  }

  links() {
    return this.#enqueue(() => parse(this.#session.links()));
  }

  /** @param {string} format */
  export(format) {
    return this.#enqueue(() => parse(this.#session.export(format)));
  }

  async exportAll() {
    // The unsaved games matter most, so they are exported even if the failing storage cannot list the others.
    const texts = await this.#enqueue(() => this.#session.unsaved());
    const held = [...texts.keys()].map((index) => ({
      id: `unsaved-${index + 1}`,
      text: texts[index],
      updated: Date.now(),
    }));
    const listing = this.#database.list(0, Infinity);
    const { rows } = await (held.length ? listing.catch(() => ({ rows: [] })) : listing);
    const progress = await (held.length ? this.#database.progress().catch(() => "") : this.#database.progress());
    return new Blob([await this.#workers.files.call("archive", [stringify([...rows, ...held]), progress])]);
  }

  /**
   * @param {File} file
   * @param {string} rule
   */
  async importFile(file, rule) {
    const bytes = new Uint8Array(await bytesOf(file));
    const { rows } = await this.#database.list(0, Infinity);
    const plan = await this.#workers.files.call("planImport", [
      file.name,
      bytes,
      file.lastModified,
      stringify(rows),
      await this.#database.progress(),
      Date.now(),
      rule,
    ]);
    const { games, progress, report } = parse(plan);
    await this.#database.keepAll(games);
    if (progress) await this.#database.addProgress(progress);
    return report;
  }

  isPersistent = requestPersistence;

  /** @param {number} skip */
  async games(skip) {
    const { total, rows } = await this.#database.list(skip, GAMES_PER_PAGE);
    const games = rows.map((row) =>
      parse(this.#bindings.listed(stringify(row), Math.max(0, Date.now() - row.updated) / 1000)),
    );
    return { total, games };
  }

  /**
   * @param {"open" | "resume" | "delete"} action
   * @param {string} id
   */
  kept(action, id) {
    return this.#change(() =>
      action === "delete" ? this.#session.delete(id) : this.#session.openKept(id, action === "resume"),
    );
  }

  /** @returns {View} */
  #view() {
    return parse(this.#session.view());
  }

  #storeTab() {
    store("sessionStorage", "state", parse(this.#session.tab()));
  }

  /**
   * Calls the session when all earlier calls have ended.
   * @template T
   * @param {() => T} call
   * @returns {Promise<Awaited<T>>}
   */
  #enqueue(call) {
    const done = this.#queue.then(async () => {
      this.#isInCall = true;
      try {
        return await call();
      } catch (error) {
        throw asRefusal(error);
      } finally {
        this.#isInCall = false;
      }
    });
    this.#queue = done.catch(() => {});
    return /** @type {Promise<Awaited<T>>} */ (done);
  }

  /**
   * Changes the session, starts its jobs, and shows the view once the change has been saved.
   * @param {() => unknown} change
   */
  #change(change) {
    return this.#enqueue(async () => {
      await change();
      this.#updateJobs();
      this.#storeTab();
      const view = this.#view();
      const clock = view.seats.find(({ clock }) => clock?.running)?.clock;
      this.#clockEndsAt = clock ? performance.now() + clock.millis : null;
      this.#listener.view(view, "local");
      return view;
    });
  }

  #updateJobs() {
    for (const [id, aborter] of this.#jobs) {
      if (this.#session.wants(stringify(id))) continue;
      aborter.abort();
      this.#jobs.delete(id);
    }
    for (const job of parse(this.#session.takeJobs())) this.#run(job);
  }

  /**
   * Returns the job's `Answer` as JSON.
   * @param {Job} job
   * @param {AbortSignal} signal
   */
  async #search({ task, shallow }, signal) {
    if (!shallow) return this.#workers.engine.call("run", [stringify(task), random()], signal);
    const [row, col] = await this.#workers.levels.call("choose", [task.position, task.level, random()], signal);
    return stringify({ Move: { Ok: { choice: null, cells: [{ row, col }] } } });
  }

  /** @param {Job} job */
  async #run(job) {
    const { id, pause: minTime } = job;
    const aborter = new AbortController();
    this.#jobs.set(id, aborter);
    const search = this.#search(job, aborter.signal);
    const [answer] = await Promise.all([search.catch((error) => stringify({ Failed: error.message })), pause(minTime)]);
    if (aborter.signal.aborted) return;
    await this.#change(() => this.#session.finish(stringify(id), answer));
  }
}
