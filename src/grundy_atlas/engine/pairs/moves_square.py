"""The square of a `moves(a, b)` rule, within one request's budget.

The pair (a, b) is cell a × size + b. Options are listed for a block of cells at a time, in NumPy.
A move may raise a number, so no fixed order of the cells works for every rule. A cell that meets
an unknown option waits on a stack until that one is done, and this also finds any cycle.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from grundy_atlas.engine.pairs.limits import OverBudgetError, cycle_error
from grundy_atlas.rules.moves.blocks import BLOCK_DISCOUNT, NODE_SETUP_STEPS, Options, block_options
from grundy_atlas.rules.moves.budget import BUDGET, Meter, RunError
from grundy_atlas.rules.moves.columns import Column
from grundy_atlas.rules.moves.program import Program
from grundy_atlas.rules.moves.tree import Node, Tree
from grundy_atlas.system.progress import Advance

_BLOCK_CELLS = 128
_UNKNOWN = -1

# What the work outside the rule's own clauses costs, in steps of the interpreter.
_VISIT_STEPS = 35
_STORED_PART_STEPS = 0.25


@dataclass
class _Block:
    parts: NDArray[np.int32]
    """A column for each option, holding the cells that it leaves."""
    starts: list[int]
    """Where the options of each cell of the block start."""
    unknown: int
    """How many of its cells have no value yet."""


class MovesSquare:
    def __init__(self, tree: Tree, last: int, budget: int = BUDGET) -> None:
        self.spent = 0.0
        self._tree, self._size, self._budget = tree, last + 1, budget
        self._cells = self._size**2
        # One more cell, of value 0, pads the options that leave fewer pairs than others.
        self._values = np.append(np.full(self._cells, _UNKNOWN), 0)
        self._largest = 0
        self._blocks: dict[int, _Block] = {}

    def fill(self, advance: Advance) -> Column:
        for first in range(0, self._cells, self._size):
            for cell in range(first, first + self._size):
                if self._values[cell] == _UNKNOWN:
                    self._settle(cell)
            advance(self._size)
        return self._values[:-1].reshape(self._size, self._size)

    def _settle(self, start: int) -> None:
        stack, waiting = [start], {start}
        while stack:
            needed = self._visit(stack[-1])
            if needed is None:
                waiting.remove(stack.pop())
            elif needed in waiting:
                cycle = stack[stack.index(needed) :]
                raise cycle_error([divmod(cell, self._size) for cell in cycle])
            else:
                stack.append(needed)
                waiting.add(needed)

    def _visit(self, cell: int) -> int | None:
        """Give the cell its value, or else return a cell whose value is needed first."""
        number, place = divmod(cell, _BLOCK_CELLS)  # The cell's block, and its place in that.
        if number not in self._blocks:
            self._blocks[number] = self._list_block(number * _BLOCK_CELLS)
        block = self._blocks[number]
        parts = block.parts[:, block.starts[place] : block.starts[place + 1]]
        self._spend(_VISIT_STEPS + parts.size / BLOCK_DISCOUNT, cell)
        values = self._values.take(parts)
        # _UNKNOWN is below every value, so the lowest entry shows whether any is unknown.
        if parts.size and values.flat[lowest := values.argmin()] == _UNKNOWN:
            return int(parts.flat[lowest])
        # No XOR of values passes twice the largest, so the last place is never marked.
        seen = np.zeros(2 * self._largest + 2, bool)
        seen[np.bitwise_xor.reduce(values)] = True
        self._values[cell] = value = int(seen.argmin())
        self._largest = max(self._largest, value)
        block.unknown -= 1
        if block.unknown == 0:
            del self._blocks[number]
        return None

    def _spend(self, steps: float, cell: int) -> None:
        self.spent += steps
        if self.spent > self._budget:
            raise OverBudgetError(self._budget, divmod(cell, self._size))

    def _list_block(self, first: int) -> _Block:
        cells = np.arange(first, min(first + _BLOCK_CELLS, self._cells))
        found = [each for clause in self._tree.clauses for each in self._options(clause, cells)]
        origin = np.concatenate([cells[:0], *(options.origin for options in found)])
        most_pairs = max([1, *(len(options.parts) // 2 for options in found)])
        self._spend(most_pairs * len(origin) * _STORED_PART_STEPS, first)
        parts = np.full((most_pairs, len(origin)), self._cells, np.int32)
        start = 0
        for options in found:
            end = start + len(options.origin)
            for row, (a, b) in enumerate(zip(options.parts[::2], options.parts[1::2], strict=True)):
                parts[row, start:end] = a * self._size + b
            start = end
        order = origin.argsort(kind="stable")
        starts = origin[order].searchsorted(np.arange(len(cells) + 1))
        return _Block(parts.take(order, axis=1), starts.tolist(), len(cells))

    def _options(self, clause: Node, cells: Column) -> list[Options]:
        state, meter = dict(zip(self._tree.names, divmod(cells, self._size), strict=True)), Meter()
        self._spend(NODE_SETUP_STEPS * clause.size, int(cells[0]))
        try:
            found = block_options(clause, state, meter)
        except RunError:  # The interpreter either gives the options or words the error.
            found = list(self._interpreted(clause, cells))
        self._spend(meter.spent / BLOCK_DISCOUNT, int(cells[0]))
        return found

    def _interpreted(self, clause: Node, cells: Column) -> Iterator[Options]:
        """The clause's options by the interpreter, in the form that `block_options` gives."""
        program = Program(replace(self._tree, clauses=(clause,)))
        by_length: dict[int, list[list[int]]] = {}
        for place, cell in enumerate(cells.tolist()):
            for option in program.pair_options(divmod(cell, self._size)):
                numbers = [number for pair in option for number in pair]
                by_length.setdefault(len(option), []).append([place, *numbers])
            self._spend(program.steps + _VISIT_STEPS, cell)
        for rows in by_length.values():
            origin, *parts = np.array(rows).T
            yield Options(origin, parts)
