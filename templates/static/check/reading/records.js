/* Finding records: groups of cells that repeat one pattern, such as `sg[5] = 1` or `(5, 1)`. */
import { probes, range } from "./rows.js";

/** @typedef {import("./sheet.js").Sheet} Sheet */
/** @typedef {import("./rows.js").Lines} Lines */

/**
 * @typedef {object} Records
 * @property {number[][]} fields For each field, its cell in every record.
 * @property {[number, number]} extent
 * @property {number | null} broken A cell among the records that fits no record.
 */

const MOST_FIELDS = 8;

/**
 * A line's cells without its working, such as the set in `v(3) = mex{2, 1} = 0`.
 * @param {Sheet} sheet
 * @param {number[]} cells
 */
function withoutWorking({ gaps }, cells) {
  if (cells.length < 3) return cells;
  let depth = 0;
  const outer = cells.filter((cell, index) => {
    const { key, opens, closes } = gaps[cell];
    // The second index of `dp[1][5]` is in brackets too, but must be kept.
    if (index > 0 && key !== "][") depth = Math.max(0, depth - closes) + opens + closes;
    return depth === 0;
  });
  return outer.length > 1 ? outer : cells;
}

/**
 * Whether a line is written as the model line is.
 * @param {Sheet} sheet
 * @param {number[]} cells
 * @param {number[]} model
 * @param {boolean} widthsVary
 */
function isLike({ gaps }, cells, model, widthsVary) {
  if (cells.length < 2 || (cells.length !== model.length && !widthsVary)) return false;
  const [lead, modelLead] = [gaps[cells[0]].lead, gaps[model[0]].lead];
  const [link, modelLink] = [gaps[cells[1]], gaps[model[1]]];
  if (lead === modelLead && (/\p{L}/u.test(lead) || (link.hasWords && modelLink.hasWords)))
    return true;
  // The first record may share its line with an opening such as `sg = {`.
  const opensList =
    lead.endsWith(modelLead) && /[[{(]$/.test(lead.slice(0, lead.length - modelLead.length));
  return (lead === modelLead || opensList) && link.key === modelLink.key;
}

/**
 * Records that take a line each and are like the model line.
 * @param {Sheet} sheet
 * @param {Lines} lines
 * @param {number} modelLine
 * @returns {Records | null}
 */
function lineRecords(sheet, lines, modelLine) {
  const cellsOf = (/** @type {number} */ line) => withoutWorking(sheet, lines.cells(line));
  if (lines.width(modelLine) < 2 || lines.width(modelLine) > 1000) return null;
  const model = cellsOf(modelLine);
  const nearby = range(Math.max(0, modelLine - 10), Math.min(lines.count, modelLine + 10));
  const unlike = nearby.map(cellsOf).filter(({ length }) => length > 1 && length !== model.length);
  const widthsVary = unlike.length > 2 && unlike.length > nearby.length / 5;
  if (model.length > MOST_FIELDS && !widthsVary) return null;

  // Where widths vary, only the first two cells and the last are sure to be in every line.
  /** @type {number[][]} */
  const fields = range(0, widthsVary ? 3 : model.length).map(() => []);
  /** @type {number | null} */
  let broken = null;
  /** @type {number | null} */
  let odd = null;
  let last = 0;
  for (let line = 0; line < lines.count; line++) {
    const cells = cellsOf(line);
    if (isLike(sheet, cells, model, widthsVary)) {
      const record = widthsVary ? [cells[0], cells[1], cells[cells.length - 1]] : cells;
      for (const [place, cell] of record.entries()) fields[place].push(cell);
      broken = broken ?? odd;
      last = lines.firsts[line + 1] - 1;
    } else if (fields[0].length && sheet.gaps[cells[0]].lead === sheet.gaps[model[0]].lead) {
      const previous = fields[0][fields[0].length - 1];
      const isNextHeap = sheet.numbers[cells[0]] === sheet.numbers[previous] + 1;
      if (isNextHeap && cells.length > 1) broken = broken ?? cells[0];
      odd = odd ?? cells[0];
    }
  }
  return { fields, extent: [fields[0][0], last], broken };
}

/**
 * The width and first cell of a record near a cell, where the gaps repeat with some period.
 * @param {Sheet} sheet
 * @param {number} near
 */
function repeatingPattern({ gaps }, near) {
  for (let width = 2; width <= MOST_FIELDS; width++) {
    const repeatsAt = (/** @type {number} */ cell) =>
      cell > 0 && gaps[cell].key === gaps[cell + width]?.key;
    const period = gaps.slice(near, near + width);
    if (period.every(({ key }) => key === period[0].key) || !repeatsAt(near)) continue;
    let [first, end] = [near, near];
    while (repeatsAt(first)) first--;
    while (repeatsAt(end)) end++;
    if (end - first <= width) continue;
    // One cell too many is either a number in the title, or the start of an unfinished last record.
    const followsTitle = (end - first) % width === 1 && gaps[first + 1].breaksLine;
    return { width, first: followsTitle ? first + 1 : first };
  }
  return null;
}

/**
 * Records that share lines, as in a dictionary, or that take several lines each.
 * @param {Sheet} sheet
 * @param {number} near
 * @returns {Records | null}
 */
function flowingRecords(sheet, near) {
  const pattern = repeatingPattern(sheet, near);
  if (!pattern) return null;
  const { gaps } = sheet;
  const { width, first } = pattern;
  const places = range(0, width);
  const between = gaps[first + width];
  const takesOneLine = places.every((place) => gaps[first + width + place].breaksLine === !place);
  if (takesOneLine && gaps[first + 2 * width]?.breaksLine) return null;

  /** @type {number[][]} */
  const fields = places.map(() => []);
  let broken = null;
  let end = 0;
  for (let cell = 0; cell + width <= sheet.length; cell++) {
    const fits = places.every(
      (place) => !place || gaps[cell + place].key === gaps[first + place].key,
    );
    const hasNeighbour = gaps[cell].key === between.key || gaps[cell + width]?.key === between.key;
    if (!fits || !hasNeighbour) continue;
    if (end && cell > end) broken = broken ?? end;
    for (const place of places) fields[place].push(cell + place);
    end = cell + width;
    cell = end - 1;
  }
  return { fields, extent: [fields[0][0], end - 1], broken };
}

/**
 * @param {Sheet} sheet
 * @param {Lines} lines
 */
export function findRecords(sheet, lines) {
  /** @type {Records[]} */
  const found = [];
  /**
   * @param {number} cell
   * @param {() => Records | null} find
   */
  function probe(cell, find) {
    const isKnown = found.some(({ fields }) => fields.some((field) => field.includes(cell)));
    const records = isKnown ? null : find();
    if (records?.fields[0].length) found.push(records);
  }
  for (const cell of probes(sheet.length)) probe(cell, () => flowingRecords(sheet, cell));
  const flowing = found.splice(0);
  for (const line of probes(lines.count))
    probe(lines.firsts[line], () => lineRecords(sheet, lines, line));
  return [...found, ...flowing];
}
