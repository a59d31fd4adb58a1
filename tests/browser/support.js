// What the tests of the page share. TEST_HOST=site runs them on the static site instead of `tictactoe web`.

import axe from "axe-core";
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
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
  return { record: ["tictactoe 1", ...header, "end"].join("\n") };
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
  const errors = [];
  context.on("weberror", (error) => errors.push(error.error()));
  context.on("console", (message) => /Content.Security.Policy/.test(message.text()) && errors.push(message.text()));
  test.after(() => context.close().then(() => assert.deepEqual(errors, [])));
  const newTab = async (prepare, address = server.url) => {
    const page = await context.newPage();
    await prepare?.(page, server.url);
    if (isSite) await page.addInitScript(prepareSite, flags ? startingWith(flags) : null);
    await page.goto(address);
    await page.waitForSelector(".cell");
    return page;
  };
  /** The moves and the result of each kept game, sorted. */
  const kept = async () => {
    const games = isSite ? await keptInBrowser(context.pages().at(-1)) : keptOnDisk(home);
    return games.map(({ moves, result }) => `${moves} ${result}`).sort();
  };
  return { ...server, home, newTab, kept, page: await newTab(before) };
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

/** The bytes of what a press of the button offers for download. */
export async function download(page, id = "download") {
  const [file] = await Promise.all([page.waitForEvent("download"), page.click(`#${id}`)]);
  return readFileSync(await file.path());
}

/** Finds a cell by its place from the top left, whatever the notation. `rest` is the end of its label. */
export const cell = (page, row, col, rest = "") =>
  page.locator(`[aria-rowindex="${Number(row) + 1}"] [aria-colindex="${Number(col) + 1}"][aria-label*=", ${rest}"]`);
export const says = (page, id, text) => page.locator(`#${id}`, { hasText: text }).waitFor({ state: "attached" });
export const isSilent = (page, id) => page.locator(`#${id}:empty`).waitFor({ state: "attached" });
export const moves = (page, count) =>
  page.waitForFunction((n) => document.querySelectorAll("#moves li").length === n, count);
export const openFile = (page, text) =>
  page.setInputFiles("#file", { name: "game", mimeType: "text/plain", buffer: Buffer.from(text) });
export const button = (page, name) => page.getByRole("button", { name, exact: true }).first();
/** Waits long enough that the next tap does not count as the second half of a double tap. */
export const waitOutDoubleTap = (page) => page.waitForTimeout(550);

export const RECORD = "tictactoe 1\nsize 3x3\nline 3\nx person Ada\no computer hard\nfirst x\n\nx 0 0\no 1 1\nend\n";
export const WIN = "11 01 00 02 22".split(" ").map((pair) => [...pair]);

export async function play(page, ...cells) {
  for (const [row, col] of cells) {
    await page.waitForSelector("#board.open");
    await cell(page, row, col, "empty").click();
    await cell(page, row, col).and(page.locator(".taken")).waitFor();
  }
}

/** The first press gives a nudge, and the second the move. */
export async function showHint(page, id = "hint") {
  await page.click(`#${id}`);
  await says(page, "advice", "Nudge: ");
  await waitOutDoubleTap(page);
  await page.click(`#${id}`);
  await says(page, "advice", "Hint: ");
}

export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run()");
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
    [],
  );
}
