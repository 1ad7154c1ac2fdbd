"""Moves and positions in words. The words for a rule are its `title` and `description`."""

from collections.abc import Iterable

from grundy_atlas.rules.rule import Option
from grundy_atlas.text.messages import _, all_of


def counted(count: int, noun: str) -> str:
    """For the command line, which speaks only English."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def position_text(heaps: Iterable[int]) -> str:
    return f"({', '.join(map(str, heaps))})"


def describe_move(heap: int, option: Option) -> str:
    taken = heap - sum(option)
    if not option:
        return _("take %(taken)s, leaving nothing", taken=taken)
    if taken > 0:
        return _("take %(taken)s, leaving %(heaps)s", taken=taken, heaps=all_of(option))
    if taken == 0:
        return _("split into %(heaps)s", heaps=all_of(option))
    return _("replace it with %(heaps)s", heaps=all_of(option))
