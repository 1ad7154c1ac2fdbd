"""The codes of the octal table, grouped by standard form (Winning Ways, chapter 4).

If a code's first digit after the point is even, a heap of one stone has no move. That stone
might as well not be there, so heap n + 1 of the game plays like heap n of another octal game.
Repeating this until the first digit is odd gives the game's standard form.
"""

from collections import defaultdict
from functools import cache
from typing import NamedTuple

from grundy_atlas.rules.code_digits import LEAVES_NOTHING, LEAVES_ONE, LEAVES_TWO
from grundy_atlas.rules.octal import Octal


class Family(NamedTuple):
    """The codes that share a standard form."""

    form: Octal
    shifts: dict[str, int]
    """For each code: its heap n + shift is heap n of the standard form."""


def standard_form(rule: Octal) -> tuple[Octal, int]:
    """The same game with an odd first digit, and the shift from its heaps to this rule's."""
    shift = 0
    while any(rule.digits) and not _digit(rule, 1) & LEAVES_NOTHING:
        rule = _without_idle_stones(rule)
        shift += 1
    return rule, shift


@cache
def families() -> dict[str, Family]:
    """Every code from 0.001 to 4.777, under the code of its standard form."""
    shifts: dict[Octal, dict[str, int]] = defaultdict(dict)
    for whole in (0, LEAVES_TWO):
        first = 0 if whole else 1  # The code 0.000 has no moves.
        for number in range(first, 0o1000):
            rule = _trimmed([whole, *map(int, f"{number:03o}")])
            form, shift = standard_form(rule)
            shifts[form][rule.code] = shift
    in_order = sorted(shifts, key=lambda form: form.digits)
    return {form.code: Family(form, shifts[form]) for form in in_order}


def family_of(rule: Octal) -> tuple[Family, int] | None:
    """The table's family that has this rule's standard form, and the rule's shift."""
    form, shift = standard_form(rule)
    family = families().get(form.code)
    return (family, shift) if family else None


def _without_idle_stones(rule: Octal) -> Octal:
    """The game whose heap n is this rule's heap n + 1."""
    digits = [0]
    for take in range(1, len(rule.digits) + 1):
        digit = 0
        if _digit(rule, take + 1) & LEAVES_NOTHING:
            digit |= LEAVES_NOTHING
        # A heap of one stone that such a move used to leave is now no heap at all.
        if _digit(rule, take) & LEAVES_ONE:
            digit |= LEAVES_NOTHING | LEAVES_ONE
        if _digit(rule, take - 1) & LEAVES_TWO:
            digit |= LEAVES_NOTHING | LEAVES_ONE | LEAVES_TWO
        digits.append(digit)
    return _trimmed(digits)


def _digit(rule: Octal, take: int) -> int:
    return rule.digits[take] if take < len(rule.digits) else 0


def _trimmed(digits: list[int]) -> Octal:
    while len(digits) > 1 and digits[-1] == 0:
        digits = digits[:-1]
    return Octal(tuple(digits))
