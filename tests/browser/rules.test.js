// Other rules, swap2, clocks, lettered cells and lists of moves.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  PHONE,
  assertAccessible,
  cell,
  enter,
  field,
  hasSide,
  isSilent,
  menu,
  moves,
  named,
  openFile,
  play,
  press,
  says,
  setting,
  startGame,
  visit,
  waitOutDoubleTap,
} from "./support.js";

const VARIANTS = {
  Renju: { rows: 15, columns: 15, "line-length": 5, rule: "renju" },
  "Gomoku with swap2": { rows: 15, columns: 15, "line-length": 5, rule: "standard", opening: "swap2" },
  "3×3": {},
};

const newGame = (page, variant, values) =>
  startGame(page, { ...VARIANTS[variant], opponent: "human", first: "me", ...values });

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
  await says(page, "game", "Renju");
  await play(page, [7, 6], [14, 0], [7, 8], [12, 0], [8, 7], [10, 0], [6, 7], [8, 0]);
  assert.equal(await page.locator(".forbidden").count(), 1);
  await assertAccessible(page);
  await cell(page, 7, 7, ".forbidden").click();
  await says(page, "advice", "double three");
  await moves(page, 8);
  await menu(page, "my-games");
  await says(page, "game-list", "Renju");
});

test("five in a row has letters until numbers are chosen, and a reload keeps the choice", async (t) => {
  const { page } = await visit(t, "--size 15 --line 5 --opponent human");
  await play(page, [14, 1]);
  const names = async () => [
    await page.locator(".across span").first().textContent(),
    await page.locator(".down span").first().textContent(),
    await cell(page, 14, 1).getAttribute("aria-label"),
  ];
  await page.locator(".moves", { hasText: "b1" }).waitFor();
  assert.deepEqual(await names(), ["a", "15", "Row 1, column b, Black, last move"]);
  await setting(page, "notation", "numbers");
  await page.locator(".moves", { hasText: "14 1" }).waitFor();
  assert.deepEqual(await names(), ["0", "0", "Row 14, column 1, Black, last move"]);
  await page.reload();
  await page.locator(".moves", { hasText: "14 1" }).waitFor();
});

test("a pasted list opens, can be read by another rule, and is copied back", async (t) => {
  const { page } = await visit(t, "");
  await paste(page, DOUBLE_THREE.toUpperCase());
  await moves(page, 8);
  await hasSide(page, 15);
  await page.selectOption(named("read-as"), "renju");
  await cell(page, 7, 7, ".forbidden").waitFor();
  await menu(page, "share");
  await page.waitForFunction((css) => document.querySelector(css).value, field("move-list"));
  assert.equal(await page.inputValue(field("move-list")), DOUBLE_THREE.replaceAll(" ", ""));
  await press(page, "close");
  await paste(page, "h8 i9 h8");
  await says(page, "alert", "h8");
  await moves(page, 8);
});

test("pasting into the field of a position that is being set up opens no game", async (t) => {
  const { page } = await visit(t, "");
  await enter(page, "analyse");
  await press(page, "set-up");
  await page.click(named("position-text"));
  await paste(page, "h8 i9");
  await page.fill(named("position-text"), "x.../..../..../....");
  await page.keyboard.press("Enter");
  await hasSide(page, 4);
  await says(page, "status", "Setting up");
});

test("on a phone a list is pasted into a dialog, and opens on the board that is there", async (t) => {
  const { page } = await visit(t, "--size 20 --line 5", PHONE);
  await menu(page, "paste");
  await assertAccessible(page);
  await page.fill(field("paste-text"), "1. t20 a1");
  await press(page, "open-pasted");
  await moves(page, 2);
  await hasSide(page, 20);
});

test("a file of Go's kind opens once a rule is chosen", async (t) => {
  const { page } = await visit(t, "");
  await openFile(page, "(;GM[1]SZ[15];B[hh];W[ii])");
  await says(page, "alert", /^[^-]*Choose the rule under “Read as”/);
  await page.selectOption(named("read-as"), "standard");
  await moves(page, 2);
  await isSilent(page, "alert");
});

test("in swap2 the person adds two stones to the computer's three, and it takes a colour", async (t) => {
  const { page } = await visit(t, "");
  await newGame(page, "Gomoku with swap2", { opponent: "casual", first: "computer" });
  await says(page, "status", "Choose a colour");
  await moves(page, 3);
  await assertAccessible(page);
  await press(page, "add-two");
  await says(page, "status", "stone 4 of 5");
  await play(page, [0, 0], [0, 14]);
  await says(page, "announcer", /took (Black|White)/);
  await says(page, "status", "Your turn");
  assert.ok(await page.isHidden(named("take-black")));
});

test("taking black in swap2 changes the seats", async (t) => {
  const { page } = await visit(t, "");
  await newGame(page, "Gomoku with swap2");
  await play(page, [7, 7], [7, 8], [3, 3]);
  await press(page, "take-black");
  await says(page, "seat-x", "Player 2");
  await says(page, "status", "Player 1’s turn");
});

const secondsOfO = async (page) => {
  const [minutes, seconds] = (
    await page
      .locator(`${named("clock-o")} span`)
      .last()
      .textContent()
  ).split(":");
  return minutes * 60 + Number(seconds);
};

test("a clock counts down, and who runs out loses without a further press", async (t) => {
  const { page, kept } = await visit(t, "");
  await newGame(page, "3×3", { clock: "soon" });
  await page.locator("dialog[open] .error", { hasText: "soon" }).waitFor();
  await press(page, "close");
  await openFile(page, "tictactoe 2\nsize 3\nclock 1+60\nleft 60 1.5\nx person Ada\no person Bo\nend");
  await press(page, "play-on");
  await page.waitForSelector("[data-name=clock-x].running");
  await assertAccessible(page);
  await waitOutDoubleTap(page);
  await play(page, [1, 1]);
  await says(page, "clock-x", /1:[345]\d/);
  await page.waitForSelector("[data-name=clock-o].running:has-text('0:00.')");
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
  await page.waitForSelector("[data-name=clock-o].running");
  const leftAt = Date.now();
  const before = await secondsOfO(page);
  assert.ok(before < 8.3, String(before));

  await page.goto("about:blank");
  await page.waitForTimeout(900);
  await page.goBack();
  await page.waitForSelector("[data-name=clock-o].running");
  const used = before - (await secondsOfO(page));
  const elapsed = (Date.now() - leftAt) / 1000;
  assert.ok(used < elapsed - 0.45, `${used} s of ${elapsed} s`);
  assert.deepEqual(await kept(), ["1 null"]);
});

test("a reload in the middle of a save leaves the clock running, and gives no time back", async (t) => {
  const { page } = await visit(t, "");
  await newGame(page, "3×3", { clock: "1+0" });
  await play(page, [1, 1]);
  await page.waitForSelector("[data-name=clock-o].running");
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
  await page.waitForSelector("[data-name=clock-o].running");
  assert.ok((await secondsOfO(page)) < 58);
});

test("the clock stops in a tab once its game is resumed in another", async (t) => {
  const { page, newTab, kept } = await visit(t, "");
  await newGame(page, "3×3", { clock: "1+0" });
  await play(page, [0, 0]);
  const other = await newTab();
  await menu(other, "my-games");
  await press(other, "resume");
  await other.waitForSelector("[data-name=clock-o].running");
  await says(page, "notice", "its clock has stopped here");
  await waitOutDoubleTap(other);
  await play(other, [1, 0], [0, 1], [1, 1], [0, 2]);
  assert.deepEqual(await kept(), ["5 x"]);
});
