/* Reading records: which field holds the heaps, and which the values. */
import { _ } from "../../lib/messages.js";
import { CREDIT_FOR_A_HEAP, withHeaps } from "./reading.js";
import { findRecords } from "./records.js";
import { countsUp, heapLikeness, risingShare } from "./rows.js";
import { topicOf, withoutVerdicts } from "./vocabulary.js";

/** @typedef {import("./reading.js").Reading} Reading */
/** @typedef {import("./records.js").Records} Records */
/** @typedef {import("./sheet.js").Sheet} Sheet */
/** @typedef {{cells: number[], likeness: number, topic: import("./vocabulary.js").Topic}} Column */

const CREDIT_FOR_A_LESS_LIKELY_HEAP = 1.25;
const LEAST_HEAP_LIKENESS = 0.45;

/**
 * A column's name: the words before its cell, as in `sg=1`, or its place in the line above.
 * @param {Sheet} sheet
 * @param {number[]} cells
 */
function columnName({ text, starts, gaps }, cells) {
  const before = gaps[cells[cells.length - 1]].text;
  const lead = withoutVerdicts(before.slice(before.lastIndexOf("\n") + 1)).trim();
  if (/\p{L}{2}|\p{L}\W*[:=]|\p{sc=Han}/u.test(lead)) return lead;
  const place = starts[cells[0]];
  const above = text
    .slice(Math.max(0, place - 1000), place)
    .split("\n")
    .slice(0, -1);
  const header = above.reverse().find((line) => /\p{L}/u.test(line)) ?? "";
  const rest = text.slice(place, place + 1000).split("\n")[0];
  const separator = /[\t,;|&]/.test(header) ? /[\t,;|&]/ : /\s+/;
  const split = (/** @type {string} */ line) => line.split(separator).filter((part) => part.trim());
  // Counted from the right, since a column of row numbers often has no name.
  const names = split(header);
  return /\d/.test(header) ? "" : (names[names.length - split(rest).length] ?? "");
}

/**
 * Leaves out a first line such as `20 3`, which echoes the input above a table that counts up.
 * @param {Sheet} sheet
 * @param {Records} records
 * @returns {Records}
 */
function withoutEcho(sheet, records) {
  const { fields, extent } = records;
  const [first, ...rest] = sheet.numbersOf(fields[0].slice(0, 50));
  const isEcho =
    sheet.gaps[fields[1][0]].isPlain && rest.length > 3 && countsUp(rest) && first >= rest[0];
  if (!isEcho) return records;
  return {
    ...records,
    fields: fields.map((cells) => cells.slice(1)),
    extent: [fields[0][1], extent[1]],
  };
}

/**
 * The columns that may hold the heaps, the likeliest first.
 * @param {Sheet} sheet
 * @param {Column[]} columns
 */
function heapColumns(sheet, columns) {
  const possible = columns.filter(({ likeness }) => likeness >= LEAST_HEAP_LIKENESS);
  const best = possible.reduce((a, b) => (b.likeness > a.likeness ? b : a), possible[0]);
  const named = possible.find(
    ({ topic, likeness }) => topic === "heap" && likeness >= best.likeness,
  );
  // In `第5堆：1`, a lone name between two columns may belong to either of them.
  const isNameClear = columns.length > 2 || columns.some(({ topic }) => topic === "value");
  if (named && isNameClear) return [named];
  const [first, second, ...others] = columns;
  const counts = (/** @type {Column} */ { cells }) =>
    cells.length > 3 && countsUp(sheet.numbersOf(cells));
  // A data frame is saved with its row numbers first.
  if (
    counts(first) &&
    counts(second) &&
    second.topic !== "value" &&
    others.length &&
    !counts(others[0])
  ) {
    return [second, first];
  }
  return possible.filter((column) => column === first || column === best);
}

/**
 * @param {Sheet} sheet
 * @param {Records} records
 * @returns {Reading[]}
 */
function readRecords(sheet, { fields, extent, broken }) {
  const count = fields[0].length;
  const link = sheet.gaps[fields[1][0]];
  const isWorded = link.hasWords && (count > 2 || topicOf(link.text) !== null);
  const isWrittenAsPair = isWorded || /[:=>→]/.test(link.key);
  if (count < 2 && !isWrittenAsPair) return [];
  /** @type {Column[]} */
  const columns = fields.map((cells) => ({
    cells,
    likeness: heapLikeness(sheet, cells),
    topic: topicOf(columnName(sheet, cells)),
  }));
  // In `sg[5] = 1`, the name before the heap is the value's.
  if (columns.length === 2 && !columns[1].topic && !link.isPlain && columns[0].topic !== "heap") {
    [columns[0].topic, columns[1].topic] = [null, columns[0].topic];
  }
  const explain = (/** @type {number} */ line) =>
    _("Line %(line)s should hold a heap and its value, as the others do.", { line });
  const shared = {
    extent,
    flaw: broken === null ? undefined : { place: sheet.starts[broken], explain },
  };
  const likely = heapColumns(sheet, columns);

  /** @type {Reading[]} */
  const readings = [];
  for (const [heapPlace, heaps] of columns.entries()) {
    if (!likely.includes(heaps) && (heapPlace > 1 || !heaps.likeness)) continue;
    const others = columns.filter((column) => column !== heaps);
    const later = columns.slice(heapPlace + 1);
    const named = others.filter(({ topic }) => topic === "value");
    const usual = named.length ? named : later.length ? later : others;
    const isClear =
      isWrittenAsPair || heaps.topic === "heap" || (heaps.likeness > 0.9 && count > 3);
    const evenness = isWrittenAsPair || count > 2 ? heaps.likeness : heaps.likeness / 2;
    for (const values of others) {
      const valuePlace = columns.indexOf(values);
      readings.push({
        ...shared,
        ...withHeaps(sheet, heaps.cells, values.cells),
        layout: valuePlace < heapPlace ? "swapped" : heapPlace > 0 ? "indexed" : "pairs",
        topic: values.topic,
        credit:
          count *
            evenness *
            (heaps === likely[0] ? CREDIT_FOR_A_HEAP : CREDIT_FOR_A_LESS_LIKELY_HEAP) -
          valuePlace / 10,
        isSure: isClear && usual.length === 1 && likely.length === 1,
        isSpare: !likely.includes(heaps) || !usual.includes(values) || values.topic === "moves",
      });
    }
  }
  return columns.length === 2 ? [...readings, numberedList(sheet, columns, shared)] : readings;
}

/**
 * A count and a heap on each line, as in the OEIS's list of losing heaps. The heaps grow faster
 * than the count.
 * @param {Sheet} sheet
 * @param {Column[]} columns
 * @param {Pick<Reading, "extent" | "flaw">} shared
 * @returns {Reading}
 */
function numberedList(sheet, [first, second], shared) {
  const [counts, heaps] = [first, second].map(({ cells }) => sheet.numbersOf(cells.slice(0, 2000)));
  const last = counts.length - 1;
  const isNumbered = last > 1 && counts[0] <= 1 && countsUp(counts);
  const outruns = risingShare(heaps) > 0.9 && heaps[last] > counts[last] + 1;
  return {
    ...shared,
    ...withHeaps(sheet, second.cells, []),
    layout: "numbered",
    kind: "losing",
    credit: first.cells.length * CREDIT_FOR_A_HEAP + 1,
    isSpare: !(isNumbered && outruns) || second.topic === "value",
  };
}

/**
 * @param {Sheet} sheet
 * @param {import("./rows.js").Lines} lines
 */
export function columnReadings(sheet, lines) {
  return findRecords(sheet, lines).flatMap((records) =>
    readRecords(sheet, withoutEcho(sheet, records)),
  );
}
