"""A build's own test of a table: does each value equal the mex of its options' values?"""

from grundy_atlas.engine.definition import defined_value
from grundy_atlas.engine.table import ValueTable
from grundy_atlas.errors import AtlasError

OPTIONS_CHECKED = 50_000
"""About a twentieth of a second. A limit in options, not seconds, is the same on any machine."""
_HEAP_OVERHEAD = 4
_MOST_OPTIONS_IN_A_SAMPLE = 10_000


def check_table(table: ValueTable, last: int) -> int:
    """Test every heap from 1 for a while, and then samples up to `last`, each twice as far.

    Return the heap up to which every one was tested.
    """
    rule = table.rule
    checked_to, work = 0, 0
    while checked_to < last and work < OPTIONS_CHECKED:
        checked_to += 1
        work += rule.option_count(checked_to) + _HEAP_OVERHEAD
        _check_heap(table, checked_to)
    heap = checked_to
    while heap < last and rule.option_count(heap) <= _MOST_OPTIONS_IN_A_SAMPLE:
        heap = min(last, 2 * heap + 1)
        _check_heap(table, heap)
    return checked_to


def _check_heap(table: ValueTable, heap: int) -> None:
    if table.value(heap) != defined_value(table.rule, heap, table.value):
        raise AtlasError(
            f"{table.rule.spelling}: heap {heap:,} fails the build's own check; this is a bug"
        )
