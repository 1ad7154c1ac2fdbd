"""A checked tree made ready to list the options of one heap or one pair at a time."""

from collections.abc import Callable
from typing import TypeVar

from grundy_atlas.errors import AtlasError
from grundy_atlas.rules.moves.budget import OPTION_STEPS, Meter, RunError
from grundy_atlas.rules.moves.interpreter import evaluator
from grundy_atlas.rules.moves.operators import Value
from grundy_atlas.rules.moves.tree import NUMBER_LIMIT, MovesError, Tree
from grundy_atlas.rules.pairs.rule import Pair

Part = TypeVar("Part", int, Pair)

_SHOWN_PARTS = 6


class Program:
    """It counts its steps as it runs, so each thread needs its own."""

    def __init__(self, tree: Tree) -> None:
        self._names = tree.names
        self._meter = Meter()
        self._clauses = [(clause, evaluator(clause, self._meter)) for clause in tree.clauses]
        self._size = sum(clause.size for clause in tree.clauses)

    @property
    def steps(self) -> int:
        """What the latest list of options cost."""
        return self._meter.spent

    def options(self, heap: int) -> set[tuple[int, ...]]:
        """Each option is its non-empty heaps, ascending."""
        if heap == 0:
            return set()
        return self._run((heap,), lambda value: _heaps_left(value, heap))

    def pair_options(self, pair: Pair) -> set[tuple[Pair, ...]]:
        """Each option is its pairs, ascending. The engine finds any cycle of several moves."""
        return self._run(pair, lambda value: _pairs_left(value, pair))

    def _run(
        self, state: tuple[int, ...], read: Callable[[Value], tuple[Part, ...] | None]
    ) -> set[tuple[Part, ...]]:
        if max(state) >= NUMBER_LIMIT:
            raise AtlasError(f"{_described(state)} is past this rule's limit of 2^53")
        names = dict(zip(self._names, state, strict=True))
        meter = self._meter
        meter.spent = self._size
        options = set()
        for clause, evaluate in self._clauses:
            try:
                for value in evaluate(names):
                    meter.spend(OPTION_STEPS * (1 if type(value) is int else 1 + len(value)))
                    if (option := read(value)) is not None:
                        options.add(option)
            except RunError as error:
                raise MovesError(f"for {_described(state)}, {error}", clause.at) from None
            except MovesError as error:
                raise MovesError(f"for {_described(state)}, {error.problem}", error.at) from None
        return options


def _described(state: tuple[int, ...]) -> str:
    return f"heap {state[0]:,}" if len(state) == 1 else f"the pair {state}"


def _are_numbers(value: Value) -> bool:
    return type(value) in (list, tuple) and all(type(item) is int for item in value)


def _heaps_left(value: Value, heap: int) -> tuple[int, ...] | None:
    """None if a number is negative, which means that there is no such move."""
    if type(value) is int:
        heaps = [value]
    elif _are_numbers(value):
        heaps = sorted(value)
    else:
        raise RunError(
            "an option must be a number or a list of numbers; "
            "for several options, write a clause like k for k in range(n)"
        )
    if heaps and heaps[0] < 0:
        return None
    if heaps and heaps[-1] >= heap:
        shown = value if type(value) is int else f"[{_shortened(value)}]"
        raise RunError(f"the option {shown} leaves a heap that is not smaller")
    return tuple(filter(None, heaps))  # Empty heaps are dropped.


def _shortened(numbers: Value) -> str:
    more = ", …" if len(numbers) > _SHOWN_PARTS else ""
    return ", ".join(map(str, numbers[:_SHOWN_PARTS])) + more


def _is_pair(value: Value) -> bool:
    return type(value) is not int and len(value) == 2 and _are_numbers(value)


def _pairs_left(value: Value, pair: Pair) -> tuple[Pair, ...] | None:
    if _is_pair(value):
        value = [value]
    elif type(value) not in (list, tuple) or not all(map(_is_pair, value)):
        raise RunError("an option must be a pair of numbers, or a list of pairs")
    pairs = sorted((first, second) for first, second in value)
    if any(min(left) < 0 for left in pairs):
        return None
    for left in pairs:
        if max(left) > max(pair):
            raise RunError(f"the option {left} has a number larger than both of its own")
        if left == pair:
            raise RunError("a move leads back to the same pair")
    return tuple(pairs)
