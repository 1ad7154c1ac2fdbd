/* From a paste to what can be said about it. Nothing here touches the page. */
import { _ } from "../lib/messages.js";
import { Refusal } from "../lib/refusal.js";
import { choose, isInDoubt } from "./choosing.js";
import { compare } from "./comparing.js";
import { candidates } from "./reading/candidates.js";
import { claimsOf, entriesKey, lineAt, requirePossibleHeaps, roleAt } from "./reading/reading.js";
import { isInOtherNotation } from "./renaming.js";

/** @typedef {import("./reading/reading.js").Reading} Reading */
/** @typedef {import("./choosing.js").Game} Game */
/** @typedef {import("../lib/tasks.js").Task} Task */

/**
 * What the reader has said about how to read one paste.
 * @typedef {object} Corrections
 * @property {import("./reading/reading.js").Layout | ""} layout
 * @property {Array<[number, import("./reading/reading.js").Role]>} roles By a token's place in the text.
 * @property {string} [entries] The `entriesKey` of the reading that was the answer to a question.
 */

/**
 * @typedef {object} Examination
 * @property {"verdict" | "question" | "misread"} outcome
 * @property {boolean} inOtherNotation Whether the entries look like our values under other names.
 * @property {Reading} reading The best one.
 * @property {Reading[]} rivals The readings to ask about.
 * @property {import("./reading/reading.js").Claims} claims
 * @property {import("./comparing.js").Comparison} comparison
 * @property {import("./mistakes/diagnosing.js").Mistake[] | null} ifFromHeap1 The known mistakes that
 *   the same values would show if they started at heap 1, or null if their start is not a guess.
 */

/** @type {Corrections} */
export const NO_CORRECTIONS = { layout: "", roles: [], entries: "" };

/**
 * The readings that do as the reader says.
 * @param {string} text
 * @param {Game} game
 * @param {Corrections} corrections
 * @param {Task} task
 * @returns {Promise<Reading[]>}
 */
async function allowedReadings(text, { judge }, { layout, roles, entries }, task) {
  const ignored = roles.filter(([, role]) => role === "ignored").map(([place]) => place);
  const obeys = (/** @type {Reading} */ reading) =>
    (!layout || reading.layout === layout) &&
    (!entries || entriesKey(reading) === entries) &&
    roles.every(([place, role]) => roleAt(reading, place) === role);
  let { tables, all } = await candidates(text, { judge }, task);
  if (!all.length) throw new Refusal(_("There is no list of numbers here."));

  // To ignore a cell means to ignore its whole column or row, if the table can be read from another
  // one. Otherwise only that cell is skipped.
  const skipped = ignored.filter((place) => !tables.some((reading) => readsAround(reading, place)));
  if (skipped.length)
    ({ tables, all } = await candidates(text, { judge, skipped: new Set(skipped) }, task));

  const pointsAtTable = roles.length > ignored.length;
  const allowed = (pointsAtTable ? all : tables).filter(obeys);
  const likely = allowed.filter(({ isSpare }) => !isSpare);
  if (allowed.length) return likely.length ? likely : allowed;
  throw new Refusal(_("The numbers here cannot be read in that way."));
}

/**
 * Whether a reading has a heap written for each value, and ignores the token at `place` although it
 * lies inside the table.
 * @param {Reading} reading
 * @param {number} place
 */
function readsAround(reading, place) {
  const { sheet, extent, heapCells, valueCells } = reading;
  const isInside = sheet.starts[extent[0]] <= place && place <= sheet.starts[extent[1]];
  const isPaired = heapCells.length === valueCells.length;
  return isInside && isPaired && roleAt(reading, place) === "ignored";
}

/**
 * @param {string} text
 * @param {Game} game
 * @param {Corrections} corrections
 * @param {Task} task
 * @returns {Promise<Examination>}
 */
export async function examine(text, game, corrections, task) {
  const readings = await allowedReadings(text, game, corrections, task);
  const { trials, rivals } = await choose(game, readings, task);
  const [best] = trials;
  const { reading } = best;
  if (reading.flaw) throw new Refusal(reading.flaw.explain(lineAt(text, reading.flaw.place)));
  const claims = claimsOf(reading);
  requirePossibleHeaps(claims);
  const comparison = await compare(claims, game.table, task);

  // Half of any verdicts agree by chance, so fewer wrong ones already point to a misreading.
  const isMostlyWrong =
    comparison.wrong > comparison.checked / (claims.kind === "verdicts" ? 3 : 2);
  const mayBeDoubted = comparison.wrong > 0 && !corrections.layout;
  const inOtherNotation = mayBeDoubted && (await isInOtherNotation(trials, game.table, task));
  const makesNoSense = mayBeDoubted && !best.mistakes.length && isInDoubt(best) && isMostlyWrong;
  const mayBeMisread = inOtherNotation || makesNoSense;
  const fromHeap1 = trials.find(
    (trial) => trial.reading.layout === "from1" && trial.reading.valueCells === reading.valueCells,
  );
  return {
    outcome: mayBeMisread ? "misread" : rivals.length ? "question" : "verdict",
    inOtherNotation,
    reading,
    rivals,
    claims,
    comparison,
    ifFromHeap1: reading.layout === "from0" && fromHeap1 ? fromHeap1.mistakes : null,
  };
}
