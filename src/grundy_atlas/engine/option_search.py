"""Finding the options of a heap that reach a given value."""

import heapq
from collections.abc import Iterator
from itertools import chain, count

import numpy as np
from numpy.typing import NDArray

from grundy_atlas.engine.arrays import Values
from grundy_atlas.engine.definition import value_reached
from grundy_atlas.engine.table import ValueTable
from grundy_atlas.rules.code_digits import LEAVES_ONE, LEAVES_THREE, LEAVES_TWO
from grundy_atlas.rules.extended_codes import ExtendedCode
from grundy_atlas.rules.rule import Option
from grundy_atlas.rules.take_and_split import TakeAndSplit

Totals = NDArray[np.intp]
"""The numbers of stones that a move may leave, ascending."""


def options_with_value(table: ValueTable, heap: int, target: int) -> Iterator[Option]:
    """The heap's options that have the target value, in ascending order.

    They come one at a time, because a heap of 10^18 can have 10^17 of them. The last line is the
    definition; the cases before it give the same options without listing all the others.
    """
    rule = table.rule
    if table.formula:
        return table.formula.options_with_value(heap, target)
    if isinstance(rule, TakeAndSplit):
        return _take_and_split_options(table, rule, heap, target)
    if isinstance(rule, ExtendedCode):
        return _code_options(table.span(0, heap), rule, heap, target)
    return (option for option in rule.options(heap) if value_reached(option, table.value) == target)


def _take_and_split_options(
    table: ValueTable, rule: TakeAndSplit, heap: int, target: int
) -> Iterator[Option]:
    rests = (rest for rest in rule.remainders(heap) if table.value(rest) == target)
    unsplit = ((rest,) if rest else () for rest in rests)
    totals = [heap - take for take in rule.split_takes]
    splits = (_splits(table, total, rule.last_small_part(total), target) for total in totals)
    return heapq.merge(unsplit, *splits)


def _splits(table: ValueTable, total: int, last_part: int, target: int) -> Iterator[Option]:
    """The splits of `total` stones in two, with the smaller part up to `last_part`."""
    period = table.period
    scanned = min(last_part, period.end) if period else last_part
    if scanned == 0:
        return
    reached = table.span(1, scanned) ^ table.span(total - scanned, total - 1)[::-1]
    parts = np.flatnonzero(reached == target) + 1
    yield from ((part, total - part) for part in map(int, parts))
    # Once both parts are past the preperiod, moving one period's worth of stones from the larger
    # to the smaller changes neither value. So the last cycle that was scanned gives all the rest.
    if period and (repeating := parts[parts > period.preperiod].tolist()):
        for shift in count(period.length, period.length):
            for part in repeating:
                if part + shift > last_part:
                    return
                yield part + shift, total - part - shift


def _code_options(values: Values, rule: ExtendedCode, heap: int, target: int) -> Iterator[Option]:
    """A heap may have billions of options, so they are searched one smallest part at a time."""
    if target == 0 and rule.takes_whole(heap):
        yield ()
    yield from heapq.merge(
        *(_one_part(values, rests, target) for rests in rule.rests(heap, LEAVES_ONE)),
        _two_parts(values, _totals(rule.rests(heap, LEAVES_TWO)), target),
        _three_parts(values, _totals(rule.rests(heap, LEAVES_THREE)), target),
    )


def _totals(rests: list[range]) -> Totals:
    return np.array(sorted(chain(*rests)), np.intp)


def _one_part(values: Values, rests: range, target: int) -> Iterator[Option]:
    for index in np.flatnonzero(values[rests.start : rests.stop : rests.step] == target):
        if rests[index]:
            yield (rests[index],)


def _two_parts(values: Values, totals: Totals, target: int) -> Iterator[Option]:
    for a in range(1, totals.max(initial=0) // 2 + 1):
        others = totals[totals.searchsorted(2 * a) :] - a
        for b in others[values[others] == target ^ int(values[a])].tolist():
            yield a, b


def _three_parts(values: Values, totals: Totals, target: int) -> Iterator[Option]:
    for a in range(1, totals.max(initial=0) // 3 + 1):
        found = []
        for total in totals[totals >= 3 * a].tolist():
            middle = np.arange(a, (total - a) // 2 + 1)
            reached = values[middle] ^ values[total - a - middle] ^ values[a]
            found += [(a, b, total - a - b) for b in middle[reached == target].tolist()]
        yield from sorted(found)
