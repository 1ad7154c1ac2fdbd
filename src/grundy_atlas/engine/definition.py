"""Grundy values straight from the definition.

This is the engine of any rule that has no quicker one, and the quicker ones are tested against it.
"""

from collections.abc import Callable, Iterable
from functools import reduce
from operator import xor
from typing import TypeVar

from grundy_atlas.rules.rule import Rule

Part = TypeVar("Part")
"""What an option is made of: heaps, or in a game on pairs, pairs."""
ValueOf = Callable[[int], int]
"""Gives the value of a heap."""


def mex(values: set[int]) -> int:
    """The minimum excluded value: the least of 0, 1, 2, … that is not among the values."""
    least = 0
    while least in values:
        least += 1
    return least


def nim_sum(values: Iterable[int]) -> int:
    """The XOR of the values. By the Sprague-Grundy theorem, it is the value of their position."""
    return reduce(xor, values, 0)


def value_reached(option: tuple[Part, ...], value_of: Callable[[Part], int]) -> int:
    """The value of an option: the XOR of the values of the parts that it leaves."""
    return value_of(option[0]) if len(option) == 1 else nim_sum(map(value_of, option))


def defined_value(rule: Rule, heap: int, value_of: ValueOf) -> int:
    """The value of a heap, given those of the smaller heaps."""
    return mex({value_reached(option, value_of) for option in rule.options(heap)})
