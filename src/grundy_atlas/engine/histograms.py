"""How many heaps of a range have each value, even if the range is far too long to walk through."""

from collections import Counter
from collections.abc import Callable, Mapping

import numpy as np

from grundy_atlas.engine.formulas.divisors import Divisors
from grundy_atlas.engine.formulas.formula import Formula
from grundy_atlas.engine.formulas.half import Half
from grundy_atlas.engine.formulas.lasker import Lasker
from grundy_atlas.engine.formulas.ranges import Nim, Range
from grundy_atlas.engine.table import ValueTable, require_span


class Histogram:
    """How many heaps have each value, stored only at the values where that number changes.

    In Nim, heaps 0 to 99 give one heap to each value below 100, which is the single step
    `{100: 1}`. So even heaps up to 10^100 take one entry.
    """

    def __init__(self, counts: Mapping[int, int] | None = None) -> None:
        self._steps: Counter[int] = Counter()
        for value, count in (counts or {}).items():
            self.add(value, value + 1, count)

    def add(self, first: int, end: int, count: int) -> None:
        """Each value from `first` to `end` - 1 gets this many more heaps."""
        self._steps[end] += count
        self._steps[first] -= count

    def subtract(self, other: "Histogram") -> None:
        self._steps.subtract(other._steps)

    @property
    def steps(self) -> dict[int, int]:
        """An entry `end: count` gives that many heaps to each value below `end`."""
        return {end: count for end, count in self._steps.items() if end and count}


def histogram_of_range(table: ValueTable, first: int, last: int) -> Histogram:
    if not table.knows_every_heap:
        return Histogram(_counted(table, first, last + 1))
    histogram = _below(table, last + 1)
    histogram.subtract(_below(table, first))
    return histogram


def _below(table: ValueTable, end: int) -> Histogram:
    """The histogram of heaps 0 to `end` - 1."""
    formula = table.formula
    if formula and type(formula) in _BY_FORMULA:
        return _BY_FORMULA[type(formula)](formula, end)
    if table.period:
        return _by_period(table, table.period.preperiod, table.period.length, end)
    if formula and formula.period:
        return _by_period(table, 0, formula.period, end)
    return Histogram(_counted(table, 0, end))


def _counted(table: ValueTable, first: int, end: int) -> Counter[int]:
    require_span(first, end - 1)
    counts: Counter[int] = Counter()
    for _, values in table.slices(first, end - 1):
        tally = np.bincount(values)
        present = np.flatnonzero(tally)
        counts.update(dict(zip(present.tolist(), tally[present].tolist(), strict=True)))
    return counts


def _by_period(table: ValueTable, preperiod: int, length: int, end: int) -> Histogram:
    """Count one cycle and multiply. The heaps outside the whole cycles are counted one by one."""
    cycles = max(0, end - preperiod) // length
    histogram = Histogram(_counted(table, 0, end - cycles * length))
    for value, count in _counted(table, preperiod, preperiod + length).items():
        histogram.add(value, value + 1, cycles * count)
    return histogram


def _nim(formula: Formula, end: int) -> Histogram:
    histogram = Histogram()
    histogram.add(0, end, 1)
    return histogram


def _lasker(formula: Formula, end: int) -> Histogram:
    """As in Nim, unless the range ends between two heaps that swap values."""
    if end == 0 or end % 4:
        return _nim(formula, end)
    histogram = _nim(formula, end - 1)
    histogram.add(end, end + 1, 1)
    return histogram


def _range(formula: Formula, end: int) -> Histogram:
    """In each cycle the values count up from 0, each lasting as many heaps as the least move."""
    assert isinstance(formula, Range)
    cycles, rest = divmod(end, formula.period) if formula.period else (0, end)
    histogram = Histogram()
    # First the whole cycles, and then the unfinished one.
    for heaps, repeats in ((formula.period or 0, cycles), (rest, 1)):
        whole_blocks, left_over = divmod(heaps, formula.first)
        histogram.add(0, whole_blocks, repeats * formula.first)
        histogram.add(whole_blocks, whole_blocks + 1, repeats * left_over)
    return histogram


def _half(formula: Formula, end: int) -> Histogram:
    """The even heaps count up from 0, and the odd heaps repeat the whole sequence."""
    histogram = Histogram()
    while end:
        histogram.add(0, (end + 1) // 2, 1)
        end //= 2
    return histogram


def _divisors(formula: Formula, end: int) -> Histogram:
    """Value v belongs to the multiples of 2^v that are not multiples of 2^(v + 1)."""
    last = max(0, end - 1)
    counts = Counter({v: last // 2**v - last // 2 ** (v + 1) for v in range(last.bit_length())})
    counts[0] += min(end, 1)  # Heap 0.
    return Histogram(counts)


_BY_FORMULA: dict[type[Formula], Callable[[Formula, int], Histogram]] = {
    Nim: _nim,
    Lasker: _lasker,
    Range: _range,
    Half: _half,
    Divisors: _divisors,
}
