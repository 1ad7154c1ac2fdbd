"""The values of a rule in the `moves` language, within one request's budget.

Options do not depend on values, so they are listed for a block of heaps at a time, in NumPy.
Only the mex goes heap by heap. A clause that fails even in a block of one heap is left to the
interpreter from then on, which either gives its options or words its error.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice, pairwise, repeat

import numpy as np

from grundy_atlas.engine.arrays import Values
from grundy_atlas.engine.definition import value_reached
from grundy_atlas.rules.moves.blocks import (
    BLOCK_DISCOUNT,
    COMFORTABLE_BLOCK_STEPS,
    NODE_SETUP_STEPS,
    Options,
    block_options,
)
from grundy_atlas.rules.moves.budget import BUDGET, Meter, RunError, over_budget
from grundy_atlas.rules.moves.columns import Column
from grundy_atlas.rules.moves.program import Program
from grundy_atlas.rules.moves.tree import Node, Tree
from grundy_atlas.system.progress import Advance, unwatched

_MANY_OPTIONS = 40
"""From this many options for each heap, NumPy finds the mex faster than a plain loop does."""
_FEW_PARTS = 3

# What the work outside the rule's own clauses costs, in steps of the interpreter.
_PLAIN_HEAP_STEPS = 5
_NUMPY_HEAP_STEPS = 15


class MovesValues:
    def __init__(self, tree: Tree, budget: int = BUDGET) -> None:
        self.spent = 0.0
        self._tree, self._budget = tree, budget
        self._in_blocks = list(tree.clauses)
        self._interpreted: Program | None = None
        self._block_size = 64
        # The values are kept twice, as a list is quicker for few options and an array for many.
        self._values = [0]
        self._array = np.zeros(1, np.int64)
        self._largest = 0

    def extend(self, last: int, advance: Advance = unwatched) -> Values:
        """The values of heaps 0 to `last`."""
        reported = len(self._values) - 1
        while (first := len(self._values)) <= last:
            self._block_size = min(self._block_size, last + 1 - first)
            self._add_block(first)
            # The work stops at the last heap or when the budget runs out. Report whichever is
            # further along.
            done = max(len(self._values) - 1, int(last * self.spent / self._budget))
            advance(done - reported)
            reported = done
        return self._array[: last + 1].astype(np.min_scalar_type(self._largest))

    def _add_block(self, first: int) -> None:
        found, size = self._list_options(first)
        if len(self._array) < first + size:
            self._array = np.resize(self._array, 2 * (first + size))
        origin, parts = _merged(found)
        # The options of the block's heap i are those from ends[i] up to ends[i + 1].
        ends = origin.searchsorted(np.arange(size + 1))
        if self._interpreted:
            self._add_interpreted(self._interpreted, parts, ends.tolist())
        elif len(origin) < _MANY_OPTIONS * size and len(parts) <= _FEW_PARTS:
            self._add_with_few_options(parts, np.diff(ends).tolist())
        else:
            self._add_with_many_options(parts, ends.tolist())
        self._array[first : first + size] = self._values[first:]
        self._largest = max(self._largest, int(self._array[first : first + size].max()))

    def _spend(self, steps: float) -> None:
        self.spent += steps
        if self.spent > self._budget:
            raise over_budget(len(self._values) - 1)

    def _list_options(self, first: int) -> tuple[list[Options], int]:
        """The options of the next block of heaps, and its size. A block that fails is shrunk."""
        while True:
            size = self._block_size
            heaps, meter, found = np.arange(first, first + size), Meter(), []
            try:
                for clause in self._in_blocks:
                    self._spend(NODE_SETUP_STEPS * clause.size)
                    found += block_options(clause, {"n": heaps}, meter)
            except RunError:
                self._spend(COMFORTABLE_BLOCK_STEPS / BLOCK_DISCOUNT)
                if size == 1:
                    self._leave_to_interpreter(clause)
                self._block_size = max(size // 4, 1)
                continue
            self._spend(meter.spent / BLOCK_DISCOUNT)
            # Aim the next block at a comfortable amount of work, but at most double its size.
            fitting = size * COMFORTABLE_BLOCK_STEPS // (meter.spent + _NUMPY_HEAP_STEPS * size)
            self._block_size = max(1, min(2 * size, fitting))
            return found, size

    def _leave_to_interpreter(self, clause: Node) -> None:
        self._in_blocks.remove(clause)
        others = tuple(other for other in self._tree.clauses if other not in self._in_blocks)
        self._interpreted = Program(replace(self._tree, clauses=others))

    def _add_with_few_options(self, parts: list[Column], counts: list[int]) -> None:
        """Options of up to three heaps. The mex is written out, as a call would double the time."""
        self._spend(_PLAIN_HEAP_STEPS * len(counts) + len(parts[0]) * len(parts) / 3)
        values, is_split = self._values, len(parts) > 1
        columns = [part.tolist() for part in parts]
        heaps = iter(columns[0])
        empty_heaps = [repeat(0)] * (_FEW_PARTS - len(parts))
        splits = zip(*columns, *empty_heaps, strict=False)
        # For each value, the last heap that reached it. A heap's value is at most its number of
        # options, and an XOR is less than twice the largest value, so this list is long enough.
        reached_by = [0] * (2 * max(self._largest, *counts) + 2)
        self._spend(len(reached_by) / BLOCK_DISCOUNT)
        for heap, count in enumerate(counts, len(values)):
            if is_split:
                for one, two, three in islice(splits, count):
                    reached_by[values[one] ^ values[two] ^ values[three]] = heap
            else:
                for left in islice(heaps, count):
                    reached_by[values[left]] = heap
            value = 0
            while reached_by[value] == heap:
                value += 1
            values.append(value)

    def _add_with_many_options(self, parts: list[Column], ends: list[int]) -> None:
        self._spend(len(parts) * (_NUMPY_HEAP_STEPS * len(ends) + len(parts[0]) / BLOCK_DISCOUNT))
        for start, end in pairwise(ends):
            self._add(self._reached(parts, start, end))

    def _add_interpreted(self, program: Program, parts: list[Column], ends: list[int]) -> None:
        value_of = self._values.__getitem__
        for start, end in pairwise(ends):
            options = program.options(len(self._values))
            self._spend(program.steps + len(options) + (2 + len(parts)) * _NUMPY_HEAP_STEPS)
            reached = [value_reached(option, value_of) for option in options]
            self._add(self._reached(parts, start, end), reached)

    def _reached(self, parts: list[Column], start: int, end: int) -> Column:
        """`value_reached` for many options at once."""
        reached = self._array[parts[0][start:end]]
        for part in parts[1:]:
            reached ^= self._array[part[start:end]]
        return reached

    def _add(self, reached: Column, also_reached: Sequence[int] = ()) -> None:
        """The next heap's value is the mex of these."""
        # No XOR of values passes twice the largest, so the last cell is never marked.
        seen = np.zeros(2 * self._largest + 2, bool)
        seen[reached] = True
        if also_reached:
            seen[also_reached] = True
        value = int(seen.argmin())
        self._array[len(self._values)] = value
        self._values.append(value)
        self._largest = max(self._largest, value)


def _merged(found: Sequence[Options]) -> tuple[Column, list[Column]]:
    """All the options in order of their heaps, padded with empty heaps to the same width."""
    width = max([1, *(len(options.parts) for options in found)])
    origin = np.concatenate([np.zeros(0, np.int64), *(options.origin for options in found)])
    parts = np.zeros((width, len(origin)), np.int64)
    start = 0
    for options in found:
        for index, part in enumerate(options.parts):
            parts[index, start : start + len(part)] = part
        start += len(options.origin)
    order = origin.argsort(kind="stable")
    return origin[order], [part[order] for part in parts]
