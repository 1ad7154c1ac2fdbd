/* A heap's options, grouped by the value that they reach. */
import { scanSplits, visitOptions } from "./values.js";

/** @typedef {import("./rules.js").Option} Option */

/**
 * @typedef {object} Group
 * @property {bigint} value
 * @property {bigint} size How many options reach the value.
 * @property {Option[]} examples The first of them.
 */

/**
 * @param {Pick<import("./game.js").Game, "rule" | "table">} game
 * @param {bigint} heap
 * @param {number} mostExamples For each value.
 * @param {import("./tasks.js").Task} task
 * @returns {Promise<Group[]>} By ascending value.
 */
export async function groupOptions({ rule, table }, heap, mostExamples, task) {
  /** @type {Map<bigint, Group>} */
  const groups = new Map();
  const groupOf = (/** @type {bigint} */ value) => {
    const group = groups.get(value) ?? { value, size: 0n, examples: [] };
    if (group.size === 0n) groups.set(value, group);
    return group;
  };
  await visitOptions(table, rule.optionsOutsideRuns(heap), task, (option, value) => {
    const group = groupOf(value);
    group.size++;
    if (group.examples.length < mostExamples) group.examples.push(option);
  });
  for (const run of rule.splitRuns(heap)) {
    const { reached, repeats } = await task.wait(scanSplits(table, run));
    for (let part = 1; part <= reached.length; part++) {
      const group = groupOf(BigInt(reached[part - 1]));
      const later = repeats(part);
      group.size += 1n + later;
      // Moving a whole period of stones to the smaller part gives another split of the same value.
      for (let cycle = 0n; cycle <= later && group.examples.length < mostExamples; cycle++) {
        const small = BigInt(part) + cycle * BigInt(table.period?.length ?? 0);
        group.examples.push([small, run.total - small]);
      }
    }
  }
  return [...groups.values()].sort((a, b) => (a.value < b.value ? -1 : 1));
}
