/* The play page: the form that starts a game, and the game. */
import { followAddress } from "./lib/address.js";
import { alertFor, byId } from "./lib/dom.js";
import { pageGame } from "./lib/game.js";
import { forTheBox } from "./lib/heaps-box.js";
import { _ } from "./lib/messages.js";
import { isMisere, offerMisere } from "./lib/misere.js";
import { readHeaps } from "./lib/numerals.js";
import { Refusal } from "./lib/refusal.js";
import { newestOnly } from "./lib/tasks.js";
import { positionText } from "./lib/words.js";
import { heapReferee } from "./play/heap-referee.js";
import { mountMatch } from "./play/match.js";

const game = pageGame();
const heapsBox = byId("heaps", HTMLInputElement);
const firstBox = byId("first", HTMLSelectElement);
const misereBox = byId("misere", HTMLInputElement);
const problem = byId("problem", HTMLElement);
const match = mountMatch((changes) => change(changes));

let isMisereShown = false;

/** @param {string} text */
function startingHeaps(text) {
  const heaps = readHeaps(text);
  if (!heaps.length) throw new Refusal(_("Type one or more heaps, such as 1 5 7."));
  return heaps;
}

const change = followAddress({
  fill(query) {
    heapsBox.value = forTheBox(query.heaps ?? heapsBox.defaultValue);
    firstBox.value = query.first === "opponent" ? "opponent" : "you";
    misereBox.checked = isMisere(query);
  },
  async draw(query, task) {
    offerMisere(misereBox, game);
    problem.replaceChildren();
    isMisereShown = isMisere(query);
    byId("normal-ending", HTMLElement).hidden = isMisereShown;
    byId("misere-ending", HTMLElement).hidden = !isMisereShown;
    const heaps = startingHeaps(query.heaps ?? heapsBox.defaultValue);
    await match.draw(heapReferee(game, heaps, isMisereShown), query, task);
    const words = { position: positionText(heaps), game: game.title };
    return isMisereShown
      ? _("Play %(position)s misère against a perfect opponent · %(game)s", words)
      : _("Play %(position)s against a perfect opponent · %(game)s", words);
  },
  onError(error) {
    match.clear();
    byId("setup-opener", HTMLDetailsElement).open = true;
    problem.replaceChildren(alertFor(error));
  },
});

const run = newestOnly((error) => {
  misereBox.checked = isMisereShown;
  problem.replaceChildren(alertFor(error));
});

/** The start is tried before the address changes, so that a typo does not end the game in hand. */
function newGame() {
  run(async (task) => {
    const heaps = startingHeaps(heapsBox.value);
    await task.wait(heapReferee(game, heaps, misereBox.checked).prepare(task));
    const first = firstBox.value === "opponent" ? "opponent" : null;
    const misere = misereBox.checked ? "1" : null;
    change({ heaps: heaps.join(), first, misere, moves: null }, { newEntry: true });
  });
}

byId("setup", HTMLFormElement).addEventListener("submit", (event) => {
  event.preventDefault();
  newGame();
});
firstBox.addEventListener("change", newGame);
misereBox.addEventListener("change", newGame);
