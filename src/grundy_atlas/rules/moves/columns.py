"""The operators and functions on whole columns of numbers, for `block_expressions.py`.

Anything unusual raises `RunError` without saying why. The interpreter then takes over, and either
finds the answer or words the error.
"""

from collections.abc import Callable
from functools import cache, reduce

import numpy as np
from numpy.typing import NDArray

from grundy_atlas.rules.moves.budget import MAX_ITEMS, Meter, RunError
from grundy_atlas.rules.moves.functions import table_bound, terms_below
from grundy_atlas.rules.moves.tree import NUMBER_BITS, NUMBER_LIMIT

Column = NDArray[np.int64]
Lists = tuple[Column, Column]
"""One list for each row, laid end to end: the row that each item is from, and the items."""

ITEM_STEPS = 4


def require(condition: object) -> None:
    """Give the clause up to the interpreter unless the condition holds."""
    if not condition:
        raise RunError


def within_limit(column: NDArray[np.int64 | np.float64]) -> Column:
    require(column.min(initial=0) > -NUMBER_LIMIT and column.max(initial=0) < NUMBER_LIMIT)
    return column.astype(np.int64, copy=False)


def _nonzero(column: Column) -> Column:
    require(column.all())
    return column


def _between(column: Column, least: int, most: int) -> Column:
    require(column.min(initial=least) >= least and column.max(initial=most) <= most)
    return column


def _multiply(left: Column, right: Column) -> Column:
    # Floating point cannot wrap around, and is exact for every product within the limit.
    return within_limit(np.multiply(left, right, dtype=np.float64))


def _power(base: Column, exponent: Column) -> Column:
    with np.errstate(over="ignore"):
        within_limit(np.power(base, _between(exponent, 0, NUMBER_BITS), dtype=np.float64))
    return base**exponent


def _isqrt(column: Column) -> Column:
    root = np.sqrt(_between(column, 0, NUMBER_LIMIT)).astype(np.int64)
    # The floating-point root of a number just below a square may round up.
    return np.where(root * root > column, root - 1, root)


def _terms(name: str, last: Column) -> Column:
    """The primes or the Fibonacci numbers, to the largest of `last` or beyond."""
    return _term_column(name, table_bound(name, int(last.max(initial=2))))


@cache
def _term_column(name: str, bound: int) -> Column:
    return np.array(terms_below(name, bound), np.int64)


def _is_prime(column: Column) -> Column:
    primes = _terms("primes", column)
    nearest = primes.take(primes.searchsorted(column), mode="clip")
    return np.asarray(nearest == column, np.int64)


OPERATORS: dict[str, Callable[[Column, Column], Column]] = {
    "+": lambda left, right: within_limit(left + right),
    "-": lambda left, right: within_limit(left - right),
    "*": _multiply,
    "//": lambda left, right: left // _nonzero(right),
    "%": lambda left, right: left % _nonzero(right),
    "**": _power,
    "&": lambda left, right: within_limit(left & right),
    "|": np.bitwise_or,
    "<<": lambda left, right: _multiply(left, 1 << _between(right, 0, NUMBER_BITS)),
    ">>": lambda left, right: left >> np.minimum(_between(right, 0, NUMBER_LIMIT), NUMBER_BITS),
}

NUMBER_FUNCTIONS: dict[str, Callable[..., Column]] = {
    "min": lambda *columns: reduce(np.minimum, columns),
    "max": lambda *columns: reduce(np.maximum, columns),
    "abs": np.abs,
    "gcd": lambda *columns: reduce(np.gcd, columns),
    "isqrt": _isqrt,
    "xor": lambda *columns: within_limit(reduce(np.bitwise_xor, columns)),
    "popcount": lambda column: np.bitwise_count(column).astype(np.int64),
    "is_prime": _is_prime,
}


def extreme_of_lists(name: str, lists: Lists, row_count: int) -> Column:
    """The `min` or `max` of each row's list, which must not be empty."""
    source, items = lists
    better = np.minimum if name == "min" else np.maximum
    unset = NUMBER_LIMIT if name == "min" else -NUMBER_LIMIT  # Any item is better than this.
    best = np.full(row_count, unset, np.int64)
    better.at(best, source, items)
    require((best != unset).all())
    return best


def _count_up(meter: Meter, lengths: Column) -> Lists:
    """0, 1, 2, … for each row, to its own length."""
    meter.spend(ITEM_STEPS * int(_between(lengths, 0, MAX_ITEMS).sum()))
    rows = np.arange(len(lengths)).repeat(lengths)
    starts = lengths.cumsum() - lengths
    return rows, np.arange(len(rows)) - starts[rows]


def _range(meter: Meter, *bounds: Column) -> Lists:
    if len(bounds) == 1:
        return _count_up(meter, np.maximum(bounds[0], 0))
    start, stop = bounds[:2]
    if len(bounds) == 2:
        rows, index = _count_up(meter, np.maximum(stop - start, 0))
        return rows, start[rows] + index
    step = _nonzero(bounds[2])
    lengths = -((start - stop) // step)  # (stop - start) / step, rounded up.
    rows, index = _count_up(meter, np.maximum(lengths, 0))
    return rows, start[rows] + index * step[rows]


def _terms_up_to(name: str, meter: Meter, last: Column) -> Lists:
    terms = _terms(name, last)
    rows, index = _count_up(meter, terms.searchsorted(last, side="right"))
    return rows, terms[index]


def _divisors(meter: Meter, column: Column) -> Lists:
    """Try each number up to the square root. Each divisor found gives a larger one as well."""
    rows, index = _count_up(meter, _isqrt(np.maximum(column, 0)))
    divides = column[rows] % (index + 1) == 0
    rows, small = rows[divides], index[divides] + 1
    large = column[rows] // small
    differs = large != small
    return np.concatenate([rows, rows[differs]]), np.concatenate([small, large[differs]])


def _powers(meter: Meter, base: Column, last: Column) -> Lists:
    _between(base, 2, NUMBER_LIMIT)
    rows = np.flatnonzero(last >= 1)
    power = np.ones_like(rows)
    all_rows, all_powers = [rows], [power]
    while len(rows):
        meter.spend(2 * ITEM_STEPS * len(rows))
        has_next = power <= last[rows] // base[rows]
        rows = rows[has_next]
        power = power[has_next] * base[rows]
        all_rows.append(rows)
        all_powers.append(power)
    return np.concatenate(all_rows), np.concatenate(all_powers)


LIST_FUNCTIONS: dict[str, Callable[..., Lists]] = {
    "range": _range,
    "divisors": _divisors,
    "primes": lambda meter, last: _terms_up_to("primes", meter, last),
    "fibonacci": lambda meter, last: _terms_up_to("fibonacci", meter, last),
    "powers": _powers,
}
