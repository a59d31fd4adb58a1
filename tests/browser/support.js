// What the tests of the page share. TEST_HOST=site runs them on the static site instead of `tictactoe web`.

import axe from "axe-core";
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { launch, program, start, startSite } from "./launch.js";

const browser = await launch();
const homes = mkdtempSync(join(tmpdir(), "tictactoe-"));
after(() => browser.close().then(() => rmSync(homes, { recursive: true })));

export const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };
export const newHome = () => mkdtempSync(join(homes, "home-"));

export async function serve(test, words, home) {
  const server = await start(words, home);
  test.after(server.stop);
  return server;
}

/** The site has no command line, so the game that these flags would start is put where a tab stores its own. */
function startingWith(flags) {
  const flag = (name, usual) => flags.match(new RegExp(`--${name} (\\S+)`))?.[1] ?? usual;
  const opponent = flag("opponent") === "human" ? "person Player 2" : `computer ${flag("level", "casual")}`;
  const size = flag("size", "3");
  const header = [`size ${size}`, `line ${flag("line", size)}`, `x person ${flag("name", "Player")}`, `o ${opponent}`];
  const board = { rows: Number(size), cols: Number(size), line: Number(flag("line", size)) };
  const choices = {
    ...board,
    name: flag("name", "Player"),
    opponent: flag("opponent", flag("level", "casual")),
    first: "me",
  };
  return { record: ["tictactoe 1", ...header, "end"].join("\n"), bookmark: { choices } };
}

/** Runs in the page, in place of `--seed`. */
function prepareSite(state) {
  let count = 0;
  crypto.getRandomValues = (numbers) => numbers.fill(++count);
  if (state && location.protocol === "http:") sessionStorage["tictactoe.state"] ??= JSON.stringify(state);
}

/** `before` gets the page before it loads, `site` replaces the usual one, and the other options go to the browser. */
export async function visit(test, flags, { home = newHome(), before, site, ...options } = {}) {
  const isSite = process.env.TEST_HOST === "site";
  const words = flags.startsWith("classic") ? flags : `web --port 0 --first me --seed 1 ${flags}`.trim();
  const server = isSite ? (site ?? (await startSite())) : await start(words, home);
  test.after(server.stop);
  const context = await browser.newContext(options);
  const url = (await context.addressOf?.(server.url)) ?? server.url;
  const errors = [];
  // Firefox reports a request that fails offline as an error of the page, also when the page has handled it.
  context.on(
    "weberror",
    (error) => /respondWith/.test(String(error.error()) + error.error().name) || errors.push(error.error()),
  );
  context.on("console", (message) => /Content.Security.Policy/.test(message.text()) && errors.push(message.text()));
  test.after(() => context.close().then(() => assert.deepEqual(errors, [])));
  const newTab = async (prepare, address = url) => {
    const page = await context.newPage();
    await prepare?.(page, url);
    if (isSite) await page.addInitScript(prepareSite, flags ? startingWith(flags) : null);
    await page.goto(address);
    await ready(page);
    return page;
  };
  /** The moves and the result of each kept game, sorted. */
  const kept = async () => {
    const games = isSite ? await keptInBrowser(context.pages().at(-1)) : keptOnDisk(home);
    return games.map(({ moves, result }) => `${moves} ${result}`).sort();
  };
  return { ...server, url, home, newTab, kept, page: await newTab(before) };
}

function keptOnDisk(home) {
  const lines = execFileSync(program, ["games", "--json"], { env: { HOME: home, APPDATA: home }, encoding: "utf8" });
  return lines.split("\n").filter(Boolean).map(JSON.parse);
}

/** Read from the database itself, and understood by the program. */
async function keptInBrowser(page) {
  const rows = await page.evaluate(async () => {
    const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
    if (!(await indexedDB.databases()).length) return [];
    return result((await result(indexedDB.open("tictactoe"))).transaction("games").objectStore("games").getAll());
  });
  return rows.map(({ text }) => {
    const file = join(newHome(), "game.ttt");
    writeFileSync(file, text);
    const { moves, result } = JSON.parse(execFileSync(program, ["review", file, "--json", "--nodes", "0"]));
    return { moves: moves.length, result };
  });
}

/** The selector of a control or a text, by its `data-name`. */
export const named = (name) => `[data-name="${name}"]`;
/** The selector of a cell by its place from the top left, whatever the notation. `rest` may add classes. */
export const at = (row, col, rest = "") =>
  `[aria-rowindex="${Number(row) + 1}"] [aria-colindex="${Number(col) + 1}"]${rest}`;
export const cell = (page, ...place) => page.locator(at(...place));
export const count = (page, css) => page.evaluate((css) => document.querySelectorAll(css).length, css);
export const ready = (page) => page.waitForFunction(() => document.querySelector(".cell"));
export const hasCount = (page, css, number) =>
  page.waitForFunction(([css, number]) => document.querySelectorAll(css).length === number, [css, number]);
export const moves = (page, number) => hasCount(page, ".moves li", number);
export const textOf = (page, name) => page.evaluate((css) => document.querySelector(css).textContent, named(name));
export const isSilent = (page, name) => says(page, name, /^$/);

/** Waits until a part of the page has this text, or matches this pattern. */
export async function says(page, name, wanted) {
  const test = ([css, wanted, isPattern]) =>
    [...document.querySelectorAll(css)].some(({ textContent }) =>
      isPattern ? new RegExp(wanted).test(textContent) : textContent.includes(wanted),
    );
  await page
    .waitForFunction(test, [named(name), wanted.source ?? wanted, wanted instanceof RegExp])
    .catch(async (error) => {
      assert.fail(`${name} says "${await textOf(page, name)}", and not "${wanted}": ${error.message}`);
    });
}

/** Clicks, and never as the second half of a double tap. A key press makes the page forget the last tap. */
export async function click(page, css) {
  await page.evaluate(() => void dispatchEvent(new KeyboardEvent("keydown")));
  await page.click(css);
}

/** Presses the button of this name that can be used now. */
export async function press(page, name) {
  // Until the first view is drawn, as after a reload, no button is hidden yet.
  await ready(page);

  const css = `:is(button, input)${named(name)}:not([hidden], [hidden] *, [aria-disabled=true], dialog:not([open]) *, .places *)`;
  // A dialog closes only when its request is answered, so the selector looks for one anew at each attempt.
  await click(page, `dialog[open] ${css}, body:not(:has(dialog[open])) ${css}`);
}

export const enter = (page, place) => click(page, `.places ${named(place)}`);
export const pick = (page, value) => click(page, `dialog[open] [data-value="${value}"]`);
export const field = (name) => `dialog[open] :is(input, select, textarea)${named(name)}`;

/** Presses a button or a switch under More, and leaves that dialog. */
export async function menu(page, name) {
  await press(page, "more");
  await press(page, name);
  await page.evaluate(() => document.querySelector('[data-dialog="more"]').close());
}

export async function setting(page, name, value) {
  await press(page, "more");
  await page.selectOption(field(name), value);
  await page.evaluate(() => document.querySelector('[data-dialog="more"]')?.close());
}

/** Chooses a `game` or an `opponent` above the board. */
export async function choose(page, picker, value) {
  await press(page, picker);
  await pick(page, value);
}

/** Fills in the form for a custom game, and starts it. */
export async function startGame(page, values = {}) {
  await menu(page, "custom-game");
  for (const [name, value] of Object.entries(values)) {
    const isChoice = await count(page, `dialog[open] select${named(name)}`);
    await (isChoice ? page.selectOption(field(name), value) : page.fill(field(name), String(value)));
  }
  await press(page, "start");
}

/** The bytes of what `action` offers for download. Playwright is not told of Firefox's downloads. */
export async function downloadedBy(page, action) {
  await page.evaluate(() => {
    window.offered = null;
    URL.createObjectURL = (file) => ((window.offered = file), "#");
    HTMLAnchorElement.prototype.click = () => {};
  });
  await action();
  await page.waitForFunction(() => window.offered);
  return Buffer.from(await page.evaluate(async () => [...new Uint8Array(await window.offered.arrayBuffer())]));
}

/** The game on the board, as a file of this format. */
export async function download(page, format = "ttt") {
  await menu(page, "share");
  const bytes = await downloadedBy(page, () => pick(page, format));
  await press(page, "close");
  return String(bytes);
}

export const openFile = (page, text) =>
  page.setInputFiles(named("file"), { name: "game", mimeType: "text/plain", buffer: Buffer.from(text) });
/** Waits long enough that the next tap or Enter does not count as the second of two. */
export const waitOutDoubleTap = (page) => page.waitForTimeout(550);

export const RECORD = "tictactoe 1\nsize 3x3\nline 3\nx person Ada\no computer hard\nfirst x\n\nx 0 0\no 1 1\nend\n";
export const WIN = "11 01 00 02 22".split(" ").map((pair) => [...pair]);

export async function play(page, ...cells) {
  for (const [row, col] of cells) {
    await page.waitForSelector(".board.open");
    await click(page, at(row, col, ".empty"));
    await page.waitForSelector(at(row, col, ".taken"));
  }
}

/** The first press gives a nudge, and the second the move. */
export async function showHint(page) {
  await press(page, "hint");
  await page.waitForFunction(
    () => document.querySelector(".cell.suggested") || /Show move/.test(document.querySelector(".dock").innerText),
  );
  if (!(await count(page, ".cell.suggested"))) await press(page, "hint");
  await page.waitForSelector(".cell.suggested");
}

/** Checks the page with axe, and that it does not scroll sideways. */
export async function assertAccessible(page) {
  await page.evaluate(`void function () { ${axe.source} }.call(window)`);
  // To preload, axe would copy the style sheets into the page, which the page's policy forbids.
  const describe = ({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`;
  assert.deepEqual(
    await page.evaluate(`axe.run({ preload: false }).then(({ violations }) => violations.map(${describe}))`),
    [],
  );
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
}

export const hasSide = (page, rows) => page.waitForSelector(`.board[aria-rowcount="${rows}"]`);
