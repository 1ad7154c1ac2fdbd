/* A rule's values by the definition, computed a slice of time at a time. */
import { largest } from "../lib/bigints.js";
import { _ } from "../lib/messages.js";
import { Refusal } from "../lib/refusal.js";
import { ValueTable } from "../lib/value-table.js";
import { valueReached } from "../lib/values.js";
import { grouped } from "../lib/words.js";
import { provePeriod } from "./periods.js";

/** @typedef {import("../lib/rules.js").Rule} Rule */
/** @typedef {import("../lib/tasks.js").Task} Task */

const FIRST_CHECKPOINT = 64;
const STEPS_BETWEEN_PAUSES = 50_000;

export class Calculation {
  /** How many heaps, from heap 0, have been computed. */
  known = 1;
  /** @type {import("./periods.js").Proof | null} */
  period = null;
  /**
   * The mex loop's `seen` array. Instead of true or false, it holds for each value the last heap
   * that had an option of that value, so it need not be cleared between heaps.
   */
  #seenBy;
  #markOptions;
  /** @type {unknown} What the rule threw at heap `known`, such as a spent budget. */
  #failure = null;

  /** @param {Rule} rule */
  constructor(rule) {
    this.rule = rule;
    this.limit = rule.limit;
    this.values = new Uint32Array(this.limit + 1);
    this.#seenBy = new Uint32Array(4);
    this.#markOptions = rule.shortcut() ?? byDefinition(rule);
  }

  get table() {
    const layout = { depth: this.known - 1, period: this.period, chunkSize: this.values.length };
    return new ValueTable(layout, async () => this.values, this.rule.formula);
  }

  /**
   * Makes the table know every heap up to `wanted`, or up to the limit if that comes first.
   * @param {number} wanted
   * @param {Task} task
   * @param {() => void} onProgress
   */
  async reach(wanted, task, onProgress = () => {}) {
    if (!this.rule.formula) await this.#compute(wanted, task, onProgress);
  }

  /**
   * Makes the table know all these heaps, or refuses.
   * @param {bigint[]} heaps
   * @param {Task} task
   * @param {() => void} onProgress
   */
  async cover(heaps, task, onProgress = () => {}) {
    const largestHeap = largest(heaps);
    if (largestHeap <= this.limit || this.rule.criterion) {
      await this.reach(Number(largestHeap), task, onProgress);
    }
    if (largestHeap > this.table.lastKnown) {
      throw new Refusal(
        _(
          "Heap %(heap)s is past the calculator’s limit of %(limit)s for this rule, and no period is proved.",
          { heap: grouped(largestHeap), limit: grouped(this.limit) },
        ),
      );
    }
  }

  /**
   * Computes until a period is proved or the limit is reached, if a criterion covers the rule.
   * @param {Task} task
   * @param {() => void} onProgress
   */
  async seekPeriod(task, onProgress = () => {}) {
    if (this.rule.criterion) await this.#compute(this.limit, task, onProgress);
  }

  /**
   * @param {number} wanted
   * @param {Task} task
   * @param {() => void} onProgress
   */
  async #compute(wanted, task, onProgress) {
    const last = Math.min(wanted, this.limit);
    while (!this.period && this.known <= last) {
      const checkpoint = Math.min(last, Math.max(FIRST_CHECKPOINT, 2 * this.known));
      while (this.known <= checkpoint) {
        if (task.due) onProgress();
        await task.pause();
        this.#addSomeHeaps(checkpoint);
      }
      this.period = provePeriod(this.rule, this.values.subarray(0, this.known));
    }
  }

  /** @param {number} last */
  #addSomeHeaps(last) {
    if (this.#failure) throw this.#failure;
    try {
      for (let steps = 0; steps < STEPS_BETWEEN_PAUSES && this.known <= last; ) {
        steps += 1 + this.#addHeap();
      }
    } catch (error) {
      this.#failure = error;
      throw error;
    }
  }

  /** Computes the next heap's value, and returns about how many steps that took. */
  #addHeap() {
    const heap = this.known;
    const seenBy = this.#seenBy;
    const steps = this.#markOptions(heap, this.values, seenBy);
    let mex = 0;
    while (seenBy[mex] === heap) mex++;
    this.values[this.known++] = mex;
    // Keep the length of `seenBy` a power of two, more than twice the largest value. Then it has a
    // place for any XOR of values, and for the next mex.
    if (2 * mex >= seenBy.length) this.#seenBy = new Uint32Array(2 * seenBy.length);
    return steps;
  }
}

/**
 * The definition, for a rule that has no shortcut.
 * @param {Rule} rule
 * @returns {import("../lib/rules.js").Shortcut}
 */
function byDefinition(rule) {
  return (heap, values, seenBy) => {
    const heapValue = (/** @type {bigint} */ part) => BigInt(values[Number(part)]);
    let steps = 0;
    for (const option of rule.options(BigInt(heap))) {
      seenBy[Number(valueReached(option, heapValue))] = heap;
      steps++;
    }
    return steps;
  };
}
