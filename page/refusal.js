// How a host says no.

/** The host would not do it. The message is a clause that says why. */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {number} [status]
   * @param {number} [games] How many games an opened file holds, if only the one asked for is at fault.
   */
  constructor(message, status, games) {
    super(message);
    this.status = status;
    this.games = games;
  }
}

/** Nothing was done, and an alert or a notice already says why. */
export class SilentRefusal extends Refusal {}

const MAX_FILE_MIB = 64;

/**
 * A file's bytes. One that is too large is refused without being read.
 * @param {Blob} file
 */
export async function bytesOf(file) {
  if (file.size > MAX_FILE_MIB * 2 ** 20) throw new Refusal(`the file is too large: the limit is ${MAX_FILE_MIB} MiB`);
  return file.arrayBuffer().catch(() => Promise.reject(new Refusal("the file cannot be read")));
}
