// The analysis board's tools, and the files of renju programs.

import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import {
  assertAccessible,
  at,
  click,
  count,
  download,
  enter,
  field,
  hasCount,
  menu,
  moves,
  named,
  openFile,
  pick,
  play,
  press,
  says,
  visit,
} from "./support.js";

test("a library opens under the rule that is asked for, and is turned, labelled and pruned", async (t) => {
  const { page } = await visit(t, "--nodes 3000");
  const header = "ff52656e4c6962ff0300" + "ff".repeat(10);
  await openFile(page, Buffer.from(`${header}780069807a4068008740`, "hex"));
  await page.waitForSelector('[data-dialog="which-rule"][open]');
  await pick(page, "renju");
  await says(page, "game", "Renju");
  await says(page, "named-opening", "Kosei (I3)");
  await enter(page, "analyse");

  await page.selectOption(named("best-lines"), "5");
  await hasCount(page, ".lines li", 5);
  await press(page, "stop-search");
  await says(page, "stop-search", "Go on");
  await page.hover(".lines li:first-child span button");
  await hasCount(page, ".cell.previewed", 1);
  await page.hover(named("rotate"));
  await hasCount(page, ".cell.previewed", 0);

  // A quarter turn takes j8 from the right of the centre to below it, and the cell above that is i8.
  await press(page, "rotate");
  await page.waitForSelector(at(9, 7, ".x"));
  await press(page, "label");
  await click(page, at(8, 7));
  await page.fill(field("label-text"), "A");
  await press(page, "save");
  await page.waitForSelector(at(8, 7, ".labelled"));
  await assertAccessible(page);
  await play(page, [8, 7]);
  assert.match(await download(page, "sgf"), /B\[jh\]LB\[ih:A\][\s(;)]*W\[ih\]/);

  await page.locator(".tree .variation button", { hasText: "h9" }).click();
  await press(page, "promote-variation");
  await page.locator(".tree .variation button", { hasText: "i9" }).click();
  await press(page, "delete-variation");
  await press(page, "delete-for-good");
  await hasCount(page, ".tree button", 3);
  await page.reload();
  await hasCount(page, ".tree button", 3);
  await menu(page, "my-games");
  await says(page, "game-list", "Kyugetsu (D9)");
});

test("a game in a gzipped database is found by its player and its opening", async (t) => {
  const { page } = await visit(t, "");
  const game = (black, list) => `<game rule="1" black="${black}" white="1" bresult="0"><move>${list}</move></game>`;
  const games = [game(1, "h8 h9 h10"), game(2, "h8 h8"), game(2, "h8 h9 j7 a1"), game(2, "h8 h9 h10 a1 a2")];
  const tables = '<rule id="1" name="RIF"/><player id="1" surname="North"/><player id="2" surname="Sõuth"/>';
  await openFile(page, gzipSync(`<database>${tables}<games>${games.join("\n")}</games></database>`));
  await moves(page, 4);
  await press(page, "find-game");
  await says(page, "found-count", "4 of 4");
  await page.fill(field("find-text"), "south d1");
  await says(page, "found-count", "1 of 4");
  await assertAccessible(page);
  await pick(page, "4");
  await moves(page, 6);
  assert.equal(await count(page, "dialog[open]"), 0);
});
