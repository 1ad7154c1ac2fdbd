/* Noticing a table that has the right values, in a notation that the checker does not read. */
import { claimsOf, entryCells } from "./reading/reading.js";

/** @typedef {import("./reading/reading.js").Reading} Reading */
/** @typedef {{value: number, entry: number}} Cell A heap's right value, and what the reader has. */

const ENTRIES_TRIED = 2000;
const ENTRIES_FOR_EACH_SLIP = 8;

/** @type {Array<(value: number) => number>} */
const NOTATIONS = [
  ...[2, 3, 4, 5, 6, 7, 8, 9].map(
    (base) => (/** @type {number} */ value) => Number(value.toString(base)),
  ),
  (value) => 2 ** value, // A mask with one bit set.
  (value) => 2 ** value - 1, // A mask of the values below it.
  (value) => value + 1, // So that 0 can mean "not computed yet".
  (value) => value + 48, // The digit's character code.
];

/**
 * One odd entry is only a slip, unless it is 10: that is how every base writes itself.
 * @param {Cell[]} renamed The cells whose entry is not the value in decimal.
 */
function isMoreThanASlip(renamed) {
  return renamed.length > 1 || renamed[0]?.entry === 10;
}

/**
 * Whether one of the `NOTATIONS` gives the entries, but for a few slips.
 * @param {Cell[]} cells
 * @param {number} wrongInDecimal The notation has to leave fewer slips than this.
 */
function fitsKnownNotation(cells, wrongInDecimal) {
  const mostSlips = Math.min(wrongInDecimal - 1, Math.ceil(cells.length / ENTRIES_FOR_EACH_SLIP));
  return NOTATIONS.some((write) => {
    const fitting = cells.filter(({ value, entry }) => entry === write(value));
    const renamed = fitting.filter(({ value, entry }) => entry !== value);
    const slips = cells.length - fitting.length;
    return slips <= mostSlips && slips <= renamed.length && isMoreThanASlip(renamed);
  });
}

/**
 * Whether the entries could be in some other notation, with no slip. A notation gives each value
 * one name of its own, and differs from decimal for every value from some point on.
 * @param {Cell[]} cells
 */
function fitsSomeNotation(cells) {
  const names = new Map(cells.map(({ value, entry }) => [value, entry]));
  const isConsistent = cells.every(({ value, entry }) => names.get(value) === entry);
  const isOneToOne = new Set(names.values()).size === names.size;
  const renamed = cells.filter(({ value, entry }) => entry !== value);
  const least = Math.min(...renamed.map(({ value }) => value));
  const goesOn = cells.every(({ value, entry }) => value < least || entry !== value);
  return isConsistent && isOneToOne && goesOn && isMoreThanASlip(renamed);
}

/**
 * @param {Reading} reading
 * @param {import("../lib/value-table.js").ValueTable} table
 * @param {import("../lib/tasks.js").Task} task
 * @returns {Promise<Cell[]>} Empty unless the reading gives values.
 */
async function cellsOf(reading, table, task) {
  const { kind, heaps, values } = claimsOf(reading, ENTRIES_TRIED);
  if (kind !== "values" || !values || heaps[0] < 0) return [];
  const known = heaps.filter((heap) => Number.isSafeInteger(heap) && heap <= table.lastKnown);
  const right = await task.wait(table.valuesAt(known.map(BigInt)));
  return right.map((value, index) => ({ value: Number(value), entry: values[index] }));
}

/**
 * Whether the best reading's entries look like the right values in another notation. They may do
 * so only under another reading, such as from heap 0 instead of heap 1, so all are tried.
 * @param {import("./choosing.js").Trial[]} trials The best comes first.
 * @param {import("../lib/value-table.js").ValueTable} table
 * @param {import("../lib/tasks.js").Task} task
 */
export async function isInOtherNotation(trials, table, task) {
  const [best] = trials;
  const isExplained = best.mistakes.length > 0;
  for (const trial of trials) {
    if (trial.reading.valueCells !== entryCells(best.reading)) continue;
    // A known mistake settles its own reading, but not where the list starts: the values plus 1
    // from heap 0 are also what a loop that allows 0 as a move gives from heap 1.
    if (isExplained && trial === best) continue;
    const cells = await cellsOf(trial.reading, table, task);
    if (fitsKnownNotation(cells, best.comparison.wrong)) return true;
    if (!isExplained && fitsSomeNotation(cells)) return true;
  }
  return false;
}
