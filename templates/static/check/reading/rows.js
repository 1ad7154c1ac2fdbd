/* Cutting a sheet into rows, and the measures of a series of cells that all layouts use. */

/** @typedef {import("./sheet.js").Sheet} Sheet */

const SAMPLE = 2000;

/**
 * The whole numbers from `first` up to, but not including, `end`.
 * @param {number} first
 * @param {number} end
 */
export function range(first, end) {
  const numbers = [];
  for (let number = first; number < end; number++) numbers.push(number);
  return numbers;
}

/** The lines of a sheet that hold a cell. */
export class Lines {
  /** @param {Sheet} sheet */
  constructor(sheet) {
    /** @type {number[]} The first cell of each line, and then the end of the sheet. */
    this.firsts = [];
    sheet.gaps.forEach((gap, cell) => {
      if (cell === 0 || gap.breaksLine) this.firsts.push(cell);
    });
    this.count = this.firsts.length;
    this.firsts.push(sheet.length);
  }

  /** @param {number} line */
  width(line) {
    return this.firsts[line + 1] - this.firsts[line];
  }

  /** @param {number} line */
  cells(line) {
    return range(this.firsts[line], this.firsts[line + 1]);
  }
}

/**
 * Places at which to look for a table's pattern. They avoid the ends, where titles and prompts are.
 * @param {number} count
 */
export function probes(count) {
  const places = [1 / 2, 1 / 4, 3 / 4].map((share) => Math.floor(count * share));
  return count ? [...new Set(places)] : [];
}

/**
 * How much cells look like a table's heaps: 1 if they count in equal steps, a half if they are
 * only all different, and near 0 if they repeat as values do.
 * @param {Sheet} sheet
 * @param {number[]} cells
 */
export function heapLikeness(sheet, cells) {
  const sample = cells.slice(0, SAMPLE);
  if (sample.some((cell) => sheet.isVerdict[cell])) return 0;
  const numbers = sheet.numbersOf(sample);
  const steps = numbers.slice(1).map((number, index) => number - numbers[index]);
  const usualStep = steps.length > 1 ? steps[steps.length >> 1] : 1;
  const evenShare = steps.filter((step) => step === usualStep).length / (steps.length || 1);
  return ((new Set(numbers).size / numbers.length) * (1 + evenShare)) / 2;
}

/**
 * The share of steps that go up.
 * @param {number[]} numbers
 */
export function risingShare(numbers) {
  let count = 0;
  for (let index = 1; index < numbers.length; index++) {
    if (numbers[index] > numbers[index - 1]) count++;
  }
  return numbers.length > 1 ? count / (numbers.length - 1) : 1;
}

/** @param {number[]} numbers */
export function countsUp(numbers) {
  return numbers.every((number, index) => number === numbers[0] + index);
}

/**
 * The text on a cell's line before it.
 * @param {Sheet} sheet
 * @param {number} cell
 */
export function textBefore({ text, starts }, cell) {
  const before = text.slice(Math.max(0, starts[cell] - 300), starts[cell]);
  return before.slice(before.lastIndexOf("\n") + 1);
}

/** @param {number[]} numbers */
export function allDiffer(numbers) {
  return new Set(numbers).size === numbers.length;
}
