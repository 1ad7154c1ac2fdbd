"""Growing a table until its values prove a period."""

import math

from grundy_atlas.engine.growing import GrowingTable
from grundy_atlas.engine.periods import Period, prove_period
from grundy_atlas.system.progress import Advance, unwatched

LAST_OCTAL_HEAP = 10**9
"""How far `period` searches an octal game. Other commands stop at the rule's own limit."""
_FIRST_CHECKPOINT = 64
_MANY_RARE_HEAPS = 1000


def search_period(
    growing: GrowingTable, last: int, advance: Advance = unwatched, max_work: float = math.inf
) -> Period | None:
    """Double the table until a period is proved, heap `last` is reached or `max_work` is done.

    A search with limited work also gives up if the rare heaps grew by a third while the table
    doubled: the splitting kernel is fast only once they stop appearing.
    """
    checkpoint = _FIRST_CHECKPOINT
    while True:
        rare_before = growing.rare_count
        growing.extend(min(checkpoint, last), advance, max_work)
        period = prove_period(growing.rule, growing.values)
        if period or checkpoint >= last or growing.work >= max_work:
            return period
        slowing = rare_before > _MANY_RARE_HEAPS and 3 * growing.rare_count > 4 * rare_before
        if slowing and max_work < math.inf:
            return None
        checkpoint *= 2
