/* A reading: one way to give every cell of a paste its role. */
import { _, N_ } from "../../lib/messages.js";
import { Refusal } from "../../lib/refusal.js";
import { risingShare } from "./rows.js";
import { isBoolean } from "./vocabulary.js";

/** @typedef {import("./sheet.js").Sheet} Sheet */
/** @typedef {"values" | "verdicts" | "losing" | "winning"} Kind */
/** @typedef {"heap" | "value" | "ignored"} Role */
/** @typedef {keyof typeof LAYOUTS} Layout */

/**
 * What the reader says, by ascending heap. Verdicts are 1 for a win and 0 for a loss, and a list
 * of losing or winning heaps has no `values`.
 * @typedef {{kind: Kind, heaps: number[], values: number[] | null}} Claims
 */

/**
 * @typedef {object} Reading
 * @property {Layout} layout
 * @property {Sheet} sheet
 * @property {[number, number]} extent The table's first and last cell.
 * @property {number[]} heapCells
 * @property {number[]} valueCells
 * @property {(index: number) => number} heapAt The heap of each entry.
 * @property {number} credit Points for its layout alone. An entry that agrees is worth one point.
 * @property {import("./vocabulary.js").Topic} [topic] What its label speaks of.
 * @property {Kind} [kind] Values, unless it says otherwise.
 * @property {boolean} [trueLoses] Whether `true`, or 1, stands for a loss.
 * @property {boolean} [isBinary] Whether its values are written in binary, with no `0b`.
 * @property {boolean} [isSure] Whether the structure leaves no doubt.
 * @property {boolean} [isSpare] Whether it is used only if the reader asks for it.
 * @property {number} [wrappedAt] How many entries a line holds, if a list takes several lines.
 * @property {Flaw} [flaw]
 */

/**
 * A break in the table. Reading past it could shift every later value, so it is refused.
 * @typedef {{place: number, explain: (line: number) => string}} Flaw
 */

/** Each layout's name in a menu, and the sentence that says it was used. */
export const LAYOUTS = {
  from0: [N_("Values, starting at heap 0"), N_("Read as values, starting at heap 0.")],
  from1: [N_("Values, starting at heap 1"), N_("Read as values, starting at heap 1.")],
  losing: [N_("A list of losing heaps"), N_("Read as a list of losing heaps.")],
  winning: [N_("A list of winning heaps"), N_("Read as a list of winning heaps.")],
  numbered: [N_("A numbered list of losing heaps"), N_("Read as a numbered list of losing heaps.")],
  pairs: [N_("Pairs of a heap and its value"), N_("Read as pairs of a heap and its value.")],
  swapped: [N_("Pairs of a value and its heap"), N_("Read as pairs of a value and its heap.")],
  indexed: [
    N_("Rows of a row number, a heap and its value"),
    N_("Read as rows of a row number, a heap and its value."),
  ],
  labelled: [
    N_("Rows of values, each led by its first heap"),
    N_("Read as rows of values, each led by its first heap."),
  ],
  stacked: [
    N_("A row of heaps above a row of values"),
    N_("Read as a row of heaps and a row of values."),
  ],
};

/** The credit that a reading gets for each heap that is written beside its value. */
export const CREDIT_FOR_A_HEAP = 1.5;

/**
 * The parts of a reading in which every entry has its heap written out.
 * @param {Sheet} sheet
 * @param {number[]} heapCells
 * @param {number[]} valueCells
 */
export function withHeaps(sheet, heapCells, valueCells) {
  const heapAt = (/** @type {number} */ index) => sheet.numbers[heapCells[index]];
  return { sheet, heapCells, valueCells, heapAt };
}

/**
 * The values, or the heaps of a list that has no values.
 * @param {Reading} reading
 */
export function entryCells({ heapCells, valueCells }) {
  return valueCells.length ? valueCells : heapCells;
}

/** @param {Reading} reading */
export function entryCount(reading) {
  return entryCells(reading).length;
}

/**
 * Tells apart two readings of one paste that have the same layout.
 * @param {Reading} reading
 */
export function entriesKey(reading) {
  const start = reading.sheet.starts[entryCells(reading)[0]];
  return [
    start,
    entryCount(reading),
    reading.heapAt(0),
    reading.trueLoses,
    reading.isBinary,
  ].join();
}

/**
 * Settles whether a reading's entries are values or verdicts. Unlabelled, `true` can mean either
 * verdict, so there may be two readings, or none if numbers and verdicts are mixed.
 * @param {Reading} reading
 * @returns {Reading[]}
 */
export function withMeaning(reading) {
  const { sheet, valueCells, topic } = reading;
  if (!valueCells.length) return [reading];
  const isVerdict = sheet.isVerdict[valueCells[0]];
  if (valueCells.some((cell) => sheet.isVerdict[cell] !== isVerdict)) return [];
  const isBit = (/** @type {number} */ cell) => [0, 1].includes(sheet.numbers[cell]);
  const namesVerdict = topic === "losing" || topic === "winning";
  if (!isVerdict && !(namesVerdict && valueCells.every(isBit))) return inEachBase(reading);

  /** @type {Reading} */
  const verdicts = { ...reading, kind: "verdicts" };
  if (isVerdict && !isBoolean(sheet.token(valueCells[0]))) return [verdicts];
  if (namesVerdict) return [{ ...verdicts, trueLoses: topic === "losing" }];
  return [verdicts, { ...verdicts, trueLoses: true, credit: reading.credit - 1 }];
}

/**
 * Values such as 1, 10 and 11 may be decimal or binary, and so may their heaps. If the readings fit
 * equally well, decimal wins.
 * @param {Reading} reading
 * @returns {Reading[]}
 */
function inEachBase(reading) {
  const { sheet, heapCells, valueCells, credit } = reading;
  const mayBeBinary = (/** @type {number[]} */ cells) =>
    cells.every((cell) => /^[01]+$/.test(sheet.token(cell))) &&
    cells.some((cell) => sheet.numbers[cell] > 1);
  if (!mayBeBinary(valueCells)) return [reading];
  const binary = { ...reading, isBinary: true, credit: credit - 0.5 };
  if (heapCells.length !== valueCells.length || !mayBeBinary(heapCells)) return [reading, binary];
  const heapAt = (/** @type {number} */ index) => Number.parseInt(sheet.token(heapCells[index]), 2);
  return [reading, binary, { ...binary, heapAt, credit: credit - 0.75 }];
}

/**
 * @param {Reading} reading
 * @param {number} most How many of its entries to take.
 * @returns {Claims}
 */
export function claimsOf(reading, most = Infinity) {
  const { sheet, valueCells, kind = "values", trueLoses, isBinary } = reading;
  const count = Math.min(most, entryCount(reading));
  const heaps = Array.from({ length: count }, (_unused, index) => reading.heapAt(index));
  const cells = valueCells.slice(0, count);
  const entries = isBinary
    ? cells.map((cell) => Number.parseInt(sheet.token(cell), 2))
    : sheet.numbersOf(cells);
  const values = trueLoses ? entries.map((bit) => 1 - bit) : entries;
  if (risingShare(heaps) === 1) return { kind, heaps, values: values.length ? values : null };
  const order = [...heaps.keys()].sort((a, b) => heaps[a] - heaps[b]);
  const inOrder = (/** @type {number[]} */ numbers) => order.map((index) => numbers[index]);
  return { kind, heaps: inOrder(heaps), values: values.length ? inOrder(values) : null };
}

/** @param {Claims} claims */
export function requirePossibleHeaps({ heaps }) {
  const [least, greatest] = [heaps[0], heaps[heaps.length - 1]];
  if (least < 0) throw new Refusal(_("The heap %(heap)s is negative.", { heap: least }));
  if (!Number.isSafeInteger(greatest)) {
    throw new Refusal(_("The heap %(heap)s is too large to check.", { heap: greatest }));
  }
}

/**
 * The role of the token that starts at a place in the text.
 * @param {Reading} reading
 * @param {number} place
 * @returns {Role}
 */
export function roleAt({ sheet, heapCells, valueCells }, place) {
  const cell = sheet.starts.indexOf(place);
  if (valueCells.includes(cell)) return "value";
  return heapCells.includes(cell) ? "heap" : "ignored";
}

/**
 * The number of the line that holds a place in the text.
 * @param {string} text
 * @param {number} place
 */
export function lineAt(text, place) {
  return (text.slice(0, place).match(/\r\n?|\n/g)?.length ?? 0) + 1;
}
