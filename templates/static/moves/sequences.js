/* Python's lists, tuples and ranges, and how values compare. */
import { _ } from "../lib/messages.js";
import { RunError, requireLength, STEPS } from "./budget.js";
import { MAX_DEPTH } from "./tree.js";

/** @typedef {number | Sequence | Range} Value True is 1 and false is 0. */
/** @typedef {import("./budget.js").Meter} Meter */

export class Sequence {
  /**
   * @param {string} kind "list" or "tuple". As in Python, one never equals the other.
   * @param {Value[]} items
   */
  constructor(kind, items) {
    this.kind = kind;
    this.items = items;
    this.length = items.length;
  }
}

/** Its items are made only when they are read, by code that charges them to the budget. */
export class Range {
  kind = "range";

  /**
   * @param {number} start
   * @param {number} stop
   * @param {number} step
   */
  constructor(start, stop, step) {
    if (step === 0) throw new RunError(_("The step of a range cannot be 0."));
    this.start = start;
    this.step = step;
    this.length = Math.max(0, step === 1 ? stop - start : stepsBetween(start, stop, step));
    requireLength(this.length);
  }

  /** @returns {Value[]} */
  get items() {
    const items = new Array(this.length);
    for (let index = 0, item = this.start; index < this.length; index++, item += this.step) {
      items[index] = item;
    }
    return items;
  }

  /** @param {number} number */
  includes(number) {
    const distance = BigInt(number) - BigInt(this.start);
    const index = distance / BigInt(this.step);
    return distance % BigInt(this.step) === 0n && index >= 0 && index < this.length;
  }
}

/**
 * Rounded up. The distance may pass 2^53, so it is worked out in BigInt.
 * @param {number} start
 * @param {number} stop
 * @param {number} step
 */
function stepsBetween(start, stop, step) {
  const distance = BigInt(stop) - BigInt(start) + BigInt(step - Math.sign(step));
  return Number(distance / BigInt(step));
}

/** @param {Value} value */
export function isTrue(value) {
  return (typeof value === "number" ? value : value.length) !== 0;
}

/** @param {Value} value */
export function requireList(value) {
  if (typeof value === "number") {
    throw new RunError(_("A list or range is needed here, not a number."));
  }
  return value;
}

/** @param {string} name */
export function needsNumbers(name) {
  return new RunError(_("`%(name)s` needs numbers here.", { name }));
}

/**
 * Arithmetic where not both sides are numbers: joining two lists, or repeating one.
 * @param {string} symbol
 * @param {Value} first
 * @param {Value} second
 * @param {Meter} meter
 */
export function onLists(symbol, first, second, meter) {
  const [left, right] =
    symbol === "*" && typeof first === "number" ? [second, first] : [first, second];
  if (left instanceof Sequence) {
    meter.spend(STEPS.call);
    if (symbol === "+" && right instanceof Sequence && right.kind === left.kind) {
      meter.makeList(left.length + right.length);
      return new Sequence(left.kind, left.items.concat(right.items));
    }
    if (symbol === "*" && typeof right === "number") {
      const length = left.length * Math.max(right, 0);
      meter.makeList(length);
      const items = [];
      while (items.length < length) items.push(left.items[items.length % left.length]);
      return new Sequence(left.kind, items);
    }
  }
  throw needsNumbers(symbol);
}

/**
 * @param {string} symbol
 * @param {Value} left
 * @param {Value} right
 * @param {Meter} meter
 */
export function compare(symbol, left, right, meter) {
  spendOnReading(left, meter);
  spendOnReading(right, meter);
  switch (symbol) {
    case "<":
      return order(left, right) < 0;
    case "<=":
      return order(left, right) <= 0;
    case ">":
      return order(left, right) > 0;
    case ">=":
      return order(left, right) >= 0;
    case "==":
      return equal(left, right);
    case "!=":
      return !equal(left, right);
    default:
      return contains(requireList(right), left) === (symbol === "in");
  }
}

/**
 * @param {Sequence | Range} list
 * @param {Value} wanted
 */
function contains(list, wanted) {
  if (list instanceof Range) return typeof wanted === "number" && list.includes(wanted);
  return list.items.some((item) => equal(item, wanted));
}

/**
 * @param {Value} left
 * @param {Value} right
 * @returns {boolean}
 */
function equal(left, right) {
  if (typeof left === "number" || typeof right === "number") return left === right;
  if (left.kind !== right.kind || left.length !== right.length) return false;
  if (left instanceof Range && right instanceof Range) {
    const sameStart = left.length < 1 || left.start === right.start;
    return sameStart && (left.length < 2 || left.step === right.step);
  }
  return left.items.every((item, index) => equal(item, right.items[index]));
}

/**
 * Negative if the left comes first. Lists are ordered by their first difference.
 * @param {Value} left
 * @param {Value} right
 * @returns {number}
 */
function order(left, right) {
  if (typeof left === "number" && typeof right === "number") return left - right;
  if (!(left instanceof Sequence && right instanceof Sequence && left.kind === right.kind)) {
    throw new RunError(_("These cannot be compared."));
  }
  for (let index = 0; index < Math.min(left.length, right.length); index++) {
    const [one, other] = [left.items[index], right.items[index]];
    if (!equal(one, other)) return order(one, other);
  }
  return left.length - right.length;
}

/**
 * Lists may share their items, so a small rule can make one that takes years to compare.
 * @param {Value} value
 * @param {Meter} meter
 */
function spendOnReading(value, meter, depth = 0) {
  if (!(value instanceof Sequence)) return;
  if (depth > MAX_DEPTH) throw new RunError(_("A list is nested too deeply."));
  meter.spend(STEPS.call + value.length);
  for (const item of value.items) spendOnReading(item, meter, depth + 1);
}
