// The browser's storage. It can be full or forbidden, and the page goes on without it: games are kept by the host.

/** @typedef {"sessionStorage" | "localStorage"} Where */

/**
 * @param {Where} where
 * @param {string} key
 * @returns {any} Null if there is nothing to read.
 */
export function recall(where, key) {
  try {
    return JSON.parse(window[where].getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {Where} where
 * @param {string} key
 * @param {unknown} value Null takes the entry away.
 */
export function store(where, key, value) {
  try {
    if (value === null) window[where].removeItem(key);
    else window[where].setItem(key, JSON.stringify(value));
  } catch {
    // Only a reload would notice.
  }
}
