/* Python's arithmetic on whole numbers, exact because every result must stay below 2^53. */
import { _ } from "../lib/messages.js";
import { RunError } from "./budget.js";
import { NUMBER_BITS, NUMBER_LIMIT } from "./tree.js";

/** @param {number} number */
export function withinLimit(number) {
  if (Math.abs(number) >= NUMBER_LIMIT) throw new RunError(_("Numbers must stay below 2^53."));
  // Adding zero turns -0 into 0.
  return number + 0;
}

/**
 * It has the sign of the divisor.
 * @param {number} left
 * @param {number} right
 */
function remainder(left, right) {
  if (right === 0) throw new RunError(_("This divides by zero."));
  const rest = left % right;
  return rest !== 0 && rest < 0 !== right < 0 ? rest + right : rest;
}

/**
 * It rounds down. `Math.floor(left / right)` would be off by one for some large numbers.
 * @param {number} left
 * @param {number} right
 */
function divide(left, right) {
  const rest = left % right;
  return (left - rest) / right - (remainder(left, right) === rest ? 0 : 1);
}

/**
 * @param {number} base
 * @param {number} exponent
 */
function power(base, exponent) {
  if (exponent < 0) throw new RunError(_("An exponent cannot be negative."));
  // For 0, 1 and -1, only whether the exponent is zero, odd or even matters.
  const times = Math.abs(base) <= 1 ? Math.min(exponent, 2 + (exponent % 2)) : exponent;
  let result = 1;
  for (let done = 0; done < times; done++) result = withinLimit(result * base);
  return result;
}

const POWERS_OF_TWO = Array.from({ length: NUMBER_BITS + 1 }, (_item, bits) =>
  Number(1n << BigInt(bits)),
);

/**
 * 2 to the power `count`, which a shift multiplies or divides by. Numbers stay below 2^53, so a
 * count above 53 has the same effect as 53.
 * @param {number} count
 */
function shift(count) {
  if (count < 0) throw new RunError(_("A shift cannot be negative."));
  return POWERS_OF_TWO[Math.min(count, NUMBER_BITS)];
}

/**
 * JavaScript's bitwise operators keep 32 bits, so a number goes through them in two halves.
 * @param {(left: number, right: number) => number} operator
 * @returns {(left: number, right: number) => number}
 */
function onHalves(operator) {
  const half = POWERS_OF_TWO[32];
  return (left, right) =>
    operator(Math.floor(left / half), Math.floor(right / half)) * half +
    (operator(left, right) >>> 0);
}

export const xor = onHalves((left, right) => left ^ right);

/** @type {Record<string, (left: number, right: number) => number>} */
export const ON_NUMBERS = {
  "+": (left, right) => left + right,
  "-": (left, right) => left - right,
  "*": (left, right) => left * right,
  "//": divide,
  "%": remainder,
  "**": power,
  "&": onHalves((left, right) => left & right),
  "|": onHalves((left, right) => left | right),
  "<<": (number, count) => number * shift(count),
  ">>": (number, count) => Math.floor(number / shift(count)),
};
