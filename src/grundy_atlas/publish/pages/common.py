"""What several kinds of page share."""

from grundy_atlas.publish import addresses
from grundy_atlas.publish.atlas import Atlas
from grundy_atlas.publish.page import GameLabel, Head
from grundy_atlas.publish.report import GameReport


def root_head(atlas: Atlas, name: str, title: str, description: str) -> Head:
    return Head(addresses.page(name), title, description, atlas.lead.label)


def game_head(game: GameLabel, name: str, answer: str, description: str) -> Head:
    """For the page `name` in a game's folder. Its title is its answer, then the game."""
    address = addresses.FolderLinks(f"{game.slug}/").section(name)
    section = name if name in game.sections else ""
    return Head(address, f"{answer} · {game.title}", description, game, section)


def lookup_limit(report: GameReport) -> int | None:
    """The last heap that can be looked up, or None if any heap can."""
    return None if report.table.knows_every_heap else report.game.depth


def example_position(report: GameReport) -> list[int]:
    return [min(heap, report.game.last_heap_page) for heap in (1, 5, 7)]
