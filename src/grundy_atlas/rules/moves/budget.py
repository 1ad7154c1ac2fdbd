"""How much work a rule may ask for. Work is counted in steps, not seconds, so that builds repeat.

A step is about one node of the tree interpreted once, or one item of a list made or read.
"""

from collections.abc import Sequence

from grundy_atlas.errors import AtlasError
from grundy_atlas.rules.moves.tree import Node

BUDGET = 5 * 10**7
"""Steps for one request, such as a table of values."""
STATE_BUDGET = 5 * 10**6
"""Steps for the options of one heap or pair. This also bounds the memory in use."""
MAX_ITEMS = 10**6
"""The length of any one list or range."""

# What is charged, beside the nodes, for one turn of a `for`, one call, and one option.
TURN_STEPS = 4
CALL_STEPS = 8
OPTION_STEPS = 4


class RunError(Exception):
    """A problem met while a rule runs. The interpreter adds the place, and the heap."""


class Meter:
    """The steps spent on listing the options of one heap or pair, or of one block of them."""

    def __init__(self) -> None:
        self.spent = 0

    def spend(self, steps: int) -> None:
        self.spent += steps
        if self.spent > STATE_BUDGET:
            raise RunError("listing the options takes too many steps")

    def make_list(self, length: int) -> None:
        """Pay for a list before making it, so that one which is too long is never made."""
        require_length(length)
        self.spend(length)


def require_length(length: int) -> None:
    if length > MAX_ITEMS:
        raise RunError(f"a list or range is past the limit of {MAX_ITEMS:,} items")


def turn_steps(later: Sequence[Node]) -> int:
    """What one turn of a `for` costs. `later` is each `for` and `if` after it, and the element."""
    return TURN_STEPS + sum(node.size for node in later)


def over_budget(last_heap: int) -> AtlasError:
    return AtlasError(
        f"the rule is past its budget of {BUDGET:,} steps; the last heap reached was {last_heap:,}"
    )
