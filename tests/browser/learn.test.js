// Lessons, a friend by link, and languages. These run in Firefox and WebKit too.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  WIN,
  assertAccessible,
  choose,
  click,
  count,
  enter,
  field,
  moves,
  named,
  play,
  press,
  says,
  textOf,
  visit,
} from "./support.js";

test("a lesson refutes a wrong try, outlasts a reload, and is then marked as done", async (t) => {
  const { page, newTab, kept } = await visit(t, "");
  await enter(page, "learn");
  await click(page, '[data-value="opposite"]');
  await says(page, "advice", "X has opposite corners");
  await play(page, [0, 2]);
  await says(page, "advice", "That move loses: X answers with the bottom left corner.");
  await assertAccessible(page);
  await press(page, "try-again");
  await play(page, [1, 0]);
  await says(page, "advice", "A side makes X block.");
  await press(page, "next");
  await says(page, "lesson-title", "Step 2 of 2");
  await page.reload();
  await play(page, [2, 0]);
  await press(page, "next-lesson");
  await page.waitForSelector(`.picker${named("opponent")}`);
  await says(page, "opponent", "The strongest");
  const other = await newTab();
  await enter(other, "learn");
  await other.waitForSelector('[data-value="opposite"].is-done');
  assert.deepEqual([await count(other, ".is-done"), await kept()], [1, []]);
});

/** Presses Send move, and returns the link that the share sheet is given. */
async function sendMove(page) {
  await page.evaluate(() => {
    window.shared = null;
    navigator.share = async ({ url }) => void (window.shared = url);
  });
  await press(page, "send-move");
  await page.waitForFunction(() => window.shared);
  return page.evaluate(() => window.shared.slice(window.shared.indexOf("#")));
}

test("two phones play one game by link, and an old link takes no move back", async (t) => {
  const phones = [await visit(t, ""), await visit(t, "")];
  let { page } = phones[0];
  await choose(page, "opponent", "link");
  await says(page, "advice", "send it to your friend");
  const links = [];
  for (const [index, move] of WIN.entries()) {
    await says(page, "status", "Your turn");
    await play(page, move);
    await says(page, "status", index < 4 ? "Your friend’s turn" : "You win!");
    links.push(await sendMove(page));
    const next = phones[(index + 1) % 2];
    page = await next.newTab(null, next.url + links[index]);
    await moves(page, index + 1);
  }
  await says(page, "status", "Your friend wins!");
  const late = await phones[0].newTab(null, phones[0].url + links[1]);
  await says(late, "notice", "This link is from earlier in the game.");
  await moves(late, 5);
  for (const { kept } of phones) assert.deepEqual(await kept(), ["5 x"]);
});

const languagesLoaded = (page) =>
  page.evaluate(() =>
    [
      ...new Set(performance.getEntriesByType("resource").flatMap(({ name }) => name.match(/[\w-]+(?=\.json$)/) ?? [])),
    ].filter((name) => name !== "manifest"),
  );

test("the language is the browser's until another is chosen, and no other is downloaded", async (t) => {
  const prefer = () => Object.defineProperty(navigator, "languages", { value: ["de-DE", "zh-TW", "en"] });
  const { page } = await visit(t, "--opponent human", { before: (page) => page.addInitScript(prefer) });
  assert.deepEqual(await languagesLoaded(page), ["zh-Hant"]);
  await play(page, [1, 1]);
  await press(page, "more");
  await page.selectOption(field("language"), "ru");
  await page.waitForFunction(() => document.documentElement.lang === "ru");
  await moves(page, 1);
  assert.match(await textOf(page, "status"), /^[^a-z]*[а-я][^a-z]*$/);
  assert.deepEqual(await languagesLoaded(page), ["ru"]);
});
