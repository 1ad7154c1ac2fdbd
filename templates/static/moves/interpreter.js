/*
 * What each node of a checked tree means. A node is turned once into a function that gives its
 * value, which is several times faster than looking at its kind on every turn of a loop.
 */
import { _ } from "../lib/messages.js";
import { RunError, STEPS } from "./budget.js";
import { builtIn } from "./functions.js";
import { ON_NUMBERS, withinLimit } from "./numbers.js";
import { compare, isTrue, onLists, requireList, Sequence } from "./sequences.js";
import { MovesError, sizeOf, subjectOf, targetsOf } from "./tree.js";

/** @typedef {import("./tree.js").Node} Node */
/** @typedef {import("./sequences.js").Value} Value */
/** @typedef {import("./budget.js").Meter} Meter */
/** @typedef {() => Value} Evaluate */
/** @typedef {{value: Value}} Variable */
/** @typedef {Map<string, Variable>} Scope */

/**
 * @param {Node} node
 * @param {Scope} scope
 * @param {Meter} meter
 * @returns {Evaluate}
 */
export function evaluator(node, scope, meter) {
  const { kind, value } = node;
  if (kind === "comprehension") return comprehension(node, scope, meter);
  const parts = node.parts.map((part) => evaluator(part, scope, meter));
  const [first, second, third] = parts;
  switch (kind) {
    case "number":
      return () => value;
    case "name": {
      const variable = variableOf(value, scope);
      return () => variable.value;
    }
    case "not":
      return () => (isTrue(first()) ? 0 : 1);
    case "logic":
      return () => {
        const left = first();
        return isTrue(left) === (value === "and") ? second() : left;
      };
    case "choice":
      return () => (isTrue(second()) ? first() : third());
    case "list":
    case "tuple":
      return () => new Sequence(kind, valuesOf(parts));
    case "sign":
      return arithmetic(node, () => 0, first, meter);
    case "arithmetic":
      return arithmetic(node, first, second, meter);
    case "comparison":
      return placed(node, () => comparison(value, parts, meter));
    default: {
      const call = builtIn(value);
      return placed(node, () => call(valuesOf(parts), meter));
    }
  }
}

/** @param {Evaluate[]} parts */
function valuesOf(parts) {
  return parts.map((part) => part());
}

/**
 * `checking.js` has made sure that the name exists.
 * @param {string} name
 * @param {Scope} scope
 */
function variableOf(name, scope) {
  return /** @type {Variable} */ (scope.get(name));
}

/**
 * The same function, with its problems reported at this node.
 * @template Result
 * @param {Node} node
 * @param {() => Result} run
 */
function placed(node, run) {
  return () => {
    try {
      return run();
    } catch (error) {
      throw error instanceof RunError ? new MovesError(error.message, node.at) : error;
    }
  };
}

/**
 * @param {Node} node
 * @param {Evaluate} left
 * @param {Evaluate} right
 * @param {Meter} meter
 */
function arithmetic(node, left, right, meter) {
  const onNumbers = ON_NUMBERS[node.value];
  return placed(node, () => {
    const first = left();
    const second = right();
    if (typeof first === "number" && typeof second === "number") {
      return withinLimit(onNumbers(first, second));
    }
    return onLists(node.value, first, second, meter);
  });
}

/**
 * @param {string[]} symbols
 * @param {Evaluate[]} operands
 * @param {Meter} meter
 */
function comparison(symbols, operands, meter) {
  let left = operands[0]();
  for (let index = 0; index < symbols.length; index++) {
    const right = operands[index + 1]();
    if (!compare(symbols[index], left, right, meter)) return 0;
    left = right;
  }
  return 1;
}

/**
 * @param {Node} node
 * @param {Scope} outer
 * @param {Meter} meter
 */
function comprehension({ parts: [element, ...steps] }, outer, meter) {
  const scope = new Map(outer);
  for (const name of steps.filter((step) => step.kind === "for").flatMap(targetsOf)) {
    scope.set(name, { value: 0 });
  }
  /** @type {Value[]} */
  let found = [];
  const evaluate = evaluator(element, scope, meter);
  /** @type {() => void} */
  let run = () => found.push(evaluate());
  // Build the nested loops from the inside out: each `for` or `if` runs the steps after it. As in
  // Python, only the first step's list is worked out with the names from outside.
  for (let index = steps.length - 1; index >= 0; index--) {
    const step = steps[index];
    const subject = evaluator(subjectOf(step), index ? scope : outer, meter);
    const rest = run;
    if (step.kind === "if") {
      run = () => isTrue(subject()) && rest();
    } else {
      const targets = targetsOf(step).map((name) => variableOf(name, scope));
      const cost = (STEPS.turn + sizeOf([...steps.slice(index + 1), element])) * targets.length;
      run = placed(subjectOf(step), () => {
        const list = requireList(subject());
        meter.spend(cost * list.length);
        for (const item of list.items) {
          assign(targets, item);
          rest();
        }
      });
    }
  }
  return () => {
    found = [];
    run();
    return new Sequence("list", found);
  };
}

/**
 * @param {Variable[]} targets
 * @param {Value} item
 */
function assign(targets, item) {
  if (targets.length === 1) {
    targets[0].value = item;
  } else if (typeof item !== "number" && item.length === targets.length) {
    for (const [index, part] of item.items.entries()) targets[index].value = part;
  } else {
    throw new RunError(_("Each item must have one part for each name after `for`."));
  }
}
