// The site's size, and its search against the program's: `cargo build --release && npm run site && npm run bench:site`.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { launch, program, startSite } from "../tests/browser/launch.js";
import { filesIn } from "../tools/site.js";

const NODES = 400_000;
const ROUNDS = 3;
/** With what the program keeps for itself, this leaves the site's 32 MiB for the search. */
const MEMORY = 38;

const files = filesIn("site");
const kilobytes = (names) =>
  Math.round(names.reduce((sum, name) => sum + gzipSync(readFileSync(join("site", name))).length, 0) / 1000);
const needed = files.filter((name) => !/search|worker|icon-\d/.test(name));
console.log(`the whole site: ${kilobytes(files)} kB with gzip, of which ${kilobytes(needed)} kB before the first move`);

function move(position, flags) {
  const began = performance.now();
  const cell = JSON.parse(execFileSync(program, ["move", position, "--json", ...flags.split(" ")]));
  return { cell, time: performance.now() - began };
}

/** After the first moves of `hard` against itself, on 15×15. */
function opening(seed) {
  const rows = Array.from({ length: 15 }, () => Array(15).fill("."));
  const text = (ply) => `${rows.map((row) => row.join("")).join("/")} ${"xo"[ply % 2]} 5`;
  const length = 2 + (seed % 4);
  for (let ply = 0; ply < length; ply++) {
    const { row, col } = move(text(ply), `--level hard --seed ${100 * seed + ply}`).cell;
    rows[row][col] = "xo"[ply % 2];
  }
  return text(length);
}

const [browser, site] = await Promise.all([launch(), startSite()]);
const page = await browser.newPage();
await page.goto(site.url);
await page.waitForFunction(() => navigator.serviceWorker.controller);
const module = site.url + files.find((name) => name.endsWith("/workers.js"));
await page.evaluate(async (module) => void (window.workers = new (await import(module)).Workers()), module);

/** Each search is a game of its own, so that the worker starts a new engine. */
let games = 0;
const totals = { native: 0, site: 0 };
const positions = [...Array(12).keys()].map(opening);
for (const [seed, position] of positions.entries()) {
  const times = { native: [], site: [] };
  for (let round = 0; round < ROUNDS; round++) {
    const native = move(position, `--level best --seed ${seed} --nodes ${NODES} --memory ${MEMORY}`);
    // Starting the program is no part of its search.
    times.native.push(native.time - move(position, "--level random").time);
    const { answer, time } = await page.evaluate(
      async (parameters) => {
        const began = performance.now();
        return { answer: await window.workers.call("run", parameters), time: performance.now() - began };
      },
      [JSON.stringify({ kind: "think", game: games++, position, level: "best" }), seed, NODES],
    );
    assert.deepEqual(JSON.parse(answer).Move.Ok.cells[0], native.cell, position);
    times.site.push(time);
  }
  totals.native += Math.min(...times.native);
  totals.site += Math.min(...times.site);
}
const share = ((100 * totals.native) / totals.site).toFixed(0);
console.log(`the search: ${share}% of the program's speed, with the same move in all ${positions.length} positions`);
await Promise.all([browser.close(), site.stop()]);
