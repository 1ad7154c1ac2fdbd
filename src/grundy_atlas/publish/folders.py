"""Where the templates, styles and scripts are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the templates inside the package; a checkout has them at the top.
TEMPLATES = next(
    folder
    for folder in (_PACKAGE / "templates", _PACKAGE.parents[1] / "templates")
    if folder.is_dir()
)
STATIC = TEMPLATES / "static"
