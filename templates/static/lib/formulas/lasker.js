/* The formula for Lasker's Nim, in which a move takes any number of stones or splits a heap. */
import { _ } from "../messages.js";
import { compareOptions, wholeOption } from "../rules.js";
import { Formula } from "./formula.js";

/** Heap n, from 1 on, has the value n + SHIFTS[n % 4]. */
const SHIFTS = [-1n, 0n, 0n, 1n];

export class LaskerFormula extends Formula {
  /**
   * The formula swaps 3 with 4, 7 with 8, and so on. So it also gives the heap that has a value.
   * @param {bigint} heap
   */
  value(heap) {
    return heap === 0n ? 0n : heap + SHIFTS[Number(heap % 4n)];
  }

  statement() {
    return _("The value of heap n is n, except that heaps 4k + 3 and 4k + 4 swap values.");
  }

  /**
   * @param {bigint} heap
   * @param {bigint} value
   * @param {number} most
   */
  optionsWithValue(heap, value, most) {
    const rest = this.value(value);
    const found = rest < heap ? [wholeOption(rest)] : [];
    for (let ending = 0n; ending < 4n; ending++) {
      found.push(...this.#splits(heap, value, ending, most));
    }
    return found.sort(compareOptions).slice(0, most);
  }

  /**
   * The splits that reach `value`, among those whose smaller part has a value x ≡ `ending` mod 4.
   *
   * Call the other part's value y. The last two bits of x and y fix how far each is from its heap,
   * and so fix x + y. Since x + y = (x XOR y) + 2 (x AND y), that gives the bits they share. Each
   * bit of `value` then goes to x or to y, freely.
   * @param {bigint} heap
   * @param {bigint} value
   * @param {bigint} ending
   * @param {number} most
   */
  #splits(heap, value, ending, most) {
    const sum = heap - SHIFTS[Number(ending)] - SHIFTS[Number(ending ^ (value % 4n))];
    const shared = (sum - value) / 2n;
    const fits = sum >= value && (sum - value) % 2n === 0n && (shared & value) === 0n;
    if (!fits || (ending & ~value) !== shared % 4n) return [];
    const free = value & ~3n;
    const found = [];
    let chosen = 0n;
    do {
      const x = shared | chosen | ending;
      const [small, large] = [this.value(x), this.value(x ^ value)];
      if (small > large) break;
      if (small > 0n) found.push([small, large]);
      // The next larger subset of the free bits, or 0 after the last.
      chosen = (chosen - free) & free;
    } while (chosen !== 0n && found.length < most);
    return found;
  }
}
