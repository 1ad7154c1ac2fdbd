"""One thing that the header box can find."""

from typing import NamedTuple

from grundy_atlas.publish.page import GameLabel


class SearchEntry(NamedTuple):
    """Its texts and address are in the current language."""

    title: str
    address: str
    """From the site's root."""
    hint: str = ""
    """Shown under the title, and not searched."""
    names: tuple[str, ...] = ()
    """Searched like the title, and not shown. Case, spaces and punctuation do not matter."""
    game: GameLabel | None = None
    """For a game's own entry. Heaps may then follow its name, and its rule finds it too."""
