"""Subtraction games: a move takes one of a set of amounts. Here the set is a finite list."""

from abc import abstractmethod
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from grundy_atlas.rules.rule import Record, Shortcut
from grundy_atlas.rules.take_and_split import TakeAndSplit
from grundy_atlas.text.messages import _, one_of

MAX_MOVES = 10_000
LARGEST_MOVE = 10**9
_MOST_RUNS_IN_A_TITLE = 8

Run = tuple[int, int]
"""The amounts from a first to a last, both included."""


class Subtraction(TakeAndSplit):
    @abstractmethod
    def moves_up_to(self, heap: int) -> Sequence[int]:
        """The amounts that can be taken from this heap, ascending."""

    def remainders(self, heap: int) -> list[int]:
        return [heap - move for move in reversed(self.moves_up_to(heap))]

    def shortcut(self) -> Shortcut:
        return lambda heap, values: {values[heap - move] for move in self.moves_up_to(heap)}


@dataclass(frozen=True)
class FiniteSubtraction(Subtraction):
    moves: tuple[int, ...]

    def moves_up_to(self, heap: int) -> Sequence[int]:
        return self.moves[: bisect_right(self.moves, heap)]

    @property
    def runs(self) -> list[Run]:
        """The moves as they are written: three or more in a row make one run."""
        runs: list[Run] = []
        for first, last in merged((move, move) for move in self.moves):
            runs += [(first, first), (last, last)] if last == first + 1 else [(first, last)]
        return runs

    @property
    def spelling(self) -> str:
        parts = (f"{first}-{last}" if last > first else str(first) for first, last in self.runs)
        return "subtract:" + ",".join(parts)

    @property
    def slug(self) -> str:
        return self.spelling.replace("-", "to").replace(":", "-").replace(",", "-")

    @property
    def title(self) -> str:
        if len(self.runs) > _MOST_RUNS_IN_A_TITLE:
            return _("Take one of %(count)s amounts", count=f"{len(self.moves):,}")
        return _("Take %(amounts)s", amounts=amounts_in_words(self.runs))

    @property
    def description(self) -> str:
        if self.moves == (1,):
            return _("A move takes 1 stone from one heap.")
        amounts = amounts_in_words(self.runs)
        return _("A move takes %(amounts)s stones from one heap.", amounts=amounts)

    @property
    def limit(self) -> int:
        return 10**9 if len(self.moves) <= 100 else 10**7

    @property
    def default_depth(self) -> int:
        return 10**6

    def record(self, last: int = 0) -> Record:
        return {"kind": "finite", "moves": list(self.moves)}


def merged(runs: Iterable[Run]) -> list[Run]:
    """The same amounts in ascending order, with runs that touch or overlap joined."""
    joined: list[Run] = []
    for first, last in sorted(runs):
        if joined and first <= joined[-1][1] + 1:
            joined[-1] = (joined[-1][0], max(last, joined[-1][1]))
        else:
            joined.append((first, last))
    return joined


def amounts_in_words(runs: Iterable[Run]) -> str:
    return one_of(
        _("%(first)s to %(last)s", first=first, last=last) if last > first else first
        for first, last in runs
    )
