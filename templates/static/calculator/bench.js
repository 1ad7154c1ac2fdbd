/* A bench is what the calculator's panels share: the rule that was typed, and its values so far. */
import { changedSearch } from "../lib/address.js";
import { largest } from "../lib/bigints.js";
import { element, pageData } from "../lib/dom.js";
import { _, pageName } from "../lib/messages.js";
import { isMisere } from "../lib/misere.js";
import { parseRule } from "../lib/notation.js";
import { foldWidth, readHeaps } from "../lib/numerals.js";
import { heapReferee } from "../play/heap-referee.js";
import { Calculation } from "./calculation.js";

/** @typedef {import("../lib/palette.js").Palette} Palette */

/**
 * @typedef {object} PageData
 * @property {Palette} palette
 * @property {Palette} scale The colours for a game with many values.
 * @property {Record<string, string>} catalogue The spelling of each game that has a name.
 * @property {Record<string, import("../octal/knowledge.js").Known>} octal
 */

/** @type {PageData} */
export const PAGE_DATA = pageData("calculator-data");

/* A progress bar appears after this long. Any sooner, it would flicker at each key pressed. */
export const FELT_MILLISECONDS = 100;

export class Bench {
  /** @param {string} text The rule as it was typed, which the columns of its errors refer to. */
  constructor(text) {
    this.text = text;
    this.rule = parseRule(text, PAGE_DATA.catalogue);
    const typed = foldWidth(text).trim().toLowerCase();
    /** For addresses: the game's name if that was typed, so that `nim` stays `nim` on reload. */
    this.name = Object.keys(PAGE_DATA.catalogue).includes(typed) ? typed : this.rule.spelling;
    this.calculation = new Calculation(this.rule);
  }

  /**
   * The game as far as it has been computed.
   * @returns {import("../lib/game.js").Game}
   */
  get game() {
    const { rule } = this;
    const links = calculatorLinks(this.name);
    const basis = rule.formula
      ? _("Computed in your browser, by a proved formula")
      : _("Computed in your browser");
    const { table } = this.calculation;
    const { palette } = PAGE_DATA;
    return { title: rule.spelling, rule, table, links, palette, judge: null, basis };
  }

  /**
   * What to call while computing. It puts a progress bar in `output`, if the work is slow.
   * @param {HTMLElement} output
   * @param {number | bigint} last
   */
  progress(output, last) {
    const bar = element("progress", { max: Math.min(Number(last), this.calculation.limit) });
    const notice = computingNotice(bar);
    const showFrom = performance.now() + FELT_MILLISECONDS;
    return () => {
      bar.value = this.calculation.known;
      if (!notice.isConnected && performance.now() > showFrom) output.append(notice);
    };
  }

  /**
   * The referee for the address's position, once its values are computed.
   * @param {import("../lib/address.js").Query} query
   * @param {import("../lib/tasks.js").Task} task
   * @param {HTMLElement} output
   * @returns {Promise<import("../play/session.js").Referee<any, any>>}
   */
  async referee(query, task, output) {
    const heaps = readHeaps(query.heaps ?? "");
    await this.calculation.cover(heaps, task, this.progress(output, largest(heaps)));
    return heapReferee(this.game, heaps, isMisere(query));
  }
}

/**
 * Links to other positions under this rule, on this page.
 * @param {string} rule Its name or spelling.
 * @returns {import("../lib/links.js").Links}
 */
export function calculatorLinks(rule) {
  /**
   * @param {import("../lib/links.js").Heaps} heaps
   * @param {boolean | undefined} misere
   * @param {string | null} play
   */
  function address(heaps, misere, play) {
    const changes = { rule, heaps: heaps.join(), misere: misere ? "1" : null };
    const embed = new URLSearchParams(location.search).get("embed");
    return pageName("calculator") + changedSearch("", { ...changes, play, embed });
  }

  return {
    position: (heaps, play) => address(heaps, play?.misere, null),
    play: (heaps, play) => `${address(heaps, play?.misere, "1")}#play`,
    heapPage: () => null,
    valuePage: () => null,
    explanation: pageName("explanation"),
  };
}

/** @param {HTMLProgressElement} bar */
export function computingNotice(bar) {
  return element("p", { class: "computing" }, element("label", {}, _("Computing"), " ", bar));
}
