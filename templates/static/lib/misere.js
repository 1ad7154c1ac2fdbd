/*
 * Whether a game's values decide its misère play. They do if no move splits a heap, and each heap
 * of value 0 that has a move has a move to value 1 (Ferguson, 1974).
 */
import { largest } from "./bigints.js";
import { _ } from "./messages.js";
import { Refusal } from "./refusal.js";
import { isSubtraction } from "./rules.js";
import { valuesReached } from "./values.js";
import { grouped } from "./words.js";

/** @typedef {import("./tasks.js").Task} Task */
/** @typedef {Pick<import("./game.js").Game, "rule" | "table" | "misere">} Game */

/**
 * How far the theorem covers a rule.
 * @typedef {object} MisereCover
 * @property {number | null} upTo The last heap covered, or null for every heap.
 * @property {"splits" | "no-move-to-one" | "untested" | null} reason Why it covers no more.
 * @property {number | null} heap The heap at which the condition fails.
 */

/** @type {MisereCover} */
const EVERY_HEAP = { upTo: null, reason: null, heap: null };
/** @type {MisereCover} */
const UNTESTED = { upTo: -1, reason: "untested", heap: null };

/**
 * Whether an address asks for misère play.
 * @param {{misere?: string}} query
 */
export function isMisere(query) {
  return /^(1|true|on|yes)$/i.test(query.misere ?? "");
}

/**
 * Hides the switch of a game that has no misère verdict for any position. A switch that is on
 * stays, as the way back to normal play, and so does one that has the keyboard's focus.
 * @param {HTMLInputElement} box
 * @param {Pick<Game, "rule" | "misere">} game
 */
export function offerMisere(box, game) {
  const cover = game.misere ?? coverOfRule(game.rule);
  const alwaysRefuses = cover.reason === "splits" && (cover.upTo ?? 0) < 1;
  const isInUse = box.checked || box === document.activeElement;
  box.closest("label")?.toggleAttribute("hidden", alwaysRefuses && !isInUse);
}

/**
 * Throws the reason unless the theorem covers all these heaps.
 * @param {Game} game
 * @param {bigint[]} heaps
 * @param {Task} task
 */
export async function requireMisere(game, heaps, task) {
  const largestHeap = largest(heaps);
  const covers = (/** @type {MisereCover} */ { upTo }) => upTo === null || largestHeap <= upTo;
  let cover = game.misere ?? UNTESTED;
  if (cover.reason === "untested" && !covers(cover)) {
    cover = await findCover(game, largestHeap, task);
    // So that the next key pressed does not start the test again.
    game.misere = cover;
  }
  if (!covers(cover)) throw new Refusal(whyNotCovered(cover));
}

/** @param {MisereCover} cover */
function whyNotCovered({ upTo, reason, heap }) {
  if (reason === "splits") {
    return _(
      "No verdict in misère play: this rule can split a heap, and the misère theorem covers only rules that never do.",
    );
  }
  if (reason === "no-move-to-one") {
    return _(
      "No verdict in misère play: heap %(heap)s has value 0 and has a move, but no move to value 1, which the misère theorem needs.",
      { heap: grouped(heap ?? 0) },
    );
  }
  return _(
    "No verdict in misère play: the condition of the misère theorem was tested only up to heap %(last)s.",
    { last: grouped(upTo ?? 0) },
  );
}

/**
 * What the rule alone settles, before any heap is tested.
 * @param {Game["rule"]} rule
 * @returns {MisereCover}
 */
function coverOfRule(rule) {
  if (isSubtraction(rule) || rule.formula?.coversMisere) return EVERY_HEAP;
  const splits = rule.mostParts > 1 && Number.isFinite(rule.mostParts);
  return splits ? { upTo: -1, reason: "splits", heap: null } : UNTESTED;
}

/**
 * Tests the condition on the table, from the first heap that has not been tested.
 * @param {Game} game
 * @param {bigint} largestHeap
 * @param {Task} task
 * @returns {Promise<MisereCover>}
 */
async function findCover({ rule, table, misere = UNTESTED }, largestHeap, task) {
  const settled = coverOfRule(rule);
  if (settled !== UNTESTED) return settled;
  // Past this heap, a heap and all its options repeat those of a period earlier.
  const repeatsAfter =
    table.period && rule.criterion
      ? table.period.preperiod + table.period.length + rule.criterion.reach
      : Infinity;
  const lastTestable = table.period ? repeatsAfter : Math.max(table.depth, rule.limit);
  const last = Math.min(Number(largestHeap), lastTestable);
  const values = await table.span(0n, last + 1);
  for (let heap = (misere.upTo ?? 0) + 1; heap <= last; heap++) {
    if (values[heap] !== 0 && rule.mostParts <= 1) continue;
    if (!rule.knowsOptions(BigInt(heap))) return { ...UNTESTED, upTo: heap - 1 };
    const options = [...rule.options(BigInt(heap))];
    if (options.some((option) => option.length > 1)) {
      return { upTo: heap - 1, reason: "splits", heap };
    }
    const needsMoveToOne = values[heap] === 0 && options.length > 0;
    if (needsMoveToOne && !(await valuesReached(table, options)).includes(1n)) {
      return { upTo: heap - 1, reason: "no-move-to-one", heap };
    }
    await task.pause();
  }
  return last === repeatsAfter ? EVERY_HEAP : { upTo: last, reason: "untested", heap: null };
}
