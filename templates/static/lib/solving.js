/* Verdicts and winning moves. Tests hold them to `engine/solving.py` and to a game-tree search. */
import { requireMisere } from "./misere.js";
import { loses, neededValues } from "./outcome.js";
import { compareOptions } from "./rules.js";
import { nimSum, scanSplits, visitOptions } from "./values.js";

/** @typedef {import("./rules.js").Option} Option */
/** @typedef {Pick<import("./game.js").Game, "rule" | "table" | "misere">} Game */
/** @typedef {import("./tasks.js").Task} Task */
/** @typedef {{index: number, from: bigint, to: Option}} Move */

/**
 * @typedef {object} Solution
 * @property {bigint[]} values Those of normal play, also in misère play.
 * @property {bigint} nimSum
 * @property {boolean} wins For the player to move.
 * @property {boolean} misere
 * @property {Move[]} moves The winning moves.
 * @property {boolean} truncated Whether there may be more winning moves than these.
 */

export const MAX_LISTED_MOVES = 1000;
/** Finding one more than can be listed shows that the list is cut. */
const MOST_SOUGHT = MAX_LISTED_MOVES + 1;

/**
 * @param {Game} game
 * @param {bigint[]} heaps
 * @param {Task} task
 * @returns {Promise<Solution>}
 */
export async function solve(game, heaps, task, { misere = false } = {}) {
  const values = await task.wait(game.table.valuesAt(heaps));
  if (misere) await requireMisere(game, heaps, task);
  const wins = !loses(values, misere);
  const needed = neededValues(values, misere);
  /** @type {Move[]} */
  const moves = [];
  let isComplete = true;
  for (const [index, from] of heaps.entries()) {
    if (!wins || moves.length >= MOST_SOUGHT) break;
    const knowsOptions = game.rule.knowsOptions(from);
    isComplete &&= knowsOptions;
    // A heap with too many options to list is skipped, unless a formula can find its moves.
    if (!knowsOptions && !game.table.formula) continue;
    const found = await task.wait(optionsWithValue(game, from, needed[index], task));
    moves.push(...found.map((to) => ({ index, from, to })));
  }
  return {
    values,
    nimSum: nimSum(values),
    wins,
    misere,
    moves: moves.slice(0, MAX_LISTED_MOVES),
    truncated: !isComplete || moves.length > MAX_LISTED_MOVES,
  };
}

/**
 * The position that a move leads to. An emptied heap stays, as 0.
 * @param {bigint[]} heaps
 * @param {Move} move
 */
export function positionAfter(heaps, { index, to }) {
  return [...heaps.slice(0, index), ...(to.length ? to : [0n]), ...heaps.slice(index + 1)];
}

/**
 * The first options that reach the value, in order.
 * @param {Game} game
 * @param {bigint} heap
 * @param {bigint} value
 * @param {Task} task
 */
async function optionsWithValue({ rule, table }, heap, value, task) {
  const byFormula = table.formula?.optionsWithValue(heap, value, MOST_SOUGHT);
  if (byFormula) return byFormula;
  /** @type {Option[]} */
  let found = [];
  const keepFirst = () => found.sort(compareOptions).slice(0, MOST_SOUGHT);
  const add = (/** @type {Option} */ option) => {
    if (found.push(option) > 2 * MOST_SOUGHT) found = keepFirst();
  };
  await visitOptions(table, rule.optionsOutsideRuns(heap), task, (option, reached) => {
    if (reached === value) add(option);
  });
  for (const run of rule.splitRuns(heap)) {
    const parts = await task.wait(smallerParts(table, run, Number(value)));
    for (const part of parts) add([part, run.total - part]);
  }
  return keepFirst();
}

/**
 * The smaller parts of the first splits in a run that reach the value.
 * @param {Game["table"]} table
 * @param {import("./rules.js").SplitRun} run
 * @param {number} value
 */
async function smallerParts(table, run, value) {
  const { reached, repeats } = await scanSplits(table, run);
  /** @type {bigint[]} */
  const parts = [];
  for (let index = 0; index < reached.length && parts.length < MOST_SOUGHT; index++) {
    if (reached[index] === value) parts.push(BigInt(index + 1));
  }
  const period = BigInt(table.period?.length ?? 0);
  let cycle = parts.filter((part) => repeats(Number(part)) > 0n);
  while (cycle.length > 0 && parts.length < MOST_SOUGHT) {
    cycle = cycle.map((part) => part + period).filter((part) => part <= run.lastPart);
    parts.push(...cycle);
  }
  return parts;
}
