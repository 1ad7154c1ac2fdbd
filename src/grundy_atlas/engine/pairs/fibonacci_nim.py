"""Fibonacci nim: its square of values, and its theorem. The game's note has the proof."""

import numpy as np
from numpy.typing import NDArray

from grundy_atlas.rules.pairs.classics import FibonacciNim
from grundy_atlas.rules.pairs.rule import Pair


def values(last: int) -> NDArray[np.int64]:
    """`square[stones, limit]` is the value of a heap from which at most `limit` may be taken.

    For one heap, find the least take that reaches each value. The running maximum of those is the
    least limit at which all of 0 to v can be reached, and so at which the mex passes v.
    """
    size = last + 1
    square, limits = np.zeros((size, size), np.int64), np.arange(size)
    for stones in range(1, size):
        taken = np.arange(1, stones + 1)
        reached = square[stones - taken, np.minimum(2 * taken, stones - taken)]
        least_taken = np.full(size, size)  # For each value; `size` stands for "never".
        np.minimum.at(least_taken, reached, taken)
        square[stones] = np.maximum.accumulate(least_taken).searchsorted(limits, "right")
    return square


def winning_options(pair: Pair) -> list[Pair]:
    """Every move to a losing pair.

    Such a move takes the smallest few terms of the Zeckendorf sum, and leaves a limit that is
    less than the next term.
    """
    stones, most = pair
    terms, taken, found = zeckendorf(stones), 0, []
    while terms and taken + terms[-1] <= most:
        taken += terms.pop()
        if not terms or 2 * taken < terms[-1]:
            found.append(FibonacciNim.after_taking(stones, taken))
    return sorted(found)


def zeckendorf(number: int) -> list[int]:
    """The Fibonacci numbers, no two of them neighbours, that add up to it; the largest first."""
    fibonacci = [1, 2]
    while fibonacci[-1] < number:
        fibonacci.append(fibonacci[-1] + fibonacci[-2])
    terms = []
    for term in reversed(fibonacci):
        if term <= number:
            terms.append(term)
            number -= term
    return terms
