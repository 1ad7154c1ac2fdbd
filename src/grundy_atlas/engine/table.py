"""A game's values as far as they are known, and the ways to get them."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from grundy_atlas.engine.arrays import Values, allocate, widened
from grundy_atlas.engine.formulas import Formula, formula_for
from grundy_atlas.engine.formulas.formula import LARGEST_IN_ARRAYS
from grundy_atlas.engine.growing import GrowingTable
from grundy_atlas.engine.octal.literature import published_period
from grundy_atlas.engine.period_search import search_period
from grundy_atlas.engine.periods import Period, has_criterion
from grundy_atlas.errors import AtlasError
from grundy_atlas.rules.octal import Octal
from grundy_atlas.rules.rule import Rule
from grundy_atlas.system.progress import Advance, Progress, quiet, unwatched

MAX_SPAN = 10**9 + 1
SLICE = 1 << 20
FAR_HEAP_WORK = 2 * 10**9
"""Operations spent looking for a period when a heap is past the rule's limit."""


@dataclass(frozen=True)
class ValueTable:
    """Gives a heap's value, whether it is stored, repeats a stored one, or has a formula."""

    rule: Rule
    computed: Values
    period: Period | None = None
    """Proved from the stored values. `period_status` also knows the periods of formulas."""
    formula: Formula | None = None

    @property
    def last_computed(self) -> int:
        return len(self.computed) - 1

    @property
    def knows_every_heap(self) -> bool:
        return bool(self.period or self.formula)

    @property
    def essential(self) -> Values:
        """The values that a lookup needs: with a period, only until it first repeats."""
        return self.computed[: self.period.end] if self.period else self.computed

    def value(self, heap: int) -> int:
        if self.period:
            heap = self.period.fold(heap)
        elif self.formula and heap > self.last_computed:
            return self.formula.value(heap)
        return int(self.computed.item(heap))

    def span(self, first: int, last: int) -> Values:
        """The values of heaps `first` to `last`."""
        if last <= self.last_computed:
            return self.computed[first : last + 1]
        if self.period:
            return _span_by_period(self.essential, self.period, first, last)
        if self.formula:
            return _span_by_formula(self.formula, first, last)
        raise IndexError(f"heap {last} is past the table, which ends at {self.last_computed}")

    def slices(self, first: int, last: int) -> Iterator[tuple[int, Values]]:
        """The same span in pieces of bounded size, each with its first heap."""
        for start in range(first, last + 1, SLICE):
            yield start, self.span(start, min(last, start + SLICE - 1))


def _span_by_period(essential: Values, period: Period, first: int, last: int) -> Values:
    span = allocate(last + 1 - first, essential.dtype)
    # Copy up to the end of one whole cycle, in two pieces because the cycle may wrap around.
    start = period.fold(first)
    head = essential[start : start + len(span)]
    wrap = essential[period.preperiod : start][: len(span) - len(head)]
    span[: len(head)] = head
    span[len(head) : len(head) + len(wrap)] = wrap
    # Then keep doubling the part that repeats. It starts after `lead` heaps of the preperiod.
    lead, length = max(0, period.preperiod - first), period.length
    while lead + length < len(span):
        target = span[lead + length : lead + 2 * length]
        target[:] = span[lead : lead + len(target)]
        length *= 2
    return span


def _span_by_formula(formula: Formula, first: int, last: int) -> Values:
    if last > LARGEST_IN_ARRAYS:
        exact = [formula.value(heap) for heap in range(first, last + 1)]
        # Past 64 bits, NumPy's choice of cell is a Python integer.
        return np.array(exact, np.min_scalar_type(max(exact, default=0)))
    span = allocate(last + 1 - first, np.uint8)
    for start in range(0, len(span), SLICE):
        stop = min(start + SLICE, len(span))
        values = formula.values(np.arange(first + start, first + stop, dtype=np.int64))
        span = widened(span, start, int(values.max()))
        span[start:stop] = values
    return span


def require_within_limit(rule: Rule, heap: int) -> None:
    if heap > rule.limit:
        raise AtlasError(f"heap {heap:,} is past the limit of {rule.limit:,} for this rule")


def require_span(first: int, last: int) -> None:
    if last + 1 - first > MAX_SPAN:
        raise AtlasError(f"{last + 1 - first:,} values is past the limit of {MAX_SPAN:,} at a time")


def tabulate(rule: Rule, last: int, advance: Advance = unwatched) -> ValueTable:
    """Store the values up to heap `last`, or until they prove a period."""
    require_within_limit(rule, last)
    if has_criterion(rule):
        return search_table(rule, last, advance)
    if formula := formula_for(rule):
        values = _span_by_formula(formula, 0, last)
        advance(last)
        return ValueTable(rule, values, formula=formula)
    growing = GrowingTable(rule)
    growing.extend(last, advance)
    return ValueTable(rule, growing.values)


def table_reaching(rule: Rule, heap: int, progress: Progress = quiet) -> ValueTable:
    """A table that knows every heap up to this one, with as little computing as possible."""
    if formula := formula_for(rule):
        return ValueTable(rule, _span_by_formula(formula, 0, 0), formula=formula)
    if heap <= rule.limit or not has_criterion(rule):
        with progress("Computing", heap) as advance:
            return tabulate(rule, heap, advance)
    # Only a period can answer. The search is kept short, unless it is known to end in a proof.
    published = published_period(rule) if isinstance(rule, Octal) else None
    if published and published.proof_needs <= rule.limit:
        with progress("Computing", published.proof_needs) as advance:
            table = search_table(rule, published.proof_needs, advance)
    else:
        table = search_table(rule, rule.limit, max_work=FAR_HEAP_WORK)
    if not table.period:
        raise past_limit_without_period(table, heap, rule.limit)
    return table


def search_table(
    rule: Rule, last: int, advance: Advance = unwatched, max_work: float = np.inf
) -> ValueTable:
    """Compute until a period is proved or heap `last` is reached, even past the rule's limit."""
    growing = GrowingTable(rule)
    period = search_period(growing, last, advance, max_work)
    return ValueTable(rule, growing.values, period, formula_for(rule))


def past_limit_without_period(table: ValueTable, heap: int, limit: int) -> AtlasError:
    return AtlasError(
        f"heap {heap:,} is past the limit of {limit:,} for this rule, "
        f"and no period was proved up to heap {table.last_computed:,}"
    )
