/* What is found about a game's pattern: a proved one if there is one, or else a guess. */
import { DivisorFormula, HalfFormula, NimFormula } from "../lib/formulas/classics.js";
import { LaskerFormula } from "../lib/formulas/lasker.js";
import { PowersOfTwoFormula, RangeFormula } from "../lib/formulas/subtraction.js";
import { _ } from "../lib/messages.js";
import { grouped } from "../lib/words.js";
import { CPP, PYTHON } from "./dialects.js";
import { guessPattern } from "./guessing.js";
import { earlier, line, Pattern } from "./pattern.js";
import { program } from "./programs.js";
import { describe } from "./words.js";

/** @typedef {import("../calculator/calculation.js").Calculation} Calculation */

/**
 * @typedef {object} StatedPattern
 * @property {boolean} isProved
 * @property {string[]} sentences A summary, and perhaps a sentence for each remainder.
 * @property {string} note How far it can be trusted. Each function also says this, in a comment.
 * @property {string} cpp
 * @property {string} python
 */

/* A page leaves out the function of a period that needs more values than this. */
const LONGEST_SHOWN_PERIOD = 2000;

/**
 * Proved, or else guessed from the values of heaps 0 to `last`, which must have been reached.
 * @param {Calculation} calculation
 * @param {number} last
 * @param {import("../lib/tasks.js").Task} task
 * @returns {Promise<StatedPattern | null>}
 */
export async function findPattern(calculation, last, task) {
  const { rule, period, values } = calculation;
  if (rule.formula || period) return provedPattern(calculation);
  const pattern = await guessPattern(values.subarray(0, last + 1), task);
  if (!pattern) return null;
  const numbers = { last: grouped(last) };
  const note =
    pattern.saltus === 0 && rule.takesEveryMultiple
      ? _(
          "A guess that fits heaps 0 to %(last)s, but must fail later: no period can exist.",
          numbers,
        )
      : _("A guess, checked only for heaps 0 to %(last)s.", numbers);
  return stated(pattern, false, describe(pattern), note);
}

/** @param {Calculation} calculation */
function provedPattern({ rule: { formula }, period, values }) {
  const note = _("Proved for every heap.");
  const restated = formula && restate(formula);
  if (restated) return stated(restated, true, [formula.statement()], note);
  if (!period || period.preperiod + period.length > LONGEST_SHOWN_PERIOD) return null;
  const { length, preperiod } = period;
  const cycle = new Array(length);
  for (let heap = preperiod; heap < preperiod + length; heap++) {
    cycle[heap % length] = line(0, values[heap]);
  }
  const pattern = new Pattern([...values.subarray(0, preperiod)], cycle);
  return stated(pattern, true, describe(pattern), note);
}

/** @param {import("../lib/formulas/formula.js").Formula} formula */
function restate(formula) {
  if (formula instanceof RangeFormula) return formula;
  if (formula instanceof NimFormula) return new Pattern([], [line(1, 0)]);
  if (formula instanceof HalfFormula) return new Pattern([], [line(1, 0), earlier(1, 0)]);
  if (formula instanceof DivisorFormula) return new Pattern([0], [earlier(1, 0, 1), line(0, 0)]);
  if (formula instanceof LaskerFormula) {
    return new Pattern([0], [line(4, -1), line(4, 1), line(4, 2), line(4, 4)]);
  }
  if (formula instanceof PowersOfTwoFormula) {
    return new Pattern([], [line(0, 0), line(0, 1), line(0, 2)]);
  }
  return null;
}

/**
 * @param {Pattern | RangeFormula} pattern
 * @param {boolean} isProved
 * @param {string[]} sentences
 * @param {string} note
 * @returns {StatedPattern}
 */
function stated(pattern, isProved, sentences, note) {
  const cpp = program(pattern, note, CPP);
  return { isProved, sentences, note, cpp, python: program(pattern, note, PYTHON) };
}
