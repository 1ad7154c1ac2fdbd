/* What the grammar cannot check: that each name has a value, and each function exists. */
import { _, listed } from "../lib/messages.js";
import { quoted } from "../lib/refusal.js";
import { FUNCTIONS, MAX_DEPTH, MovesError, subjectOf, targetsOf } from "./tree.js";

/** @typedef {import("./tree.js").Node} Node */

/** @param {import("./tree.js").Tree} tree */
export function checkMeaning(tree) {
  for (const clause of tree.clauses) check(clause, tree.names, 1);
}

/**
 * Names that a header or a `for` gives values to.
 * @param {string[]} names
 * @param {import("./tree.js").Place} at
 */
export function checkNames(names, at) {
  for (const [index, text] of names.entries()) {
    const name = quoted(text);
    if (FUNCTIONS.has(text)) {
      throw new MovesError(_("%(name)s cannot be the name of a number.", { name }), at);
    }
    if (names.lastIndexOf(text) > index) {
      throw new MovesError(_("The name %(name)s is given twice.", { name }), at);
    }
  }
}

/**
 * @param {Node} node
 * @param {string[]} known
 * @param {number} depth
 */
function check(node, known, depth) {
  const { kind, value, at } = node;
  if (depth > MAX_DEPTH) throw new MovesError(_("The rule is nested too deeply."), at);
  if (kind === "generator") {
    throw new MovesError(_("A `for` inside a clause needs square brackets of its own."), at);
  }
  if (kind === "name" && !known.includes(value)) {
    throw new MovesError(_("%(name)s has no value here.", { name: quoted(value) }), at);
  }
  if (kind === "call") checkCall(node);
  if (kind === "comprehension") checkComprehension(node, known, depth);
  else for (const part of node.parts) check(part, known, depth + 1);
}

/** @param {Node} call */
function checkCall({ value: name, parts, at }) {
  const counts = FUNCTIONS.get(name);
  if (!counts) {
    const names = { name: quoted(name), functions: listed([...FUNCTIONS.keys()]) };
    throw new MovesError(_("There is no function %(name)s; there are %(functions)s.", names), at);
  }
  const [fewest, most] = counts;
  if (parts.length < fewest) {
    throw new MovesError(_("`%(name)s` needs more arguments.", { name }), at);
  }
  if (parts.length > most) {
    throw new MovesError(_("`%(name)s` has too many arguments.", { name }), at);
  }
}

/**
 * @param {Node} comprehension
 * @param {string[]} outer
 * @param {number} depth
 */
function checkComprehension({ parts: [element, ...steps] }, outer, depth) {
  const own = steps.filter((step) => step.kind === "for").flatMap(targetsOf);
  // As in Python, a comprehension's own names hide the outer ones, except in its first `for`'s
  // list.
  const known = outer.filter((name) => !own.includes(name));
  for (const step of steps) {
    check(subjectOf(step), step === steps[0] ? outer : known, depth + 1);
    if (step.kind === "for") {
      checkNames(targetsOf(step), step.parts[0].at);
      known.push(...targetsOf(step));
    }
  }
  check(element, known, depth + 1);
}
