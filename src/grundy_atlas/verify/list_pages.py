"""The pages that list many heaps: the table, the losing positions, each value, and the matrix."""

import math
import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial

from grundy_atlas.verify.audit import Audit, require
from grundy_atlas.verify.definition import loses
from grundy_atlas.verify.downloads import compare_heaps, compare_values
from grundy_atlas.verify.files import SiteFiles
from grundy_atlas.verify.heap_pages import numbers_of_move
from grundy_atlas.verify.markup import (
    Element,
    Page,
    attribute,
    embedded_data,
    find,
    linked_positions,
    number_list,
    numbers_in,
)
from grundy_atlas.verify.stored import StoredGame

_LAST_IN_MATRIX = 1000


def check_list_pages(files: SiteFiles, game: StoredGame, audit: Audit) -> None:
    for name, check in _checks(files, game):
        for address, content in files.in_every_language(f"{game.record.slug}/{name}").items():
            with audit.checking(address):
                check(Page(content), game)


def _checks(
    files: SiteFiles, game: StoredGame
) -> Iterator[tuple[str, Callable[[Page, StoredGame], None]]]:
    yield "table.html", _check_table
    yield "losing.html", _check_losing
    yield "matrix.html", _check_matrix
    value_page = re.compile(rf"{re.escape(game.record.slug)}/(value-([0-9]+)\.html)")
    for match in filter(None, map(value_page.fullmatch, files.pages)):
        yield match[1], partial(_check_heaps_of_value, int(match[2]))


def _check_table(page: Page, game: StoredGame) -> None:
    rows = {
        int(row_id[1:]): row
        for row in page.css("tr[id]")
        if re.fullmatch("n[0-9]+", row_id := attribute(row, "id"))
    }
    shown = [(heap, numbers_in(find(row, ".chip"))[0]) for heap, row in rows.items()]
    compare_values(shown, game.values[: game.last_listed + 1])
    for heap in range(game.record.last_with_options(game.last_listed) + 1):
        _check_move_in_row(rows[heap], heap, game)
    _check_copied_numbers(page, game.values[: game.last_listed + 1])


def _check_move_in_row(row: Element, heap: int, game: StoredGame) -> None:
    value = game.values[heap]
    moves = [position for position in linked_positions(row) if heap and position != (heap,)]
    reached = game.reached(heap) if moves else {}
    all_win = all(move in reached and loses(reached[move]) for move in moves)
    require(all_win and (moves or loses(value)), f"does not give a winning move for heap {heap}")
    allowed = {heap, value}.union(*(numbers_of_move(heap, move) for move in moves))
    require(set(numbers_in(row)) <= allowed, f"misstates the move for heap {heap}")


def _check_losing(page: Page, game: StoredGame) -> None:
    _check_heaps_of_value(0, page, game)
    heaps_of_value = Counter(game.values[1 : game.last_listed + 1])
    for row in page.css('tr[id^="pair-"], tr[id^="triple-"]'):
        kind, *parts = attribute(row, "id").split("-")
        values = [int(part) for part in parts] * (2 if kind == "pair" else 1)
        orders = math.factorial(len(values))
        for repeats in Counter(values).values():
            orders //= math.factorial(repeats)
        expected = orders * math.prod(heaps_of_value[value] for value in values)
        lose = kind == "pair" or loses(values[0] ^ values[1] ^ values[2])
        counted = numbers_in(find(row, "td:last-child")) == [expected]
        require(lose and counted, f"miscounts the losing positions with values {values}")


def _check_heaps_of_value(value: int, page: Page, game: StoredGame) -> None:
    heap_list = find(page, "ul.numbers")
    shown = [number for item in heap_list.css("li") for number in numbers_in(item)]
    expected = game.heaps_of_value(value, game.last_listed)
    if not expected:
        # The value is met only further on, so the page gives its first few heaps.
        require(shown, f"lists no heap of value {value}")
        expected = game.heaps_of_value(value, shown[-1])
    compare_heaps(shown, expected)
    linked = [sum(position) for position in linked_positions(heap_list)]
    require(linked == shown, "has a heap that links to another heap")
    _check_copied_numbers(page, shown)


def _check_copied_numbers(page: Page, expected: list[int]) -> None:
    for button in page.css("[data-numbers]")[:1]:
        copied = number_list(attribute(button, "data-numbers"))
        require(copied == expected, "offers other numbers for copying than those it shows")


def _check_matrix(page: Page, game: StoredGame) -> None:
    last = min(game.record.last_heap_page, _LAST_IN_MATRIX)
    compare_values(enumerate(embedded_data(page, "matrix-data")["values"]), game.values[: last + 1])
