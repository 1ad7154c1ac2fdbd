/* Comparing the reader's entries with the right values. */

/** @typedef {import("../lib/value-table.js").ValueTable} ValueTable */
/** @typedef {import("../lib/tasks.js").Task} Task */
/** @typedef {import("./reading/reading.js").Claims} Claims */

/**
 * `claimed` is null where a list of losing or winning heaps leaves the heap out.
 * @typedef {{heap: number, claimed: number | null, actual: number}} Difference
 */

/**
 * @typedef {object} Comparison
 * @property {number} checked How many of the reader's entries were within the depth.
 * @property {number} wrong
 * @property {number} rightAtFirst How many entries agree before the first difference.
 * @property {Difference | null} first
 */

const WINDOW = 1 << 16;

/**
 * @param {Claims} claims
 * @param {ValueTable} table
 * @param {Task} task
 * @param {number} furthest The last heap to which a list of losing or winning heaps is followed.
 * @returns {Promise<Comparison>}
 */
export async function compare({ kind, heaps, values }, table, task, furthest = table.depth) {
  // A list of losing heaps also claims that each heap it skips wins. All those must be visited, so
  // a list is checked only to the table's depth, even if a period gives the later values.
  const depth = values ? table.lastKnown : Math.min(furthest, table.depth);
  const last = Math.min(depth, heaps[heaps.length - 1]);
  /** @type {Comparison} */
  const result = { checked: 0, wrong: 0, rightAtFirst: 0, first: null };
  const differs = (/** @type {Difference} */ difference) => {
    result.wrong++;
    result.first = result.first ?? difference;
  };
  const listedVerdict = Number(kind === "winning");

  let index = 0;
  for (let start = values ? heaps[0] : 0; heaps[0] <= last && start <= last; ) {
    const isAlone = values && !(heaps[index + 1] < start + WINDOW);
    const end = Math.min(last + 1, start + (isAlone ? 1 : WINDOW));
    const ours = await task.wait(valuesFrom(table, start, end));
    for (let heap = start; heap < end; heap++) {
      const actual = ours[heap - start];
      const expected = kind === "values" ? actual : Math.min(actual, 1);
      // Many lists leave out heap 0, and that is no mistake.
      const belongsInList = !values && heap > 0 && expected === listedVerdict;
      if (belongsInList && heaps[index] !== heap) differs({ heap, claimed: null, actual });
      for (; heaps[index] === heap; index++) {
        const claimed = values ? values[index] : listedVerdict;
        if (claimed !== expected) differs({ heap, claimed, actual });
        if (!result.first) result.rightAtFirst++;
      }
    }
    start = values ? (heaps[index] ?? Infinity) : end;
  }
  return { ...result, checked: index };
}

/**
 * The values of the heaps from `start` up to, but not including, `end`.
 * @param {ValueTable} table
 * @param {number} start
 * @param {number} end
 * @returns {Promise<ArrayLike<number>>}
 */
async function valuesFrom(table, start, end) {
  if (!table.formula || end < 2 ** 30) return table.span(BigInt(start), end - start);
  // A formula's values can outgrow the 32 bits of a span.
  const heaps = Array.from({ length: end - start }, (_unused, index) => BigInt(start + index));
  return (await table.valuesAt(heaps)).map(Number);
}

/**
 * The first losing heap after this one, or null if the table has none nearby.
 * @param {ValueTable} table
 * @param {number} heap
 */
export async function nextLosingHeap(table, heap) {
  const count = Math.min(WINDOW, table.lastKnown - heap);
  const offset = count > 0 ? (await table.span(BigInt(heap + 1), count)).indexOf(0) : -1;
  return offset < 0 ? null : heap + 1 + offset;
}
