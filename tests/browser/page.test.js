// Playing in the page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, WIN, button, cell, moves, openFile, play, waitOutDoubleTap, says, visit } from "./support.js";

const score = (page) => page.locator("#score b").allTextContents();

test("a game by mouse is scored, reviewed and stepped through, and a name stays text", async (t) => {
  const { page } = await visit(t, "--opponent human --name <b>x</b>");
  await play(page, ...WIN);
  await says(page, "status", "<b>x</b> wins!");
  assert.equal(await page.locator("#status b, .name b, #announcer b").count(), 0);
  assert.equal(await page.locator('[aria-label*="winning line"]').count(), 3);
  await page.click("#review");
  await says(page, "advice", "Gave up the draw, and lost the game");
  await says(page, "status", "Move 2 of 5");
  await page.reload();
  await says(page, "advice", "Gave up the draw, and lost the game");
  await page.click("#back");
  await cell(page, 0, 1, "empty").waitFor();
  await page.click("#again");
  await moves(page, 0);
  assert.deepEqual(await score(page), ["1", "0", "0"]);
  await page.click("#reset-score");
  await says(page, "announcer", "The score is reset");
  assert.deepEqual(await score(page), ["0", "0", "0"]);
});

test("the second person is named, and starts with a score of their own", async (t) => {
  const { page } = await visit(t, "");
  await page.click("#resign");
  await says(page, "seat-o", "1");
  await page.click("#new");
  await page.selectOption("#opponent", "human");
  await page.fill("#second-name", "Bo");
  await button(page, "Start").click();
  await says(page, "seat-o", "Bo");
  assert.deepEqual(await score(page), ["0", "0", "0"]);
});

test("the keyboard alone plays, everything is announced, and the focus is never lost", async (t) => {
  const { page } = await visit(t, "--level best");
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const focused = () => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.id);
  await press(...Array(7).fill("Tab"), "ArrowUp", "ArrowUp", "ArrowLeft", "Enter");
  await says(page, "announcer", "The computer played o at row 1, column 1. Player (x) to move");
  await says(page, "announcer", "Player played x at row 0, column 0.");
  await press("Enter");
  await says(page, "announcer", "That cell is already taken.");
  await press("h");
  await says(page, "announcer", "Nudge");
  await press("h");
  await says(page, "announcer", "Hint: ");
  await press("u");
  await moves(page, 0);
  assert.equal(await page.textContent("#announcer :last-child"), "Took back 2 moves. Player (x) to move.");
  await press("r", "v");
  await cell(page, 2, 2, "empty, draw").waitFor();
  assert.equal(await focused(), "Row 0, column 0, x");

  await page.press("#resign", "Enter");
  await says(page, "announcer", "Player resigned.");
  assert.equal(await focused(), "resign");
  await openFile(page, "(;GM[4]SZ[5])");
  await page.waitForSelector("#play-on");
  await page.press("#play-on", "Enter");
  await says(page, "announcer", "Playing on from here.");
  assert.match(await focused(), /^Row 2, column 2, empty/);
});

test("clicks, undo and a new game while the computer thinks do no harm", async (t) => {
  const { page } = await visit(t, "--size 15 --line 5 --level best --time 1.5");
  await play(page, [7, 7]);
  await says(page, "status", "thinking");
  await cell(page, 0, 0).click();
  await page.click("#undo");
  await moves(page, 0);
  await cell(page, 3, 3).dblclick();
  await moves(page, 2);
  await play(page, [14, 14]);
  await page.click("#new");
  await page.fill("#line", "16");
  await button(page, "Start").click();
  await says(page, "new-error", "does not fit");
  await button(page.locator("#presets"), "4×4").click();
  await button(page, "Start").click();
  await says(page, "rules", "4×4");
  await waitOutDoubleTap(page);
  assert.deepEqual([await page.locator(".cell").count(), await page.locator(".taken").count()], [16, 0]);
  // The abandoned search was stopped first, so its move would come before this reply.
  await play(page, [0, 0]);
  await moves(page, 2);
  await says(page, "status", "Player (x) to move");
  assert.equal(await page.locator(".taken").count(), 2);
});

for (const [name, options] of Object.entries({ mouse: {}, finger: PHONE })) {
  test(`the second half of a double tap does nothing: ${name}`, async (t) => {
    const { page } = await visit(t, "--opponent human --size 15 --line 5", options);
    // The second tap waits until the page has changed under it.
    const doubleTap = async (target) => {
      await target.scrollIntoViewIfNeeded();
      const { x, y, width, height } = await target.boundingBox();
      const pointer = options.hasTouch
        ? page.touchscreen.tap.bind(page.touchscreen)
        : page.mouse.click.bind(page.mouse);
      await pointer(x + width / 2, y + height / 2);
      await page.waitForTimeout(120);
      await pointer(x + width / 2, y + height / 2);
      await waitOutDoubleTap(page);
    };
    await doubleTap(cell(page, 7, 7));
    assert.equal(await page.textContent("#advice"), "");
    await doubleTap(page.locator("#resign"));
    await says(page, "status", "Player 2 resigned.");
    assert.equal(await page.locator(".taken").count(), 1);
    await doubleTap(page.locator("#again"));
    await says(page, "status", "to move");
    await page.click("#new");
    await doubleTap(button(page, "Start"));
    assert.deepEqual([await page.locator("#moves li").count(), await score(page)], [0, ["1", "0", "0"]]);
    assert.equal(await page.locator("#announcer p", { hasText: " against " }).count(), 3);
    await page.click("#show-games");
    await doubleTap(button(page, "Delete"));
    assert.ok(await button(page, "Delete for good").isVisible());
  });
}

test("a double Enter on Start plays no move", async (t) => {
  const { page } = await visit(t, "--opponent human");
  await page.click("#new");
  await page.press("#rows", "Enter");
  await page.waitForSelector(".cell:focus");
  await page.keyboard.press("Enter");
  await waitOutDoubleTap(page);
  assert.equal(await page.locator(".taken").count(), 0);
  await page.keyboard.press("Enter");
  await moves(page, 1);
});

test("a proven value is not dressed as a guess, nor a guess as a value", async (t) => {
  const { page } = await visit(t, "--opponent human --size 15 --line 5 --nodes 20000");
  await play(page, [7, 6], [6, 6], [7, 7], [6, 7], [7, 8]);
  await page.click("#values");
  await says(page, "advice", "Estimate, not proven");
  await cell(page, 0, 0, "empty, loss in 2 moves").waitFor();
  const guesses = await page.locator(".cell.guess").allTextContents();
  assert.ok(guesses.length > 0 && guesses.every((text) => text.endsWith("%")), String(guesses));
});
