/* From the text in the header box to the places that it may mean. */
import { changedSearch } from "../lib/address.js";
import { positionIn } from "../lib/jump.js";
import { addressOf, gameLinks } from "../lib/links.js";
import { _, pageName } from "../lib/messages.js";
import { parseRule } from "../lib/notation.js";
import { foldWidth, readHeaps, thousandsReading } from "../lib/numerals.js";
import { quoted, Refusal } from "../lib/refusal.js";
import { positionText } from "../lib/words.js";
import { parsePairRule } from "../pairs/notation.js";
import { pairsText } from "../pairs/words.js";
import { MATCH, matching, matchOf } from "./names.js";

/**
 * @typedef {object} Entry
 * @property {string} title
 * @property {string} address From the site's root.
 * @property {string} hint
 * @property {string[]} names
 * @property {{slug: string, lastPage: number, rule: string}} [game]
 */

/**
 * @typedef {object} Index What `publish/search_index.py` writes.
 * @property {Entry[]} entries
 * @property {string[]} octalCodes The codes that the octal table has an anchor for.
 */

/**
 * @typedef {object} Suggestion
 * @property {string} title
 * @property {string} hint
 * @property {string | null} address From the site's root; null for a position in the game in hand.
 * @property {bigint[]} [heaps] That position.
 */

/** @typedef {{title: string, rule: string}} GameInHand The game that bare heaps belong to. */

const MOST_SUGGESTIONS = 7;
const MOVES_RULE = /^moves\s*[:(]/i;
const RULE = /^(\{|s\s*=?\s*[([{]|(subtract|octal|hex)\s*[:([{\d]|[048c]?[.·⋅∙•][\da-f[(])/i;
/** A set in braces or a code, and then heaps. */
const RULE_WITH_HEAPS = /^(.*\}|\S*[.·]\S*[\w\])])\s+([\d(].*)$/;
/** Where heaps may begin after a name. Chinese needs no space before them. */
const START_OF_HEAPS = /(?<=[\s:]|\P{ASCII})(?=[-([]?\d)|(?<=\p{L})(?=\(\d)/gu;
/** The words that ask for misère play. Chinese writes 反 before the game's name. */
const MISERE = /\bmis[eè]re\b|\banti\b-?|反常(规则)?|反/i;

/**
 * The suggestions, best first. If there are none, `problem` says why.
 * @param {string} typed
 * @param {Index} index
 * @param {GameInHand} gameInHand
 * @returns {{suggestions: Suggestion[], problem: string}}
 */
export function find(typed, index, gameInHand) {
  const text = tidied(typed);
  let problem = _("Nothing here matches %(text)s.", { text: quoted(text) });

  /** @param {() => Suggestion[]} read */
  const unlessRefused = (read) => {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problem = error.message;
      return [];
    }
  };

  const isRule = MOVES_RULE.test(text) || RULE.test(text);
  const isNumbers = /^[-([]?\s*\d[^a-df-z]*$/i.test(text);
  // Names ignore punctuation, so "1 3" or "0.16" would match many by accident.
  const byName =
    isRule || (isNumbers && !/^\d{3,}$/.test(text)) ? [] : matching(text, index.entries);
  const exactly = byName.filter(({ match }) => match === MATCH.whole).map(({ entry }) => entry);
  const all = [
    ...(isRule ? unlessRefused(() => forRule(text, index)) : []),
    ...(isNumbers && !isRule ? unlessRefused(() => forNumbers(text, index, gameInHand)) : []),
    ...exactly,
    ...(isRule || isNumbers || exactly.length ? [] : unlessRefused(() => inGame(text, index))),
    ...byName.map(({ entry }) => entry),
  ];
  const distinct = all.filter(
    (one, at) => all.findIndex((other) => other.address === one.address) === at,
  );
  return { suggestions: distinct.slice(0, MOST_SUGGESTIONS), problem };
}

/**
 * A Chinese keyboard types 0。16 for 0.16, and the word in "kayles heap 7" adds nothing.
 * @param {string} typed
 */
function tidied(typed) {
  return foldWidth(typed)
    .replace(/。(?=\d)/g, ".")
    .replace(/\bheaps?\s+(?=\d)/i, "")
    .trim();
}

/**
 * A game's title, which says so if the play is misère.
 * @param {string} game
 * @param {boolean} misere
 */
export function withPlay(game, misere) {
  return misere ? _("%(game)s, in misère play", { game }) : game;
}

/**
 * It refuses, as the lookup would, if the game is on pairs and the numbers make none.
 * @param {bigint[]} heaps
 * @param {string} rule Its spelling.
 */
function positionTitle(heaps, rule) {
  const pairs = parsePairRule(rule)?.readPairs(heaps);
  if (pairs) return _("Position %(position)s", { position: pairsText(pairs) });
  return heaps.length === 1
    ? _("Heap %(heap)s", { heap: heaps[0] })
    : _("Position %(position)s", { position: positionText(heaps) });
}

/**
 * The suggestions of the readings that are not refused. If all are, it throws the first refusal.
 * @param {Array<() => Suggestion | Suggestion[]>} readings
 */
function allThatWork(readings) {
  /** @type {Refusal[]} */
  const refusals = [];
  const found = readings.flatMap((read) => {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusals.push(error);
      return [];
    }
  });
  if (found.length === 0 && refusals.length > 0) throw refusals[0];
  return found;
}

/**
 * Numbers are heaps first. But 1,3,4 is also how people write a rule, and 1-5 can only be one.
 * @param {string} text
 * @param {Index} index
 * @param {GameInHand} gameInHand
 * @returns {Suggestion[]}
 */
function forNumbers(text, index, gameInHand) {
  const heaps = positionIn(text) ?? thousandsReading(text);
  const asRule = () => forRule(text, index);
  if (!heaps && /\d\s*(-|–|\.\.|…)/.test(text)) return asRule();
  const position = heaps ?? readHeaps(text); // This refuses, and says why.
  const asPosition = () => {
    const title = positionTitle(position, gameInHand.rule);
    return { title, hint: gameInHand.title, address: null, heaps: position };
  };
  const mayBeRule = position.length > 1 && !position.includes(0n) && /^[[\d].*,/.test(text);
  return allThatWork(mayBeRule ? [asPosition, asRule] : [asPosition]);
}

/**
 * A game's name and then heaps, as in "kayles 5 7". A name may hold numbers too, so the longest
 * that matches is taken.
 * @param {string} typed
 * @param {Index} index
 * @returns {Suggestion[]}
 */
function inGame(typed, index) {
  const misere = MISERE.test(typed);
  const text = typed.replace(MISERE, " ").trim();
  const games = index.entries.filter((entry) => entry.game);
  const starts = [...text.matchAll(START_OF_HEAPS)].map((found) => found.index);
  for (const start of starts.reverse()) {
    const name = text.slice(0, start);
    const named = matching(name, games).filter(
      ({ entry, match }) => match === MATCH.whole || matchOf(name, plainNames(entry)) < MATCH.none,
    );
    if (named.length === 0) continue;
    const heaps = thousandsOrHeaps(text.slice(start));
    return allThatWork(
      named.map(
        ({ entry }) =>
          () =>
            withHeaps(entry, heaps, misere),
      ),
    );
  }
  return [];
}

/**
 * The names that may be cut short. "HDU 2999" is not heap 2999 in the game of HDU 1848.
 * @param {Entry} entry
 */
function plainNames({ title, names }) {
  return [title, ...names].filter((name) => !/\d/.test(name));
}

/** @param {string} text */
function thousandsOrHeaps(text) {
  return positionIn(text) ?? thousandsReading(text) ?? readHeaps(text);
}

/**
 * @param {Entry} entry
 * @param {bigint[]} heaps
 * @returns {Suggestion}
 */
function withHeaps(entry, heaps, misere = false) {
  if (!entry.game || heaps.length === 0) return entry;
  const links = gameLinks(`${entry.game.slug}/`, entry.game.lastPage);
  const address = addressOf(links, heaps, { misere });
  const title = positionTitle(heaps, entry.game.rule);
  return { title, hint: withPlay(entry.title, misere), address };
}

/**
 * The site's game with this rule, then its row of the octal table, then the calculator.
 * @param {string} text
 * @param {Index} index
 * @returns {Suggestion[]}
 */
function forRule(text, index) {
  const isMoves = MOVES_RULE.test(text);
  const [, ruleText = text, heapsText = ""] = (!isMoves && RULE_WITH_HEAPS.exec(text)) || [];
  const heaps = readHeaps(heapsText);
  const rule = isMoves ? movesSpelling(text) : parseRule(ruleText).spelling;

  const games = index.entries.filter((entry) => entry.game?.rule === rule);
  const found = games.map((entry) => withHeaps(entry, heaps));
  const code = rule.replace(/^octal:/, "");
  if (heaps.length === 0 && index.octalCodes.includes(code)) {
    const title = _("Octal game %(code)s", { code });
    const hint = _("Its period, in the table of octal games.");
    found.push({ title, hint, address: `${pageName("octal")}#${code}` });
  }
  const query = changedSearch("", { rule, heaps: heaps.join(",") || null });
  const title = _("Open the rule in the calculator");
  return [...found, { title, hint: rule, address: pageName("calculator") + query }];
}

/**
 * A faulty `moves` rule still leads to the calculator, which has room to point at the fault.
 * @param {string} text
 */
function movesSpelling(text) {
  try {
    return parseRule(text).spelling;
  } catch (error) {
    if (error instanceof Refusal) return text;
    throw error;
  }
}
