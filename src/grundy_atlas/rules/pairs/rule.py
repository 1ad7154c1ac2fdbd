"""What every rule on a pair of numbers offers."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from grundy_atlas.errors import AtlasError
from grundy_atlas.rules.prose import counted, position_text
from grundy_atlas.rules.rule import Record

Pair = tuple[int, int]
PairOption = tuple[Pair, ...]
"""What one move leaves in a pair's place: its pairs, ascending."""


class PairRule(ABC):
    limit = 1000
    """No square of values goes past this. A square to N holds the pairs (0, 0) to (N, N)."""
    default_last_tabulated = 20
    """A site shows the square up to this number as a table, unless it asks for another."""
    default_depth = 1000
    """A site computes the square up to this number, unless it asks for another."""

    @abstractmethod
    def options(self, pair: Pair) -> list[PairOption]:
        """Every option of this pair, once each, in ascending order."""

    @property
    @abstractmethod
    def spelling(self) -> str:
        """The one way to write this rule."""

    @property
    @abstractmethod
    def title(self) -> str: ...

    @property
    @abstractmethod
    def description(self) -> str:
        """The rule as a sentence."""

    @property
    def names(self) -> tuple[str, ...]:
        """The letters that stand for the two numbers."""
        return "a", "b"

    @property
    def slug(self) -> str:
        return self.spelling

    def record(self) -> Record:
        """The rule as data for the site's scripts."""
        return {"kind": self.spelling}

    def read_pairs(self, numbers: Sequence[int]) -> list[Pair]:
        """The position that these numbers stand for."""
        if len(numbers) % 2:
            raise AtlasError(
                "this game is played on pairs, so numbers are read two at a time; "
                f"got {counted(len(numbers), 'number')}"
            )
        return list(zip(numbers[::2], numbers[1::2], strict=True))

    def simplest(self, pair: Pair) -> Pair:
        """The smallest pair that is known to have the same options as this one."""
        return pair


def pairs_text(pairs: Sequence[Pair]) -> str:
    return " + ".join(map(position_text, pairs))
