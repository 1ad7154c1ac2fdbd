"""The values of only those pairs that play can reach, straight from the definition.

This needs no square, so it also answers large pairs, provided that they lead to few others.
"""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from itertools import chain

from grundy_atlas.engine.definition import mex, value_reached
from grundy_atlas.engine.pairs.limits import OverBudgetError, cycle_error
from grundy_atlas.rules.moves.program import Program
from grundy_atlas.rules.moves.tree import Tree
from grundy_atlas.rules.pairs.rule import Pair, PairOption

_PAIR_STEPS = 100
"""Charged for keeping a pair, which bounds the memory in use."""


@dataclass(frozen=True)
class _Waiting:
    """A pair whose value waits for those of the pairs that its options leave."""

    options: Collection[PairOption]
    unvisited: Iterator[Pair]


def add_reachable(tree: Tree, start: Pair, known: dict[Pair, int], budget: int) -> None:
    """`add_by_definition` for a `moves(a, b)` rule, within a budget of steps."""
    program, spent = Program(tree), 0

    def paid_options(pair: Pair) -> set[PairOption]:
        nonlocal spent
        options = program.pair_options(pair)
        spent += program.steps + _PAIR_STEPS
        if spent > budget:
            raise OverBudgetError(budget, pair)
        return options

    add_by_definition(paid_options, start, known)


def add_by_definition(
    options_of: Callable[[Pair], Collection[PairOption]], start: Pair, known: dict[Pair, int]
) -> None:
    """Put into `known` the value of `start`, and of all that it leads to.

    This is a depth-first search with a stack of its own, since play can last longer than Python's
    limit on recursion.
    """
    # The pairs on the way down from `start`. A move to one of them closes a cycle.
    route: dict[Pair, _Waiting] = {}
    stack = [start]
    while start not in known:
        pair = stack[-1]
        if pair not in route:
            options = options_of(pair)
            route[pair] = _Waiting(options, chain.from_iterable(options))
        needed = next((left for left in route[pair].unvisited if left not in known), None)
        if needed is None:
            options = route.pop(stack.pop()).options
            known[pair] = mex({value_reached(option, known.__getitem__) for option in options})
        elif needed in route:
            raise cycle_error(stack[stack.index(needed) :])
        else:
            stack.append(needed)
