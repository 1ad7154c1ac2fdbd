"""Which rules the misère theorem covers. In misère play, a player with no move has won.

The theorem (Ferguson, 1974) needs two things: no move splits a heap, and each heap of value 0
that has a move has a move to value 1. Then the normal values decide misère play too, in the
way that `verdicts.py` states. Only heaps up to the largest of a position matter.
"""

from typing import Literal, NamedTuple

from grundy_atlas.engine.definition import value_reached
from grundy_atlas.engine.misere_blocks import first_doubtful_heap
from grundy_atlas.engine.option_search import options_with_value
from grundy_atlas.engine.table import ValueTable
from grundy_atlas.errors import AtlasError
from grundy_atlas.rules.extended_codes import ExtendedCode
from grundy_atlas.rules.moves.rule import MovesRule
from grundy_atlas.rules.octal import Octal
from grundy_atlas.rules.rule import Record
from grundy_atlas.rules.subtraction import Subtraction
from grundy_atlas.text.messages import _

MAX_OPTIONS_TESTED = 2_500_000
"""Keeps the test of a rule that has no proof to about half a minute at worst."""
_HEAP_OVERHEAD = 5


class MisereCover(NamedTuple):
    """The heaps for which the misère theorem is known to hold."""

    up_to: int | None
    """The last heap covered: None for every heap, and -1 for none."""
    reason: Literal["splits", "no-move-to-one", "untested"] | None = None
    """Why the cover ends there."""
    heap: int | None = None
    """The first heap that fails the condition."""

    def covers(self, heap: int) -> bool:
        return self.up_to is None or heap <= self.up_to

    @property
    def explanation(self) -> str:
        if self.reason == "splits":
            return _("The misère theorem does not cover this rule, since a move can split a heap.")
        if self.reason == "no-move-to-one":
            return _(
                "The misère theorem does not cover this rule from heap %(heap)s on: "
                "that heap has value 0 and a move, but no move to value 1.",
                heap=f"{self.heap:,}",
            )
        if self.reason == "untested":
            return _(
                "The misère theorem covers this rule up to heap %(heap)s; "
                "larger heaps were not tested.",
                heap=f"{self.up_to:,}",
            )
        return _("The misère theorem covers every heap of this rule.")

    def record(self) -> Record:
        return {"upTo": self.up_to, "reason": self.reason, "heap": self.heap}


_EVERY_HEAP = MisereCover(None)


def misere_cover(table: ValueTable, last: int) -> MisereCover:
    """How far the theorem applies. Where no proof settles it, heaps up to `last` are tested."""
    rule = table.rule
    # Ferguson proved the condition for every subtraction game.
    if isinstance(rule, Subtraction) or (table.formula and table.formula.suits_misere):
        return _EVERY_HEAP
    if rule.splits_heaps:
        return MisereCover(-1, "splits")
    if isinstance(rule, Octal) and table.period:
        # Later heaps see the same values within reach as the heap one period earlier.
        enough = table.period.end + len(rule.digits)
        cover = _test_heaps(table, enough)
        return _EVERY_HEAP if cover.covers(enough) else cover
    return _test_heaps(table, last)


def require_misere(table: ValueTable, largest_heap: int) -> None:
    cover = misere_cover(table, largest_heap)
    if not cover.covers(largest_heap):
        raise AtlasError(cover.explanation)


def _test_heaps(table: ValueTable, last: int) -> MisereCover:
    """Test each heap in turn, until one fails or the test has cost too much."""
    rule, work = table.rule, 0
    may_split = rule.splits_heaps is None
    first = 1
    if isinstance(rule, MovesRule) and not may_split and last <= table.last_computed:
        first = first_doubtful_heap(rule.tree, table.span(0, last))
    for heap in range(first, last + 1):
        is_zero = table.value(heap) == 0
        if not (is_zero or may_split):
            continue
        if work > MAX_OPTIONS_TESTED:
            return MisereCover(heap - 1, "untested")
        if isinstance(rule, ExtendedCode):  # Its options are searched without being listed.
            has_move = rule.option_count(heap) > 0
            reaches_one = next(options_with_value(table, heap, 1), None) is not None
        else:
            options = rule.options(heap)
            work += len(options) + _HEAP_OVERHEAD
            if any(len(option) > 1 for option in options):
                return MisereCover(heap - 1, "splits", heap)
            has_move = bool(options)
            reaches_one = any(value_reached(option, table.value) == 1 for option in options)
        if is_zero and has_move and not reaches_one:
            return MisereCover(heap - 1, "no-move-to-one", heap)
    return MisereCover(last, "untested")
