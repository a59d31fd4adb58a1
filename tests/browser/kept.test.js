// Kept games, files, and a server that fails.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import {
  WIN,
  button,
  cell,
  isSilent,
  kept,
  moves,
  newHome,
  openFile,
  play,
  rest,
  says,
  serve,
  visit,
} from "./support.js";

const RECORD = "tictactoe 1\nsize 3x3\nline 3\nx person Ada\no computer hard\nfirst x\n\nx 0 0\no 1 1\nend\n";

async function download(page) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.click("#download")]);
  return readFileSync(await file.path(), "utf8");
}

test("a reload, another tab and a kill of the server all keep the game", async (t) => {
  const { page, newTab, url, stop, home } = await visit(t, "--opponent human");
  await play(page, [0, 0], [1, 1]);
  const other = await newTab();
  await play(other, [2, 2]);
  await page.reload();
  await moves(page, 2);
  await stop();
  await cell(page, 0, 1).click();
  await says(page, "alert", "not answering");
  await page.click("#resign");
  assert.match(await download(page), /x 0 0\no 1 1\nend/);
  await serve(t, `web --port ${new URL(url).port}`, home);
  await moves(page, 3);
  await isSilent(page, "alert");
  await other.reload();
  await moves(other, 1);
  assert.deepEqual(kept(home), ["1 null", "3 null"]);
});

test("what is asked of a server that is away is not done later", async (t) => {
  const { page, url, stop, home } = await visit(t, "--opponent human");
  await play(page, [0, 0]);
  await stop();
  await page.click("#new");
  await button(page, "Start").click();
  await says(page, "new-error", "nothing was done");
  await page.click("#cancel");
  await page.click("#undo");
  await says(page, "alert", "not answering");
  await serve(t, `web --port ${new URL(url).port}`, home);
  await isSilent(page, "alert");
  await play(page, [1, 1]);
  assert.deepEqual(kept(home), ["2 null"]);
});

test("a closed tab's game is resumed from the list, and another is opened and deleted", async (t) => {
  const { page: first, newTab, home } = await visit(t, "--opponent human --name <i>Ada");
  await play(first, [0, 0], [0, 1], [0, 2], [1, 1], [1, 0]);
  const page = await newTab();
  await play(page, ...WIN);
  await first.close();
  await page.click("#show-games");
  await says(page, "game-list", "<i>Ada (x) against Player 2 (o)");
  await button(page, "Resume").click();
  await rest(page);
  await play(page, [2, 0]);
  assert.deepEqual(kept(home), ["5 x", "6 null"]);

  await page.click("#show-games");
  const finished = page.locator("#game-list li", { hasText: "x won" });
  await button(finished, "Open").click();
  await says(page, "status", "wins!");
  await page.click("#show-games");
  await button(finished, "Delete").click();
  await rest(page);
  await button(finished, "Delete for good").click();
  await says(page, "games-count", "1 kept");
  await moves(page, 0);
  assert.deepEqual(kept(home), ["6 null"]);
});

test("a duplicated tab plays by itself", async (t) => {
  const { page, newTab, home } = await visit(t, "--opponent human");
  await play(page, [0, 0]);
  const copied = await page.evaluate(() => ({ ...sessionStorage }));
  const twin = await newTab((tab) => tab.addInitScript((entries) => Object.assign(sessionStorage, entries), copied));
  await play(page, [1, 1], [2, 2]);
  await play(twin, [0, 1]);
  await says(twin, "notice", "Both are kept");
  assert.deepEqual(kept(home), ["2 null", "3 null"]);
});

test("a click in an earlier position adds a line, and comments are kept as text", async (t) => {
  const { page, home } = await visit(t, "--opponent human");
  await play(page, ...WIN);
  await page.locator("#moves button").first().click();
  await play(page, [2, 2]);
  await page.click("#edit-comment");
  await page.fill("#comment-text", "<b>Better</b>");
  await button(page, "Save").click();
  await says(page, "comment", "<b>Better</b>");
  assert.match(await download(page), /x 1 1\n\(\n {2}o 2 2\n {2}comment <b>Better<\/b>\n\)\no 0 1/);
  await button(page, "Other line: 0 1").click();
  await moves(page, 5);
  assert.deepEqual(kept(home), ["5 x"]);
});

test("what the first release's page stored is taken over once", async (t) => {
  const before = async (page, url) => {
    await page.goto(`${url}icon.svg`);
    await page.evaluate((record) => {
      localStorage.unfinished = JSON.stringify(record.replace("end", "x 2 2\no 0 1\nend"));
      const game = { record, undone: [{ row: 2, col: 0 }], at: null };
      sessionStorage.tab = JSON.stringify({ game, earlier: { x: 0, o: 0, draw: 0 }, showValues: false, counts: true });
    }, RECORD);
  };
  const { page, home } = await visit(t, "", { before });
  await moves(page, 2);
  await says(page, "undone", "2 0");
  await page.reload();
  await moves(page, 2);
  assert.deepEqual(kept(home), ["2 null", "4 null"]);
  assert.deepEqual(await page.evaluate(() => [localStorage.unfinished, sessionStorage.tab]), [undefined, undefined]);
});

test("what this release's page stores opens on a server that has never seen it", async (t) => {
  const before = (page) =>
    page.addInitScript((record) => {
      const bookmark = { tip: 2, shown: 1, reviewed: null, viewing: false, showValues: false, first: "me", scores: [] };
      sessionStorage.state ??= JSON.stringify({ record, id: null, unsaved: true, bookmark });
    }, RECORD);
  const { page, home } = await visit(t, "", { before });
  await says(page, "status", "Move 1 of 2");
  assert.deepEqual(kept(home), ["2 null"]);
});

test("a failed save is said in the page until it has been made good", async (t) => {
  const home = newHome();
  const obstacle = join(
    home,
    process.platform === "darwin" ? "Library/Application Support" : ".local/state",
    "tictactoe",
  );
  mkdirSync(dirname(obstacle), { recursive: true });
  writeFileSync(obstacle, "");
  const { page } = await visit(t, "--opponent human", { home });
  await play(page, [0, 0]);
  await says(page, "alert", "This game could not be saved");
  rmSync(obstacle);
  await page.click("#retry");
  await isSilent(page, "alert");
  assert.deepEqual(kept(home), ["1 null"]);
});

test("a busy server delays the computer's move, and its alert goes by itself", async (t) => {
  const { page } = await visit(t, "");
  await page.route("**/after/*", (route) => route.fulfill({ status: 503, json: { error: "the server is busy" } }));
  await play(page, [0, 0]);
  await says(page, "alert", "busy");
  await page.unrouteAll();
  await moves(page, 2);
  await isSilent(page, "alert");
});

test("games are downloaded and opened, and a bad file loses nothing", async (t) => {
  const { page, home } = await visit(t, "--opponent human");
  await play(page, [0, 2]);
  const saved = await download(page);
  await page.selectOption("#format", "psq");
  await page.click("#download");
  await says(page, "alert", "line length is 3");
  await openFile(page, "tictactoe 1\nsize 3\nx 5 5\nend");
  await says(page, "alert", "Line 3: illegal move");
  await play(page, [1, 1]);
  await isSilent(page, "alert");
  await openFile(page, saved);
  await moves(page, 1);
  assert.deepEqual(kept(home), ["2 null"]);
});

test("an unfinished record opens for viewing under its players' names, and can be played on", async (t) => {
  const { page, home } = await visit(t, "");
  await openFile(page, "(;GM[4]SZ[9]PB[Alice]PW[Bob];B[ee])");
  await says(page, "status", "Bob (o) to move");
  await cell(page, 0, 0).click();
  await says(page, "advice", "play on from here");
  await page.reload();
  await says(page, "seat-x", "Alice");
  assert.deepEqual([await page.locator(".taken").count(), kept(home)], [1, []]);
  await page.click("#play-on");
  await play(page, [0, 0]);
  await moves(page, 3);
});

test("the picker is there when game 1 is refused, and goes with its file's games", async (t) => {
  const { page } = await visit(t, "");
  await openFile(page, "(;GM[1])(;GM[4]SZ[9];B[ba])(;GM[4]SZ[7])");
  await says(page, "alert", "Game 1 of 3 cannot be opened");
  await page.click("#next-game");
  await cell(page, 0, 1, "x").waitFor();
  await isSilent(page, "alert");
  await page.fill("#which", "3");
  await page.press("#which", "Enter");
  await says(page, "rules", "7×7");
  await page.click("#new");
  await button(page, "Start").click();
  await page.waitForSelector("#picker", { state: "hidden" });
});
