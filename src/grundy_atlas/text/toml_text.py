"""TOML as people type it, or paste it from a web page."""

import re
import tomllib
import unicodedata
from typing import Any

from grundy_atlas.errors import AtlasError
from grundy_atlas.text.decoding import UNREADABLE
from grundy_atlas.text.numerals import fold_width


def parse_toml(text: str) -> dict[str, Any]:
    """Read TOML, taking no-break spaces and full-width signs as plain ones outside strings.

    Each time the parser stops at such a character, it is replaced and the parser runs again.
    The parser does not stop inside a string, so titles and notes are left as they were typed.
    """
    if UNREADABLE in text:
        line = text.count("\n", 0, text.index(UNREADABLE)) + 1
        raise AtlasError(f"line {line} is not UTF-8 text; save the file as UTF-8")
    lines = [list(line) for line in text.split("\n")]
    while True:
        try:
            return tomllib.loads("\n".join(map("".join, lines)))
        except RecursionError:
            raise AtlasError("not valid TOML: its brackets are nested too deeply") from None
        except ValueError as error:
            row, column = _where_it_stopped(error, lines)
            found = "".join(row[column : column + 1])
            if found.isascii():
                raise AtlasError(f"not valid TOML: {error}") from None
            plain = " " if found.isspace() else fold_width(found)
            if plain == found or plain in "\"'":
                raise AtlasError(f"not valid TOML: {error}. {_advice(found)}") from None
            row[column] = plain


def _where_it_stopped(error: ValueError, lines: list[list[str]]) -> tuple[list[str], int]:
    """The line that the parser's error names, and the index in it. If it names none, no line."""
    place = re.search(r"\(at line (\d+), column (\d+)\)$", str(error))
    if not place:
        return [], 0
    return lines[int(place[1]) - 1], int(place[2]) - 1


def _advice(character: str) -> str:
    name = unicodedata.name(character, ascii(character)).lower()
    return f'Found the character "{name}"; text goes in straight quotes, "like this"'
