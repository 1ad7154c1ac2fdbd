"""The values of every pair up to a last number: `square[a, b]` is the value of (a, b)."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from grundy_atlas.engine.arrays import Values
from grundy_atlas.engine.definition import mex, value_reached
from grundy_atlas.engine.pairs import fibonacci_nim, wythoff
from grundy_atlas.engine.pairs.moves_square import MovesSquare
from grundy_atlas.engine.pairs.reachable import add_by_definition
from grundy_atlas.errors import AtlasError
from grundy_atlas.rules.pairs.classics import FibonacciNim, Wythoff
from grundy_atlas.rules.pairs.moves_rule import PairMovesRule
from grundy_atlas.rules.pairs.rule import Pair, PairRule
from grundy_atlas.system.progress import Advance, unwatched


class Classic(NamedTuple):
    """A game with a quick way to fill its square, and a theorem for one pair of any size."""

    values: Callable[[int], NDArray[np.int64]]
    winning_options: Callable[[Pair], list[Pair]]


CLASSICS: dict[PairRule, Classic] = {
    Wythoff(): Classic(wythoff.values, wythoff.winning_options),
    FibonacciNim(): Classic(fibonacci_nim.values, fibonacci_nim.winning_options),
}


def square_of_values(rule: PairRule, last: int, advance: Advance = unwatched) -> Values:
    """The values of the pairs (0, 0) to (last, last). Progress is counted in pairs."""
    if last > rule.limit:
        raise AtlasError(f"{last:,} is past the limit of {rule.limit:,} for a square of pairs")
    if isinstance(rule, PairMovesRule):
        square = MovesSquare(rule.tree, last).fill(advance)
    elif rule in CLASSICS:
        square = CLASSICS[rule].values(last)
        advance(square.size)
    else:
        square = _square_by_definition(rule, last, advance)
    return square.astype(np.min_scalar_type(square.max()))


def _square_by_definition(rule: PairRule, last: int, advance: Advance) -> NDArray[np.int64]:
    """Slow, but right for any rule."""
    square = np.zeros((last + 1, last + 1), np.int64)
    known: dict[Pair, int] = {}
    for a in range(last + 1):
        for b in range(last + 1):
            add_by_definition(rule.options, (a, b), known)
            square[a, b] = known[a, b]
        advance(last + 1)
    return square


def check_corner(rule: PairRule, square: Values, last: int) -> None:
    """Test the pairs up to `last` against the definition, one option at a time."""
    rows = square[: last + 1, : last + 1].tolist()

    def value_of(pair: Pair) -> int:
        return int(rows[pair[0]][pair[1]])

    for a, b in np.ndindex(last + 1, last + 1):
        reached = {value_reached(option, value_of) for option in rule.options((a, b))}
        if rows[a][b] != mex(reached):
            raise AtlasError(f"the value computed for ({a}, {b}) is not the mex of its options")
