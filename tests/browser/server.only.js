// What only `tictactoe web` and `classic --gui` can meet: a server that fails, and an older page's storage.

import assert from "node:assert/strict";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import {
  RECORD,
  assertAccessible,
  cell,
  download,
  isSilent,
  menu,
  moves,
  newHome,
  play,
  press,
  says,
  serve,
  textOf,
  visit,
} from "./support.js";

test("a reload, another tab and a kill of the server all keep the game", async (t) => {
  const { page, newTab, url, stop, home, kept } = await visit(t, "--opponent human");
  await play(page, [0, 0], [1, 1]);
  const other = await newTab();
  await play(other, [2, 2]);
  await page.reload();
  await moves(page, 2);
  await stop();
  await cell(page, 0, 1).click();
  await says(page, "alert", "not answering");
  await menu(page, "resign");
  assert.match(await download(page), /x 0 0\no 1 1\nend/);
  await serve(t, `web --port ${new URL(url).port}`, home);
  await moves(page, 3);
  await isSilent(page, "alert");
  await other.reload();
  await moves(other, 1);
  assert.deepEqual(await kept(), ["1 null", "3 null"]);
});

test("what is asked of a server that is away is not done later", async (t) => {
  const { page, url, stop, home, kept } = await visit(t, "--opponent human");
  await play(page, [0, 0]);
  await stop();
  await menu(page, "custom-game");
  await press(page, "start");
  await page.locator("dialog[open] .error", { hasText: "nothing was done" }).waitFor();
  await press(page, "close");
  await says(page, "alert", "not answering");
  await press(page, "undo");
  await serve(t, `web --port ${new URL(url).port}`, home);
  await isSilent(page, "alert");
  await play(page, [1, 1]);
  assert.deepEqual(await kept(), ["2 null"]);
});

test("what an older page stored is imported once", async (t) => {
  const before = async (page, url) => {
    await page.goto(`${url}icon.svg`);
    await page.evaluate((record) => {
      localStorage.unfinished = JSON.stringify(record.replace("end", "x 2 2\no 0 1\nend"));
      const game = { record, undone: [{ row: 2, col: 0 }], at: null };
      sessionStorage.tab = JSON.stringify({ game, earlier: { x: 0, o: 0, draw: 0 }, showValues: false, counts: true });
    }, RECORD);
  };
  const { page, kept } = await visit(t, "", { before });
  await moves(page, 2);
  await says(page, "undone", "bottom left");
  await page.reload();
  await moves(page, 2);
  assert.deepEqual(await kept(), ["2 null", "4 null"]);
  assert.deepEqual(await page.evaluate(() => [localStorage.unfinished, sessionStorage.tab]), [undefined, undefined]);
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
  const { page, kept } = await visit(t, "--opponent human", { home });
  await play(page, [0, 0]);
  await says(page, "alert", "This game could not be saved");
  rmSync(obstacle);
  await press(page, "retry");
  await isSilent(page, "alert");
  assert.deepEqual(await kept(), ["1 null"]);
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

test("every tab follows the classic game to its end, under the opponent's real name", async (t) => {
  const { page, newTab, child, ended } = await visit(t, "classic --gui --level best");
  const tabs = [page, await newTab(), await newTab()];
  child.stdin.write("1\n1\n");
  await page.getByLabel("Centre, O").waitFor();
  await says(page, "seat-o", "The strongest");
  await cell(page, 2, 2).click();
  await assertAccessible(page);
  child.stdin.write("1\n2\n2\n1\n");
  assert.deepEqual(await ended, [0, null]);
  for (const tab of tabs) {
    await says(tab, "status", "The computer wins.");
    await moves(tab, 6);
    assert.equal(await textOf(tab, "alert"), "");
  }
});
