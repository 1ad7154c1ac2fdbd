"""Every address in the site. People paste these into posts, so none may ever move.

A page's address is in the current language. Data files and pictures are shared by all languages.
"""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from urllib.parse import quote

from grundy_atlas.text.messages import N_, current_language

HOME = "index.html"
"""The file that a host serves for a folder. Links use `page("index")`."""
OCTAL_CSV = "octal.csv"
NOT_FOUND = "404.html"
NO_JEKYLL = ".nojekyll"
SITEMAP = "sitemap.xml"

GAME_SECTIONS = {
    "index": N_("Overview"),
    "lookup": N_("Lookup"),
    "table": N_("Table"),
    "losing": N_("Losing"),
    "matrix": N_("Matrix"),
    "play": N_("Play"),
    "stats": N_("Statistics"),
    "check": N_("Check"),
}
"""The pages that a game has tabs for, with their labels."""


def page(name: str) -> str:
    return f"{name}{current_language().suffix}.html"


def archive() -> str:
    return f"atlas{current_language().suffix}.zip"


def root_pages(root: str) -> dict[str, str]:
    """The pages that any page may link to. `root` leads from that page to the site's root."""
    others = ("explanation", "calculator", "octal", "problems")
    return {"home": root + page("index")} | {name: root + page(name) for name in others}


def problem(name: str) -> str:
    """The page of `HDU 3032` is `problem-hdu-3032.html`."""
    return page(f"problem-{name.lower().replace(' ', '-')}")


def sibling_game(slug: str | None) -> str | None:
    """Another game's own page, from a page in a game's folder. None if there is no such game."""
    return slug and f"../{slug}/{page('index')}"


def static(name: str) -> str:
    return f"static/{name}"


def search_index() -> str:
    return static(f"search-index{current_language().suffix}.js")


def sitemap_part(number: int) -> str:
    return f"sitemap-{number}.xml"


def calculator(rule: str, heaps: Iterable[int] = ()) -> str:
    address = f"{page('calculator')}?rule={quote(rule, safe=':,')}"
    position = ",".join(map(str, heaps))
    return f"{address}&heaps={position}" if position else address


def in_misere(position_address: str) -> str:
    return f"{position_address}&misere=1"


@dataclass(frozen=True, eq=False)
class FolderLinks:
    """The addresses that every kind of game has."""

    folder: str
    """The way to the game's folder from the page that holds the link."""
    slug: str = field(default="", kw_only=True)

    def section(self, name: str) -> str:
        return self.folder + page(name)

    def position(self, heaps: Iterable[int], section: str = "lookup") -> str:
        return f"{self.folder}{page(section)}?heaps={','.join(map(str, heaps))}"

    def data(self, name: str) -> str:
        return f"{self.folder}data/{name}"

    def saved_name(self, name: str) -> str:
        """A downloaded file is named after its game, though its address is not."""
        return f"{self.slug}-{name}"

    def chunk(self, index: int) -> str:
        return self.data(f"chunk-{index}.js")

    def picture(self, name: str, extension: str = "png") -> str:
        return f"{self.folder}pictures/{name}.{extension}"


@dataclass(frozen=True, eq=False)
class GameLinks(FolderLinks):
    """The addresses of a game on single heaps."""

    last_heap_page: int
    value_pages: Collection[int]

    def heap(self, heap: int) -> str:
        """The heap's own page, or else its lookup."""
        if heap > self.last_heap_page:
            return self.position((heap,))
        return self.folder + page(f"heap-{heap}")

    def value(self, value: int) -> str | None:
        return self.folder + page(f"value-{value}") if value in self.value_pages else None

    def option(self, option: tuple[int, ...]) -> str:
        return self.position(option) if len(option) > 1 else self.heap(sum(option))

    def verdict_picture(self, third_value: int) -> str:
        return self.picture(f"verdicts-{third_value}")
