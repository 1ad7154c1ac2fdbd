"""Evaluating the nodes of a clause for many heaps at once, in NumPy.

The work is laid out as a table. Each name, such as `n` or `k`, is a column, and each turn of a
loop is a row. For heaps 2 and 3, `for k in range(1, n)` makes the rows (n, k) = (2, 1), (3, 1)
and (3, 2). An `if` drops some rows, and an expression gives one number for each row that is left.

This covers the usual clauses, whose names hold numbers. Any other raises `RunError`, and is left
to the interpreter.
"""

from dataclasses import dataclass

import numpy as np

from grundy_atlas.rules.moves import columns
from grundy_atlas.rules.moves.budget import Meter, require_length, turn_steps
from grundy_atlas.rules.moves.columns import Column, Lists, require
from grundy_atlas.rules.moves.operators import ORDERINGS
from grundy_atlas.rules.moves.shapes import (
    is_joined_list,
    is_list_call,
    is_repeated_list,
    is_written_list,
)
from grundy_atlas.rules.moves.tree import Node

_SLOW_OPERATION_STEPS = 12
MOST_PARTS = 8
"""An option that leaves more heaps than this is left to the interpreter."""


@dataclass(frozen=True)
class Rows:
    origin: Column
    """Which heap or pair of the block each row belongs to."""
    names: dict[str, Column]

    def __len__(self) -> int:
        return len(self.origin)

    def select(self, rows: Column) -> "Rows":
        return Rows(self.origin[rows], {name: column[rows] for name, column in self.names.items()})


@dataclass(frozen=True)
class BlockEvaluator:
    meter: Meter

    def run_loops(self, comprehension: Node, rows: Rows) -> Rows:
        """Run each `for` and `if` in order, and return a row for each turn that passes them all."""
        element, *steps = comprehension.parts
        bound: set[str] = set()
        for index, step in enumerate(steps):
            if step.kind == "if":
                rows = rows.select(np.flatnonzero(self.numbers(step.parts[0], rows)))
                continue
            # With a name bound twice, the order of the turns would matter.
            require(bound.isdisjoint(step.targets))
            bound.update(step.targets)
            source, items = self._turns(step.parts[1], len(step.targets), rows)
            turn_cost = turn_steps([*steps[index + 1 :], element]) + len(bound)
            self.meter.spend(len(source) * turn_cost)
            rows = rows.select(source)
            rows.names.update(zip(step.targets, items, strict=True))
        return rows

    def _turns(self, node: Node, name_count: int, rows: Rows) -> tuple[Column, list[Column]]:
        """The turns of a `for`: the row that each is from, and a column for each of its names."""
        if name_count == 1:
            source, items = self.lists(node, rows)
            return source, [items]
        turns = Rows(np.arange(len(rows)), rows.names)
        if node.kind == "comprehension":
            turns, tuples = self.run_loops(node, turns), node.parts[:1]
        else:
            require(is_written_list(node) and node.parts)
            tuples = node.parts
        require(all(is_written_list(item) and len(item.parts) == name_count for item in tuples))
        by_name = [
            np.concatenate([self.numbers(item.parts[place], turns) for item in tuples])
            for place in range(name_count)
        ]
        return np.tile(turns.origin, len(tuples)), by_name

    def numbers(self, node: Node, rows: Rows) -> Column:
        """The node's value on each row."""
        parts = node.parts
        match node.kind:
            case "number":
                return np.full(len(rows), node.value, np.int64)
            case "name":
                return rows.names[node.value]
            case "sign":
                return self.numbers(parts[0], rows) * (-1 if node.value == "-" else 1)
            case "not":
                return np.asarray(self.numbers(parts[0], rows) == 0, np.int64)
            case "arithmetic":
                if node.value == "**":
                    self.meter.spend(_SLOW_OPERATION_STEPS * len(rows))
                return columns.OPERATORS[node.value](*(self.numbers(part, rows) for part in parts))
            case "logic":
                left = self.numbers(parts[0], rows)
                undecided = left != 0 if node.value == "and" else left == 0
                return self._replace(left, np.flatnonzero(undecided), parts[1], rows)
            case "choice":
                condition = self.numbers(parts[1], rows)
                chosen = self._replace(condition, np.flatnonzero(condition), parts[0], rows)
                return self._replace(chosen, np.flatnonzero(condition == 0), parts[2], rows)
            case "comparison":
                return self._comparison(node, rows)
        return self._call(node, rows)

    def _call(self, node: Node, rows: Rows) -> Column:
        parts = node.parts
        require(node.kind == "call" and node.value in columns.NUMBER_FUNCTIONS)
        if len(parts) == 1 and node.value in ("min", "max"):
            source, items = self.lists(parts[0], rows)
            self.meter.spend(_SLOW_OPERATION_STEPS * len(items))
            return columns.extreme_of_lists(node.value, (source, items), len(rows))
        self.meter.spend(_SLOW_OPERATION_STEPS * len(rows) * max(1, len(parts) - 1))
        arguments = [self.numbers(part, rows) for part in parts]
        return columns.NUMBER_FUNCTIONS[node.value](*arguments)

    def _replace(self, column: Column, where: Column, node: Node, rows: Rows) -> Column:
        """A copy of the column, with the node's value on the rows listed in `where`.

        The node is run only on those rows, because on the others it may, say, divide by zero.
        """
        self.meter.spend(len(rows) * len(rows.names))
        replaced = column.copy()
        replaced[where] = self.numbers(node, rows.select(where))
        return replaced

    def _comparison(self, node: Node, rows: Rows) -> Column:
        """1 where it holds, or else 0. A chain like `a < b < c` stops at its first false link."""
        holds = np.zeros(len(rows), np.int64)
        left = self.numbers(node.parts[0], rows)
        if node.value in (("in",), ("not in",)):
            source, items = self.lists(node.parts[1], rows)
            holds[source[items == left[source]]] = 1
            return holds if node.value == ("in",) else 1 - holds
        still_true = np.arange(len(rows))
        for symbol, operand in zip(node.value, node.parts[1:], strict=True):
            require(symbol in ORDERINGS)
            self.meter.spend(len(still_true) * len(rows.names))
            right = self.numbers(operand, rows.select(still_true))
            passes = ORDERINGS[symbol](left, right)
            still_true, left = still_true[passes], right[passes]
        holds[still_true] = 1
        return holds

    def lists(self, node: Node, rows: Rows) -> Lists:
        """The list of numbers that the node gives on each row."""
        numbered = np.arange(len(rows))
        if node.kind == "comprehension":
            turns = self.run_loops(node, Rows(numbered, rows.names))
            return turns.origin, self.numbers(node.parts[0], turns)
        if is_repeated_list(node):
            source, items = self.lists(node.parts[0], rows)
            times = np.maximum(self.numbers(node.parts[1], rows), 0)[source]
            require(times.max(initial=0) <= MOST_PARTS)
            self.meter.spend(_SLOW_OPERATION_STEPS * int(times.sum()))
            return source.repeat(times), items.repeat(times)
        if is_joined_list(node):
            left, right = (self.lists(part, rows) for part in node.parts)
            source, items = np.concatenate([left, right], axis=1)
            require_length(len(items))
            self.meter.spend(columns.ITEM_STEPS * len(items))
            return source, items
        require(node.parts)
        arguments = [self.numbers(part, rows) for part in node.parts]
        if is_written_list(node):
            return numbered.repeat(len(arguments)), np.column_stack(arguments).ravel()
        require(is_list_call(node))
        return columns.LIST_FUNCTIONS[node.value](self.meter, *arguments)
