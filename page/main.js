// Wires the page together.

import { call } from "./api.js";
import { Board } from "./board.js";
import { byId, capitalised, find, make, onPress, pause } from "./dom.js";
import { NewGame } from "./new-game.js";
import { Panel } from "./panel.js";
import { Session, stored } from "./session.js";

/** @import { Game, Settings } from "./api.js" */

const GONE =
  "The server is not answering. Your game is safe in this tab, and goes on when you run tictactoe web again.";
const FOLLOW_PAUSE = 150;

/** @type {Settings} */
const settings = await call("settings");
const session = new Session(draw);
const panel = new Panel(settings.base, session);
const board = new Board(settings.base, (cell) => settings.follow || session.play(cell));

function draw() {
  const alert = session.offline ? GONE : capitalised(session.problem);
  if (byId("alert").textContent !== alert) byId("alert").textContent = alert;
  if (!session.game) return;
  panel.draw(session.game);
  board.draw(session.game, panel.looks(session.game), session.canPlay && !settings.follow);
  byId("resume").hidden = session.game.canUndo || !stored("localStorage", "unfinished");
}

function wireTheme() {
  /** @param {string | null} theme */
  const apply = (theme) => {
    if (theme) document.documentElement.dataset.theme = theme;
    byId("theme").ariaPressed = String(theme ? theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches);
  };
  apply(stored("localStorage", "theme"));
  onPress("theme", () => {
    const theme = byId("theme").ariaPressed === "true" ? "light" : "dark";
    stored("localStorage", "theme", theme);
    apply(theme);
  });
}

function wireSteps() {
  const shown = () => session.at ?? session.game?.moves.length ?? 0;
  onPress("to-start", () => session.look(0));
  onPress("back", () => session.look(shown() - 1));
  onPress("forward", () => session.look(shown() + 1));
  onPress("to-end", () => session.look(Infinity));
}

function wirePlay() {
  const dialog = new NewGame(settings, async (choices) => {
    await session.newGame(choices);
    const { problem } = session;
    session.problem = "";
    if (!problem) {
      dialog.close();
      board.focus();
    }
    draw();
    return problem;
  });
  onPress("new", () => session.game && dialog.open(session.game));
  onPress("again", () => session.game && session.newGame(dialog.like(session.game)).then(() => board.focus()));
  for (const action of /** @type {const} */ (["undo", "redo", "resign"])) onPress(action, () => session.act(action));
  onPress("hint", () => session.askHint());
  onPress("review", () => session.askReview());
  byId("values").addEventListener("change", () => session.setValues(find("values", HTMLInputElement).checked));
  // Letters work only on the board, so that they never get in the way of a screen reader's own.
  byId("board").addEventListener("keydown", ({ key, ctrlKey, metaKey, altKey }) => {
    const id = { u: "undo", r: "redo", h: "hint", v: "values", ",": "back", ".": "forward" }[key.toLowerCase()];
    if (id && !ctrlKey && !metaKey && !altKey) byId(id).click();
  });
}

function wireFiles() {
  const [input, which] = [find("file", HTMLInputElement), find("which", HTMLSelectElement)];
  let file = new Blob();
  onPress("open", () => input.click());
  input.addEventListener("change", async () => {
    file = input.files?.[0] ?? file;
    await session.open(file, 1);
    input.value = "";
    const games = session.problem ? 1 : (session.game?.games ?? 1);
    which.replaceChildren(
      ...Array.from({ length: Math.min(games, 1000) }, (_, index) => new Option(`Game ${index + 1} of ${games}`)),
    );
    which.hidden = games < 2;
  });
  which.addEventListener("change", () => session.open(file, which.selectedIndex + 1));
  onPress("resume", () => session.open(new Blob([stored("localStorage", "unfinished")]), 1));
  onPress("download", async () => {
    const format = find("format", HTMLSelectElement).value;
    const text = await session.export(format);
    if (!text) return;
    const href = URL.createObjectURL(new Blob([text]));
    make("a", { href, download: `game.${format}` }).click();
    URL.revokeObjectURL(href);
  });
}

async function follow() {
  document.body.classList.add("following");
  for (; ; await pause(FOLLOW_PAUSE)) {
    /** @type {Game | null | undefined} */
    const game = await call("follow").catch(() => undefined);
    if (game === undefined) break;
    if (!game || game.record === session.game?.record) continue;
    Object.assign(session, { game, at: null });
    draw();
    byId("advice").textContent = game.result ? "Game over" : "Type your moves in the terminal.";
    if (game.result) return;
  }
  session.problem = "The game in the terminal has stopped.";
  draw();
}

wireTheme();
wireSteps();
if (settings.follow) {
  follow();
} else {
  wirePlay();
  wireFiles();
  session.start();
}
