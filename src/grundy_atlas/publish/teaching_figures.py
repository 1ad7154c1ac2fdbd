"""The facts and geometry of the explanation's figures. `templates/figures/` draws them."""

from typing import NamedTuple

from grundy_atlas.publish.articles import ArticleGame

_LAST_NODE = 8
_NODE_SPACING = 40
_ARROW_INSET = 5
"""Arrows leave a heap left of its centre and arrive right of it, so that the two never meet."""

_SUMMED_POSITION = (6, 8, 9)
_PLACES = (4, 2, 1)


class Node(NamedTuple):
    heap: int
    value: int
    x: int
    options: list[int]
    """The heaps that one move can leave, smallest first."""
    option_values: list[int]
    arrows: list[str]
    """An SVG path to each option. The heaps stand in a row, with their tops at y = 0."""


class MoveGraph(NamedTuple):
    nodes: list[Node]
    width: int
    height: int
    """Of the tallest arrow."""


def move_graph(game: ArticleGame) -> MoveGraph:
    nodes = []
    for heap in range(_LAST_NODE + 1):
        options = sorted(sum(option) for option in game.rule.options(heap))
        nodes.append(
            Node(
                heap=heap,
                value=game.value(heap),
                x=_centre(heap),
                options=options,
                option_values=[game.value(option) for option in options],
                arrows=[_arrow(heap, option) for option in options],
            )
        )
    return MoveGraph(nodes, width=len(nodes) * _NODE_SPACING, height=_arrow_height(_LAST_NODE))


def _centre(heap: int) -> int:
    return heap * _NODE_SPACING + _NODE_SPACING // 2


def _arrow_height(taken: int) -> int:
    return 10 + 11 * taken


def _arrow(heap: int, option: int) -> str:
    """The upper half of an ellipse."""
    start, end = _centre(heap) - _ARROW_INSET, _centre(option) + _ARROW_INSET
    return f"M{start} 0A{(start - end) // 2} {_arrow_height(heap - option)} 0 0 0 {end} 0"


class BinaryValue(NamedTuple):
    value: int
    digits: list[int]
    """One for each place."""


class XorColumns(NamedTuple):
    places: tuple[int, ...]
    rows: list[tuple[int, BinaryValue]]
    """Each heap of the opening position, with its value."""
    total: BinaryValue
    values: list[int]
    """Of the heaps that the reader may choose. Every value that fits the places is among them."""


def xor_columns(game: ArticleGame) -> XorColumns:
    first_too_wide = game.first_heap(2 * _PLACES[0])
    return XorColumns(
        places=_PLACES,
        rows=[(heap, _in_binary(game.value(heap))) for heap in _SUMMED_POSITION],
        total=_in_binary(game.total(*_SUMMED_POSITION)),
        values=game.values(0, first_too_wide - 1),
    )


def _in_binary(value: int) -> BinaryValue:
    return BinaryValue(value, [value // place % 2 for place in _PLACES])
