"""A clause's options for a whole block of heaps or pairs at once, in NumPy.

`block_expressions.py` runs the clause's loops, and this module turns the rows that they give into
legal options, in no particular order. A clause that cannot be run in this way raises `RunError`,
and is left to the interpreter.
"""

from dataclasses import dataclass

import numpy as np

from grundy_atlas.rules.moves.block_expressions import MOST_PARTS, BlockEvaluator, Rows
from grundy_atlas.rules.moves.budget import Meter
from grundy_atlas.rules.moves.columns import Column, require
from grundy_atlas.rules.moves.shapes import (
    is_joined_list,
    is_repeated_list,
    is_written_list,
)
from grundy_atlas.rules.moves.tree import Node

BLOCK_DISCOUNT = 40
"""This many steps on columns take about as long as one step of the interpreter."""
COMFORTABLE_BLOCK_STEPS = 300_000
"""A block of about this much work stays in the processor's cache."""
NODE_SETUP_STEPS = 60
"""What NumPy's calls cost for each node, however small the block, in steps of the interpreter."""


@dataclass(frozen=True)
class Options:
    """Options with the same number of parts, one on each row."""

    origin: Column
    """Which heap or pair of the block each option belongs to."""
    parts: list[Column]
    """The heaps left, where 0 is nothing. For pairs, two columns for each pair left."""


def block_options(clause: Node, state: dict[str, Column], meter: Meter) -> list[Options]:
    """The legal options, perhaps repeated, of each heap (1 or more) or pair in `state`."""
    state_columns = list(state.values())
    rows = Rows(np.arange(len(state_columns[0])), state)
    meter.spend(clause.size * len(rows))
    evaluator = BlockEvaluator(meter)
    rows = evaluator.run_loops(clause, rows)
    found = _options(evaluator, clause.parts[0], rows, is_pair=len(state) == 2)
    return [_legal(options, state_columns) for options in found]


def _options(evaluator: BlockEvaluator, element: Node, rows: Rows, is_pair: bool) -> list[Options]:
    """What the clause's element, the part before its first `for` or `if`, gives on each row."""
    if element.kind == "choice":
        if_true, condition, if_false = element.parts
        holds = evaluator.numbers(condition, rows) != 0
        return [
            *_options(evaluator, if_true, rows.select(np.flatnonzero(holds)), is_pair),
            *_options(evaluator, if_false, rows.select(np.flatnonzero(~holds)), is_pair),
        ]
    is_computed_list = (
        element.kind == "comprehension" or is_repeated_list(element) or is_joined_list(element)
    )
    if is_computed_list and not is_pair:
        return _by_length(rows.origin, *evaluator.lists(element, rows))
    parts = list(element.parts) if is_written_list(element) else [element]
    require(len(parts) <= MOST_PARTS)
    if is_pair:
        pairs = parts if all(is_written_list(part) for part in parts) else [element]
        require(all(is_written_list(pair) and len(pair.parts) == 2 for pair in pairs))
        parts = [number for pair in pairs for number in pair.parts]
    return [Options(rows.origin, [evaluator.numbers(part, rows) for part in parts])]


def _legal(options: Options, state: list[Column]) -> Options:
    """Drop the options with a negative number, and refuse those that could make play endless.

    A heap must get smaller. A pair must change, and get no number larger than both of its own.
    """
    origin, parts = options.origin, options.parts
    if any(part.min(initial=0) < 0 for part in parts):
        kept = np.flatnonzero(np.min(parts, axis=0) >= 0)
        origin, parts = origin[kept], [part[kept] for part in parts]
    before = [column[origin] for column in state]
    if len(before) == 1:
        require(all((part < before[0]).all() for part in parts))
    else:
        require(all((part <= np.maximum(*before)).all() for part in parts))
        for first, second in zip(parts[::2], parts[1::2], strict=True):
            require(((first != before[0]) | (second != before[1])).all())
    return Options(origin, parts)


def _by_length(origin: Column, source: Column, items: Column) -> list[Options]:
    """Each row's list as an option, grouped by how many heaps it leaves."""
    lengths = np.bincount(source, minlength=len(origin))
    require(lengths.max(initial=0) <= MOST_PARTS)
    items = items[source.argsort(kind="stable")]
    starts = lengths.cumsum() - lengths
    groups = []
    for length in np.bincount(lengths).nonzero()[0]:
        rows = np.flatnonzero(lengths == length)
        groups.append(Options(origin[rows], [items[starts[rows] + at] for at in range(length)]))
    return groups
