"""The geometry of a game's picture: its values as coloured squares, in rows of a telling width."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from grundy_atlas.publish import palette

CELL = 20
LABEL_WIDTH = 32
_WIDTHS = range(10, 17)
_WIDEST_PERIOD = 64
_CELLS_ACROSS = 40
"""Narrow panels stand side by side, up to about this many cells across."""


class GridCell(NamedTuple):
    x: int
    value: int
    colour: str


class GridRow(NamedTuple):
    first_heap: int
    y: int
    cells: list[GridCell]


class Panel(NamedTuple):
    width: int
    height: int
    rows: list[GridRow]


class ValueGrid(NamedTuple):
    last_heap: int
    columns: int
    follows_period: bool
    """Whether a row is a whole number of periods."""
    panels: list[Panel]


def value_grid(values: Sequence[int], period: int | None) -> ValueGrid:
    columns = _columns(values, period)
    row_starts = range(0, len(values), columns)
    rows_in_a_panel = ceil(len(row_starts) / max(1, _CELLS_ACROSS // columns))
    panels = [
        _panel(values, row_starts[top : top + rows_in_a_panel], columns)
        for top in range(0, len(row_starts), rows_in_a_panel)
    ]
    follows_period = period is not None and columns % period == 0
    return ValueGrid(len(values) - 1, columns, follows_period, panels)


def _panel(values: Sequence[int], row_starts: range, columns: int) -> Panel:
    rows = []
    for row, first in enumerate(row_starts):
        cells = [
            GridCell(CELL * column, value, palette.colour(value))
            for column, value in enumerate(values[first : first + columns])
        ]
        rows.append(GridRow(first, CELL * row, cells))
    return Panel(LABEL_WIDTH + CELL * columns, CELL * len(rows), rows)


def _columns(values: Sequence[int], period: int | None) -> int:
    """A whole number of periods, or else the width at which most values match the one above."""
    if period and period <= _WIDEST_PERIOD:
        return period * ceil(_WIDTHS[0] / period)

    def matches(width: int) -> int:
        return sum(above == below for above, below in zip(values, values[width:], strict=False))

    return max(_WIDTHS, key=matches)
