// Bringing games back, between the page and the command.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { utimesSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { program } from "./launch.js";
import {
  PHONE,
  RECORD,
  WIN,
  assertAccessible,
  button,
  download,
  moves,
  newHome,
  play,
  says,
  visit,
} from "./support.js";

const DAY = 86_400_000;

const games = (home, ...words) =>
  execFileSync(resolve(program), ["games", ...words], {
    cwd: home,
    env: { HOME: home, APPDATA: home },
    encoding: "utf8",
  });
const listing = (home) =>
  games(home, "--json")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))
    .map(({ id, moves, updated }) => `${id} ${moves} ${updated}`);

/** The path of a new file that was last changed this many days ago. */
function file(name, contents, days = 0) {
  const path = join(newHome(), name);
  writeFileSync(path, contents);
  const date = new Date(Date.now() - days * DAY);
  utimesSync(path, date, date);
  return path;
}

async function importFiles(page, ...paths) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.click("#import")]);
  await chooser.setFiles(paths);
  await page.waitForSelector("#import-report:not([aria-busy]) p");
  return page.locator("#import-report p").allTextContents();
}

test("games go from the command to the page and back, each once and with its date", async (t) => {
  const home = newHome();
  games(home, "--import", file("bbbbbb.ttt", RECORD, 30), file("cccccc.ttt", RECORD, 400));
  games(home, "--export", "all.zip");

  const { page, kept } = await visit(t, "");
  await page.click("#show-games");
  assert.deepEqual(await importFiles(page, join(home, "all.zip")), ["all.zip: 2 games added."]);
  await says(page, "game-list", /30 days ago · bbbbbb.*400 days ago · cccccc/);
  await importFiles(page, join(home, "all.zip"));
  await says(page, "import-report", "all.zip: 2 games kept already.");
  assert.deepEqual(await kept(), ["2 null", "2 null"]);

  const other = newHome();
  games(other, "--import", file("back.zip", await download(page, "export-all")));
  assert.deepEqual(listing(other), listing(home));
  await button(page, "Resume").click();
  await moves(page, 2);
});

test("several files are imported at once, and a bad one is named", async (t) => {
  const { page, kept } = await visit(t, "", PHONE);
  await page.click("#show-games");
  const said = await importFiles(
    page,
    file("<b> & 100% #1.txt", "Dear diary"),
    file("club.sgf", "(;GM[4]SZ[15];B[hh])(;GM[4]SZ[15];B[hh];W[hh])(;GM[4]SZ[15];B[aa];W[bb];B[cc])", 3),
    file("game.ttt", RECORD, 5),
  );
  assert.equal(said.length, 4);
  assert.match(said.join("\n"), /^<b> & 100% #1\.txt: .*\nclub\.sgf: 2 games added\.\nclub\.sgf: game 2: .*illegal/);
  await says(page, "game-list", /3 days ago.*3 days ago.*5 days ago/);
  assert.deepEqual(await kept(), ["1 null", "2 null", "3 null"]);
  assert.ok(await page.locator("#games").evaluate((dialog) => dialog.scrollWidth <= dialog.clientWidth));
  await assertAccessible(page);
});

test("an older export takes no move from the game on the board", async (t) => {
  const { page, kept } = await visit(t, "--opponent human");
  await play(page, ...WIN.slice(0, 2));
  await page.click("#show-games");
  const older = file("older.zip", await download(page, "export-all"));
  await page.click("#close-games");
  await play(page, ...WIN.slice(2, 4));
  await page.click("#show-games");
  assert.deepEqual(await importFiles(page, older), ["older.zip: 1 game kept already."]);
  await page.click("#close-games");
  await play(page, WIN[4]);
  assert.deepEqual(await kept(), ["5 x"]);
});

test("a game that names no rule is imported under the rule that is chosen", async (t) => {
  const { page } = await visit(t, "", PHONE);
  await page.click("#show-games");
  await page.selectOption("#import-rule", "renju");
  const report = await importFiles(page, file("moves.txt", "h8 i9 j10"));
  assert.deepEqual(report, ["moves.txt: 1 game added."]);
  await says(page, "game-list", /renju/i);
});
