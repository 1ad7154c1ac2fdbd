"""Take from L to R stones: heap n has value (n mod (L + R)) // L. With no R, it is n // L.

So the heaps fall into blocks of L with the values 0, 1, 2, ..., which start again every L + R.
Two heaps of one value are less than L or more than R apart, so no move joins them. Taking
L, 2L, ... stones reaches each smaller value.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar

from grundy_atlas.engine.formulas.formula import LARGEST_IN_ARRAYS, Formula, Numbers
from grundy_atlas.rules.rule import Option, Record
from grundy_atlas.text.messages import _


@dataclass(frozen=True)
class Range(Formula):
    name: ClassVar[str] = "range"
    suits_misere: ClassVar[bool] = True

    first: int
    last: int | None

    @property
    def period(self) -> int | None:
        return None if self.last is None else self.first + self.last

    def value(self, heap: int) -> int:
        place_in_cycle = heap % self.period if self.period else heap
        return place_in_cycle // self.first

    def values(self, heaps: Numbers) -> Numbers:
        # L and R may not fit in 64 bits. Any divisor larger than all the heaps has the same effect.
        beyond = LARGEST_IN_ARRAYS + 1
        places_in_cycle = heaps % min(self.period or beyond, beyond)
        return places_in_cycle // min(self.first, beyond)

    def options_with_value(self, heap: int, target: int) -> Iterator[Option]:
        # A move can leave any heap from `lowest` to `highest`.
        lowest = max(0, heap - self.last) if self.last else 0
        highest = heap - self.first
        cycle = self.period or heap + 1
        # The heaps within reach span less than one cycle, so they touch at most two.
        for cycle_start in range(lowest - lowest % cycle, highest + 1, cycle):
            block_start = cycle_start + target * self.first
            block_end = min(block_start + self.first, cycle_start + cycle)
            for rest in range(max(lowest, block_start), min(highest + 1, block_end)):
                yield (rest,) if rest else ()

    @property
    def statement(self) -> str:
        if self.period and self.first == 1:
            return _("The value of heap n is n mod %(period)s.", period=self.period)
        if self.period:
            return _(
                "The value of heap n is ⌊(n mod %(period)s) / %(first)s⌋.",
                period=self.period,
                first=self.first,
            )
        if self.first == 1:
            return _("The value of heap n is n.")
        return _("The value of heap n is ⌊n / %(first)s⌋.", first=self.first)

    def record(self) -> Record:
        return {"name": self.name, "first": str(self.first), "last": self.last and str(self.last)}


@dataclass(frozen=True)
class Nim(Range):
    name: ClassVar[str] = "nim"

    first: int = 1
    last: int | None = None

    def record(self) -> Record:
        return {"name": self.name}
