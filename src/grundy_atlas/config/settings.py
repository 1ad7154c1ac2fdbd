"""Reading `atlas.toml`, and settling it against the command line's flags."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any
from urllib.parse import quote, urlsplit

from grundy_atlas.config.catalogue import find_any_game, find_rule, whole_catalogue
from grundy_atlas.config.game import MAX_SLUG_LENGTH, AnyGame, game_of
from grundy_atlas.errors import AtlasError, quoted, suggestion
from grundy_atlas.text.decoding import decoded_blocks
from grundy_atlas.text.languages import read_language_codes
from grundy_atlas.text.numerals import fold_width, read_number
from grundy_atlas.text.toml_text import parse_toml

DEFAULT_FILE = Path("atlas.toml")
DEFAULT_LANGUAGES = ("en", "zh")
MAX_HEAP_PAGES = 100_000

# Some hosts serve octal.html at /octal, where a game's folder of that name would be too.
# Never add to this list: someone's atlas.toml may already use the name.
RESERVED_SLUGS = frozenset(
    {"404", "atlas", "atlas-manifest", "calculator", "explanation"}
    | {"index", "octal", "sitemap", "static"}
)
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9]")


@dataclass(frozen=True)
class Settings:
    title: str = "Grundy Atlas"
    base_url: str | None = None
    chosen_games: tuple[AnyGame, ...] = ()
    """Empty for the whole catalogue."""
    is_default_site: bool = True
    """True if no game was named. Only such a site has the octal table and the judge problems."""
    chosen_languages: tuple[str, ...] = ()

    @property
    def languages(self) -> tuple[str, ...]:
        """Their codes. Unless it asks for others, a site of named games is in English alone."""
        return self.chosen_languages or (DEFAULT_LANGUAGES if self.is_default_site else ("en",))

    @property
    def games(self) -> tuple[AnyGame, ...]:
        return self.chosen_games or tuple(whole_catalogue().values())


def load_settings(path: Path | None = None) -> Settings:
    """Read the file named, or else `atlas.toml` if there is one."""
    if path is None and not DEFAULT_FILE.exists():
        return Settings()
    path = path or DEFAULT_FILE
    with path.open("rb") as stream:
        text = "".join(decoded_blocks(stream))
    with _naming(str(path)):
        return _settings(parse_toml(text))


def apply_flags(
    settings: Settings,
    game_names: Sequence[str] = (),
    heaps: int | None = None,
    depth: int | None = None,
    base_url: str | None = None,
    languages: Sequence[str] = (),
) -> Settings:
    """Flags win over the file. The sizes apply to the games named, or else to the first game."""
    named: dict[str, AnyGame] = {}
    for game in dict.fromkeys(find_any_game(name, settings.chosen_games) for name in game_names):
        _add_game(named, game)
    games = list(named.values() or settings.games)
    for index, game in enumerate(games if named else games[:1]):
        with _naming(game.slug):
            games[index] = _resized(game, heaps, depth)
    return replace(
        settings,
        base_url=settings.base_url if base_url is None else _base_url(base_url),
        chosen_games=tuple(games),
        is_default_site=settings.is_default_site and not named,
        chosen_languages=read_language_codes(languages) or settings.chosen_languages,
    )


@contextmanager
def _naming(place: str) -> Iterator[None]:
    """Start the message of any error inside with the place where it arose."""
    try:
        yield
    except AtlasError as error:
        raise AtlasError(f"{place}: {error}") from None


def _settings(document: dict[str, Any]) -> Settings:
    _require_known_keys(document, ("site", "game"))
    site, entries = document.get("site", {}), document.get("game", [])
    if not isinstance(site, dict):
        raise AtlasError("write the site's settings under one heading, [site]")
    if not isinstance(entries, list) or not all(isinstance(entry, dict) for entry in entries):
        raise AtlasError("start each game with [[game]], in double brackets")
    with _naming("[site]"):
        _require_known_keys(site, ("title", "base_url", "languages"))
        title, base_url = _title(site) or Settings.title, _base_url(_text(site, "base_url"))
        languages = _languages(site)
    games: dict[str, AnyGame] = {}
    for number, entry in enumerate(entries, 1):
        slug = f" ({quoted(str(entry['slug']))})" if "slug" in entry else ""
        with _naming(f"game {number}{slug}"):
            _add_game(games, _game(entry))
    return Settings(
        title,
        base_url,
        tuple(games.values()),
        is_default_site=not games,
        chosen_languages=languages,
    )


def _game(entry: dict[str, Any]) -> AnyGame:
    _require_known_keys(entry, ("slug", "title", "rule", "heaps", "depth", "notes"))
    slug, spelling = fold_width(_text(entry, "slug")).strip().lower(), _text(entry, "rule")
    if "slug" in entry:
        _require_safe_slug(slug)
    game, rule = whole_catalogue().get(slug), find_rule(spelling) if spelling else None
    if rule and (game is None or game.rule != rule):
        game = game_of(rule)  # The user's own game, even if the catalogue has its slug.
    if game is None:
        nearest = suggestion(slug, whole_catalogue())
        hint = f", or a catalogue slug. {nearest}" if slug else " or a slug"
        raise AtlasError(f"it needs a rule{hint}")
    game = replace(
        game, slug=slug or game.slug, title=_title(entry) or game.title, notes=_text(entry, "notes")
    )
    return _resized(game, _number(entry, "heaps"), _number(entry, "depth"))


def _resized(game: AnyGame, heaps: int | None, depth: int | None) -> AnyGame:
    """Given only `heaps`, raise the depth to match. Given only `depth`, lower `heaps` to fit."""
    if heaps is None:
        heaps = game.heaps if depth is None else min(game.heaps, depth)
    if depth is None:
        depth = max(game.depth, heaps)
    if heaps > MAX_HEAP_PAGES:
        raise AtlasError(f"heaps {heaps:,} is past the limit of {MAX_HEAP_PAGES:,} heap pages")
    if depth < heaps:
        raise AtlasError(f"depth {depth:,} is less than heaps {heaps:,}; it must be at least that")
    if depth > game.rule.limit:
        raise AtlasError(f"depth {depth:,} is past the limit of {game.rule.limit:,} for this rule")
    return replace(game, heaps=heaps, depth=depth)


def _require_known_keys(section: Mapping[str, Any], known: Sequence[str]) -> None:
    for key in section:
        if key not in known:
            raise AtlasError(f"unknown key {quoted(key)}. {suggestion(key, known)}")


def _require_safe_slug(slug: str) -> None:
    if not re.fullmatch(r"[a-z0-9][a-z0-9_-]*", slug) or len(slug) > MAX_SLUG_LENGTH:
        raise AtlasError(
            f"a slug names one folder: use up to {MAX_SLUG_LENGTH} of a-z, 0-9, '-' and '_', "
            "starting with a letter or digit"
        )
    if slug in RESERVED_SLUGS:
        raise AtlasError("this slug collides with one of the site's own pages; choose another")
    if _WINDOWS_DEVICE.fullmatch(slug):
        raise AtlasError("Windows cannot make a folder with this slug; choose another")


def _add_game(games: dict[str, AnyGame], game: AnyGame) -> None:
    if game.slug in games:
        raise AtlasError(f"the slug {quoted(game.slug)} is used twice")
    games[game.slug] = game


def _text(section: Mapping[str, Any], key: str) -> str:
    text = section.get(key, "")
    if not isinstance(text, str):
        raise AtlasError(f"{key} must be text, in quotes")
    return text


def _languages(site: Mapping[str, Any]) -> tuple[str, ...]:
    if "languages" not in site:
        return ()
    codes = [site["languages"]] if isinstance(site["languages"], str) else site["languages"]
    if not (codes and isinstance(codes, list) and all(isinstance(code, str) for code in codes)):
        raise AtlasError('languages must list one or more codes, as in languages = ["en", "zh"]')
    return read_language_codes(codes)


def _title(section: Mapping[str, Any]) -> str:
    return " ".join(_text(section, "title").split())


def _number(section: Mapping[str, Any], key: str) -> int | None:
    number = section.get(key)
    if isinstance(number, float) and number.is_integer():  # TOML reads 1e6 as a float.
        number = int(number)
    with _naming(key):
        return None if number is None else read_number(str(number))


def _base_url(text: str) -> str | None:
    if not (url := text.strip()):
        return None
    try:
        parts = urlsplit(url)
        host = parts.netloc.encode("idna").decode()
        valid = parts.scheme in ("http", "https") and parts.port != 0
    except ValueError:
        valid = False
    if not valid or not re.fullmatch(r"[\w.:\[\]-]+", host) or re.search("[?#]", url):
        raise AtlasError(
            f"the base URL {quoted(text)} must look like https://example.org/atlas/, "
            "with no ?, # or password"
        )
    folder = parts.path.removesuffix("/index.html").rstrip("/")
    return f"{parts.scheme}://{host}{quote(folder, safe='/%~+@:,=', errors='replace')}/"
