"""Every check of one game: its data, then its pages in the site and in each archive."""

from collections.abc import Mapping

from grundy_atlas.system.progress import Progress
from grundy_atlas.verify.audit import Audit
from grundy_atlas.verify.downloads import check_downloads
from grundy_atlas.verify.files import SiteFiles
from grundy_atlas.verify.heap_pages import check_heap_page
from grundy_atlas.verify.judge_tests import check_judge_tests
from grundy_atlas.verify.list_pages import check_list_pages
from grundy_atlas.verify.pairs.pages import check_pair_downloads, check_pair_pages
from grundy_atlas.verify.pairs.stored import StoredPairs, check_stored_pairs, is_game_on_pairs
from grundy_atlas.verify.record import read_record
from grundy_atlas.verify.stored import StoredGame, check_stored_values

Passed = dict[int, set[str]]
"""For each heap, the checksums of its pages that have no fault."""


def check_game(
    site: SiteFiles, archives: Mapping[str, SiteFiles], slug: str, audit: Audit, progress: Progress
) -> None:
    """An archive has the data of the site, so only its pages are checked again."""
    game = _check_data(site, slug, audit, progress)
    if game is None:
        return
    passed = _check_pages(site, game, {}, audit, progress)
    for address, files in archives.items():
        with audit.inside(address) as inside:
            if isinstance(game, StoredGame):
                read_record(files, slug, inside)
            _check_pages(files, game, passed, inside, progress)


def _check_data(
    files: SiteFiles, slug: str, audit: Audit, progress: Progress
) -> StoredGame | StoredPairs | None:
    """Returns the game if its values can be trusted."""
    if is_game_on_pairs(files, slug):
        if pairs := check_stored_pairs(files, slug, audit):
            check_pair_downloads(files, pairs, audit)
        return pairs
    record = read_record(files, slug, audit)
    if record is None:
        audit.coverage.append(f"{slug}: values not checked.")
        return None
    if game := check_stored_values(files, record, audit, progress):
        check_downloads(files, game, audit)
        check_judge_tests(files, record, audit)
    return game


def _check_pages(
    files: SiteFiles,
    game: StoredGame | StoredPairs,
    passed: Passed,
    audit: Audit,
    progress: Progress,
) -> Passed:
    """Heap pages that have `passed` already are left out. Returns those that pass now."""
    passing: Passed = {}
    if isinstance(game, StoredPairs):
        check_pair_pages(files, game, audit)
        return passing
    check_list_pages(files, game, audit)
    with progress("Pages", game.record.last_heap_page + 1) as advance:
        for heap in range(game.record.last_heap_page + 1):
            passing[heap] = check_heap_page(files, game, heap, audit, passed.get(heap, ()))
            advance(1)
    return passing
