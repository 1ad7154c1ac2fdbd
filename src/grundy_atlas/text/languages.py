"""The languages that a site can be built in: English, and one for each `locales/CODE.po`."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from grundy_atlas.errors import AtlasError, quoted, suggestion
from grundy_atlas.text.messages import ENGLISH, Language
from grundy_atlas.text.numerals import fold_width

LOCALES = Path(__file__).with_name("locales")


def language_codes() -> list[str]:
    return [ENGLISH.code, *sorted(path.stem for path in LOCALES.glob("*.po"))]


def read_language_codes(texts: Iterable[str]) -> tuple[str, ...]:
    """Codes as people type them: `ZH`, `zh-CN` and `en_US` are `zh` and `en`. Each comes once."""
    codes = (code for text in texts for code in fold_width(text).split(","))
    return tuple(dict.fromkeys(map(_read_code, codes)))


def site_languages(codes: Sequence[str]) -> tuple[Language, ...]:
    """The first takes the plain addresses. Each other one has its code before `.html`."""
    first, *others = map(_load, codes)
    return (first, *(replace(language, suffix=f".{language.code}") for language in others))


def _read_code(text: str) -> str:
    typed, known = text.strip().lower().replace("_", "-"), language_codes()
    for code in (typed, typed.partition("-")[0]):
        if code in known:
            return code
    raise AtlasError(f"there is no language {quoted(text)}. {suggestion(typed, known)}")


@cache
def _load(code: str) -> Language:
    if code == ENGLISH.code:
        return ENGLISH
    from babel.messages.pofile import read_po  # Slow to import, and English needs none of it.

    with (LOCALES / f"{code}.po").open("rb") as stream:
        catalogue = read_po(stream, abort_invalid=True)
    translations = {}
    for message in catalogue:
        english = message.id if isinstance(message.id, str) else message.id[0]
        forms = (message.string,) if isinstance(message.string, str) else message.string
        if english and forms and all(forms) and not message.fuzzy:
            translations[english] = tuple(forms)
    return Language(
        code,
        name=(catalogue.locale and catalogue.locale.language_name) or code,
        tag=(catalogue.locale_identifier or code).replace("_", "-"),
        plural_rule=catalogue.plural_expr,
        translations=translations,
    )
