"""Subtraction games whose amounts are one range, too wide to list or with no end."""

from dataclasses import dataclass

from grundy_atlas.rules.rule import Record
from grundy_atlas.rules.subtraction import Subtraction, amounts_in_words
from grundy_atlas.text.messages import _


@dataclass(frozen=True)
class RangeSubtraction(Subtraction):
    first: int
    last: int | None

    def moves_up_to(self, heap: int) -> range:
        return range(self.first, min(heap, self.last or heap) + 1)

    def option_count(self, heap: int) -> int:
        return max(0, self.moves_up_to(heap).stop - self.first)

    @property
    def spelling(self) -> str:
        return f"subtract:{self.first}-{self.last or ''}"

    @property
    def slug(self) -> str:
        return f"subtract-{self.first}" + (f"to{self.last}" if self.last else "-or-more")

    @property
    def title(self) -> str:
        return _("Take %(amounts)s", amounts=self._amounts)

    @property
    def description(self) -> str:
        return _("A move takes %(amounts)s stones from one heap.", amounts=self._amounts)

    @property
    def _amounts(self) -> str:
        if self.last:
            return amounts_in_words([(self.first, self.last)])
        return _("%(first)s or more", first=self.first)

    @property
    def limit(self) -> int:
        return 10**7

    @property
    def default_last_page(self) -> int:
        return 50

    @property
    def default_depth(self) -> int:
        return 10**4

    def record(self, last: int = 0) -> Record:
        # As text, because JavaScript reads a JSON number exactly only up to 2^53.
        return {"kind": "range", "first": str(self.first), "last": self.last and str(self.last)}
