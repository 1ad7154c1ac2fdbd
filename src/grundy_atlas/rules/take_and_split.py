"""What subtraction games, octal games and Grundy's game share.

A move takes some stones, and leaves the rest as one heap or splits it in two. Knowing this,
the engine can work through a heap's options without listing them.
"""

from abc import abstractmethod
from typing import ClassVar

from grundy_atlas.rules.rule import Option, Rule, Shortcut


class TakeAndSplit(Rule):
    unequal_parts: ClassVar[bool] = False
    """Is a split into two equal heaps forbidden?"""

    @abstractmethod
    def remainders(self, heap: int) -> list[int]:
        """What the moves that do not split leave, ascending; 0 is nothing."""

    @property
    def split_takes(self) -> tuple[int, ...]:
        """How many stones a move may take when it splits the rest in two."""
        return ()

    def last_small_part(self, total: int) -> int:
        """The smaller part of a split of `total` stones runs from 1 to this."""
        largest = (total - 1) // 2 if self.unequal_parts else total // 2
        return max(0, largest)

    def options(self, heap: int) -> list[Option]:
        options: list[Option] = [(rest,) if rest else () for rest in self.remainders(heap)]
        for take in self.split_takes:
            total = heap - take
            options += [(part, total - part) for part in range(1, self.last_small_part(total) + 1)]
        return sorted(options)

    def option_count(self, heap: int) -> int:
        splits = sum(self.last_small_part(heap - take) for take in self.split_takes)
        return len(self.remainders(heap)) + splits

    def shortcut(self) -> Shortcut:
        def reached_from(heap: int, values: list[int]) -> set[int]:
            reached = {values[rest] for rest in self.remainders(heap)}
            for take in self.split_takes:
                total = heap - take
                parts = range(1, self.last_small_part(total) + 1)
                reached |= {values[part] ^ values[total - part] for part in parts}
            return reached

        return reached_from

    @property
    def splits_heaps(self) -> bool:
        return bool(self.split_takes)

    @property
    def limit(self) -> int:
        return 3 * 10**7

    @property
    def default_last_page(self) -> int:
        return 200

    @property
    def default_depth(self) -> int:
        return 10**5
