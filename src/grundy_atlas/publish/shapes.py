"""A picture as a list of shapes, and as SVG. `painting.py` draws the same list as a PNG."""

from collections.abc import Sequence
from html import escape
from typing import Literal, NamedTuple

from grundy_atlas.publish.palette import INK

BACKGROUND = "#ffffff"
MUTED = "#5a6070"
EDGE = "#86827a"
FAINT = "#ddd7c9"
CELL_SIDE = 19
CELL_BASELINE = 14
DOT_RADIUS = 4


class Cell(NamedTuple):
    """A coloured square with a value in it. `x` and `y` are its top left corner."""

    x: int
    y: int
    value: int
    colour: str


class Label(NamedTuple):
    """One line of text, whose baseline is at `y`."""

    x: float
    y: float
    text: str
    size: int = 12
    anchor: Literal["start", "middle", "end"] = "start"
    colour: str = MUTED


class Dot(NamedTuple):
    x: float
    y: float
    colour: str


class Line(NamedTuple):
    start: tuple[float, float]
    end: tuple[float, float]
    colour: str


Shape = Cell | Label | Dot | Line


class Picture(NamedTuple):
    width: int
    height: int
    shapes: Sequence[Shape]


def digits_of(value: int) -> tuple[int, str]:
    """The size and the colour of a value's digits in its cell."""
    size = 11 if value < 100 else 30 // len(str(value))
    return size, INK if value else BACKGROUND


def as_svg(picture: Picture, title: str) -> bytes:
    size = f'width="{picture.width}" height="{picture.height}"'
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {picture.width} {picture.height}" '
        f'{size} role="img" font-family="system-ui, sans-serif" text-anchor="middle">',
        f"<title>{_xml_text(title)}</title>",
        f'<rect {size} fill="{BACKGROUND}"/>',
        *map(_element, picture.shapes),
        "</svg>\n",
    ]
    return "\n".join(lines).encode()


def _element(shape: Shape) -> str:
    match shape:
        case Cell(x, y, value, colour):
            size, ink = digits_of(value)
            return (
                f'<rect x="{x}" y="{y}" width="{CELL_SIDE}" height="{CELL_SIDE}" fill="{colour}"/>'
                f'<text x="{x + CELL_SIDE / 2}" y="{y + CELL_BASELINE}" font-size="{size}" '
                f'fill="{ink}">{value}</text>'
            )
        case Label(x, y, text, size, anchor, colour):
            return (
                f'<text x="{x:g}" y="{y:g}" font-size="{size}" text-anchor="{anchor}" '
                f'fill="{colour}">{_xml_text(text)}</text>'
            )
        case Dot(x, y, colour):
            return (
                f'<circle cx="{x:g}" cy="{y:g}" r="{DOT_RADIUS}" fill="{colour}" stroke="{EDGE}"/>'
            )
        case Line((x1, y1), (x2, y2), colour):
            return f'<path d="M{x1:g} {y1:g}L{x2:g} {y2:g}" stroke="{colour}"/>'


def _xml_text(text: str) -> str:
    """XML has no way to write a control character."""
    return escape("".join(each if each.isprintable() else " " for each in text), quote=False)
