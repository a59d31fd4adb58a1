// The games that the first release's page stored. Each is removed from storage once it is kept.

import { recall, store } from "./storage.js";

/**
 * @import { ServerHost } from "./server.js"
 * @import { Tab } from "./types.js"
 */

/**
 * @param {ServerHost} host
 * @param {(error: unknown) => void} report
 * @returns {Promise<Tab | null>} The game that this tab had on its board, if any.
 */
export async function inherit(host, report) {
  const unfinished = recall("localStorage", "unfinished");
  if (typeof unfinished === "string") {
    await host.takeOver({ record: unfinished }).then(() => store("localStorage", "unfinished", null), report);
  }

  const old = recall("sessionStorage", "tab");
  const record = old?.game?.record;
  if (typeof record !== "string") return null;
  const bookmark = { showValues: old.showValues === true };
  const hasMoves = /^[xo] \d/m.test(record) || old.game.undone?.length > 0;
  try {
    const id = hasMoves ? await host.takeOver(old.game) : null;
    store("sessionStorage", "tab", null);
    return { record, id, bookmark };
  } catch (error) {
    report(error);
    return recall("sessionStorage", "state") ?? { record, bookmark };
  }
}
