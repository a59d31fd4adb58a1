// Other rules, swap2, clocks, lettered cells and lists of moves.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  PHONE,
  assertAccessible,
  button,
  cell,
  isSilent,
  moves,
  openFile,
  play,
  waitOutDoubleTap,
  says,
  visit,
} from "./support.js";

async function newGame(page, preset, { opponent = "human", first = "me", clock = "" } = {}) {
  await page.click("#new");
  await page.locator("#presets").getByRole("button", { name: preset, exact: true }).click();
  await page.selectOption("#opponent", opponent);
  await page.selectOption("#first", first);
  await page.fill("#clock", clock);
  await button(page, "Start").click();
  await waitOutDoubleTap(page);
}

const paste = (page, text) =>
  page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);

/** After these, h8 would give x two open threes. */
const DOUBLE_THREE = "g8 a1 i8 a3 h7 a5 h9 a7";

test("renju shows a forbidden cell and refuses it with the reason", async (t) => {
  const { page } = await visit(t, "");
  await newGame(page, "Renju");
  await says(page, "rules", "15×15, renju");
  await play(page, [7, 6], [14, 0], [7, 8], [12, 0], [8, 7], [10, 0], [6, 7], [8, 0]);
  assert.equal(await page.locator(".forbidden").count(), 1);
  await assertAccessible(page);
  await cell(page, 7, 7, "empty, forbidden to x").click();
  await says(page, "advice", "double three");
  await moves(page, 8);
  await page.click("#show-games");
  await says(page, "game-list", "renju");
});

test("five in a row has letters until numbers are chosen, and a reload keeps the choice", async (t) => {
  const { page } = await visit(t, "--size 15 --line 5 --opponent human");
  await play(page, [14, 1]);
  const names = async () => [
    await page.locator("#column-numbers span").first().textContent(),
    await page.locator("#row-numbers span").first().textContent(),
    await cell(page, 14, 1).getAttribute("aria-label"),
  ];
  await says(page, "moves", "b1");
  assert.deepEqual(await names(), ["a", "15", "Row 1, column b, x, last move"]);
  await page.selectOption("#notation", "numbers");
  await says(page, "moves", "14 1");
  assert.deepEqual(await names(), ["0", "0", "Row 14, column 1, x, last move"]);
  await page.reload();
  await says(page, "moves", "14 1");
});

test("a pasted list opens, can be read by another rule, and is copied back", async (t) => {
  const { page } = await visit(t, "");
  await paste(page, DOUBLE_THREE.toUpperCase());
  await moves(page, 8);
  await says(page, "rules", "15×15, 5 in a row");
  await page.selectOption("#file-rule", "renju");
  await cell(page, 7, 7, "empty, forbidden").waitFor();
  await page.click("#share");
  await page.waitForFunction(() => document.getElementById("move-list").value);
  assert.equal(await page.inputValue("#move-list"), DOUBLE_THREE.replaceAll(" ", ""));
  await page.click("#close-share");
  await paste(page, "h8 i9 h8");
  await says(page, "alert", "h8");
  await moves(page, 8);
});

test("pasting into the field of a position that is being set up opens no game", async (t) => {
  const { page } = await visit(t, "");
  await page.click("#set-up");
  await page.click("#draft-text");
  await paste(page, "h8 i9");
  await page.fill("#draft-text", "x.../..../..../....");
  await page.keyboard.press("Enter");
  await says(page, "rules", "4×4");
  await says(page, "status", "Setting up");
});

test("on a phone a list is pasted into a dialog, and opens on the board that is there", async (t) => {
  const { page } = await visit(t, "--size 20 --line 5", PHONE);
  await page.click("#paste");
  await assertAccessible(page);
  await page.fill("#paste-text", "1. t20 a1");
  await page.click("#paste-form [type=submit]");
  await moves(page, 2);
  await says(page, "rules", "20×20");
});

test("a file of Go's kind opens once a rule is chosen", async (t) => {
  const { page } = await visit(t, "");
  await openFile(page, "(;GM[1]SZ[15];B[hh];W[ii])");
  await says(page, "alert", "choose the rule under “Read as”");
  await page.selectOption("#file-rule", "standard");
  await moves(page, 2);
  await isSilent(page, "alert");
});

test("in swap2 the person adds two stones to the computer's three, and it takes a colour", async (t) => {
  const { page } = await visit(t, "");
  await newGame(page, "Gomoku with swap2", { opponent: "casual", first: "computer" });
  await says(page, "status", "to choose a colour");
  await moves(page, 3);
  await assertAccessible(page);
  await page.click("#add-two");
  await says(page, "status", "stone 4 of 5");
  await play(page, [0, 0], [0, 14]);
  await says(page, "announcer", /takes (black|white)/i);
  await says(page, "status", /Player \([xo]\) to move/);
  assert.ok(await page.isHidden("#take-black"));
});

test("taking black in swap2 changes the seats", async (t) => {
  const { page } = await visit(t, "");
  await newGame(page, "Gomoku with swap2");
  await play(page, [7, 7], [7, 8], [3, 3]);
  await page.click("#take-black");
  await says(page, "seat-x", "Player 2");
  await says(page, "status", "Player (o) to move");
});

const secondsOfO = async (page) => {
  const [minutes, seconds] = (await page.locator("#clock-o span").last().textContent()).split(":");
  return minutes * 60 + Number(seconds);
};

test("a clock counts down, and who runs out loses without a further press", async (t) => {
  const { page, kept } = await visit(t, "");
  await newGame(page, "3×3", { clock: "soon" });
  await says(page, "new-error", "soon");
  await page.click("#cancel");
  await openFile(page, "tictactoe 2\nsize 3\nclock 1+60\nleft 60 1.5\nx person Ada\no person Bo\nend");
  await page.click("#play-on");
  await page.waitForSelector("#clock-x.running");
  await assertAccessible(page);
  await waitOutDoubleTap(page);
  await play(page, [1, 1]);
  await says(page, "clock-x", /1:[345]\d/);
  await page.waitForSelector("#clock-o.running:has-text('0:00.')");
  await says(page, "status", "on time");
  assert.deepEqual(await kept(), ["1 x"]);
});

test("a reload gives no time back, and a page that was left loses none", async (t) => {
  const { page, kept } = await visit(t, "");
  // Nine seconds, so that the clock shows tenths.
  await newGame(page, "3×3", { clock: "0.15+0" });
  await play(page, [1, 1]);
  await says(page, "clock-o", /0:0(8\.[0-2]|[0-7])/);
  await page.reload();
  await page.waitForSelector("#clock-o.running");
  const leftAt = Date.now();
  const before = await secondsOfO(page);
  assert.ok(before < 8.3, String(before));

  await page.goto("about:blank");
  await page.waitForTimeout(900);
  await page.goBack();
  await page.waitForSelector("#clock-o.running");
  const used = before - (await secondsOfO(page));
  const elapsed = (Date.now() - leftAt) / 1000;
  assert.ok(used < elapsed - 0.45, `${used} s of ${elapsed} s`);
  assert.deepEqual(await kept(), ["1 null"]);
});

test("a reload in the middle of a save leaves the clock running", async (t) => {
  const { page } = await visit(t, "");
  await newGame(page, "3×3", { clock: "1+0" });
  await play(page, [1, 1]);
  await page.waitForSelector("#clock-o.running");
  // On the site the next save is written, but the page never hears of that. The server saves by itself.
  await page.evaluate(() =>
    Object.defineProperty(IDBTransaction.prototype, "oncomplete", {
      set(listener) {
        if (this.mode === "readonly") this.addEventListener("complete", listener);
      },
    }),
  );
  await says(page, "clock-o", /0:5[0-7]/);
  await page.reload();
  await page.waitForSelector("#clock-o.running");
  assert.ok((await secondsOfO(page)) < 59.5);
});

test("the clock stops in a tab once its game is resumed in another", async (t) => {
  const { page, newTab, kept } = await visit(t, "");
  await newGame(page, "3×3", { clock: "1+0" });
  await play(page, [0, 0]);
  const other = await newTab();
  await other.click("#show-games");
  await button(other, "Resume").click();
  await other.waitForSelector("#clock-o.running");
  await says(page, "notice", "its clock has stopped here");
  await waitOutDoubleTap(other);
  await play(other, [1, 0], [0, 1], [1, 1], [0, 2]);
  assert.deepEqual(await kept(), ["5 x"]);
});
