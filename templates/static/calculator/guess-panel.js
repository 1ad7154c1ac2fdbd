/* The pattern in the values, with functions to copy. Nothing else on the page reads it. */
import { byId, element, heading } from "../lib/dom.js";
import { _ } from "../lib/messages.js";
import { findPattern } from "../patterns/stating.js";

/** @typedef {import("../patterns/stating.js").StatedPattern} StatedPattern */

const LAST_HEAP = 1000;

/** @returns {import("./panels.js").Panel} */
export function guessPanel() {
  const output = byId("pattern-output", HTMLElement);
  return {
    output,
    reads: [],
    async draw({ calculation }, _query, task) {
      try {
        await calculation.seekPeriod(task);
        await calculation.reach(LAST_HEAP, task);
      } catch (error) {
        // A rule that stops early still has its first values, and another panel shows its error.
        if (task.superseded) throw error;
      }
      // The search for a period has left a longer table, which a guess must fit too.
      const known = calculation.known - 1;
      const last = calculation.rule.criterion ? known : Math.min(known, LAST_HEAP);
      const stated = await task.wait(findPattern(calculation, last, task));
      if (stated) output.append(stated.isProved ? provedFold(stated) : guessBox(stated));
    },
  };
}

/** @param {StatedPattern} stated */
function guessBox(stated) {
  const [summary, ...details] = stated.sentences;
  const items = details.map((sentence) => element("li", {}, sentence));
  return element(
    "section",
    { id: "guess", "data-status": "guess" },
    heading(_("A guess at the pattern"), "pattern"),
    element("p", {}, element("strong", {}, summary)),
    items.length > 0 && element("ul", { class: "pieces" }, items),
    element("p", { class: "hint" }, stated.note),
    programs(stated),
  );
}

/** @param {StatedPattern} stated */
function provedFold(stated) {
  return element(
    "details",
    { id: "guess", class: "tool", "data-status": "proved" },
    element("summary", {}, _("A proved function for any heap, in C++ and Python")),
    element("p", {}, stated.sentences[0]),
    programs(stated),
  );
}

/**
 * The same markup as `macros/programs.html`. `site.js` serves the buttons.
 * @param {StatedPattern} stated
 */
function programs({ cpp, python }) {
  return element(
    "div",
    { class: "programs" },
    listing("function-cpp", "C++", cpp, _("Copy the C++ function")),
    listing("function-python", "Python", python, _("Copy the Python function")),
  );
}

/**
 * @param {string} id
 * @param {string} language
 * @param {string} source
 * @param {string} buttonText
 */
function listing(id, language, source, buttonText) {
  const code = element("code", { id }, source);
  return element(
    "div",
    {},
    element("pre", { tabindex: 0, role: "region", "aria-label": language }, code),
    element("p", {}, element("button", { type: "button", "data-copy": id }, buttonText)),
  );
}
