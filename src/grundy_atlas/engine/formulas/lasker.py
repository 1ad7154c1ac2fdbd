"""Lasker's Nim. The proof is in `templates/content/notes/lasker.md`."""

import heapq
from collections.abc import Iterator

import numpy as np

from grundy_atlas.engine.formulas.formula import Formula, Numbers
from grundy_atlas.rules.rule import Option
from grundy_atlas.text.messages import _

_SHIFTS = (-1, 0, 0, 1)
"""A non-empty heap's value minus its size, by the size's remainder on division by 4."""


class Lasker(Formula):
    name = "lasker"

    def value(self, heap: int) -> int:
        return heap + _SHIFTS[heap % 4] if heap else 0

    def values(self, heaps: Numbers) -> Numbers:
        shifts: Numbers = np.array(_SHIFTS)[heaps % 4]
        return np.where(heaps > 0, heaps + shifts, 0)

    def options_with_value(self, heap: int, target: int) -> Iterator[Option]:
        rest = self.value(target)  # The formula swaps pairs, so it is its own inverse.
        unsplit: list[Option] = []
        if rest < heap:
            unsplit.append((rest,) if rest else ())
        splits = [_splits(heap, target, remainder) for remainder in range(4)]
        return heapq.merge(unsplit, *splits)

    @property
    def statement(self) -> str:
        return _("The value of heap n is n, except that heaps 4k + 3 and 4k + 4 swap values.")


def _splits(heap: int, target: int, remainder: int) -> Iterator[Option]:
    """The splits of this value whose smaller part has this remainder on division by 4.

    Let the two parts have values x and y, so that x ^ y is the target. The remainder fixes both
    parts' shifts, and so the sum x + y. Since x + y = (x ^ y) + 2(x & y), that gives x & y, the
    bits that they share. What is left to choose is which bits of the target go to x.
    """
    shift = _SHIFTS[remainder]
    value_sum = heap + shift + _SHIFTS[(heap - remainder) % 4]
    shared, is_odd = divmod(value_sum - target, 2)
    if shared < 0 or is_odd or shared & target:
        return
    # The remainder also fixes the two lowest bits of x. Outside the target, they must be shared.
    low_bits = (remainder + shift) % 4
    if low_bits & ~target != shared % 4:
        return
    for high_bits in _subsets_of_bits(target & ~3):
        part = (shared | high_bits | low_bits) - shift
        if 2 * part > heap:
            return
        if part > 0:
            yield part, heap - part


def _subsets_of_bits(bits: int) -> Iterator[int]:
    """Every number made of some of these bits, ascending."""
    subset = 0
    yield subset
    while subset != bits:
        subset = (subset - bits) & bits  # Adds 1, with the carry skipping the other bits.
        yield subset
