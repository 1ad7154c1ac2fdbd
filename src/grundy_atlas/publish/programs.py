"""The programs on the problems' pages, joined from the parts in `templates/programs/`."""

from collections.abc import Sequence

from grundy_atlas.publish.folders import TEMPLATES


def cpp_program(parts: Sequence[str]) -> str:
    includes, functions = _read(parts, "cpp", "#include")
    heading = ["\n".join([*includes, "using namespace std;"])] if includes else []
    return "\n\n".join(heading + functions)


def python_program(parts: Sequence[str]) -> str:
    imports, functions = _read(parts, "py", "from ")
    heading = ["\n".join(imports)] if imports else []
    return "\n\n\n".join(heading + functions)


def _read(parts: Sequence[str], extension: str, import_start: str) -> tuple[list[str], list[str]]:
    """The imports of all the parts, once each, and then what is left of each part."""
    imports: set[str] = set()
    functions = []
    for part in parts:
        lines = (TEMPLATES / "programs" / f"{part}.{extension}").read_text("utf-8").splitlines()
        imports.update(line for line in lines if line.startswith(import_start))
        functions.append("\n".join(line for line in lines if line not in imports).strip())
    return sorted(imports), functions
