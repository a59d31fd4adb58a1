// The levels, hints, the review, the analysis board and puzzles.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  PHONE,
  WIN,
  assertAccessible,
  button,
  cell,
  moves,
  openFile,
  play,
  waitOutDoubleTap,
  says,
  showHint,
  visit,
} from "./support.js";

/** Waits first, so that it is not taken for the second tap of two. */
async function press(page, id) {
  await waitOutDoubleTap(page);
  await page.click(`#${id}`);
}

async function check(page) {
  await assertAccessible(page);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
}

test("auto comes first in the form, and follows the kept results in another tab", async (t) => {
  const { page, newTab } = await visit(t, "--level hard");
  const start = async (tab) => {
    await tab.click("#new");
    assert.equal(await tab.locator("#opponent option").first().getAttribute("value"), "auto");
    await tab.selectOption("#opponent", "auto");
    await tab.selectOption("#first", "me");
    await button(tab, "Start").click();
  };
  await start(page);
  await says(page, "seat-o", "level 3");
  await waitOutDoubleTap(page);
  await play(page, [1, 1]);
  await moves(page, 2);
  await press(page, "resign");
  await says(page, "status", "resigned");
  await press(page, "again");
  await says(page, "seat-o", "level 2");
  const other = await newTab();
  await start(other);
  await says(other, "seat-o", "level 2");
});

test("a hint is a nudge first, with its marks shown, and then the move", async (t) => {
  const { page } = await visit(t, "--opponent human");
  await play(page, [0, 0], [1, 1], [0, 1]);
  await page.click("#hint");
  await says(page, "advice", "Nudge: x threatens to win.");
  assert.equal(await page.locator(".cell.highlighted").count(), 2);
  assert.equal(await page.locator(".cell.suggested").count(), 0);
  await says(page, "hint", "Show move");
  await press(page, "hint");
  await says(page, "advice", "Hint: 0 2 blocks row 0.");
  await cell(page, 0, 2).and(page.locator(".suggested")).waitFor();
});

test("the graph of a review leads to a move, and its better move can be played", async (t) => {
  const { page } = await visit(t, "--nodes 60000");
  await openFile(page, readFileSync("tests/data/cases/win-thrown-away.sgf"));
  await moves(page, 14);
  await press(page, "review");
  await says(page, "review-summary", "The game was lost by move 11 at the latest.");
  const { width } = await page.locator("#graph").boundingBox();
  await page.click("#graph", { position: { x: (8.5 / 14) * width, y: 10 } });
  await says(page, "status", "Move 9 of 14");
  await says(page, "advice", "Black allowed");
  await check(page);
  await page.keyboard.press("ArrowLeft");
  await says(page, "status", "Move 8 of 14");
  await page.locator("#moves li").nth(8).locator(".better").click();
  await says(page, "status", "Analysis: o to move");
  await page.waitForSelector(".cell.suggested");
});

for (const [name, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  test(`mistakes are tried again, and a wrong try is refuted (${name})`, async (t) => {
    const { page, kept } = await visit(t, "--opponent human", options);
    await play(page, ...WIN);
    await press(page, "review");
    await says(page, "review-summary", "Move 2 lost the game.");
    await page.waitForSelector(".cell.previewed");
    await press(page, "mistakes");
    await says(page, "status", "Find a better move for o");
    await waitOutDoubleTap(page);
    await play(page, [1, 0]);
    await says(page, "advice", "1 0 loses: x answers");
    await check(page);
    await press(page, "try-again");
    await waitOutDoubleTap(page);
    await play(page, [2, 2]);
    await says(page, "status", "Solved");
    await press(page, "end-practice");
    await moves(page, 5);
    assert.deepEqual(await kept(), ["5 x"]);
  });

  test(`a position is set up and analysed, with a tree that outlasts a reload (${name})`, async (t) => {
    const { page } = await visit(t, "--nodes 20000", options);
    await press(page, "set-up");
    await page.fill("#draft-text", "h8 i9 j9");
    await page.keyboard.press("Enter");
    await says(page, "rules", "15×15");
    await press(page, "brush-o");
    await cell(page, 8, 8).click();
    await says(page, "status", "Setting up");
    await cell(page, 8, 8, "o").waitFor();
    await check(page);
    await press(page, "finish-draft");
    await says(page, "lines", "%");
    const first = await page.textContent("#lines-caption");
    await page.waitForFunction((text) => document.getElementById("lines-caption").textContent !== text, first);
    await waitOutDoubleTap(page);
    await page.locator("#lines li").first().locator("button").nth(1).click();
    await page.waitForFunction(() => document.querySelectorAll("#tree button").length === 2);
    await press(page, "back");
    await play(page, [0, 0]);
    await page.waitForSelector("#tree .variation");
    await page.reload();
    await says(page, "status", "Analysis");
    assert.equal(await page.locator("#tree button").count(), 3);
    await says(page, "lines", "%");
    await check(page);
  });
}

test("a puzzle is the same after a reload, and the page plays its defence", async (t) => {
  const { page, kept } = await visit(t, "--size 15 --line 5");
  await press(page, "puzzles");
  await says(page, "status", "to move and win in 2 moves");
  const marks = () => page.locator(".cell.taken").evaluateAll((cells) => cells.map((each) => each.ariaLabel));
  const puzzle = await marks();
  await page.reload();
  await says(page, "status", "to move and win in 2 moves");
  assert.deepEqual(await marks(), puzzle);
  for (const next of ["Right.", "That is the win."]) {
    await waitOutDoubleTap(page);
    await showHint(page, "practice-hint");
    await page.click(".cell.suggested");
    await says(page, "advice", next);
  }
  assert.equal((await marks()).length, puzzle.length + 3);
  await check(page);
  await press(page, "next-exercise");
  await says(page, "status", "win in 1 move");
  assert.deepEqual(await kept(), []);
});

test("a defence puzzle is chosen, and the choice outlasts a reload", async (t) => {
  const { page } = await visit(t, "");
  await press(page, "puzzles");
  await says(page, "status", "to move and win");
  await page.selectOption("#puzzle-kind", "defence");
  await says(page, "status", "to move and not lose");
  await page.reload();
  await says(page, "status", "to move and not lose");
  await showHint(page, "practice-hint");
  await check(page);
  await page.click(".cell.suggested");
  await says(page, "advice", "Every other move loses.");
});

test("a game that waited while a puzzle was analysed goes on in the same file", async (t) => {
  const { page, kept } = await visit(t, "--opponent human");
  await play(page, [1, 1]);
  await press(page, "puzzles");
  await says(page, "status", "to move and win");
  await press(page, "practice-analyse");
  await says(page, "status", "Analysis");
  await press(page, "end-analysis");
  await says(page, "status", "to move and win");
  await press(page, "end-practice");
  await moves(page, 1);
  await waitOutDoubleTap(page);
  await play(page, [0, 0]);
  await moves(page, 2);
  await waitOutDoubleTap(page);
  assert.deepEqual(await kept(), ["2 null"]);
});
