"""The verdict of a position, and its winning moves."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from grundy_atlas.engine.definition import nim_sum
from grundy_atlas.engine.misere import require_misere
from grundy_atlas.engine.option_search import options_with_value
from grundy_atlas.engine.table import ValueTable
from grundy_atlas.engine.verdicts import Outcome, loses, winning_targets
from grundy_atlas.rules.rule import Option

MAX_LISTED_MOVES = 1000


@dataclass(frozen=True)
class Move:
    """The heap at `index` in the position, which has `heap` stones, is replaced by `to`."""

    index: int
    heap: int
    to: Option


@dataclass(frozen=True)
class Solution:
    outcome: Outcome
    values: tuple[int, ...]
    """Each heap's value. These and `nim_sum` are those of normal play, even in misère play."""
    nim_sum: int
    moves: tuple[Move, ...]
    """A winning position has none only in misère play, when no move is left."""
    truncated: bool
    """True unless the list of moves is known to be complete."""


def solve_position(table: ValueTable, heaps: Sequence[int], misere: bool = False) -> Solution:
    if misere:
        require_misere(table, max(heaps, default=0))
    return solve_covered_position(table, heaps, misere)


def solve_covered_position(table: ValueTable, heaps: Sequence[int], misere: bool) -> Solution:
    """For a caller with many positions, who has checked once that the misère theorem applies."""
    values = tuple(map(table.value, heaps))
    if loses(values, misere):
        return Solution("losing", values, nim_sum(values), (), truncated=False)
    winning = _winning_moves(table, heaps, winning_targets(values, misere))
    moves = tuple(islice(winning, MAX_LISTED_MOVES + 1))
    truncated = len(moves) > MAX_LISTED_MOVES or not _finds_every_move(table, heaps)
    return Solution("winning", values, nim_sum(values), moves[:MAX_LISTED_MOVES], truncated)


def _winning_moves(
    table: ValueTable, heaps: Sequence[int], targets: Sequence[int]
) -> Iterator[Move]:
    # Equal heaps have equal targets, so a size with no winning move is searched only once.
    fruitless: set[int] = set()
    for index, (heap, target) in enumerate(zip(heaps, targets, strict=True)):
        if heap in fruitless:
            continue
        fruitless.add(heap)
        for option in options_with_value(table, heap, target):
            fruitless.discard(heap)
            yield Move(index, heap, option)


def _finds_every_move(table: ValueTable, heaps: Sequence[int]) -> bool:
    return table.formula is None or all(map(table.formula.finds_every_option, heaps))
