"""Articles from Markdown. Ours rarely change, so their HTML is kept between builds."""

import json
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from markupsafe import Markup

from grundy_atlas.publish import build_cache

_CONVERTING_MODULES = (
    __name__,
    "grundy_atlas.publish.markdown_converter",
    "grundy_atlas.publish.chinese_prose",
    "grundy_atlas.publish.highlighting",
    "markdown",
    "pygments",
)


class Article(NamedTuple):
    html: Markup
    contents: list[tuple[str, Markup]]
    """The anchor and text of each top heading."""


def render_markdown(text: str, anchor_prefix: str = "", top_level: int = 1) -> Article:
    """A user's text needs an `anchor_prefix`, which keeps it from taking the page's own anchors."""
    is_ours, entry_name = not anchor_prefix, f"article at level {top_level}: {text}"
    if is_ours and (kept := build_cache.load(entry_name, _converter_version())):
        html, contents = json.loads(kept)
    else:
        from grundy_atlas.publish.markdown_converter import convert  # Slow to import.

        html, contents = convert(text, anchor_prefix, top_level)
        if is_ours:
            kept = json.dumps([html, contents]).encode()
            build_cache.store(entry_name, _converter_version(), kept)
    return Article(Markup(html), [(anchor, Markup(words)) for anchor, words in contents])


@cache
def _converter_version() -> bytes:
    """The modules are found, but not imported."""
    specs = map(find_spec, _CONVERTING_MODULES)
    return build_cache.stamp(Path(spec.origin) for spec in specs if spec and spec.origin)
