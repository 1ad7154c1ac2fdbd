"""The site's scripts: each entry point with its imports and its translations."""

import json
from functools import cache

from grundy_atlas.errors import AtlasError
from grundy_atlas.publish.bundling import Modules, gather_modules, join_modules
from grundy_atlas.publish.folders import STATIC
from grundy_atlas.publish.script_modules import ScriptModule, read_module
from grundy_atlas.text.messages import Language, current_language

_TRANSLATIONS_MODULE = "lib/translations.js"


def bundle(entry: str) -> str:
    """One script in the current language, with only the translations that it uses."""
    modules = dict(gather_modules(entry, script_module))
    if _TRANSLATIONS_MODULE in modules:
        modules[_TRANSLATIONS_MODULE] = _translations_module(modules, current_language())
    return join_modules(modules)


@cache
def script_module(name: str) -> ScriptModule:
    if not (STATIC / name).is_file():
        raise AtlasError(f"cannot bundle {name}: there is no such script")
    return read_module(name, (STATIC / name).read_text("utf-8"))


def _translations_module(modules: Modules, language: Language) -> ScriptModule:
    used = sorted({message[0] for module in modules.values() for message in module.messages})
    forms = {text: language.translations[text] for text in used if text in language.translations}
    source = f"""export const language = {{
suffix: {json.dumps(language.suffix)},
pluralForm: (n) => {language.plural_rule},
translations: {json.dumps(forms, ensure_ascii=False)},
}};"""
    return read_module(_TRANSLATIONS_MODULE, source)
