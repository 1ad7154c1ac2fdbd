/* What the octal table knows about a rule, for a page that proved no period by itself. */
import { element, link } from "../lib/dom.js";
import { _, pageName, rich } from "../lib/messages.js";

/**
 * `publish/pages/calculator.py` makes these, for each code that is hard.
 * @typedef {{ status: "open" }
 *   | { status: "proved" | "published", period: number, preperiod: number, source?: string }} Known
 */

/**
 * @param {Record<string, Known>} table
 * @param {string} spelling The rule.
 * @returns {HTMLElement | null} A paragraph, or null if the table adds nothing.
 */
export function octalKnowledge(table, spelling) {
  const code = spelling.replace(/^octal:/, "");
  const known = code === spelling ? undefined : table[code];
  if (!known) return null;
  const row = link(`${pageName("octal")}#${code}`, _("the table of octal games"));
  return element("p", { id: "octal-known", "data-status": known.status }, sentence(known, row));
}

/**
 * @param {Known} known
 * @param {HTMLElement} table
 */
function sentence(known, table) {
  if (known.status === "open") {
    return rich("This game is open: the sources of %(table)s know no period.", { table });
  }
  const period = known.period.toLocaleString("en-US");
  const preperiod = known.preperiod.toLocaleString("en-US");
  if (known.status === "proved") {
    return rich(
      "A longer search proves period %(period)s, with preperiod %(preperiod)s: see %(table)s.",
      { period, preperiod, table },
    );
  }
  return rich(
    "%(source)s published period %(period)s, with preperiod %(preperiod)s: see %(table)s.",
    { source: known.source ?? "", period, preperiod, table },
  );
}
