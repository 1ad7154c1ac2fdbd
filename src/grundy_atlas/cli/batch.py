"""`solve --batch`: reading many positions, and keeping one table that reaches them all."""

import io
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from grundy_atlas.engine.misere import MisereCover, misere_cover
from grundy_atlas.engine.table import ValueTable, table_reaching
from grundy_atlas.errors import AtlasError
from grundy_atlas.rules.rule import Rule
from grundy_atlas.system.progress import Progress
from grundy_atlas.text.decoding import line_groups
from grundy_atlas.text.numerals import LARGEST_NUMBER
from grundy_atlas.text.position_lines import read_position_line

_GROUP_BYTES = 1 << 22


class Line(NamedTuple):
    number: int
    heaps: list[int]


def position_groups(stream: io.BufferedIOBase) -> Iterator[list[Line]]:
    """The input's positions, in groups of as many as have arrived.

    At a bad line, the positions before it are yielded first, so that they still get answers.
    """
    number = 0
    for texts in line_groups(stream, _GROUP_BYTES):
        group: list[Line] = []
        for text in texts:
            number += 1
            try:
                heaps = read_position_line(text)
            except AtlasError as error:
                yield group
                raise on_line(number, error) from None
            if heaps:
                group.append(Line(number, heaps))
        yield group


class SharedTable:
    """A game's table, computed again only when a position needs a longer one."""

    def __init__(self, rule: Rule, misere: bool, progress: Progress) -> None:
        self._rule, self._misere, self._progress = rule, misere, progress
        self.table: ValueTable = table_reaching(rule, 0)
        self._answers_to = -1
        """The largest heap that needs no more computing or testing."""
        self._cover = MisereCover(None)

    def positions(self, group: list[Line]) -> Iterator[list[int]]:
        """Each position in turn, once `table` can answer it."""
        # One table serves the whole group. But a heap past the rule's limit may be refused, so it
        # is tried only when its turn comes, after the lines before it have been answered.
        largest = [max(line.heaps) for line in group]
        within_limit = max((heap for heap in largest if heap <= self._rule.limit), default=0)
        for line, heap in zip(group, largest, strict=True):
            if heap > self._answers_to:
                needed = max(heap, within_limit)
                try:
                    self._reach(needed)
                except AtlasError as error:
                    raise on_line(group[largest.index(needed)].number, error) from None
            if not self._cover.covers(heap):
                raise on_line(line.number, self._cover.explanation)
            yield line.heaps

    def _reach(self, heap: int) -> None:
        if not self.table.knows_every_heap:
            self.table = self._longer_table(heap)
        self._answers_to = max(heap, self.table.last_computed)
        if self._misere:
            self._cover = misere_cover(self.table, self._answers_to)
        if self.table.knows_every_heap and self._cover.reason != "untested":
            self._answers_to = LARGEST_NUMBER

    def _longer_table(self, heap: int) -> ValueTable:
        # Grow by at least half, so that input whose heaps keep rising needs only a few tables.
        # If that is too much for the budget or the memory, compute just what this heap needs.
        generous = min(self._answers_to * 3 // 2, self._rule.limit)
        if generous > heap:
            with suppress(AtlasError):
                return table_reaching(self._rule, generous, self._progress)
        return table_reaching(self._rule, heap, self._progress)


def on_line(number: int, problem: AtlasError | str) -> AtlasError:
    return AtlasError(f"line {number}: {problem}")
