import markupsafe
import pytest

from grundy_atlas.publish import assets, build_cache, scripts, template_compiler
from grundy_atlas.publish.markdown_text import render_markdown


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(build_cache, "_folder", lambda: tmp_path / "cache")
    (tmp_path / "cache").mkdir()
    return tmp_path / "cache"


def test_an_entry_is_used_only_with_the_sources_that_made_it(folder):
    build_cache.store("name", b"sources", b"content")
    assert build_cache.load("name", b"sources") == b"content"
    assert build_cache.load("name", b"other sources") is None
    assert build_cache.load("other name", b"sources") is None


@pytest.mark.parametrize("damage", [lambda _: b"", lambda e: e[:-1], lambda e: e[:-1] + b"!"])
def test_a_damaged_entry_is_not_used(folder, damage):
    build_cache.store("name", b"sources", b"content")
    (entry,) = folder.iterdir()
    entry.write_bytes(damage(entry.read_bytes()))
    assert build_cache.load("name", b"sources") is None


def test_a_folder_that_cannot_be_written_only_keeps_nothing(folder):
    folder.rmdir()
    folder.write_text("a file in the way")
    build_cache.store("name", b"sources", b"content")
    assert build_cache.load("name", b"sources") is None


def test_a_changed_module_reaches_the_scripts_that_import_it(folder, tmp_path, monkeypatch):
    static = tmp_path / "static"
    (static / "lib").mkdir(parents=True)
    (static / "main.js").write_text('import { a } from "./lib/a.js";')
    # Each call stands for a new build, so nothing may be remembered in memory.
    monkeypatch.setattr(assets, "STATIC", static)
    monkeypatch.setattr(scripts, "STATIC", static)
    monkeypatch.setattr(scripts, "script_module", scripts.script_module.__wrapped__)
    monkeypatch.setattr(assets, "_script_sources", assets._script_sources.__wrapped__)
    for number in (1, 1, 2):
        (static / "lib/a.js").write_text(f"export const a = {number};")
        joined = assets._scripts.__wrapped__(assets.current_language())
        assert f"const a = {number};".encode() in joined["main.js"]


@pytest.mark.parametrize(
    "value", ["<a href='x'>&\"", markupsafe.Markup("<b>"), -7, True, 1.0, None, ["<"], ("<",)]
)
def test_templates_escape_as_markupsafe_does(value):
    assert template_compiler.escape(value) == markupsafe.escape(value)


def test_our_articles_are_kept_and_a_users_notes_are_not(folder):
    render_markdown("# Mine", anchor_prefix="notes-")
    assert not list(folder.iterdir())
    fresh = render_markdown("# A & B")
    assert len(list(folder.iterdir())) == 1
    assert repr(render_markdown("# A & B")) == repr(fresh)
    assert render_markdown("# A & B", top_level=2).html.startswith("<h2")
