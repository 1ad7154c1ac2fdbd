/* Words that stand in a list where a value should. */
import { _ } from "../../lib/messages.js";
import { quoted } from "../../lib/refusal.js";
import { topicOf } from "./vocabulary.js";

/** @typedef {import("./sheet.js").Sheet} Sheet */

const ELLIPSIS = /^(\.{3,}|…+|[lc]?dots)$/;
const STANDS_FOR_A_VALUE = /^([-?_]+|#.+|.*\d.*|nan|none|null|n\/?a|inf|undefined)$/i;

/**
 * The word in a gap that holds just one word among separators, as in `3, None, 1`. Otherwise null.
 * @param {import("./sheet.js").Gap} gap
 */
export function strayWord({ text, breaksLine }) {
  if (/^,,+$/.test(text)) return { word: text, isInPlaceOfValue: true };
  const [, word] = /^[\s,;|&"'\\]*([^\s,;|&"'\\:=()[\]{}>]+)[\s,;|&"']*$/.exec(text) ?? [];
  if (!word) return null;
  const isInPlaceOfValue = ELLIPSIS.test(word) || STANDS_FOR_A_VALUE.test(word);
  const isLabel = topicOf(word) !== null || (breaksLine && !/^[OolI]$/.test(word));
  return isInPlaceOfValue || !isLabel ? { word, isInPlaceOfValue } : null;
}

/**
 * A word that stands between this run and more of the same table.
 * @param {Sheet} sheet
 * @param {number} cell The cell after the gap.
 * @returns {import("./reading.js").Flaw | undefined}
 */
export function flawBefore(sheet, cell) {
  const stray = cell > 0 && cell < sheet.length && strayWord(sheet.gaps[cell]);
  if (!stray || sheet.isVerdict[cell] !== sheet.isVerdict[cell - 1]) return undefined;
  const hasRunBefore = cell > 1 && sheet.gaps[cell - 1].isPlain;
  const hasRunAfter = sheet.gaps[cell + 1]?.isPlain;
  const endsText = !/\p{L}/u.test(sheet.text.slice(sheet.ends[cell], sheet.ends[cell] + 20));
  const interrupts = stray.isInPlaceOfValue ? hasRunAfter || endsText : hasRunBefore && hasRunAfter;
  // "1, 2, 3, 5, ..." at the end of a line says only that the line's own list goes on.
  const trailsOff = /^[, ]*(\.{3}|…) *\n\s*$/.test(sheet.gaps[cell].text);
  if (!interrupts || trailsOff) return undefined;
  const word = quoted(stray.word);
  return {
    place: sheet.text.indexOf(stray.word, sheet.ends[cell - 1]),
    explain: (line) =>
      ELLIPSIS.test(stray.word)
        ? _(
            "Line %(line)s has %(word)s, so values were left out. NumPy does this to a long array: print a.tolist() instead.",
            { line, word },
          )
        : _("Line %(line)s has %(word)s, which is not a whole number.", { line, word }),
  };
}
