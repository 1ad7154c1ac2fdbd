"""Take a proper divisor. The proof is in `templates/content/notes/divisors.md`."""

from collections.abc import Iterator
from math import isqrt

import numpy as np

from grundy_atlas.engine.formulas.formula import Formula, Numbers, lowest_bit
from grundy_atlas.rules.rule import Option
from grundy_atlas.text.messages import _

LARGEST_FACTORED = 10**8
"""Listing every move means factoring the heap's odd part, which is done up to this size."""


class Divisors(Formula):
    name = "divisors"

    def value(self, heap: int) -> int:
        return lowest_bit(heap).bit_length() - 1 if heap else 0

    def values(self, heaps: Numbers) -> Numbers:
        bits_below_lowest = np.bitwise_count((heaps & -heaps) - 1)
        return np.where(heaps > 0, bits_below_lowest, 0).astype(np.int64)

    def options_with_value(self, heap: int, target: int) -> Iterator[Option]:
        if heap == 0:
            return
        # Say that 2 divides the heap v times, and the divisor taken t times. If t < v, the rest
        # has value t. If t = v, the rest has a value above v. So the target tells us t.
        twos = min(target, self.value(heap))
        for odd_divisor in sorted(_known_divisors(_odd_part(heap)), reverse=True):
            rest = heap - (odd_divisor << twos)
            if rest and self.value(rest) == target:
                yield (rest,)

    def finds_every_option(self, heap: int) -> bool:
        return heap == 0 or _odd_part(heap) <= LARGEST_FACTORED

    @property
    def statement(self) -> str:
        return _("The value of heap n is the number of times that 2 divides n; heap 0 has value 0.")


def _odd_part(number: int) -> int:
    return number // lowest_bit(number)


def _known_divisors(odd: int) -> set[int]:
    """All the divisors of an odd number; or just 1 and itself, if it is too large to factor."""
    if odd > LARGEST_FACTORED:
        return {1, odd}
    candidates = np.arange(1, isqrt(odd) + 1, 2)
    small = candidates[odd % candidates == 0].tolist()
    return {*small, *(odd // divisor for divisor in small)}
