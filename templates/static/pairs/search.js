/*
 * The calculator's values under a `moves(a, b)` rule, by the definition. Only the pairs that play
 * can reach are computed, so a large pair is answered too, provided that it leads to few others.
 */
import { _ } from "../lib/messages.js";
import { Refusal } from "../lib/refusal.js";
import { positionText } from "../lib/words.js";
import { BUDGET } from "../moves/budget.js";

/** @typedef {number | string} Key */
/** @typedef {{pair: number[], missing: number[]}} Waiting `missing` lists pairs, flattened. */

/* Charged for keeping a pair, which bounds the memory in use. */
const PAIR_STEPS = 600;
const SMALL_NUMBER = 2 ** 15;
const LONGEST_CYCLE_SHOWN = 6;

export class Search {
  last = Number.MAX_SAFE_INTEGER;
  /** @type {Map<Key, number>} */
  #values = new Map();

  /** @param {import("./moves-rule.js").PairMovesRule} rule */
  constructor(rule, budget = BUDGET) {
    this.program = rule.program;
    this.budget = budget;
  }

  /**
   * @param {number} first
   * @param {number} second
   */
  valueAt(first, second) {
    return /** @type {number} */ (this.#values.get(keyOf(first, second)));
  }

  /**
   * One call has one budget. Values found before a refusal are kept.
   * @param {Iterable<import("./rule.js").Pair>} pairs
   * @param {import("../lib/tasks.js").Task} task
   */
  async cover(pairs, task) {
    let spent = 0;
    for (const pair of pairs) {
      for (const step of this.#descend(pair.map(Number))) {
        spent += step.cost;
        if (spent > this.budget) throw overBudget(step.pair);
        if (task.due || task.superseded) await task.pause();
      }
    }
  }

  /**
   * A depth-first search without recursion. It yields each time that it has run the rule.
   * @param {number[]} start
   */
  *#descend(start) {
    /** @type {Waiting[]} The pairs on the way down. A move to one of them closes a cycle. */
    const route = [];
    /** @type {Map<Key, number>} */
    const placeOnRoute = new Map();
    const unvisited = [...start];
    for (;;) {
      const waiting = route[route.length - 1];
      const pair = (waiting?.missing ?? unvisited).splice(-2);
      if (pair.length === 0) {
        if (!waiting) return;
        route.pop();
        placeOnRoute.delete(keyOf(waiting.pair[0], waiting.pair[1]));
        this.#evaluate(waiting.pair);
        // This pair was charged to the budget on its first visit, so the second visit is free.
        yield { pair: waiting.pair, cost: 0 };
        continue;
      }
      const key = keyOf(pair[0], pair[1]);
      if (this.#values.has(key)) continue;
      if (placeOnRoute.has(key)) throw cycleError(route.slice(placeOnRoute.get(key)));
      const { missing, steps } = this.#evaluate(pair);
      if (missing.length) {
        placeOnRoute.set(key, route.length);
        route.push({ pair, missing });
      }
      yield { pair, cost: steps + PAIR_STEPS };
    }
  }

  /**
   * Records the pair's value, unless it has options whose values are still missing.
   * @param {number[]} pair
   */
  #evaluate(pair) {
    const reached = new Set();
    /** @type {number[]} */
    const missing = [];
    const steps = this.program.eachPairOption(pair, (pairs) => {
      let sum = 0;
      for (const [first, second] of pairs) {
        const value = this.#values.get(keyOf(first, second));
        if (value === undefined) missing.push(first, second);
        else sum ^= value;
      }
      reached.add(sum);
    });
    if (missing.length === 0) {
      let mex = 0;
      while (reached.has(mex)) mex++;
      this.#values.set(keyOf(pair[0], pair[1]), mex);
    }
    return { missing, steps };
  }
}

/**
 * A small integer is a much quicker key than a string.
 * @param {number} first
 * @param {number} second
 */
function keyOf(first, second) {
  const isSmall = first < SMALL_NUMBER && second < SMALL_NUMBER;
  return isSmall ? first * SMALL_NUMBER + second : `${first},${second}`;
}

/** @param {number[]} pair */
function overBudget(pair) {
  return new Refusal(
    _("The rule is past the calculator’s budget of steps. The last pair reached was %(pair)s.", {
      pair: positionText(pair),
    }),
  );
}

/** @param {Waiting[]} cycle Each pair has a move to the next, and the last to the first. */
function cycleError(cycle) {
  const shown = cycle.slice(0, LONGEST_CYCLE_SHOWN).map(({ pair }) => positionText(pair));
  if (cycle.length > LONGEST_CYCLE_SHOWN) shown.push("…");
  return new Refusal(
    _("The pair %(pair)s is on a cycle of moves, so play may never end: %(route)s.", {
      pair: shown[0],
      route: [...shown, shown[0]].join(" → "),
    }),
  );
}
