// Starts the real program and a real Chromium. TICTACTOE and CHROMIUM say where they are, if not in the usual places.

import axe from "axe-core";
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after } from "node:test";
import { chromium } from "playwright-core";

const program = process.env.TICTACTOE ?? "target/release/tictactoe";
const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
assert.ok(executablePath, "Chromium is not on the PATH: install it, or set CHROMIUM");
const browser = await chromium.launch({ executablePath, args: ["--disable-background-networking", "--disable-quic"] });
const home = mkdtempSync(join(tmpdir(), "tictactoe-"));
after(() => browser.close().then(() => rmSync(home, { recursive: true })));

export async function serve(test, words) {
  const child = spawn(program, [...words.split(" "), "--no-open"], { env: { HOME: home, APPDATA: home } });
  const ended = once(child, "exit");
  const stop = () => (child.kill(), ended);
  test.after(stop);
  const [first] = await once(child.stdout, "data");
  return { url: String(first).split("\n")[0], child, ended, stop };
}

export async function visit(test, flags, options = {}) {
  const server = await serve(
    test,
    flags.startsWith("classic") ? flags : `web --port 0 --first me --seed 1 ${flags}`.trim(),
  );
  const context = await browser.newContext(options);
  const errors = [];
  context.on("weberror", (error) => errors.push(error.error()));
  context.on("console", (message) => message.text().includes("Content Security Policy") && errors.push(message.text()));
  test.after(() => context.close().then(() => assert.deepEqual(errors, [])));
  const page = await context.newPage();
  await page.goto(server.url);
  await page.waitForSelector(".cell");
  return { ...server, context, page };
}

export const cell = (page, row, col, rest = "") => page.locator(`[aria-label^="Row ${row}, column ${col}, ${rest}"]`);
export const says = (page, id, text) => page.locator(`#${id}`, { hasText: text }).waitFor({ state: "attached" });
export const moves = (page, count) =>
  page.waitForFunction((n) => document.querySelectorAll("#moves li").length === n, count);

export async function play(page, ...cells) {
  for (const [row, col] of cells) {
    await says(page, "status", "to move");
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
