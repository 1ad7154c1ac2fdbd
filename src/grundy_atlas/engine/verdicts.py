"""Who loses a position, given the values of its heaps."""

from collections.abc import Sequence
from typing import Literal

from grundy_atlas.engine.definition import nim_sum

Outcome = Literal["winning", "losing"]


def losing_nim_sum(has_large_value: bool, misere: bool) -> int:
    """The XOR at which the player to move loses.

    It is 0, except in misère play once no heap has a large value: one of 2 or more.
    `misere.py` says for which rules that holds.
    """
    return 1 if misere and not has_large_value else 0


def is_large(value: int) -> bool:
    return value >= 2


def loses(values: Sequence[int], misere: bool = False) -> bool:
    """Does the player to move lose?"""
    return nim_sum(values) == losing_nim_sum(is_large(max(values, default=0)), misere)


def outcome(values: Sequence[int], misere: bool = False) -> Outcome:
    return "losing" if loses(values, misere) else "winning"


def winning_targets(values: Sequence[int], misere: bool = False) -> list[int]:
    """For each heap, the value that a move on it must reach to leave a losing position."""
    total, large_count = nim_sum(values), sum(map(is_large, values))
    targets = []
    for value in values:
        xor_of_others = total ^ value
        large_others = large_count - 1 if is_large(value) else large_count
        targets.append(xor_of_others ^ losing_nim_sum(large_others > 0, misere))
    return targets
