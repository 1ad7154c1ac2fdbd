/* What the checker says about a table. */
import { element, link } from "../lib/dom.js";
import { addressOf } from "../lib/links.js";
import { _, ngettext, rich } from "../lib/messages.js";
import { grouped } from "../lib/words.js";
import { nextLosingHeap } from "./comparing.js";
import { LAYOUTS } from "./reading/reading.js";
import { card, joined } from "./results.js";

/** @typedef {import("./examining.js").Examination} Examination */
/** @typedef {import("../lib/game.js").Game} Game */

/** @param {Examination} examination */
export function howItWasRead({ reading, claims, comparison }) {
  const { kind, heaps } = claims;
  const ends = { first: grouped(heaps[0]), last: grouped(heaps[heaps.length - 1]) };
  const isGuessedFrom1 = reading.layout === "from1" && !reading.isSure && !comparison.first;
  const sentences = [
    _(LAYOUTS[reading.layout][1]),
    ngettext(
      "It has %(count)s entry, for heap %(first)s.",
      "It has %(count)s entries, from heap %(first)s to heap %(last)s.",
      heaps.length,
      ends,
    ),
    kind === "verdicts" && _("The entries are verdicts, so only who wins is checked."),
    reading.isBinary && _("The values are taken to be in binary."),
    reading.trueLoses && _("True, or 1, is taken to mean that the player to move loses."),
    isGuessedFrom1 && _("If your array is indexed from 0, it is shifted by one."),
    kind === "losing" &&
      heaps[0] > 0 &&
      _("Heap 0 loses too; leaving it out is not counted as a mistake."),
  ];
  return element("p", { id: "check-read-as" }, joined(sentences));
}

/**
 * A list of losing heaps can be right and still stop short, so this says what comes next.
 * @param {Game} game
 * @param {Examination} examination
 */
async function reachOfList({ table }, { claims, comparison }) {
  const last = claims.heaps[comparison.checked - 1];
  if (claims.kind !== "losing" || comparison.checked < claims.heaps.length) return [];
  const next = await nextLosingHeap(table, last);
  return [
    _("Checked as far as heap %(heap)s, where your list ends.", { heap: grouped(last) }),
    next !== null && _("The next losing heap is %(heap)s.", { heap: next }),
  ];
}

/** @param {Examination} examination */
function agreement({ claims, comparison, ifFromHeap1 }) {
  const count = grouped(comparison.checked);
  if (comparison.checked < claims.heaps.length) return [_("The first %(count)s agree", { count })];
  if (!ifFromHeap1?.some((mistake) => mistake.neverEmpties))
    return [_("All %(count)s agree", { count })];
  return [
    _("All %(count)s agree, if the first number is heap 0", { count }),
    _(
      "If it is heap 1, your table is wrong: these are exactly the values of a loop that has < where it needs <=, and so never takes a whole heap.",
    ),
  ];
}

/**
 * @param {Game} game
 * @param {import("./reading/reading.js").Kind} kind
 * @param {import("./comparing.js").Difference} difference
 */
function describeDifference({ links }, kind, { heap: size, claimed, actual }) {
  const heap = link(addressOf(links, [BigInt(size)]), _("heap %(heap)s", { heap: size }));
  if (kind === "values") {
    return rich("You have %(claimed)s for %(heap)s, but its value is %(actual)s.", {
      claimed: claimed ?? "",
      heap,
      actual,
    });
  }
  if (claimed === null) {
    return actual
      ? rich("Your list leaves out %(heap)s, which wins.", { heap })
      : rich("Your list leaves out %(heap)s, which loses.", { heap });
  }
  return actual
    ? rich("You have %(heap)s as losing, but it wins, with value %(actual)s.", { heap, actual })
    : rich("You have %(heap)s as winning, but it loses.", { heap });
}

/**
 * @param {Game} game
 * @param {Examination} examination
 */
export async function verdictCards(game, examination) {
  const { checked, wrong, first } = examination.comparison;
  const unchecked = examination.claims.heaps.length - checked;
  const tooDeep = ngettext(
    "Not checked: %(count)s heap past this table’s depth of %(depth)s.",
    "Not checked: %(count)s heaps past this table’s depth of %(depth)s.",
    unchecked,
    { depth: grouped(game.table.depth) },
  );
  const warnings = unchecked ? [element("p", { role: "alert" }, tooDeep)] : [];
  if (!checked) return warnings;
  const reach = await reachOfList(game, examination);
  if (!first) {
    const [headline, ...caveat] = agreement(examination);
    const agreed = card(headline, ...caveat, ...reach);
    // Heaps 1 to 1000 are 1,000 entries, and 0 to 1000 are 1,001. So a round count suggests that
    // the list starts at heap 1, and is wrong.
    if (caveat.length && checked % 10 === 0) agreed.classList.add("caution");
    return [agreed, ...warnings];
  }
  const others =
    wrong > 1
      ? ngettext("%(count)s more is wrong.", "%(count)s more are wrong.", wrong - 1)
      : _("Nothing else is wrong.");
  const headline = _("First wrong: heap %(heap)s", { heap: first.heap });
  return [
    card(headline, describeDifference(game, examination.claims.kind, first), others, ...reach),
    ...warnings,
  ];
}

/** @param {Examination} examination */
export function misreadCard({ inOtherNotation }) {
  if (inOtherNotation) {
    return card(
      _("This may be misread"),
      _(
        "These entries follow the pattern of the right values, but are different numbers. If they are in another notation, write them in decimal. There is no verdict yet.",
      ),
    );
  }
  return card(
    _("This may be misread"),
    _(
      "The layout is not clear, most entries disagree when it is read as below, and no known mistake explains them. So there is no verdict yet.",
    ),
  );
}
