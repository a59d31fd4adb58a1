// The levels, hints, the review, the analysis board and puzzles.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  PHONE,
  WIN,
  assertAccessible,
  at,
  choose,
  click,
  count,
  enter,
  hasCount,
  hasSide,
  menu,
  moves,
  named,
  openFile,
  pick,
  play,
  press,
  says,
  showHint,
  textOf,
  visit,
} from "./support.js";

test("an opponent is two taps away, and one's own level follows the kept results in another tab", async (t) => {
  const { page, newTab } = await visit(t, "--level hard");
  await choose(page, "opponent", "auto");
  await says(page, "opponent", "Your level: 3");
  await page.waitForSelector(".board.open");
  await click(page, ".cell.empty");
  await menu(page, "resign");
  await says(page, "advice", "Next: level 2, which is easier. On 3×3, a draw against perfect play is the goal.");
  await press(page, "play-again");
  await says(page, "seat-o", "Level 2");
  const other = await newTab();
  await choose(other, "opponent", "auto");
  await says(other, "opponent", "Your level: 2");
});

test("a hint is a nudge first, with its marks shown, and then the move", async (t) => {
  const { page } = await visit(t, "--opponent human");
  await play(page, [0, 0], [1, 1], [0, 1]);
  await press(page, "hint");
  await says(page, "advice", "X threatens to win.");
  assert.deepEqual([await count(page, ".cell.highlighted"), await count(page, ".cell.suggested")], [2, 0]);
  await press(page, "hint");
  await says(page, "advice", "Take the top right corner: it blocks the top row.");
  await page.waitForSelector(at(0, 2, ".suggested"));
});

test("a switch shows each side's threats, in later visits too", async (t) => {
  const { page, newTab } = await visit(t, "--opponent human --size 15 --line 5");
  await menu(page, "show-threats");
  const other = await newTab();
  await play(other, [7, 6], [0, 0], [7, 7], [0, 1], [7, 8], [0, 2], [12, 12], [0, 3]);
  const labels = await other.locator(".threat").evaluateAll((cells) => cells.map(({ ariaLabel }) => ariaLabel));
  assert.deepEqual(labels, [
    "Row 15, column e, empty, White threatens to win here",
    "Row 8, column f, empty, Black threatens a fork here",
    "Row 8, column j, empty, Black threatens a fork here",
  ]);
});

test("a review is a walk through its moments, and an analysis comes back to its place", async (t) => {
  const { page } = await visit(t, "--nodes 60000");
  await openFile(page, readFileSync("tests/data/cases/win-thrown-away.sgf"));
  await moves(page, 14);
  await press(page, "review");
  await says(page, "review-summary", "The game was lost by move 11 at the latest.");
  await says(page, "next-moment", "Next (2 of");
  const first = await textOf(page, "status");
  await press(page, "next-moment");
  await press(page, "previous-moment");
  await says(page, "status", first);
  const { width } = await page.locator(".graph").boundingBox();
  await page.click(".graph", { position: { x: (8.5 / 14) * width, y: 10 } });
  await says(page, "status", "Move 9 of 14");
  await says(page, "advice", "Black allowed");
  await assertAccessible(page);
  await page.keyboard.press("ArrowLeft");
  await says(page, "status", "Move 8 of 14");
  await page.locator(".moves li").nth(8).locator(".better").click();
  await says(page, "status", "Analysis: White to move");
  await page.waitForSelector(".cell.suggested");
  await page.reload();
  await press(page, "back-to-game");
  await says(page, "status", "Move 8 of 14");
});

for (const [name, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  test(`mistakes are tried again, also after a reload, and a wrong try is refuted (${name})`, async (t) => {
    const { page, kept } = await visit(t, "--opponent human", options);
    await play(page, ...WIN);
    await press(page, "review");
    await says(page, "review-summary", "Move 2 lost the game.");
    await page.waitForSelector(".cell.previewed");
    await press(page, "retry-mistakes");
    await says(page, "status", "Find a better move for O");
    await page.reload();
    await play(page, [1, 0]);
    await says(page, "advice", "That move loses: X answers");
    await assertAccessible(page);
    await press(page, "try-again");
    await play(page, [2, 2]);
    await says(page, "status", "Solved!");
    await enter(page, "play");
    await moves(page, 5);
    assert.deepEqual(await kept(), ["5 x"]);
  });

  test(`a position is set up and analysed, with a tree that outlasts a reload (${name})`, async (t) => {
    const { page } = await visit(t, "--nodes 20000", options);
    await enter(page, "analyse");
    await press(page, "set-up");
    await page.fill(named("position-text"), "h8 i9 j9");
    await page.keyboard.press("Enter");
    await hasSide(page, 15);
    await press(page, "brush-o");
    await play(page, [8, 8]);
    await page.waitForSelector(at(8, 8, ".o"));
    await assertAccessible(page);
    await press(page, "analyse");
    // A fast machine may prove a win before the test has seen the first estimate.
    const valuedLine = /Black \d+%|Wins/;
    await says(page, "lines", valuedLine);
    const first = await textOf(page, "lines-caption");
    await page.waitForFunction(
      ([css, text]) => document.querySelector(css).textContent !== text,
      [named("lines-caption"), first],
    );
    await click(page, ".lines li:first-child span button:nth-child(2)");
    await hasCount(page, ".tree button", 2);
    await press(page, "back");
    await hasCount(page, ".cell.taken", 5);
    await play(page, [0, 0]);
    await page.waitForSelector(".tree .variation");
    await page.reload();
    await says(page, "status", "Analysis");
    assert.equal(await count(page, ".tree button"), 3);
    await says(page, "lines", valuedLine);
    await assertAccessible(page);
    await menu(page, "my-games");
    await says(page, "game-list", "A study");
  });
}

const marks = (page) => page.locator(".cell.taken").evaluateAll((cells) => cells.map((each) => each.ariaLabel));

test("a puzzle is the same after a reload, the page plays its defence, and help lowers the rating", async (t) => {
  const { page, kept, newTab } = await visit(t, "--size 15 --line 5");
  await enter(page, "puzzles");
  await says(page, "status", "win in 2 moves");
  await says(page, "standing", "Rating 800");
  const puzzle = await marks(page);
  await showHint(page);
  await page.reload();
  await says(page, "status", "win in 2 moves");
  const withoutHint = (await marks(page)).map((mark) => mark.replace(", highlighted", ""));
  assert.deepEqual(withoutHint, puzzle);
  for (const [name, next] of [
    ["advice", "Right."],
    ["status", "Solved!"],
  ]) {
    await showHint(page);
    await click(page, ".cell.suggested");
    await says(page, name, next);
  }
  assert.equal((await marks(page)).length, puzzle.length + 3);
  await assertAccessible(page);
  await press(page, "next");
  await says(page, "status", "win in 1 move");
  assert.deepEqual(await kept(), []);
  const later = await newTab();
  await enter(later, "puzzles");
  await says(later, "standing", "Rating 560");
});

test("a defence puzzle is chosen, and the choice outlasts a reload", async (t) => {
  const { page } = await visit(t, "");
  await enter(page, "puzzles");
  await says(page, "status", "win in");
  await press(page, "puzzle-choice");
  await page.waitForSelector("dialog[open]");
  await assertAccessible(page);
  await pick(page, "defence");
  await says(page, "status", "do not lose");
  await page.reload();
  await says(page, "puzzle-choice", "Defence");
  await showHint(page);
  await click(page, ".cell.suggested");
  await says(page, "advice", "Every other move loses.");
});

test("a game that waited while a puzzle was analysed goes on in the same file, after a reload too", async (t) => {
  const { page, kept } = await visit(t, "--opponent human");
  await play(page, [1, 1]);
  await enter(page, "puzzles");
  await says(page, "status", "win in");
  const puzzle = await marks(page);
  await press(page, "analyse");
  await says(page, "status", "Analysis");
  await page.addInitScript(() => sessionStorage.removeItem("table"));
  await page.reload();
  await press(page, "back-to-puzzle");
  await says(page, "status", "win in");
  assert.deepEqual(await marks(page), puzzle);
  await enter(page, "play");
  await moves(page, 1);
  await play(page, [0, 0]);
  await moves(page, 2);
  assert.deepEqual(await kept(), ["2 null"]);
});
