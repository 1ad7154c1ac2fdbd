/* Every reading that the structure of a paste allows. The game's values play no part here. */
import { _ } from "../../lib/messages.js";
import { Refusal } from "../../lib/refusal.js";
import { acrossReadings } from "./across.js";
import { separateComments } from "./cleaning.js";
import { columnReadings } from "./columns.js";
import { gridReadings } from "./grids.js";
import { listReadings } from "./lists.js";
import { entryCount, lineAt, withMeaning } from "./reading.js";
import { Lines } from "./rows.js";
import { scan } from "./sheet.js";
import { verdictPattern } from "./vocabulary.js";

/** @typedef {import("./reading.js").Reading} Reading */
/** @typedef {import("./sheet.js").Manner} Manner */
/** @typedef {import("../../lib/tasks.js").Task} Task */

const OPENING = 5000;
// Digits with a leading zero, too many for a heap, or alone in the paste.
const DIGIT_STRING = /\b0\d\d|\d{9}|^\s*\d{5,}\s*$/;
const FEWEST_ENTRIES_OF_ANY_TABLE = 8;
// In `5 # 1`, the comment may be the value of heap 5, or only a remark. This credit makes it the
// value, unless the numbers outside the comments are a right table by themselves.
const CREDIT_FOR_A_COMMENTED_HEAP = 0.6;

/**
 * @param {string} typed
 * @param {string} text The typed text, with all but the part to be read blanked out.
 * @param {Manner} manner
 * @param {Task} task
 */
async function readingsInManner(typed, text, manner, task) {
  const sheet = await scan(text, manner, task);
  const lines = new Lines(sheet);
  const grids = gridReadings(sheet, lines);
  await task.pause();
  const isGrid = grids.some(({ valueCells }) => valueCells.length > sheet.length / 2);
  const lists = listReadings(sheet, typed, isGrid);
  await task.pause();
  const found = [
    ...lists,
    ...columnReadings(sheet, lines),
    ...acrossReadings(sheet, lines),
    ...grids,
  ];
  await task.pause();
  // A scan for verdicts or for strings of digits keeps only the readings that use them, since the
  // plain scan has found the others.
  const isNew = (/** @type {Reading} */ { valueCells: [first, second] }) =>
    manner.verdicts
      ? sheet.isVerdict[first]
      : !manner.digits || sheet.starts[second] - sheet.ends[first] < 2;
  return found.filter(isNew).flatMap(withMeaning);
}

/**
 * @param {string} typed
 * @param {string} text
 * @param {Manner} manner
 * @param {Task} task
 */
async function readingsIn(typed, text, manner, task) {
  const opening = text.trimStart().slice(0, OPENING);
  const verdicts = opening.match(new RegExp(verdictPattern(manner.judge ?? null), "gi")) ?? [];
  const readings = await readingsInManner(typed, text, manner, task);
  if (verdicts.length > 1 || verdicts[0]?.match(/^[A-Z]{3,}$/)) {
    readings.push(...(await readingsInManner(typed, text, { ...manner, verdicts: true }, task)));
  }
  if (DIGIT_STRING.test(opening) && !readings.some(hasLongHeaps)) {
    readings.push(...(await readingsInManner(typed, text, { ...manner, digits: true }, task)));
  }
  return readings;
}

/**
 * Whether the paste's long numbers are plainly heaps, as in `sg[10000000000] = 3`.
 * @param {Reading} reading
 */
function hasLongHeaps({ sheet, heapCells, isSure, isSpare }) {
  return isSure && !isSpare && heapCells.some((cell) => sheet.numbers[cell] >= 1e8);
}

/**
 * How much of the paste a reading accounts for: its digits, and one for each verdict.
 * @param {Reading} reading
 */
function size({ sheet, extent: [first, last] }) {
  let total = 0;
  for (let cell = first; cell <= last; cell++) {
    total += sheet.isVerdict[cell] ? 1 : sheet.ends[cell] - sheet.starts[cell];
  }
  return total;
}

/** @param {Reading[]} readings */
function largestSize(readings) {
  return Math.max(0, ...readings.filter(({ isSpare }) => !isSpare).map(size));
}

/**
 * What looks like the mark of a comment may only separate a heap from its entry, as in `5 # 1`.
 * @param {Reading[]} readings Of the body and the comments together.
 * @param {string} body
 * @returns {Reading[]}
 */
function acrossCommentMarks(readings, body) {
  return readings
    .filter(({ sheet, heapCells, valueCells }) => {
      const isInComment = (/** @type {number} */ cell) => body[sheet.starts[cell]] === " ";
      const isPaired = new Set(sheet.numbersOf(heapCells)).size === valueCells.length;
      return isPaired && !heapCells.some(isInComment) && valueCells.every(isInComment);
    })
    .map((reading) => {
      const credit = Math.min(reading.credit, CREDIT_FOR_A_COMMENTED_HEAP * entryCount(reading));
      return { ...reading, credit, isSure: false };
    });
}

/** @param {string} text */
function refuseThousands(text) {
  const found = /(?<![\d,"])[1-9]\d{0,2},0\d\d(?![\d"])/.exec(text);
  if (!found) return;
  const before = text.slice(text.lastIndexOf("\n", found.index) + 1, found.index);
  const after = text.slice(found.index, found.index + 80).split("\n")[0];
  if (/\p{L}/u.test(before + after)) return;
  throw new Refusal(
    _(
      "Line %(line)s has %(number)s. Commas separate numbers here, so remove the thousands separators.",
      {
        line: lineAt(text, found.index),
        number: found[0],
      },
    ),
  );
}

/**
 * `tables` are the readings large enough to be the table; `all` adds those of titles and asides.
 * @param {string} typed
 * @param {Manner} manner
 * @param {Task} task
 */
export async function candidates(typed, manner, task) {
  const { body, comments, together } = separateComments(typed);
  refuseThousands(body);
  const inBody = await readingsIn(typed, body, manner, task);
  const inComments = await readingsIn(typed, comments, manner, task);
  const main = largestSize(inComments) > 3 * largestSize(inBody) ? inComments : inBody;
  const largest = largestSize(main);
  const inBoth = inComments.length
    ? acrossCommentMarks(await readingsIn(typed, together, manner, task), body)
    : [];
  const tables = [...main, ...inBoth].filter(
    (reading) => entryCount(reading) >= FEWEST_ENTRIES_OF_ANY_TABLE || 3 * size(reading) >= largest,
  );
  return { tables, all: [...inBody, ...inComments, ...inBoth] };
}
