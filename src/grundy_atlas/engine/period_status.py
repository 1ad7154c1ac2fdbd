"""Which of three things is true of a game: its period is proved, impossible, or unknown."""

from dataclasses import dataclass
from typing import Literal

from grundy_atlas.engine.formulas import formula_for
from grundy_atlas.engine.period_search import LAST_OCTAL_HEAP
from grundy_atlas.engine.periods import Period, has_criterion
from grundy_atlas.engine.table import (
    ValueTable,
    past_limit_without_period,
    require_within_limit,
    search_table,
    tabulate,
)
from grundy_atlas.rules.octal import Octal
from grundy_atlas.rules.rule import Rule
from grundy_atlas.system.progress import Progress, quiet
from grundy_atlas.text.messages import N_, _

_LAST_SEARCHED_BESIDE_A_FORMULA = 10**6

_BY_CRITERION = N_("The computed values repeat for long enough to prove that they always will.")
_BY_FORMULA = N_("The period follows from the formula for the values.")
_UNBOUNDED = N_("The values grow without end, so they cannot repeat.")
_EVERY_MULTIPLE = N_(
    "Whatever the period p, some move takes a multiple of p stones. "
    "That move would join two heaps of the same value, which no move does."
)
_NOT_YET = N_("The values computed so far prove no period; a longer table might.")
_NO_CRITERION = N_("The tests for a period cover only finite subtraction sets and octal games.")


@dataclass(frozen=True)
class PeriodStatus:
    status: Literal["proved", "impossible", "unknown"]
    _reason: str
    period: Period | None = None
    """The proved period. Its `checked` range is empty if a formula is the proof."""

    @property
    def reason(self) -> str:
        return _(self._reason)


def period_status(table: ValueTable) -> PeriodStatus:
    return _status(table.rule, table.period)


def find_period(rule: Rule, last: int, progress: Progress = quiet) -> PeriodStatus:
    """The status after a search up to heap `last`. It computes only if that could help."""
    formula = formula_for(rule)
    if not has_criterion(rule):
        if not formula:
            require_within_limit(rule, last)
        return _status(rule, None)
    if formula:
        return period_status(tabulate(rule, min(last, _LAST_SEARCHED_BESIDE_A_FORMULA)))
    limit = LAST_OCTAL_HEAP if isinstance(rule, Octal) else rule.limit
    with progress("Computing", min(last, limit)) as advance:
        table = search_table(rule, min(last, limit), advance)
    if last > limit and not table.period:
        raise past_limit_without_period(table, last, limit)
    return period_status(table)


def _status(rule: Rule, proved_from_values: Period | None) -> PeriodStatus:
    if proved_from_values:
        return PeriodStatus("proved", _BY_CRITERION, proved_from_values)
    if formula := formula_for(rule):
        if formula.period:
            return PeriodStatus("proved", _BY_FORMULA, Period(formula.period, 0, range(0)))
        return PeriodStatus("impossible", _UNBOUNDED)
    if rule.takes_every_multiple:
        return PeriodStatus("impossible", _EVERY_MULTIPLE)
    return PeriodStatus("unknown", _NOT_YET if has_criterion(rule) else _NO_CRITERION)
