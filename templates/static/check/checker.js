/* The table checker, for any page that has the controls of `macros/checker.html`. */
import { alertFor, button, byId, element, heading } from "../lib/dom.js";
import { _, ngettext } from "../lib/messages.js";
import { newestOnly } from "../lib/tasks.js";
import { workedMex } from "../lib/working.js";
import { examine, NO_CORRECTIONS } from "./examining.js";
import { keepInTab } from "./keeping.js";
import { marks } from "./marks.js";
import { diagnose, LAST_DIAGNOSED } from "./mistakes/diagnosing.js";
import { entriesKey, entryCells, LAYOUTS, lineAt } from "./reading/reading.js";
import { howItWasRead, misreadCard, verdictCards } from "./report.js";
import { card, causes, showResult } from "./results.js";
import { MAX_MEGABYTES, textSource } from "./source.js";

/** @typedef {import("../lib/game.js").Game} Game */
/** @typedef {import("../lib/tasks.js").Task} Task */
/** @typedef {import("./examining.js").Corrections} Corrections */
/** @typedef {import("./examining.js").Examination} Examination */
/** @typedef {(change: Partial<Corrections>) => void} Correct */

// The verdict waits this long for its likely cause. A cause that takes longer is added afterwards.
const PATIENCE_MILLISECONDS = 1000;

/**
 * A button for each reading in question. If two have the same layout, their buttons show their
 * first entries instead.
 * @param {string} typed
 * @param {Examination} examination
 * @param {Correct} correct
 */
function answerButtons(typed, { rivals }, correct) {
  const shareLayout = rivals[0].layout === rivals[1].layout;
  return rivals.map((reading) => {
    const { layout, sheet } = reading;
    const cells = entryCells(reading);
    const opening = cells
      .slice(0, 10)
      .map((cell) => sheet.token(cell))
      .join(" ");
    const line = lineAt(typed, sheet.starts[cells[0]]);
    const label = shareLayout
      ? ngettext(
          "%(count)s entry on line %(line)s: %(opening)s",
          "%(count)s entries from line %(line)s: %(opening)s …",
          cells.length,
          { line, opening },
        )
      : _(LAYOUTS[layout][0]);
    return button(label, () => correct({ layout, entries: entriesKey(reading) }));
  });
}

/**
 * The card and the buttons for a paste that gets no verdict until the reader says more.
 * @param {string} typed
 * @param {Examination} examination
 * @param {Correct} correct
 */
function doubt(typed, examination, correct) {
  const isQuestion = examination.outcome === "question";
  const { layout } = examination.reading;
  const buttons = isQuestion
    ? answerButtons(typed, examination, correct)
    : [button(_("This reading is right: check it"), () => correct({ layout }))];
  return [
    isQuestion
      ? card(_("Which is it?"), _("These numbers can be read in more than one way."))
      : misreadCard(examination),
    element("p", { class: "controls" }, buttons),
  ];
}

/**
 * @param {HTMLElement} output
 * @param {Game} game
 * @param {Examination} examination
 * @param {Node[]} marked
 * @param {Task} task
 */
async function showVerdict(output, game, examination, marked, task) {
  const { claims, comparison } = examination;
  const summary = [
    ...(await task.wait(verdictCards(game, examination))),
    howItWasRead(examination),
  ];
  if (!comparison.first) {
    const isWhole = comparison.checked === claims.heaps.length;
    return showResult(output, [...summary, ...marked], isWhole ? { status: "match" } : {});
  }
  const { heap, actual } = comparison.first;
  const working = await task.wait(workedMex(game, BigInt(heap), "moves", task));
  const cause = element("div", {}, element("p", {}, _("Looking for the cause…")));
  const upTo = claims.heaps[comparison.checked - 1] > LAST_DIAGNOSED ? LAST_DIAGNOSED : null;
  const diagnosis = diagnose(game, claims, task).then((found) =>
    cause.replaceChildren(...causes("check-mistakes", found, upTo)),
  );
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS));
  await task.wait(Promise.race([diagnosis, patience]));
  const why = heading(_("Why heap %(heap)s has value %(value)s", { heap, value: actual }), "mex");
  const parts = [
    ...summary,
    heading(_("Likely cause"), "cause"),
    cause,
    heading(_("How it was read"), "reading"),
    ...marked,
    why,
    working,
  ];
  showResult(output, parts, { status: "mismatch", first: `${heap}` });
  await diagnosis;
}

/**
 * Nothing is drawn until the reader types or the page calls `refresh`.
 * @param {(task: Task) => Promise<Game>} getGame Called for each check of a box that has text.
 */
export function mountChecker(getGame) {
  const output = byId("check-result", HTMLElement);
  const layoutBox = byId("check-reading", HTMLSelectElement);
  const run = newestOnly((error) => showResult(output, [alertFor(error), ...undoButton()]));
  const text = textSource(
    byId("check-input", HTMLTextAreaElement),
    byId("check-file", HTMLInputElement),
    refresh,
  );
  /** The corrections belong to one text. Those made while the box is empty wait for the next. */
  let said = { about: "", corrections: NO_CORRECTIONS };
  said = keepInTab("check-corrections", () => said) ?? said;

  function refresh() {
    showResult(output, [element("p", {}, _("Checking…"))]);
    return run(check);
  }

  /** @type {Correct} */
  async function correct(change) {
    said.corrections = { ...said.corrections, ...change };
    await run(check);
    // The button that was pressed has been removed, so give the keyboard's focus to the result.
    if (document.activeElement === document.body) output.focus({ preventScroll: true });
  }

  function undoButton() {
    if (!said.corrections.roles.length) return [];
    return [
      element(
        "p",
        {},
        button(_("Undo my corrections"), () => correct(NO_CORRECTIONS)),
      ),
    ];
  }

  /** @param {Task} task */
  async function check(task) {
    const typed = await task.wait(text());
    const isNewText = said.about.trim() !== "" && said.about !== typed;
    said = { about: typed, corrections: isNewText ? NO_CORRECTIONS : said.corrections };
    const { corrections } = said;
    layoutBox.value = corrections.layout;
    if (!typed.trim()) return showResult(output, []);

    const game = await task.wait(getGame(task));
    const examination = await task.wait(examine(typed, game, corrections, task));
    const tokens = marks(typed, examination.reading, (place, role) => {
      const others = corrections.roles.filter(([other]) => other !== place);
      correct({ layout: "", entries: "", roles: [...others, [place, role]] });
    });
    const marked = [tokens, ...undoButton()];
    if (examination.outcome === "verdict")
      return showVerdict(output, game, examination, marked, task);
    showResult(output, [
      ...doubt(typed, examination, correct),
      howItWasRead(examination),
      ...marked,
    ]);
  }

  output.tabIndex = -1;
  layoutBox.append(
    ...Object.entries(LAYOUTS).map(([value, [name]]) => element("option", { value }, _(name))),
  );
  layoutBox.addEventListener("change", () => {
    showResult(output, [element("p", {}, _("Checking…"))]);
    correct({ entries: "", layout: /** @type {Corrections["layout"]} */ (layoutBox.value) });
  });
  byId("size-limit", HTMLElement).textContent = _("Or a file, up to %(limit)s MB", {
    limit: MAX_MEGABYTES,
  });
  return { refresh };
}
