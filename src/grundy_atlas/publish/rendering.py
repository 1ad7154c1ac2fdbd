"""From a page's model to its HTML, in the current language.

Besides the model's fields, a template sees:

- `site`: the settings;
- `game`: the `GameLabel` of the page's head;
- `links`: that game's `FolderLinks`, unless the model has fuller `links` of its own;
- `root`: the way from the page to the site's root;
- `pages`: the addresses of the pages at the root, from this page;
- `static`: the addresses of styles and scripts, from the root;
- `versions`: the page's addresses in each language, and its public ones;
- `frame`: the header, tabs and footer.
"""

from collections.abc import Sequence
from functools import cache
from typing import Any

from grundy_atlas.config.settings import Settings
from grundy_atlas.publish import addresses, assets
from grundy_atlas.publish.environment import template_environment
from grundy_atlas.publish.page import GameLabel, Page
from grundy_atlas.publish.sentence_spacing import close_up_sentences
from grundy_atlas.publish.versions import page_versions
from grundy_atlas.text.languages import site_languages
from grundy_atlas.text.messages import Language, current_language


class Renderer:
    def __init__(self, settings: Settings, languages: Sequence[Language]) -> None:
        self._settings = settings
        self._languages = languages
        self._public_languages = site_languages(settings.languages)
        # Thousands of pages have the same frame, so each frame is rendered once.
        self._shared = cache(self._shared_variables)

    def render(self, page: Page) -> bytes:
        head, language = page.head, current_language()
        shared = self._shared(head.game, head.in_game, head.section, language)
        template = template_environment().get_template(page.template)
        versions = page_versions(head.address, self._languages, self._public_languages)
        html = template.render(shared, versions=versions, **vars(page))
        if language.code == "zh":
            html = close_up_sentences(html)
        return html.encode()

    def _shared_variables(
        self, game: GameLabel, in_game: bool, section: str, language: Language
    ) -> dict[str, Any]:
        root = "../" if in_game else ""
        from_root = addresses.FolderLinks(f"{game.slug}/", slug=game.slug)
        variables = {
            "site": self._settings,
            "language": language,
            "game": game,
            "links": addresses.FolderLinks("", slug=game.slug) if in_game else from_root,
            "root": root,
            "pages": addresses.root_pages(root),
            "static": {name: assets.versioned_address(name) for name in assets.static_files()},
        }
        frame = template_environment().get_template("macros/frame.html")
        framing = {"in_game": in_game, "section": section, "preview": from_root.picture("preview")}
        return variables | {"frame": frame.make_module(variables | framing)}
