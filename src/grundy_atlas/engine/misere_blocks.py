"""The misère theorem's condition for a `moves` rule, tested on many heaps at once in NumPy."""

import numpy as np

from grundy_atlas.engine.arrays import Values
from grundy_atlas.rules.moves.blocks import COMFORTABLE_BLOCK_STEPS, block_options
from grundy_atlas.rules.moves.budget import Meter, RunError
from grundy_atlas.rules.moves.columns import Column
from grundy_atlas.rules.moves.tree import Tree

_FIRST_BLOCK = 64


def first_doubtful_heap(tree: Tree, values: Values) -> int:
    """The first heap that fails the condition, or that could not be tested here.

    If there is none, it is the heap after the last value. The rule must never split a heap.
    Only heaps of value 0 are listed, so this costs less than computing the values did.
    """
    zeros = np.flatnonzero(values == 0)[1:]
    size = _FIRST_BLOCK
    while len(zeros):
        heaps, meter = zeros[:size], Meter()
        try:
            failing = _failing(tree, values, heaps, meter)
        except RunError:  # The block is too large, or a clause needs the interpreter.
            if size == 1:
                return int(heaps[0])
            size //= 2
            continue
        if len(failing):
            return int(failing[0])
        zeros = zeros[size:]
        if meter.spent < COMFORTABLE_BLOCK_STEPS:
            size *= 2
    return len(values)


def _failing(tree: Tree, values: Values, heaps: Column, meter: Meter) -> Column:
    """Those of the heaps that have a move, but no move to value 1."""
    has_move, reaches_one = np.zeros((2, len(heaps)), bool)
    for clause in tree.clauses:
        for options in block_options(clause, {"n": heaps}, meter):
            has_move[options.origin] = True
            for left in options.parts:
                reaches_one[options.origin[values[left] == 1]] = True
    failing: Column = heaps[has_move & ~reaches_one]
    return failing
