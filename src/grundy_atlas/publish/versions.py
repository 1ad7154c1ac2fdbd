"""One page in each language of its site."""

from collections.abc import Sequence
from typing import NamedTuple

from grundy_atlas.text.messages import Language, current_language


class Version(NamedTuple):
    language: Language
    address: str


class PageVersions(NamedTuple):
    twins: list[Version]
    """The other languages' pages, which stand in the same folder as this one."""
    canonical: str
    """This page's address from the base URL. In an archive it may have another one."""
    alternates: list[Version]
    """Every language's address from the base URL. It is empty on a site of one language."""


def page_versions(
    address: str, written: Sequence[Language], public: Sequence[Language]
) -> PageVersions:
    """An archive is `written` in one language, while its `public` site may have several."""
    language = current_language()
    stem = address.removesuffix(f"{language.suffix}.html")
    name = stem.rpartition("/")[2]
    twins = [version for version in versions_of(name, written) if version.language != language]
    published = versions_of(stem, public)
    canonical = next(each.address for each in published if each.language.code == language.code)
    return PageVersions(twins, canonical, published if len(published) > 1 else [])


def versions_of(stem: str, languages: Sequence[Language]) -> list[Version]:
    """`stem` is a page's address without its language and `.html`."""
    return [Version(language, f"{stem}{language.suffix}.html") for language in languages]
