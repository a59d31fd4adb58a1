// Starts Chromium and the program. TICTACTOE and CHROMIUM say where they are, if not in the usual places.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

export const program = process.env.TICTACTOE ?? "target/release/tictactoe";

export function launch() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  assert.ok(executablePath, "Chromium is not on the PATH: install it, or set CHROMIUM");
  return chromium.launch({ executablePath, args: ["--disable-background-networking", "--disable-quic"] });
}

export async function start(words, home) {
  const child = spawn(program, [...words.split(" "), "--no-open"], { env: { HOME: home, APPDATA: home } });
  const ended = once(child, "exit");
  const stop = () => (child.kill("SIGKILL"), ended);
  const [first] = await once(child.stdout, "data");
  return { url: String(first).split("\n")[0], child, ended, stop };
}
