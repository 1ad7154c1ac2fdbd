/* A rule on pairs and its values so far, which all its panels share. */
import { element } from "../lib/dom.js";
import { _ } from "../lib/messages.js";
import { readHeaps } from "../lib/numerals.js";
import { PairMovesRule } from "../pairs/moves-rule.js";
import { pairReferee } from "../pairs/referee.js";
import { Search } from "../pairs/search.js";
import { ComputedSquare } from "../pairs/squares.js";
import { calculatorLinks, computingNotice, FELT_MILLISECONDS, PAGE_DATA } from "./bench.js";

export class PairBench {
  /**
   * @param {string} text The rule as it was typed, which the columns of its errors refer to.
   * @param {NonNullable<ReturnType<typeof import("../pairs/notation.js").parsePairRule>>} rule
   */
  constructor(text, rule) {
    this.text = text;
    this.rule = rule;
    this.name = rule.spelling;
    /** @type {import("../pairs/game.js").PairGame} */
    this.game = {
      title: rule.spelling,
      rule,
      table: rule instanceof PairMovesRule ? new Search(rule) : new ComputedSquare(rule),
      links: calculatorLinks(rule.spelling),
      palette: PAGE_DATA.palette,
      basis: _("Computed in your browser"),
    };
  }

  /**
   * @param {import("../lib/address.js").Query} query
   * @returns {Promise<import("../play/session.js").Referee<any, any>>}
   */
  async referee({ heaps = "" }) {
    return pairReferee(this.game, this.rule.readPairs(readHeaps(heaps)));
  }
}

/**
 * Awaits the work, with a progress bar in `output` if it is slow.
 * @template Result
 * @param {HTMLElement} output
 * @param {import("../lib/tasks.js").Task} task
 * @param {Promise<Result>} work
 */
export async function withProgress(output, task, work) {
  const notice = computingNotice(element("progress"));
  const timer = setTimeout(() => output.append(notice), FELT_MILLISECONDS);
  try {
    return await task.wait(work);
  } finally {
    clearTimeout(timer);
    notice.remove();
  }
}
