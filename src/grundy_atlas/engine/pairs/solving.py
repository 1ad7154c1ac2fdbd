"""The verdict of a position of pairs, and its winning moves."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from grundy_atlas.engine.definition import nim_sum, value_reached
from grundy_atlas.engine.pairs.limits import OverBudgetError
from grundy_atlas.engine.pairs.reachable import add_reachable
from grundy_atlas.engine.pairs.square import CLASSICS, square_of_values
from grundy_atlas.engine.solving import MAX_LISTED_MOVES
from grundy_atlas.engine.verdicts import Outcome, loses, outcome, winning_targets
from grundy_atlas.errors import AtlasError
from grundy_atlas.rules.moves.budget import BUDGET
from grundy_atlas.rules.pairs.moves_rule import PairMovesRule
from grundy_atlas.rules.pairs.rule import Pair, PairOption, PairRule

_SHORT_SEARCH_STEPS = BUDGET // 100
_SMALL_SQUARE = 200
_LOPSIDED = 20
"""With one number this many times the other, play tends to stay in a thin strip of the square."""


@dataclass(frozen=True)
class PairMove:
    index: int
    heap: Pair
    """The pair that the move changes. It is called `heap` to match the fields of `Move`."""
    to: PairOption


@dataclass(frozen=True)
class PairSolution:
    outcome: Outcome
    values: tuple[int | None, ...]
    """None for a winning pair past the table: a theorem tells only which pairs have value 0."""
    nim_sum: int | None
    moves: tuple[PairMove, ...]
    truncated: bool


def refuse_misere(misere: bool) -> None:
    if misere:
        raise AtlasError("misère play is solved only for games on single heaps, not on pairs")


class PairSolver:
    """It keeps the values that it computes, so one solver serves many positions."""

    def __init__(self, rule: PairRule) -> None:
        self._rule = rule
        self._square: list[list[int]] = []
        self._searched: dict[Pair, int] = {}

    def solve(self, pairs: Sequence[Pair]) -> PairSolution:
        if len(pairs) == 1 and self._only_a_theorem_reaches(pairs[0]):
            return self._by_theorem(pairs[0])
        values = self._values(pairs)
        moves = tuple(islice(self._winning_moves(pairs, values), MAX_LISTED_MOVES + 1))
        truncated = len(moves) > MAX_LISTED_MOVES
        return PairSolution(
            outcome(values), values, nim_sum(values), moves[:MAX_LISTED_MOVES], truncated
        )

    def outcome(self, pairs: Sequence[Pair]) -> Outcome:
        """The verdict alone, which is quicker."""
        if len(pairs) == 1 and self._rule in CLASSICS:
            return self._by_theorem(pairs[0]).outcome
        return outcome(self._values(pairs))

    def _only_a_theorem_reaches(self, pair: Pair) -> bool:
        return self._rule in CLASSICS and max(self._rule.simplest(pair)) > self._rule.limit

    def _by_theorem(self, pair: Pair) -> PairSolution:
        options = CLASSICS[self._rule].winning_options(pair)
        if not options:
            return PairSolution("losing", (0,), 0, (), truncated=False)
        moves = tuple(PairMove(0, pair, (left,)) for left in options)
        return PairSolution("winning", (None,), None, moves, truncated=False)

    def _values(self, pairs: Sequence[Pair]) -> tuple[int, ...]:
        # The largest pair goes first, so that one square serves them all.
        for pair in sorted(map(self._rule.simplest, pairs), key=max, reverse=True):
            if max(pair) >= len(self._square) and pair not in self._searched:
                self._reach(pair)
        return tuple(self._value(self._rule.simplest(pair)) for pair in pairs)

    def _value(self, pair: Pair) -> int:
        if max(pair) < len(self._square):
            return self._square[pair[0]][pair[1]]
        return self._searched[pair]

    def _reach(self, pair: Pair) -> None:
        rule = self._rule
        if isinstance(rule, PairMovesRule):
            self._reach_by_moves(rule, pair)
        elif self._only_a_theorem_reaches(pair):
            raise AtlasError(
                f"{pair} is past the table, which ends at {rule.limit:,}. The theorem answers one "
                "such pair alone, but several pairs need their values, which it does not give"
            )
        else:
            self._grow_square(max(pair))

    def _reach_by_moves(self, rule: PairMovesRule, pair: Pair) -> None:
        """Search from the pair if it leads to few others. If it leads to many, fill a square."""
        if max(pair) <= rule.limit:
            with suppress(OverBudgetError):
                return add_reachable(rule.tree, pair, self._searched, _SHORT_SEARCH_STEPS)
            if max(pair) <= _SMALL_SQUARE or min(pair) * _LOPSIDED > max(pair):
                return self._grow_square(max(pair))
        return add_reachable(rule.tree, pair, self._searched, BUDGET)

    def _grow_square(self, needed: int) -> None:
        # Grow by at least half, so that input whose pairs keep rising needs only a few squares.
        # If that is past the budget, compute just what this pair needs.
        generous = min(len(self._square) * 3 // 2, self._rule.limit)
        if generous > needed:
            with suppress(AtlasError):
                self._square = square_of_values(self._rule, generous).tolist()
                return
        self._square = square_of_values(self._rule, needed).tolist()

    def _winning_moves(self, pairs: Sequence[Pair], values: Sequence[int]) -> Iterator[PairMove]:
        if loses(values):
            return
        for index, (pair, target) in enumerate(zip(pairs, winning_targets(values), strict=True)):
            for option in self._rule.options(pair):
                if value_reached(option, self._value) == target:
                    yield PairMove(index, pair, option)
