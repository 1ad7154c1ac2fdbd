"""What every rule offers. A new kind of rule needs only `options`; the rest has defaults."""

import operator
import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from typing import Any

from grundy_atlas.errors import AtlasError
from grundy_atlas.text.messages import _

Option = tuple[int, ...]
"""What one move leaves in a heap's place: its non-empty heaps, ascending. `()` is nothing."""

Record = dict[str, Any]
"""Data that can be written as JSON."""

Shortcut = Callable[[int, list[int]], set[int]]
"""From a heap and the values of all smaller heaps, the values that its options reach."""

MAX_RECORDED_OPTIONS = 20_000


class Rule(ABC):
    @abstractmethod
    def options(self, heap: int) -> list[Option]:
        """Every option of this heap, once each, in ascending order.

        Each heap left must be smaller than this one. `tidy_options` puts a loose list in shape.
        """

    def option_count(self, heap: int) -> int:
        return len(self.options(heap))

    def shortcut(self) -> Shortcut | None:
        """A function that finds the values a heap reaches more quickly than listing its options.

        The engine asks for a new one for each table, so the function may remember earlier heaps.
        """
        return None

    @property
    def splits_heaps(self) -> bool | None:
        """Can a move leave two heaps or more? None if only the options can tell."""
        return None

    @property
    def takes_every_multiple(self) -> bool:
        """Is it known that, for every p, some multiple of p can be taken from all large heaps?

        Then no period p can exist: that move would join two heaps of the same value.
        """
        return False

    @property
    def spelling(self) -> str:
        """The one way to write this rule."""
        return f"python:{type(self).__name__}"

    @property
    def slug(self) -> str:
        """A folder's name for a game that has no other."""
        return re.sub("[^a-z0-9]+", "-", self.spelling.lower()).strip("-")

    @property
    def title(self) -> str:
        return _("The game %(rule)s", rule=self.spelling)

    @property
    def description(self) -> str:
        """The rule as a sentence."""
        return _("Each move changes one heap, by the rule “%(rule)s”.", rule=self.spelling)

    @property
    def limit(self) -> int:
        """The last heap that is ever computed. A proved period or a formula goes past it."""
        return 10**6

    @property
    def default_last_page(self) -> int:
        """The last heap with a page of its own, unless the site asks for another."""
        return 50

    @property
    def default_depth(self) -> int:
        """The last heap that a site computes, unless it asks for another."""
        return 200

    def record(self, last: int = 0) -> Record:
        """The rule as data for the site's scripts and for `verify`.

        This default lists the options of heaps 0 to `last`, or as many as fit in a page.
        """
        listed: list[list[list[int]]] = []
        room = MAX_RECORDED_OPTIONS
        for heap in range(last + 1):
            options = self.options(heap)
            room -= len(options)
            if room < 0:
                break
            listed.append([list(option) for option in options])
        return {"kind": "listed", "options": listed}


def tidy_options(heap: int, loose: Iterable[int | Iterable[int]]) -> list[Option]:
    """Options in the shape that `Rule.options` promises, from numbers or lists of numbers.

    A 0 is nothing, an option with a negative number is no move, and repeats count once.
    """
    options = set()
    for option in loose:
        parts = _whole_numbers(heap, option)
        if min(parts, default=0) < 0:
            continue
        if max(parts, default=0) >= heap:
            raise AtlasError(
                f"heap {heap:,} has the option {option!r}; a move must leave only smaller heaps"
            )
        options.add(tuple(sorted(part for part in parts if part)))
    return sorted(options)


def _whole_numbers(heap: int, option: int | Iterable[int]) -> list[int]:
    parts = option if isinstance(option, Iterable) else [option]
    try:
        return [operator.index(part) for part in parts]
    except TypeError:
        raise AtlasError(
            f"heap {heap:,} has the option {option!r}; "
            "an option is a whole number, or a list of whole numbers"
        ) from None
