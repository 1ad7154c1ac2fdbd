/*
 * A paste as cells and gaps. A cell is a number or a verdict. A gap is all the text between two
 * cells, so no token is lost: labels, brackets and stray words are all in the gaps.
 */
import { numberInBase, patternOfBases } from "./bases.js";
import { isVerdictLetters, saysWin, verdictPattern, withoutVerdicts } from "./vocabulary.js";

/**
 * @typedef {object} Gap
 * @property {string} text
 * @property {string} key Without spaces, and with `~` for each verdict, so that gaps can be compared.
 * @property {string} lead The part that is on the same line as the next cell, without spaces.
 * @property {boolean} breaksLine
 * @property {boolean} hasWords
 * @property {boolean} isPlain Whether it only separates, as a comma does.
 * @property {number} opens How many more brackets it opens than closes.
 * @property {number} closes How many of the brackets that were open before it it closes.
 */

/**
 * How a text is scanned. A number is always a cell, and these options add other kinds.
 * @typedef {object} Manner
 * @property {boolean} [verdicts] Whether words such as "win" are cells.
 * @property {boolean} [digits] Whether each digit of a string such as 0120123 is a cell.
 * @property {import("./vocabulary.js").JudgeWords} [judge]
 * @property {Set<number>} [skipped] Places in the text whose cells the reader wants ignored.
 */

// A number may have a sign, a point, an exponent or a C suffix; in quotes, thousands separators.
// It may also name its base, as 0b101 and 0x1F do.
const NUMBER = String.raw`\b0(?:b[01]+|o[0-7]+|x[\da-f]+)\b|(?<=")\d{1,3}(?:,\d{3})+(?=")|(?:(?<![\w)\]-])-)?\d+(?:\.\d+|\.(?!\.))?(?:e[-+]?\d+)?(?:u?l{0,2}\b)?`;
const NOTHING = "(?!)"; // A pattern that never matches.
const SEPARATORS = /^(?:[\s,;|&"'`$*\\。()[\]{}]|\.(?= *\n))*$/;

const CELLS_BETWEEN_PAUSES = 4096;

/** Parallel arrays, since a paste may have millions of cells. */
export class Sheet {
  /** @type {number[]} For a verdict, 1 is a win and 0 is a loss. */
  numbers = [];
  /** @type {boolean[]} */
  isVerdict = [];
  /** @type {number[]} */
  starts = [];
  /** @type {number[]} */
  ends = [];
  /** @type {Gap[]} The gap before each cell. */
  gaps = [];
  /** @type {Map<string, Gap>} */
  #knownGaps = new Map();
  #gapStart = 0;
  #gapOpening = "";

  /** @param {string} text */
  constructor(text) {
    this.text = text;
  }

  get length() {
    return this.numbers.length;
  }

  /**
   * @param {number} start
   * @param {number} end
   * @param {number} number
   * @param {boolean} isVerdict
   */
  add(start, end, number, isVerdict) {
    const between = this.#gapOpening + this.text.slice(this.#gapStart, start);
    const gap = this.#knownGaps.get(between) ?? describeGap(between);
    this.#knownGaps.set(between, gap);
    this.gaps.push(gap);
    this.numbers.push(number);
    this.isVerdict.push(isVerdict);
    this.starts.push(start);
    this.ends.push(end);
    this.#gapStart = end;
    this.#gapOpening = "";
  }

  /**
   * Leaves a token out, as though it had not been typed.
   * @param {number} start
   * @param {number} end
   */
  skip(start, end) {
    this.#gapOpening += this.text.slice(this.#gapStart, start).replace(/[,;] *$/, " ");
    this.#gapStart = end;
  }

  /** @param {number} cell */
  token(cell) {
    return this.text.slice(this.starts[cell], this.ends[cell]);
  }

  /** @param {number[]} cells */
  numbersOf(cells) {
    return cells.map((cell) => this.numbers[cell]);
  }
}

/**
 * @param {string} text
 * @returns {Gap}
 */
function describeGap(text) {
  let [depth, lowest] = [0, 0];
  for (const [bracket] of text.matchAll(/[()[\]{}]/g)) {
    depth += "([{".includes(bracket) ? 1 : -1;
    lowest = Math.min(lowest, depth);
  }
  return {
    text,
    key: withoutVerdicts(text).replace(/\s/g, ""),
    lead: text.slice(text.lastIndexOf("\n") + 1).replace(/\s/g, ""),
    breaksLine: text.includes("\n"),
    hasWords: /\p{L}/u.test(text),
    isPlain: depth === 0 && text.length < 10_000 && SEPARATORS.test(text),
    opens: depth,
    closes: -lowest,
  };
}

/**
 * A token's whole number, or null. 1.000 is not one, since it may mean a thousand.
 * @param {string} token
 */
function wholeNumber(token) {
  if (token.length === 1) return Number(token);
  const number = Number(token.replace(/[,ul]/gi, ""));
  const isWhole = Number.isInteger(number) || number === Infinity;
  return isWhole && !/\.\d{3}$/.test(token) ? number : null;
}

/**
 * Whether a number is really a string of one-digit values.
 * @param {Sheet} sheet
 * @param {string} token
 * @param {number} start
 */
function isDigitString(sheet, token, start) {
  if (!/^(\d+|0\.\d{5,})\.?$/.test(token)) return false;
  if (token.length >= 5 || /^0\d/.test(token)) return true;
  // A short group belongs to the string before it, unless it is the label of the next one.
  const last = sheet.length - 1;
  const followsString = last > 0 && sheet.starts[last] === sheet.ends[last - 1];
  const before = sheet.text.slice(sheet.ends[last], start);
  const after = sheet.text.slice(start + token.length, start + 40);
  const isLabel = before.includes("\n") && /^[^\n]*\d/.test(after);
  return followsString && before.trim() === "" && !isLabel;
}

/**
 * @param {string} text
 * @param {Manner} manner
 * @param {import("../../lib/tasks.js").Task} task
 */
export async function scan(text, { verdicts, digits, judge = null, skipped }, task) {
  const sheet = new Sheet(text);
  const withBase = patternOfBases(text) ?? NOTHING;
  const verdictWords = verdicts ? verdictPattern(judge) : NOTHING;
  const pattern = new RegExp(`(${withBase})|${NUMBER}|(${verdictWords})`, "gi");
  const readNumber = (/** @type {string} */ token, /** @type {boolean} */ hasBase) =>
    hasBase ? numberInBase(token) : wholeNumber(token);
  const hasYes = /\b[YN]*Y[YN]*\b/.test(text.slice(0, 5000));
  let count = 0;
  for (const { 0: token, 1: based, 2: verdict, index = 0 } of text.matchAll(pattern)) {
    const isString = verdict
      ? isVerdictLetters(token)
      : digits && isDigitString(sheet, token, index);
    const width = isString ? 1 : token.length;
    for (let start = index; start < index + token.length; start += width) {
      const piece = isString ? text[start] : token;
      const number = verdict
        ? Number(saysWin(piece, judge, hasYes))
        : readNumber(piece, Boolean(based));
      if (piece === "." || skipped?.has(start)) sheet.skip(start, start + width);
      else if (number !== null) sheet.add(start, start + width, number, Boolean(verdict));
      if (++count % CELLS_BETWEEN_PAUSES === 0) await task.pause();
    }
  }
  return sheet;
}
