import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { assertAccessible, cell, moves, play, says, serve, visit } from "./support.js";

const WIN = "11 01 00 02 22".split(" ").map((pair) => [...pair]);

test("a game by mouse is scored, reviewed and stepped through, and a name stays text", async (t) => {
  const { page } = await visit(t, "--opponent human --name <b>x</b>");
  await play(page, ...WIN);
  await says(page, "status", "<b>x</b> wins!");
  assert.equal(await page.locator("#status b, .name b, #announcer b").count(), 0);
  assert.equal(await page.locator('[aria-label*="winning line"]').count(), 3);
  await page.click("#review");
  await says(page, "advice", "Gave up the draw, and lost the game");
  await says(page, "status", "Move 2 of 5");
  await page.click("#back");
  await cell(page, 0, 1, "empty").waitFor();
  await page.click("#again");
  await moves(page, 0);
  assert.deepEqual(await page.locator("#score b").allTextContents(), ["1", "0", "0"]);
});

test("the keyboard alone plays, and everything is announced", async (t) => {
  const { page } = await visit(t, "--level best --base 1");
  const press = async (...keys) =>
    keys.reduce((last, key) => last.then(() => page.keyboard.press(key)), Promise.resolve());
  await press("Tab", "Tab", "Tab", "ArrowUp", "ArrowUp", "ArrowLeft", "Enter");
  await says(page, "announcer", "The computer played o at row 2, column 2. Player to move");
  await press("h");
  await says(page, "announcer", "keeps the draw");
  await press("u");
  await moves(page, 0);
  await press("r", "v");
  await cell(page, 3, 3, "empty, draw").waitFor();
  assert.equal(await page.evaluate(() => document.activeElement.ariaLabel), "Row 1, column 1, x");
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
  await page.click("[type=submit]");
  await says(page, "new-error", "does not fit");
  await page.getByRole("button", { name: "4×4" }).click();
  await page.click("[type=submit]");
  await says(page, "rules", "4×4");
  await page.waitForTimeout(2000);
  assert.deepEqual([await page.locator(".cell").count(), await page.locator(".taken").count()], [16, 0]);
});

test("a reload, another tab and a restart of the server all keep the game", async (t) => {
  const { page, context, url, stop } = await visit(t, "--opponent human");
  await play(page, [0, 0], [1, 1]);
  const other = await context.newPage();
  await other.goto(url);
  await play(other, [2, 2]);
  await page.reload();
  await moves(page, 2);
  await stop();
  await cell(page, 0, 1).click();
  await says(page, "alert", "not answering");
  await serve(t, `web --port ${new URL(url).port}`);
  await moves(page, 3);
  assert.equal(await page.textContent("#alert"), "");
  await other.reload();
  await moves(other, 1);
});

test("games are downloaded and opened, and a bad file loses nothing", async (t) => {
  const { page } = await visit(t, "--opponent human");
  const open = (text) =>
    page.setInputFiles("#file", { name: "game", mimeType: "text/plain", buffer: Buffer.from(text) });
  await play(page, [0, 2]);
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#download")]);
  const saved = await readFile(await download.path());
  await page.selectOption("#format", "psq");
  await page.click("#download");
  await says(page, "alert", "line length is 3");
  await open("tictactoe 1\nsize 3\nx 5 5\nend");
  await says(page, "alert", "Line 3: illegal move");
  await moves(page, 1);
  await open("(;GM[4]SZ[9];B[ba];W[cc])(;GM[4]SZ[7])");
  await cell(page, 0, 1, "x").waitFor();
  await page.selectOption("#which", { index: 1 });
  await says(page, "rules", "7×7");
  await open(saved);
  await cell(page, 0, 2, "x").waitFor();
});

test("a proven value on the estimate's main line is not dressed as a guess", async (t) => {
  const { page } = await visit(t, "--opponent human --size 15 --line 5 --nodes 20000");
  await play(page, [7, 6], [6, 6], [7, 7], [6, 7], [7, 8]);
  await page.click("#values");
  await says(page, "advice", "Estimate, not proven");
  await cell(page, 0, 0, "empty, loss in 4").waitFor();
  const guesses = await page.locator(".cell.guess").allTextContents();
  assert.ok(guesses.includes("1?") && guesses.every((text) => text.endsWith("?")), String(guesses));
});

for (const [colorScheme, width] of [
  ["light", 1200],
  ["dark", 360],
]) {
  test(`axe finds nothing and nothing overflows: ${colorScheme}, ${width} pixels`, async (t) => {
    const { page } = await visit(t, "--opponent human --time 0.2", {
      colorScheme,
      viewport: { width, height: 740 },
      reducedMotion: "reduce",
    });
    const check = async () => {
      await assertAccessible(page);
      assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= width);
      assert.equal(await page.evaluate(() => document.getAnimations().filter((a) => a.animationName).length), 0);
    };
    await page.click("#values");
    await play(page, ...WIN.slice(0, 3));
    await page.waitForSelector(".cell.loss");
    await check();
    await play(page, ...WIN.slice(3));
    await page.click("#review");
    await page.waitForSelector(".comment");
    await check();
    await page.click("#new");
    await check();
    for (const [id, value] of Object.entries({ rows: "19", cols: "19", line: "5" })) await page.fill(`#${id}`, value);
    await page.click("[type=submit]");
    await says(page, "advice", "Estimate, not proven");
    for (let step = 0; step < 3; step++) await page.click("#zoom-in");
    await play(page, [18, 18]);
    await check();
  });
}

test("the page follows the classic game to its end", async (t) => {
  const { page, child, ended } = await visit(t, "classic --gui --level best");
  child.stdin.write("1\n1\n");
  await cell(page, 2, 2, "o").waitFor();
  await cell(page, 3, 3).click();
  await assertAccessible(page);
  child.stdin.write("1\n2\n2\n1\n");
  await says(page, "status", "The computer wins.");
  await moves(page, 6);
  assert.deepEqual(await ended, [0, null]);
});
