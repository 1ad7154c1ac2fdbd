"""A table that is extended on demand: in plain Python, or by a kernel once that is quicker."""

from collections.abc import Callable
from typing import Protocol

import numpy as np

from grundy_atlas.engine.arrays import Values, allocate
from grundy_atlas.engine.definition import defined_value, mex
from grundy_atlas.engine.moves_values import MovesValues
from grundy_atlas.errors import AtlasError
from grundy_atlas.rules.extended_codes import ExtendedCode
from grundy_atlas.rules.grundys_game import GrundysGame
from grundy_atlas.rules.moves.rule import MovesRule
from grundy_atlas.rules.octal import Octal
from grundy_atlas.rules.rule import Rule, tidy_options
from grundy_atlas.rules.subtraction import Subtraction
from grundy_atlas.system.progress import Advance, unwatched

PLAIN_WORK = 3 * 10**6
"""Up to this many steps, plain Python finishes before numba has loaded."""
_PLAIN_HEAP_OVERHEAD = 20
_DEFINITION_SLOWDOWN = 10
"""How much longer it takes to list an option than to find its value by a rule's shortcut."""
_HEAPS_BETWEEN_REPORTS = 64
_HEAPS_WITH_SHAPE_CHECKED = 16


class Filler(Protocol):
    """A kernel at work on one array, which it replaces if the cells prove too narrow."""

    values: Values
    filled: int
    """How many of the values are known."""
    rare_count: int
    """How many heaps are rare, in the sense of `sparse_space.py`. Other methods leave it at 0."""

    def fill_slice(self) -> int:
        """Work for a fraction of a second, and return the operations done."""


Kernel = Callable[[Values, int], Filler]
"""Starts a filler on an array, of which the given number of values is known."""


class GrowingTable:
    def __init__(
        self, rule: Rule, plain_work: int = PLAIN_WORK, known: Values | None = None
    ) -> None:
        """`known` are the values of the first heaps, if they have been computed already."""
        self.rule = rule
        self.values: Values = np.zeros(1, np.uint8) if known is None else known
        self.work = 0
        """Operations done by kernels: the same on every machine."""
        self.rare_count = 0
        self._moves = MovesValues(rule.tree) if isinstance(rule, MovesRule) else None
        self._shortcut = rule.shortcut()
        self._plain_work = plain_work if self._shortcut else plain_work // _DEFINITION_SLOWDOWN

    def extend(self, last: int, advance: Advance = unwatched, max_work: float = np.inf) -> None:
        """Compute up to heap `last`, or until `work` reaches `max_work`."""
        if last < len(self.values):
            return
        kernel = _kernel_for(self.rule)
        if self._moves:
            self.values = self._moves.extend(last, advance)
        elif kernel and self._plain_cost(last) > self._plain_work:
            self._extend_by_kernel(kernel, last, advance, max_work)
        else:
            self._extend_plainly(last, advance)

    def _plain_cost(self, last: int) -> int:
        return last * (self.rule.option_count(last) + _PLAIN_HEAP_OVERHEAD)

    def _extend_plainly(self, last: int, advance: Advance) -> None:
        values = self.values.tolist()
        for first in range(len(values), last + 1, _HEAPS_BETWEEN_REPORTS):
            heaps = range(first, min(first + _HEAPS_BETWEEN_REPORTS, last + 1))
            for heap in heaps:
                values.append(self._next_value(heap, values))
            advance(len(heaps))
        self.values = np.array(values, np.min_scalar_type(max(values)))

    def _next_value(self, heap: int, values: list[int]) -> int:
        if self._shortcut:
            return mex(self._shortcut(heap, values))
        if heap <= _HEAPS_WITH_SHAPE_CHECKED:
            _require_tidy_options(self.rule, heap)
        return defined_value(self.rule, heap, values.__getitem__)

    def _extend_by_kernel(
        self, kernel: Kernel, last: int, advance: Advance, max_work: float
    ) -> None:
        filled = len(self.values)
        filler = kernel(_lengthened(self.values, last + 1), filled)
        self.values = filler.values[:filled]  # Frees the old array before the new one fills up.
        while filler.filled <= last and self.work < max_work:
            self.work += filler.fill_slice()
            advance(max(0, filler.filled - filled))
            filled = max(filled, filler.filled)
        self.values, self.rare_count = filler.values[:filled], filler.rare_count


def _lengthened(values: Values, count: int) -> Values:
    longer = allocate(count, values.dtype)
    longer[: len(values)] = values
    return longer


def _require_tidy_options(rule: Rule, heap: int) -> None:
    """Catch a slip in a new kind of rule, such as a negative heap, before it spoils a value."""
    options = list(rule.options(heap))
    if options != (tidy := tidy_options(heap, options)):
        raise AtlasError(
            f"{rule.spelling} gives heap {heap} the options {options}; they should read {tidy}"
        )


def _kernel_for(rule: Rule) -> Kernel | None:
    """The kernel for this kind of rule, or None if it has none and must use plain Python.

    A kernel is imported only when it starts, because numba is slow to load.
    """
    if isinstance(rule, Subtraction):
        return lambda values, filled: _subtraction_filler(rule, values, filled)
    if isinstance(rule, Octal | GrundysGame):
        return lambda values, filled: _splitting_filler(rule, values, filled)
    if isinstance(rule, ExtendedCode):
        return lambda values, filled: _code_filler(rule, values, filled)
    return None


def _subtraction_filler(rule: Subtraction, values: Values, filled: int) -> Filler:
    from grundy_atlas.engine.kernels.subtraction import SubtractionFiller

    return SubtractionFiller(rule, values, filled)


def _splitting_filler(rule: Octal | GrundysGame, values: Values, filled: int) -> Filler:
    from grundy_atlas.engine.kernels.splitting import SplittingFiller

    return SplittingFiller(rule, values, filled)


def _code_filler(rule: ExtendedCode, values: Values, filled: int) -> Filler:
    from grundy_atlas.engine.kernels.codes import CodeFiller

    return CodeFiller(rule, values, filled)
