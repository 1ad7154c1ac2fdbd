/* The calculator's panels for a rule on pairs: a small pair's options, and the answer. */
import { otherReading } from "../lib/answer.js";
import { byId, element } from "../lib/dom.js";
import { _, listed, oneOf } from "../lib/messages.js";
import { readHeaps } from "../lib/numerals.js";
import { pairAnswer } from "../pairs/answer.js";
import { refuseMisere } from "../pairs/solving.js";
import { pairsUpTo } from "../pairs/squares.js";
import { optionText, pairsText } from "../pairs/words.js";
import { withProgress } from "./pair-bench.js";

/** @typedef {import("./panels.js").Panel<import("./pair-bench.js").PairBench>} PairPanel */
/** @typedef {import("../pairs/rule.js").Pair} Pair */

/*
 * The pairs up to this number are tried first. That is quick, and nearly always finds the fault in
 * a rule whose moves go round in a cycle or make a number grow.
 */
const LAST_TRIED_FIRST = 8;
const SAID_BACK = [5n, 4n];
const MOST_OPTIONS = 12;

/** @returns {PairPanel} */
export function pairReadingPanel() {
  const output = byId("reading", HTMLElement);
  return {
    output,
    reads: [],
    isEssential: true,
    async draw({ game: { rule, table } }, _query, task) {
      const corner = pairsUpTo(LAST_TRIED_FIRST);
      await withProgress(output, task, table.cover(corner, task));
      const pair = [SAID_BACK, ...corner].find((tried) => rule.slowestOption(tried));
      const sentence = pair
        ? sentenceFor(rule, pair)
        : _("No pair up to %(last)s has a move.", { last: LAST_TRIED_FIRST });
      output.replaceChildren(element("p", {}, sentence));
    },
  };
}

/**
 * @param {import("../pairs/rule.js").PairRule} rule
 * @param {Pair} pair
 */
function sentenceFor(rule, pair) {
  const options = rule.options(pair);
  const texts = options.slice(0, MOST_OPTIONS).map((option) => {
    const shown = optionText(option.slice(0, MOST_OPTIONS));
    return option.length > MOST_OPTIONS ? `${shown} + …` : shown;
  });
  const from = pairsText([pair]);
  return options.length > MOST_OPTIONS
    ? _("From %(from)s, a move leaves %(options)s and so on.", { from, options: listed(texts) })
    : _("From %(from)s, a move leaves %(options)s.", { from, options: oneOf(texts) });
}

/** @returns {PairPanel} */
export function pairAnswerPanel() {
  const output = byId("answer", HTMLElement);
  return {
    output,
    reads: ["heaps", "misere"],
    async draw({ game }, query, task) {
      refuseMisere(query);
      const other = otherReading(query.heaps ?? "", game.links);
      output.append(...other);
      const numbers = readHeaps(query.heaps ?? "");
      if (!numbers.length) return;
      const answering = pairAnswer(game, numbers, task);
      const { title, verdict, details } = await withProgress(output, task, answering);
      output.replaceChildren(verdict, ...other, ...details);
      return title;
    },
  };
}
