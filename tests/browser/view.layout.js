// What is in view, at every size of board and window.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  PHONE,
  WIN,
  assertAccessible,
  at,
  cell,
  click,
  count,
  enter,
  menu,
  moves,
  named,
  openFile,
  play,
  press,
  says,
  showHint,
  startGame,
  visit,
  waitOutDoubleTap,
} from "./support.js";

/** The row and column in the middle of what is in view, with fractions. */
const middle = (page) =>
  page.evaluate(() => {
    const { scrollTop, scrollLeft, clientHeight, clientWidth, scrollWidth } = document.querySelector(".scroller");
    return [scrollTop + clientHeight / 2, scrollLeft + clientWidth / 2].map((pixels) => (100 * pixels) / scrollWidth);
  });

/** Whether all of it is there to be clicked, and under nothing else. */
const isInSight = (locator) =>
  locator.evaluate((element) => {
    const { top, bottom, left, right } = element.getBoundingClientRect();
    // A stone is round, so the middle of each edge is tried.
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    const edges = [
      [x, top + 3],
      [x, bottom - 3],
      [left + 3, y],
      [right - 3, y],
    ];
    return edges.every(([x, y]) => document.elementFromPoint(x, y) === element);
  });

const settle = (page) => page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 50))));

test("on 100×100 few cells are drawn, and a zoom or a resize keeps the middle of the view", async (t) => {
  const { page } = await visit(t, "--size 100 --line 5 --opponent human");
  await play(page, [50, 50]);
  assert.ok((await page.locator(".cell").count()) < 20);
  await page.evaluate(() => document.querySelector(".scroller").scrollTo(1500, 500));
  await settle(page);
  const before = await middle(page);
  const changes = [
    ...Array(3).fill(() => press(page, "zoom-in")),
    () => page.setViewportSize({ width: 900, height: 600 }),
    ...Array(4).fill(() => press(page, "zoom-out")),
  ];
  for (const change of changes) {
    await change();
    await settle(page);
    const after = await middle(page);
    assert.ok(Math.hypot(after[0] - before[0], after[1] - before[1]) < 0.5, `${before} became ${after}`);
  }

  // A cell that has no element is played by its place.
  const { x, y, width, height } = await page.locator(".scroller").boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
  await moves(page, 2);
  const [row, col] = await page
    .locator(".cell.last")
    .evaluate((last) => [last.parentElement.ariaRowIndex - 1, last.ariaColIndex - 1]);
  assert.ok(Math.abs(row - before[0]) < 1.5 && Math.abs(col - before[1]) < 1.5);
});

test("a distant reply leaves the view alone, and buttons lead to it and to the hint", async (t) => {
  const { page } = await visit(t, "--size 100 --line 5 --nodes 2000");
  const before = await middle(page);
  await play(page, [50, 50]);
  await moves(page, 2);
  assert.deepEqual(await middle(page), before);
  await page.reload();
  assert.ok(await isInSight(cell(page, 50, 50, ".x")));
  await press(page, "to-last");
  assert.ok(await isInSight(page.locator(".cell.last")));
  assert.ok(await page.isHidden(named("to-last")));

  await showHint(page);
  assert.ok(await isInSight(page.locator(".cell.suggested")));
  await page.evaluate(() => document.querySelector(".scroller").scrollTo(9999, 9999));
  await press(page, "to-suggestion");
  assert.ok(await isInSight(page.locator(".cell.suggested")));
});

test("a move at any edge is in sight when it is stepped to", async (t) => {
  const { page } = await visit(t, "");
  await openFile(page, "tictactoe 1\nsize 100\nline 5\nx 0 0\no 99 99\nx 99 0\no 0 99\nx 40 40\nend");
  await moves(page, 5);
  for (const [row, col] of [
    [0, 99],
    [99, 0],
    [99, 99],
    [0, 0],
  ]) {
    await click(page, `.history ${named("back")}`);
    await cell(page, row, col).and(page.locator(".last")).waitFor();
    assert.ok(await isInSight(cell(page, row, col)), `${row} ${col}`);
  }
});

for (const viewport of [PHONE.viewport, { width: 740, height: 360 }, { width: 568, height: 320 }]) {
  test(`on a phone of ${viewport.width}×${viewport.height} the board is whole, and words do not move it`, async (t) => {
    const { page } = await visit(t, `--size 15 --line 5 --name ${"Wilhelmina".repeat(6)}`, { ...PHONE, viewport });
    const place = () =>
      page.evaluate(() => {
        const { x, y, width, height } = document.querySelector(".board").getBoundingClientRect();
        return [x, y + scrollY, width, height];
      });
    const before = await place();
    for (const corner of [cell(page, 0, 0), cell(page, 14, 14)]) assert.ok(await isInSight(corner));
    await play(page, [7, 7]);
    assert.deepEqual(await place(), before);
    await moves(page, 2);
    await menu(page, "resign");
    await says(page, "status", "The computer wins");
    await openFile(page, "nonsense");
    await says(page, "alert", "not a game");
    assert.deepEqual(await place(), before);
    const [width, height] = await page.evaluate(() => [document.body.scrollWidth, document.body.scrollHeight]);
    assert.ok(width <= viewport.width && (viewport.width < viewport.height || height <= viewport.height));
  });
}

for (const [colorScheme, width, height] of [
  ["light", 1200, 740],
  ["dark", 360, 740],
  ["light", 740, 360],
]) {
  test(`axe finds nothing and nothing overflows: ${colorScheme}, ${width} pixels`, async (t) => {
    const options = { colorScheme, viewport: { width, height }, reducedMotion: "reduce" };
    const { page } = await visit(t, "--opponent human --time 0.2", options);
    const check = async () => {
      await assertAccessible(page);
      assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= width);
      const animated = (all) => all.filter((each) => getComputedStyle(each).animationName !== "none").length;
      assert.equal(await page.locator("*").evaluateAll(animated), 0);
    };
    await menu(page, "show-values");
    await play(page, ...WIN.slice(0, 3));
    await page.waitForSelector(".cell.loss");
    await check();
    await play(page, ...WIN.slice(3));
    await press(page, "review");
    await page.waitForSelector(".remark");
    await check();
    for (const dialog of ["my-games", "comment", "share", "custom-game"]) {
      await menu(page, dialog);
      await check();
      await page.keyboard.press("Escape");
    }
    for (const dialog of ["more", "game", "opponent"]) {
      await press(page, dialog);
      await check();
      await page.keyboard.press("Escape");
    }
    await startGame(page, { rows: 30, columns: 30, "line-length": 5 });
    await says(page, "advice", "by the computer’s estimate");
    for (let step = 0; step < 2; step++) await menu(page, "zoom-in");
    await play(page, [15, 15]);
    await check();
    await openFile(page, "(;GM[4];B[aa](;W[bb]C[Hm])(;W[cc];B[]))(;GM[4])");
    await says(page, "notice", "cut short");
    await check();
    await press(page, "dismiss");
    await enter(page, "learn");
    await check();
  });
}

test("zooming out and in again near an edge comes back to the same place", async (t) => {
  const { page } = await visit(t, "--size 100 --line 5");
  await page.evaluate(() => document.querySelector(".scroller").scrollTo(60, 9999));
  await settle(page);
  const before = await middle(page);
  for (const name of ["zoom-out", "zoom-out", "zoom-out", "zoom-in", "zoom-in", "zoom-in"]) {
    await press(page, name);
    await settle(page);
  }
  const after = await middle(page);
  assert.ok(Math.hypot(after[0] - before[0], after[1] - before[1]) < 1.5, `${before} became ${after}`);
});

test("the keyboard's cursor goes to a hint, and Enter plays no cell that is out of sight", async (t) => {
  const { page } = await visit(t, "--nodes 2000");
  await openFile(
    page,
    "tictactoe 1\nsize 100\nline 5\nx 3 3\no 90 90\nx 3 4\no 90 92\nx 3 5\no 90 95\nx 3 6\no 3 2\nend",
  );
  await press(page, "play-on");
  // The status is the same before and after, so only the focus shows that the board is ready for keys.
  await page.waitForSelector(".board.open .cell:focus");
  await page.keyboard.press("PageDown");
  await page.evaluate(() => document.querySelector(".scroller").scrollTo(0, 0));
  await settle(page);
  const cursor = cell(page, 99, 2, ":focus");
  assert.ok(!(await isInSight(cursor)));
  await page.keyboard.press("Enter");
  assert.ok(await isInSight(cursor));
  await showHint(page);
  assert.equal(await count(page, ".moves li"), 8);
  await page.focus('.cell[tabindex="0"]');
  await page.keyboard.press("Enter");
  await says(page, "status", "You win!");
});

test("on a phone on its side, a form's error is in sight", async (t) => {
  const { page } = await visit(t, "", { ...PHONE, viewport: { width: 568, height: 260 } });
  await startGame(page, { "line-length": 4 });
  const error = page.locator("dialog[open] .error", { hasText: "does not fit" });
  await page.locator("dialog[open]").evaluate((dialog) => dialog.scrollTo(0, 0));
  assert.ok(await isInSight(error));
});

test("a finger taps a small point twice, unless that is turned off", async (t) => {
  const { page } = await visit(t, "--size 15 --line 5 --opponent human", PHONE);
  await page.tap(at(7, 7));
  await says(page, "advice", "Tap it again");
  await page.tap(at(7, 8));
  await page.waitForSelector(at(7, 8, ".pending"));
  assert.equal(await count(page, ".taken, .pending"), 1);
  await page.tap(at(7, 8));
  await moves(page, 1);
  await menu(page, "confirm");
  await waitOutDoubleTap(page);
  await page.tap(at(0, 0));
  await moves(page, 2);
});
