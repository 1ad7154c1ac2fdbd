/* Drawing the calculator's panels: one after another, and only those that a change touches. */
import { alertFor, element } from "../lib/dom.js";
import { Task } from "../lib/tasks.js";
import { MovesError } from "../moves/tree.js";

/** @typedef {import("./bench.js").Bench} Bench */
/** @typedef {Bench | import("./pair-bench.js").PairBench} AnyBench */
/** @typedef {import("../lib/address.js").Query} Query */

/**
 * @template [Kind=Bench] The bench of the family of rules that it serves.
 * @typedef {object} Panel
 * @property {HTMLElement} output It is emptied before each drawing, and shows what `draw` throws.
 * @property {string[]} reads The parameters of the address that it depends on, besides the rule.
 * @property {(bench: Kind, query: Query, task: Task) => Promise<string | void>} draw
 *   It may return a title for the page.
 * @property {boolean} [isEssential] If it fails, its error is the whole page's.
 */

/**
 * @typedef {object} Drawing
 * @property {AnyBench} bench
 * @property {string} inputs
 * @property {Task} task It outlives the page's own task, as long as the inputs stay the same.
 * @property {Promise<{title?: string | void, error?: unknown, alert?: HTMLElement}>} [outcome]
 */

export class Panels {
  /** @type {Map<Panel<any>, Drawing>} */
  #drawings = new Map();

  /** @param {Panel<any>[]} panels */
  constructor(panels) {
    this.panels = panels;
  }

  /**
   * @param {AnyBench} bench
   * @param {Query} query
   * @param {Task} task
   */
  async draw(bench, query, task) {
    const drawings = this.panels.map((panel) => this.#drawingFor(panel, bench, query));
    // A rule that fails at some heap stops several panels, but its error is shown only once.
    const shown = new Set();
    for (const [index, panel] of this.panels.entries()) {
      const drawing = drawings[index];
      drawing.outcome ??= outcomeOf(panel, drawing, query);
      const { title, error, alert } = await task.wait(drawing.outcome);
      if (title) document.title = title;
      if (!alert) continue;
      if (panel.isEssential) throw error;
      if (shown.has(error)) alert.remove();
      else if (!alert.isConnected) panel.output.prepend(alert);
      shown.add(error);
    }
  }

  clear() {
    for (const panel of this.panels) this.#clear(panel);
  }

  /** @param {Panel<any>} panel */
  #clear(panel) {
    const drawing = this.#drawings.get(panel);
    if (drawing) drawing.task.superseded = true;
    this.#drawings.delete(panel);
    panel.output.replaceChildren();
  }

  /**
   * The panel's drawing if it is still right, or else a new one that has not begun.
   * @param {Panel<any>} panel
   * @param {AnyBench} bench
   * @param {Query} query
   */
  #drawingFor(panel, bench, query) {
    const inputs = JSON.stringify(panel.reads.map((name) => query[name]));
    const earlier = this.#drawings.get(panel);
    if (earlier?.bench === bench && earlier.inputs === inputs) return earlier;
    this.#clear(panel);
    /** @type {Drawing} */
    const drawing = { bench, inputs, task: new Task() };
    this.#drawings.set(panel, drawing);
    return drawing;
  }
}

/**
 * @param {Panel<any>} panel
 * @param {Drawing} drawing
 * @param {Query} query
 */
async function outcomeOf(panel, { bench, task }, query) {
  try {
    return { title: await panel.draw(bench, query, task) };
  } catch (error) {
    return task.superseded ? {} : { error, alert: problemIn(bench.text, error) };
  } finally {
    if (!task.superseded) panel.output.querySelector(".computing")?.remove();
  }
}

/**
 * An alert. If the error has a place in the rule, its line is shown with that place marked.
 * @param {string} text
 * @param {unknown} error
 */
export function problemIn(text, error) {
  if (!(error instanceof MovesError)) return alertFor(error);
  const [lineNumber, column] = error.at;
  const line = text.split(/\r\n?|\n/)[lineNumber - 1] ?? "";
  const rest = line.slice(column - 1);
  // At the end of the line, a space stands for what is missing.
  const [culprit] = rest.match(/^(\w+|\*\*|\/\/|<<|>>|[<>=!]=|.)/su) ?? [" "];
  const marked = [
    line.slice(0, column - 1),
    element("mark", {}, culprit),
    rest.slice(culprit.length),
  ];
  // Errors in a `moves` rule put code between backticks.
  const words = error.message
    .split(/`([^`]+)`/)
    .map((piece, index) => (index % 2 ? element("code", {}, piece) : piece));
  const excerpt = element("span", { class: "marked-rule", "aria-hidden": "true" }, marked);
  return element("p", { role: "alert" }, excerpt, words);
}

/**
 * Keeps whether a fold is open in the address, as the parameter with the same name as its id.
 * @param {HTMLDetailsElement} fold
 * @param {import("../lib/address.js").ChangeAddress} change
 * @returns {(isOpen: boolean) => boolean} For its panel to call with what the address says.
 */
export function foldInAddress(fold, change) {
  let isOpenInAddress = false;
  fold.addEventListener("toggle", () => {
    if (fold.open === isOpenInAddress) return;
    isOpenInAddress = fold.open;
    change({ [fold.id]: fold.open ? "1" : "0" });
  });
  return (isOpen) => {
    isOpenInAddress = isOpen;
    fold.open = isOpen;
    return isOpen;
  };
}
