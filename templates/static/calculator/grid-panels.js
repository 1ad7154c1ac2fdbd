/* The values of a rule on pairs as a grid. The address holds its selected cell and its view. */
import { alertFor, byId } from "../lib/dom.js";
import { Refusal } from "../lib/refusal.js";
import { PairGrid } from "../pairs/grid.js";
import { pairsUpTo, rim } from "../pairs/squares.js";
import { PAGE_DATA } from "./bench.js";
import { withProgress } from "./pair-bench.js";

/** @typedef {import("./pair-panels.js").PairPanel} PairPanel */

export const LAST_IN_GRID = 100;
/* With values past this, colours form a scale. */
const MANY_VALUES = 30;

/**
 * Two panels: one computes the grid, and the other selects a cell in it, which is much quicker.
 * @param {import("../lib/address.js").ChangeAddress} change
 * @returns {PairPanel[]}
 */
export function gridPanels(change) {
  const output = byId("grid-output", HTMLElement);
  const problem = byId("grid-problem", HTMLElement);
  const explorer = byId("pair-grid", HTMLElement);
  // When the grid itself changes the address, it already shows the right view.
  let ownChange = "";
  const grid = new PairGrid((cell, view) => {
    ownChange = [cell, view].join(";");
    change({ cell, view });
  });

  /** @type {PairPanel} */
  const computing = {
    output,
    reads: [],
    async draw({ game }, _query, task) {
      explorer.hidden = true;
      ownChange = "";
      try {
        await withProgress(output, task, game.table.cover(pairsUpTo(LAST_IN_GRID), task));
      } finally {
        // If the rule fails at some pair, the square before that pair is still shown.
        if (!task.superseded) showKnownSquare(game);
      }
    },
  };

  /** @param {import("../pairs/game.js").PairGame} game */
  function showKnownSquare(game) {
    let last = -1;
    let hasManyValues = false;
    while (last < LAST_IN_GRID) {
      const values = rim(last + 1).map(([row, column]) =>
        game.table.valueAt(Number(row), Number(column)),
      );
      if (!values.every(Number.isInteger)) break;
      hasManyValues ||= Math.max(...values) > MANY_VALUES;
      last++;
    }
    document.body.classList.toggle("scale", hasManyValues);
    explorer.hidden = false;
    grid.show({ ...game, palette: hasManyValues ? PAGE_DATA.scale : PAGE_DATA.palette }, last);
  }

  /** @type {PairPanel} */
  const selecting = {
    output: problem,
    reads: ["heaps", "cell", "view"],
    async draw(_bench, { heaps = "", cell, view }) {
      try {
        grid.select(cell ?? heaps);
      } catch (error) {
        // With no `cell`, the typed position is tried. It is no error if that is off the grid.
        if (cell !== undefined || !(error instanceof Refusal)) problem.append(alertFor(error));
      }
      const isOwnChange = ownChange === [cell, view].join(";");
      if (!isOwnChange) grid.showView(view, { isWholeByDefault: cell === undefined });
      ownChange = "";
    },
  };
  return [computing, selecting];
}
