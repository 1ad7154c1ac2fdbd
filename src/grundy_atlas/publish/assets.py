"""Styles and scripts as the site serves them."""

import marshal
import re
import zlib
from functools import cache
from pathlib import Path

from grundy_atlas.publish import addresses, build_cache, palette
from grundy_atlas.publish.folders import STATIC
from grundy_atlas.text.messages import Language, current_language

_BUNDLER = ("scripts.py", "bundling.py", "script_modules.py")
_FIRST_STYLES = ["base", "frame", "layout", "values", "tools", "figures"]
_LAST_STYLES = ["print"]
_STYLE_COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)


def static_files() -> dict[str, bytes]:
    """The current language's files in `static/`, by name. Only its scripts are its own."""
    return _shared_files() | _scripts(current_language())


def static_address(name: str) -> str:
    """`lookup.js` is served as `static/lookup.js`, or as `static/lookup.zh.js`."""
    if name.endswith(".js"):
        name = f"{name.removesuffix('.js')}{current_language().suffix}.js"
    return addresses.static(name)


def versioned_address(name: str) -> str:
    """Changes with the file, so that a cached script is never paired with a newer page."""
    return f"{static_address(name)}?v={_version(name, current_language()):08x}"


@cache
def _version(name: str, _language: Language) -> int:
    """The language keys the cache."""
    return zlib.crc32(static_files()[name])


@cache
def _shared_files() -> dict[str, bytes]:
    icon = (STATIC / "icon.svg").read_text("utf-8")
    return {"site.css": _stylesheet().encode(), "icon.svg": icon.encode()}


@cache
def _scripts(language: Language) -> dict[str, bytes]:
    """Each script at the top of `static/` is an entry point."""
    entry_name = f"scripts of {STATIC} in {language.code}{language.suffix}"
    sources = _script_sources() + repr(language).encode()
    if stored := build_cache.load(entry_name, sources):
        return dict(marshal.loads(stored))
    from grundy_atlas.publish.scripts import bundle  # Its parser is slow to import.

    scripts = {entry.name: bundle(entry.name).encode() for entry in sorted(STATIC.glob("*.js"))}
    build_cache.store(entry_name, sources, marshal.dumps(scripts))
    return scripts


@cache
def _script_sources() -> bytes:
    """All that the joined scripts depend on, apart from the language: modules and the bundler."""
    bundler = map(Path(__file__).with_name, _BUNDLER)
    return build_cache.stamp([*bundler, *sorted(STATIC.rglob("*.js"), key=str)])


def _stylesheet() -> str:
    """Every file of `styles/`. General rules come first, so that particular ones win."""
    sheets = {path.stem: path for path in (STATIC / "styles").glob("*.css")}
    others = sorted(set(sheets) - {*_FIRST_STYLES, *_LAST_STYLES})
    text = "".join(
        sheets[name].read_text("utf-8") for name in _FIRST_STYLES + others + _LAST_STYLES
    )
    lines = (line.strip() for line in _STYLE_COMMENT.sub("", text).splitlines())
    return "".join(f"{line}\n" for line in lines if line) + palette.stylesheet()
