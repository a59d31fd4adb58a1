// What the tests of the page share.

import axe from "axe-core";
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { launch, program, start } from "./launch.js";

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

/** `before` gets the page before it loads, and the other options go to the browser. */
export async function visit(test, flags, { home = newHome(), before, ...options } = {}) {
  const words = flags.startsWith("classic") ? flags : `web --port 0 --first me --seed 1 ${flags}`.trim();
  const server = await serve(test, words, home);
  const context = await browser.newContext(options);
  const errors = [];
  context.on("weberror", (error) => errors.push(error.error()));
  context.on("console", (message) => message.text().includes("Content Security Policy") && errors.push(message.text()));
  test.after(() => context.close().then(() => assert.deepEqual(errors, [])));
  const newTab = async (prepare) => {
    const page = await context.newPage();
    await prepare?.(page, server.url);
    await page.goto(server.url);
    await page.waitForSelector(".cell");
    return page;
  };
  return { ...server, home, newTab, page: await newTab(before) };
}

/** The moves and the result of each kept game, sorted. */
export function kept(home) {
  const lines = execFileSync(program, ["games", "--json"], { env: { HOME: home, APPDATA: home }, encoding: "utf8" });
  const games = lines.split("\n").filter(Boolean).map(JSON.parse);
  return games.map(({ moves, result }) => `${moves} ${result}`).sort();
}

export const cell = (page, row, col, rest = "") => page.locator(`[aria-label^="Row ${row}, column ${col}, ${rest}"]`);
export const says = (page, id, text) => page.locator(`#${id}`, { hasText: text }).waitFor({ state: "attached" });
export const isSilent = (page, id) => page.locator(`#${id}:empty`).waitFor({ state: "attached" });
export const moves = (page, count) =>
  page.waitForFunction((n) => document.querySelectorAll("#moves li").length === n, count);
export const openFile = (page, text) =>
  page.setInputFiles("#file", { name: "game", mimeType: "text/plain", buffer: Buffer.from(text) });
export const button = (page, name) => page.getByRole("button", { name, exact: true }).first();
/** Long enough for the next tap not to be the second of two. */
export const rest = (page) => page.waitForTimeout(550);

export const WIN = "11 01 00 02 22".split(" ").map((pair) => [...pair]);

export async function play(page, ...cells) {
  for (const [row, col] of cells) {
    await page.waitForSelector("#board.open");
    await cell(page, row, col, "empty").click();
    await page.locator(`.taken[aria-label^="Row ${row}, column ${col},"]`).waitFor();
  }
}

export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run()");
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
    [],
  );
}
