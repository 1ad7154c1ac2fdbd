"""Everything that is computed about a game before its pages are made."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

from grundy_atlas.config.game import Game
from grundy_atlas.engine.checking import check_table
from grundy_atlas.engine.definition import value_reached
from grundy_atlas.engine.option_search import options_with_value
from grundy_atlas.engine.statistics import Statistics, gather_statistics
from grundy_atlas.engine.table import ValueTable, tabulate
from grundy_atlas.engine.verdicts import loses, winning_targets
from grundy_atlas.rules.rule import Option
from grundy_atlas.system.progress import Advance, unwatched


@dataclass(frozen=True, eq=False)
class Study:
    game: Game
    table: ValueTable
    statistics: Statistics
    checked_to: int
    """Every value up to this heap was tested against the definition. Later ones were sampled."""

    @cached_property
    def values(self) -> list[int]:
        """The values of the heaps that have pages."""
        return list(self.table.span(0, self.game.last_heap_page).tolist())

    @cached_property
    def heaps_by_value(self) -> dict[int, list[int]]:
        """The heaps that have pages, grouped by their value."""
        groups = defaultdict(list)
        for heap, value in enumerate(self.values):
            groups[value].append(heap)
        return dict(groups)

    def first_winning_option(self, heap: int) -> Option | None:
        """The first winning move from this heap alone, or None if the heap loses."""
        position = [self.values[heap]]
        if loses(position):
            return None
        [target] = winning_targets(position)
        return next(options_with_value(self.table, heap, target))

    def reached_from(self, heap: int) -> dict[Option, int]:
        """Each option of a heap that has a page, in order, with the value that it reaches."""
        value_of = self.values.__getitem__
        return {option: value_reached(option, value_of) for option in self.game.rule.options(heap)}


def study_game(game: Game, advance: Advance = unwatched) -> Study:
    """Compute, check and count. Progress passes over the heaps twice: to compute and to count."""
    table = tabulate(game.rule, game.depth, advance)
    checked_to = check_table(table, game.depth)
    return Study(game, table, gather_statistics(table, game.depth, advance), checked_to)
