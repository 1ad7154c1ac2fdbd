/* The bench for the typed rule: a `Bench` for one heap, or a `PairBench` for pairs. */
import { parsePairRule } from "../pairs/notation.js";
import { Bench } from "./bench.js";
import { PairBench } from "./pair-bench.js";

/** @type {Bench | PairBench | null} */
let latest = null;

/**
 * The same bench while the text stays the same, so that its values are not computed again.
 * @param {string} text
 */
export function benchFor(text) {
  if (latest?.text === text) return latest;
  const pairRule = parsePairRule(text);
  latest = pairRule ? new PairBench(text, pairRule) : new Bench(text);
  return latest;
}
