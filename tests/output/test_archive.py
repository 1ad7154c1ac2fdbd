import zipfile

import pytest

from tests.running import TINY, build, contents


@pytest.mark.slow
def test_the_archive_is_the_site_as_built_without_it(tiny_site):
    plain = contents(tiny_site)
    build(tiny_site, *TINY, "--zip")
    with zipfile.ZipFile(tiny_site / "atlas.zip") as archive:
        assert {name: archive.read(name) for name in archive.namelist()} == plain
    assert 'href="atlas.zip"' in (tiny_site / "index.html").read_text("utf-8")
    assert b"atlas.zip" not in plain["index.html"]
    assert contents(build(tiny_site, *TINY)) == plain
