// Links, pictures, the export of all games, and the board's styles.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  WIN,
  assertAccessible,
  choose,
  download,
  downloadedBy,
  field,
  hasCount,
  hasSide,
  isSilent,
  menu,
  moves,
  openFile,
  pick,
  play,
  press,
  says,
  setting,
  visit,
} from "./support.js";

async function linkOf(page, id) {
  await menu(page, "share");
  await page.waitForFunction((css) => document.querySelector(css).value, field(id));
  const link = await page.inputValue(field(id));
  await press(page, "close");
  return link;
}

test("a link holds the whole game, and names in it stay text", async (t) => {
  const { page, newTab, kept } = await visit(t, "");
  await openFile(page, "(;GM[4]PB[<img src=x>]PW[白方]RE[B+R];B[hh]C[<b>Centre](;W[aa])(;W[ih]))");
  await moves(page, 3);
  const other = await newTab(null, await linkOf(page, "game-link"));
  await says(other, "seat-x", "<img src=x>");
  assert.equal(await other.locator("main img").count(), 0);
  assert.equal(await download(other), await download(page));
  assert.deepEqual(await kept(), []);
});

test("a position's link is ready to play, and a reload does not open it again", async (t) => {
  const { page, newTab, url, kept } = await visit(t, "");
  await openFile(page, "tictactoe 1\nsize 3\nx 0 0\no 1 1\nx 2 0\nend");
  await moves(page, 3);
  const link = await linkOf(page, "position-link");
  assert.equal(link, `${url}#position=${encodeURIComponent("x../.o./x.. o 3")}`);
  const other = await newTab(null, link);
  await hasCount(other, ".cell.taken", 3);
  await says(other, "status", "Your turn");
  await play(other, [1, 0]);
  await moves(other, 2);
  await other.reload();
  await moves(other, 2);
  assert.deepEqual(await kept(), ["2 null"]);
  await other.evaluate(() => (location.hash = "position=xxx/oo./..."));
  await says(other, "status", "X wins.");
});

test("a damaged or oversized link gets a message and harms no game", async (t) => {
  const { page, kept } = await visit(t, "--opponent human");
  await play(page, [0, 0]);
  const { hash } = new URL(await linkOf(page, "game-link"));
  for (const [fragment, message] of [
    [hash.slice(0, -9), "damaged or cut short"],
    [`#game=${"A".repeat(600_000)}`, "the limit is 256 KiB"],
    ["#position=xx%2Fo", "ragged"],
    ["#%E0%A4%A", "neither"],
  ]) {
    await page.evaluate((fragment) => (location.hash = fragment), fragment);
    await says(page, "alert", message);
  }
  await play(page, [1, 1]);
  await isSilent(page, "alert");
  assert.deepEqual(await kept(), ["2 null"]);
});

test("the picture is an SVG file of the position shown", async (t) => {
  const { page } = await visit(t, "--opponent human --name <script>");
  await play(page, ...WIN);
  await press(page, "back");
  await says(page, "status", "Move 4 of 5");
  await menu(page, "share");
  await assertAccessible(page);
  const found = await page.evaluate(
    (text) => {
      const svg = new DOMParser().parseFromString(text, "image/svg+xml");
      const count = (selector) => svg.querySelectorAll(selector).length;
      return [svg.title.split(" ")[0], count("#pieces path"), count("#pieces circle"), count("script, parsererror")];
    },
    String(await downloadedBy(page, () => pick(page, "svg"))),
  );
  assert.deepEqual(found, ["<script>", 2, 2, 0]);
});

test("all games are exported as one zip file", async (t) => {
  const { page } = await visit(t, "--opponent human");
  await play(page, ...WIN);
  await press(page, "play-again");
  await moves(page, 0);
  await play(page, [2, 0]);
  await menu(page, "my-games");
  const zip = (await downloadedBy(page, () => press(page, "export-all"))).toString("latin1");
  assert.ok(zip.startsWith("PK") && zip.includes("x 2 2\nend\n") && zip.includes("\n\nx 2 0\nend\n"));
  assert.equal(zip.match(/tictactoe 1\n/g).length, 2);
});

test("five in a row is two taps away, with stones in a style that is remembered", async (t) => {
  const { page } = await visit(t, "");
  await choose(page, "game", "freestyle-15");
  await hasSide(page, 15);
  await play(page, [7, 7]);
  // Found and read in one step, since a cell gets a new icon whenever it is drawn again.
  const markHasDisplay = (display) =>
    page.waitForFunction((wanted) => {
      const path = document.querySelector(".cell.taken path");
      return path && getComputedStyle(path).display === wanted;
    }, display);
  await markHasDisplay("none");
  assert.equal(await page.locator(".star").count(), 5);
  await assertAccessible(page);
  await setting(page, "board-style", "paper");
  await page.reload();
  await markHasDisplay("inline");
});
