/* The play page of a game on pairs: the form that starts a game, and the game. */
import { followAddress } from "./lib/address.js";
import { alertFor, byId } from "./lib/dom.js";
import { forTheBox } from "./lib/heaps-box.js";
import { _ } from "./lib/messages.js";
import { readHeaps } from "./lib/numerals.js";
import { Refusal } from "./lib/refusal.js";
import { newestOnly } from "./lib/tasks.js";
import { pagePairGame } from "./pairs/game.js";
import { pairReferee } from "./pairs/referee.js";
import { refuseMisere } from "./pairs/solving.js";
import { pairsSubject } from "./pairs/verdict.js";
import { mountMatch } from "./play/match.js";

const game = pagePairGame();
const box = byId("heaps", HTMLInputElement);
const firstBox = byId("first", HTMLSelectElement);
const problem = byId("problem", HTMLElement);
const match = mountMatch((changes) => change(changes));

/** @param {unknown} error */
const showProblem = (error) => problem.replaceChildren(alertFor(error));

/** @param {string} text */
function refereeFor(text) {
  const pairs = game.rule.readPairs(readHeaps(text));
  if (!pairs.length) throw new Refusal(_("Type one or more pairs, such as 3 5."));
  return pairReferee(game, pairs);
}

const change = followAddress({
  fill(query) {
    box.value = forTheBox(query.heaps ?? box.defaultValue);
    firstBox.value = query.first === "opponent" ? "opponent" : "you";
  },
  async draw(query, task) {
    problem.replaceChildren();
    refuseMisere(query);
    const referee = refereeFor(query.heaps ?? box.defaultValue);
    await match.draw(referee, query, task);
    const words = { position: pairsSubject(referee.start), game: game.title };
    return _("Play %(position)s against a perfect opponent · %(game)s", words);
  },
  onError(error) {
    match.clear();
    byId("setup-opener", HTMLDetailsElement).open = true;
    showProblem(error);
  },
});

const run = newestOnly(showProblem);

/** The start is tried before the address changes, so that a typo does not end the game in hand. */
function newGame() {
  run(async (task) => {
    await task.wait(refereeFor(box.value).prepare(task));
    const heaps = readHeaps(box.value).join();
    const first = firstBox.value === "opponent" ? "opponent" : null;
    change({ heaps, first, misere: null, moves: null }, { newEntry: true });
  });
}

byId("setup", HTMLFormElement).addEventListener("submit", (event) => {
  event.preventDefault();
  newGame();
});
firstBox.addEventListener("change", newGame);
