/*
 * Choosing among the readings that the structure allows. A reading scores for the structure that
 * it accounts for, and for how easily a person could have written that table for this game.
 */
import { compare } from "./comparing.js";
import { diagnose } from "./mistakes/diagnosing.js";
import { claimsOf, entryCells, entryCount } from "./reading/reading.js";

/** @typedef {import("./reading/reading.js").Reading} Reading */
/** @typedef {import("../lib/tasks.js").Task} Task */
/** @typedef {Pick<import("../lib/game.js").Game, "rule" | "table" | "judge">} Game */

/**
 * How a reading fares on the opening of the table.
 * @typedef {object} Trial
 * @property {Reading} reading
 * @property {import("./comparing.js").Comparison} comparison
 * @property {import("./mistakes/diagnosing.js").Mistake[]} mistakes
 * @property {number} score
 */

const ENTRIES_TRIED = 2000;
const LAST_HEAP_TRIED = 20_000;
// Each entry that agrees with the right table scores one point. These costs are in points too.
const COST_OF_A_SLIP = 3;
const COST_OF_A_KNOWN_MISTAKE = 4;

/**
 * @param {Game} game
 * @param {Reading} reading
 * @param {Task} task
 * @returns {Promise<Trial>}
 */
async function tryReading(game, reading, task) {
  const claims = claimsOf(reading, ENTRIES_TRIED);
  const isPossible =
    claims.heaps[0] >= 0 && Number.isSafeInteger(claims.heaps[claims.heaps.length - 1]);
  const comparison = isPossible
    ? await compare(claims, game.table, task, 50 * LAST_HEAP_TRIED)
    : { checked: 0, wrong: 0, rightAtFirst: 0, first: null };
  const { checked, wrong, rightAtFirst } = comparison;
  const mistakes = wrong ? await diagnose(game, claims, task, LAST_HEAP_TRIED) : [];
  const isCommonplace = mistakes.some(({ fitsOtherColumns }) => fitsOtherColumns);
  const explained = isCommonplace ? checked / 2 : checked - COST_OF_A_KNOWN_MISTAKE;
  const agreement = Math.max(
    rightAtFirst,
    checked - COST_OF_A_SLIP * wrong,
    mistakes.length ? explained : 0,
  );
  // Only the first entries were compared, so scale their score up to the whole table.
  const scale = entryCount(reading) / claims.heaps.length;
  return { reading, comparison, mistakes, score: reading.credit + agreement * scale };
}

/** @param {Trial} trial */
function isNearlyRight({ comparison: { checked, wrong } }) {
  return checked > 0 && wrong <= checked / 4;
}

/**
 * Whether a reading's entries are surely values, by their name or by their likeness to ours.
 * @param {Trial} trial
 */
function holdsValues(trial) {
  const { kind, topic, heapCells } = trial.reading;
  const isBelievable = isNearlyRight(trial) || trial.mistakes.length > 0;
  return !kind && (topic === "value" || (heapCells.length > 0 && isBelievable));
}

/**
 * Whether a second reading is as good as the best, and would give another verdict.
 * @param {Trial} best
 * @param {Trial} other
 */
function isRival(best, other) {
  if (best.comparison.first?.heap === other.comparison.first?.heap) return false;
  const [ours, theirs] = [best.reading, other.reading];
  const isSecondTable =
    isNearlyRight(other) &&
    entryCount(theirs) >= Math.max(6, entryCount(ours) / 2) &&
    ours.kind === theirs.kind &&
    !overlaps(ours, theirs);
  if (isSecondTable) return true;
  if (!isNearlyRight(best)) return false;
  const isOtherKindOfList = (ours.kind === "losing") !== (theirs.kind === "losing");
  const margin = isOtherKindOfList && entryCount(ours) < 6 && !ours.isSure ? COST_OF_A_SLIP : 0.05;
  return best.score - other.score < margin;
}

/**
 * Whether the second reading takes its entries from cells that the first one uses.
 * @param {Reading} first
 * @param {Reading} second
 */
function overlaps(first, second) {
  const placesOf = (/** @type {Reading} */ { sheet }, /** @type {number[]} */ cells) =>
    cells.slice(0, ENTRIES_TRIED).map((cell) => sheet.starts[cell]);
  const used = new Set([...placesOf(first, first.heapCells), ...placesOf(first, first.valueCells)]);
  return placesOf(second, entryCells(second)).some((place) => used.has(place));
}

/**
 * The trials, best first, and the readings to ask about if the best has a rival.
 * @param {Game} game
 * @param {Reading[]} readings
 * @param {Task} task
 */
export async function choose(game, readings, task) {
  /** @type {Trial[]} */
  let trials = [];
  for (const reading of readings) trials.push(await tryReading(game, reading, task));
  // Values say more than verdicts, so a table that has both is judged by its values.
  const valueTables = trials.filter(holdsValues);
  trials = trials.filter(
    ({ reading }) =>
      reading.kind !== "verdicts" ||
      !valueTables.some((trial) => entryCount(trial.reading) >= entryCount(reading)),
  );
  trials.sort((a, b) => b.score - a.score);
  const [best] = trials;
  const rival = trials.find((trial) => isRival(best, trial));
  return { trials, rivals: rival ? [best.reading, rival.reading] : [] };
}

/**
 * Whether the paste's layout may have been misread. The doubt ends if its first ten entries agree,
 * and in a wrapped list two more lines, since a row's label could have been taken for a value.
 * @param {Trial} trial
 */
export function isInDoubt({ reading, comparison }) {
  const [first, last] = reading.extent;
  const isSure =
    reading.isSure && !reading.isSpare && 2 * (last - first + 1) >= reading.sheet.length;
  return !isSure && comparison.rightAtFirst < 10 + 2 * (reading.wrappedAt ?? 0);
}
