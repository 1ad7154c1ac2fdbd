/* Numbers that are followed by their base, as in 10_2, 10₂ and (10)_{2}. */

// Letters are digits only before base 16.
const DIGITS = String.raw`(?:\d+|[\da-f]+(?=\)?(?:(?:_[{(]?|<sub>)16|₁₆)))`;
const SUBSCRIPT = String.raw`(?:_\d\d?\b|_\{\d\d?\}|_\(\d\d?\)|<sub>\d\d?</sub>|[₀-₉]{1,2})`;
const WITH_SUBSCRIPT = String.raw`(?:\b${DIGITS}|\(${DIGITS}\))${SUBSCRIPT}`;
// What is left of a subscript when it is copied as plain text: 10(2) or (10)2.
const WITH_BRACKETS = String.raw`\b\d+\(\d\d?\)|(?<!\w)\(\d+\)\d\d?\b`;

const SMALL_DIGITS = "₀₁₂₃₄₅₆₇₈₉";
const OPENING = 5000;
const MOST_BASES = 2; // One for the heaps, and one for the values.

/** @param {string} token */
function digitsAndBase(token) {
  const plain = token
    .replace(/<\/?sub>/gi, " ")
    .replace(
      /[₀-₉]+/,
      (small) => ` ${[...small].map((digit) => SMALL_DIGITS.indexOf(digit)).join("")}`,
    );
  const [digits = "", base] = plain.match(/[\da-f]+/gi) ?? [];
  return { digits, base: Number(base) };
}

/**
 * The number that a token such as 10_2 stands for, or null if its base has no such digits.
 * @param {string} token
 */
export function numberInBase(token) {
  const { digits, base } = digitsAndBase(token);
  const isDigit = (/** @type {string} */ digit) => Number.parseInt(digit, 16) < base;
  const isValid = base >= 2 && base <= 16 && [...digits].every(isDigit);
  return isValid ? Number.parseInt(digits, base) : null;
}

/**
 * The pattern of this text's numbers with a base, or null if it has none. The same marks can join
 * a heap to its value, as in 7_3 or 7(3), but then few of them make sense as a base.
 * @param {string} text
 */
export function patternOfBases(text) {
  const opening = text.trimStart().slice(0, OPENING);
  const marksBases = (/** @type {string} */ pattern, /** @type {number} */ fewest) => {
    const tokens = opening.match(new RegExp(pattern, "gi")) ?? [];
    const valid = tokens.filter((token) => numberInBase(token) !== null);
    const bases = new Set(valid.map((token) => digitsAndBase(token).base));
    // A label such as a_16 is no hexadecimal number.
    const inFigures = valid.filter((token) => /^\(?\d/.test(token));
    return (
      inFigures.length >= fewest && valid.length > 0.8 * tokens.length && bases.size <= MOST_BASES
    );
  };
  if (marksBases(WITH_SUBSCRIPT, 1)) return WITH_SUBSCRIPT;
  return marksBases(WITH_BRACKETS, 4) ? WITH_BRACKETS : null;
}
