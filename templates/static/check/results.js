/* The parts of a result, shared by the box for a table and the box for a judge's answers. */
import { element } from "../lib/dom.js";
import { _ } from "../lib/messages.js";
import { grouped } from "../lib/words.js";

/** @typedef {import("../lib/dom.js").Child} Child */

/**
 * The sentences that are present, with a space between them, as children for an element.
 * @param {Array<Child | Child[] | undefined>} sentences
 * @returns {Child[]}
 */
export function joined(sentences) {
  return sentences.flatMap((sentence) => (sentence ? [" ", sentence].flat() : [])).slice(1);
}

/**
 * @param {string} headline
 * @param {...(Child | Child[])} sentences
 */
export function card(headline, ...sentences) {
  const title = element("p", { class: "headline" }, headline);
  const detail = joined(sentences);
  return element("div", { class: "card" }, title, detail.length > 0 && element("p", {}, detail));
}

/**
 * The known mistakes that fit, or that there is none.
 * @param {string} id
 * @param {import("./mistakes/diagnosing.js").Mistake[]} mistakes
 * @param {number | null} upTo The last heap looked at, if the table goes further.
 */
export function causes(id, mistakes, upTo = null) {
  const last = Math.min(upTo ?? Infinity, ...mistakes.map((mistake) => mistake.upTo ?? Infinity));
  const limit =
    last < Infinity &&
    _("The search for a cause stopped at heap %(heap)s.", { heap: grouped(last) });
  const hint = limit ? [element("p", { class: "hint" }, limit)] : [];
  if (!mistakes.length) return [element("p", {}, _("No known mistake gives this table.")), ...hint];
  const lead =
    mistakes.length > 1
      ? _("Each of these mistakes gives exactly what you have:")
      : _("This mistake gives exactly what you have:");
  const items = mistakes.map(({ text }) => element("li", {}, text));
  return [element("p", {}, lead), element("ul", { id }, items), ...hint];
}

/**
 * Replaces a result, with the hooks that scripts read.
 * @param {HTMLElement} output
 * @param {Node[]} children
 * @param {{status?: string, first?: string}} hooks
 */
export function showResult(output, children, hooks = {}) {
  delete output.dataset.status;
  delete output.dataset.first;
  Object.assign(output.dataset, hooks);
  output.replaceChildren(...children);
}
