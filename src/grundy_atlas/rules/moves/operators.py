"""The operators: Python's own, but refusing what would be a fraction, too large or too slow."""

import operator
from collections.abc import Callable
from typing import Any

from grundy_atlas.rules.moves.budget import CALL_STEPS, Meter, RunError
from grundy_atlas.rules.moves.tree import MAX_DEPTH, NUMBER_BITS, NUMBER_LIMIT

Value = Any
"""A whole number, a range, or a list or tuple of values. True is 1 and false is 0."""

TOO_LARGE = "numbers must stay below 2^53"


def within_limit(number: int) -> int:
    if abs(number) >= NUMBER_LIMIT:
        raise RunError(TOO_LARGE)
    return number


def _divide(left: int, right: int) -> int:
    if right == 0:
        raise RunError("this divides by zero")
    return left // right


def _remainder(left: int, right: int) -> int:
    if right == 0:
        raise RunError("this divides by zero")
    return left % right


def _power(base: int, exponent: int) -> int:
    if exponent < 0:
        raise RunError("an exponent cannot be negative")
    if abs(base) <= 1:
        # Only whether the exponent is zero, odd or even matters.
        return int(base ** min(exponent, 2 + exponent % 2))
    if exponent >= NUMBER_BITS:
        raise RunError(TOO_LARGE)
    return int(base**exponent)


def _shift(count: int) -> int:
    """The count, capped at 53. By then `>>` has dropped every bit, and `<<` is past the limit."""
    if count < 0:
        raise RunError("a shift cannot be negative")
    return min(count, NUMBER_BITS)


ON_NUMBERS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "//": _divide,
    "%": _remainder,
    "**": _power,
    "&": operator.and_,
    "|": operator.or_,
    "<<": lambda number, count: number << _shift(count),
    ">>": lambda number, count: number >> _shift(count),
}

ORDERINGS: dict[str, Callable[[Value, Value], Any]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
}


def on_lists(symbol: str, left: Value, right: Value, meter: Meter) -> Value:
    """Arithmetic where not both sides are numbers: joining two lists, or repeating one."""
    if symbol == "*" and type(left) is int:
        left, right = right, left
    if isinstance(left, list | tuple):
        meter.spend(CALL_STEPS)
        if symbol == "+" and type(right) is type(left):
            meter.make_list(len(left) + len(right))
            return operator.add(left, right)
        if symbol == "*" and type(right) is int:
            meter.make_list(len(left) * max(right, 0))
            return left * right
    raise RunError(f"`{symbol}` needs numbers here")


def compare(symbol: str, left: Value, right: Value, meter: Meter) -> bool:
    if symbol in ORDERINGS and type(left) is int and type(right) is int:
        return bool(ORDERINGS[symbol](left, right))
    _spend_on_reading(left, meter)
    _spend_on_reading(right, meter)
    if symbol not in ORDERINGS:  # So it is `in` or `not in`.
        return _contains(require_list(right), left) == (symbol == "in")
    try:
        return bool(ORDERINGS[symbol](left, right))
    except TypeError:
        raise RunError("these cannot be compared") from None


def require_list(value: Value) -> Value:
    if type(value) is int:
        raise RunError("a list or range is needed here, not a number")
    return value


def _contains(items: Value, item: Value) -> bool:
    # Python would search the whole range for something that is not a number.
    return (type(item) is int or type(items) is not range) and item in items


def _spend_on_reading(value: Value, meter: Meter, depth: int = 0) -> None:
    """Pay for every item of a nested list before it is compared.

    A list can hold the same inner list many times, so one that is cheap to make could take years
    to compare.
    """
    if type(value) not in (list, tuple):
        return
    if depth > MAX_DEPTH:
        raise RunError("a list is nested too deeply")
    meter.spend(CALL_STEPS + len(value))
    for item in value:
        if type(item) is not int:
            _spend_on_reading(item, meter, depth + 1)
