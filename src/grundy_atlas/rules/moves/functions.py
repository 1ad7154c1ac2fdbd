"""The functions that a rule may call. Each pays for its work before it does it."""

import math
import operator
from bisect import bisect_right
from collections.abc import Callable
from functools import cache, reduce

from grundy_atlas.rules.moves.budget import CALL_STEPS, Meter, RunError, require_length
from grundy_atlas.rules.moves.operators import Value, compare, require_list, within_limit
from grundy_atlas.rules.named_sets import MOVE_SETS

LARGEST_SIEVE = 10**7
_SMALL_PRIMES = (2, 3, 5, 7, 11, 13, 17, 19, 23)
_WITNESS_STEPS = 100


def call(name: str, arguments: list[Value], meter: Meter) -> Value:
    meter.spend(CALL_STEPS)
    if name in ("min", "max"):
        return _extreme(name, arguments, meter)
    for argument in arguments:
        if type(argument) is not int:
            raise RunError(f"`{name}` needs numbers here")
    return _ON_NUMBERS[name](meter, *arguments)


def _extreme(name: str, arguments: list[Value], meter: Meter) -> Value:
    items = require_list(arguments[0]) if len(arguments) == 1 else arguments
    if not items:
        raise RunError(f"`{name}` is given an empty list")
    meter.spend(3 * len(items))
    best = items[0]
    for item in items[1:]:
        if compare("<" if name == "min" else ">", item, best, meter):
            best = item
    return best


def _range(_meter: Meter, *bounds: int) -> range:
    if bounds[2:] == (0,):
        raise RunError("the step of a range cannot be 0")
    numbers = range(*bounds)
    require_length(len(numbers))
    return numbers


def _isqrt(_meter: Meter, number: int) -> int:
    if number < 0:
        raise RunError("a negative number has no square root")
    return math.isqrt(number)


def _is_prime(meter: Meter, number: int) -> int:
    """The Miller–Rabin test, which these witnesses make exact for all numbers below 2^61."""
    meter.spend(len(_SMALL_PRIMES))
    if number < 2 or any(number % prime == 0 for prime in _SMALL_PRIMES):
        return int(number in _SMALL_PRIMES)
    meter.spend(_WITNESS_STEPS * len(_SMALL_PRIMES))
    return int(all(_passes_miller_rabin(number, witness) for witness in _SMALL_PRIMES))


def _passes_miller_rabin(number: int, witness: int) -> bool:
    """A prime passes for every witness, so a failure proves that the number is not prime."""
    exponent = number - 1
    while exponent % 2 == 0:
        exponent //= 2
        if pow(witness, exponent, number) == number - 1:
            return True
    return pow(witness, exponent, number) == 1


def _divisors(meter: Meter, number: int) -> list[int]:
    root = math.isqrt(max(number, 0))
    meter.spend(root)
    small = [divisor for divisor in range(1, root + 1) if number % divisor == 0]
    return small + [number // divisor for divisor in reversed(small) if divisor**2 != number]


def table_bound(name: str, last: int) -> int:
    """A power of two past `last`, so that many calls share one table of primes or Fibonacci."""
    if name == "primes" and last > LARGEST_SIEVE:
        raise RunError(f"`primes` goes up to {LARGEST_SIEVE:,}")
    return 1 << max(last, 1).bit_length()


@cache
def terms_below(name: str, bound: int) -> list[int]:
    return MOVE_SETS[name].up_to(bound)


def _terms_up_to(name: str, meter: Meter, last: int) -> list[int]:
    terms = terms_below(name, table_bound(name, last))
    count = bisect_right(terms, last)
    meter.make_list(count)
    return terms[:count]


def _powers(meter: Meter, base: int, last: int) -> list[int]:
    if base < 2:
        raise RunError("the base of `powers` must be 2 or more")
    powers = []
    power = 1
    while power <= last:
        powers.append(power)
        power *= base
    meter.make_list(len(powers))
    return powers


_ON_NUMBERS: dict[str, Callable[..., Value]] = {
    "range": _range,
    "abs": lambda _meter, number: abs(number),
    "gcd": lambda _meter, *numbers: math.gcd(*numbers),
    "isqrt": _isqrt,
    "xor": lambda _meter, *numbers: within_limit(reduce(operator.xor, numbers)),
    "popcount": lambda _meter, number: number.bit_count(),
    "is_prime": _is_prime,
    "divisors": _divisors,
    "primes": lambda meter, last: _terms_up_to("primes", meter, last),
    "fibonacci": lambda meter, last: _terms_up_to("fibonacci", meter, last),
    "powers": _powers,
}
