"""What the grammar cannot check: that each name has a value, and each function exists."""

from collections.abc import Sequence, Set

from grundy_atlas.errors import quoted
from grundy_atlas.rules.moves.tree import FUNCTIONS, MAX_DEPTH, MovesError, Node, Place, Tree


def check_tree(tree: Tree) -> Tree:
    for clause in tree.clauses:
        _check(clause, set(tree.names), depth=1)
    return tree


def check_names(names: Sequence[str], at: Place) -> None:
    """Names that a header or a `for` gives values to."""
    for name in names:
        if name in FUNCTIONS:
            raise MovesError(f"{quoted(name)} cannot be the name of a number", at)
        if names.count(name) > 1:
            raise MovesError(f"the name {quoted(name)} is given twice", at)


def _check(node: Node, known: Set[str], depth: int) -> None:
    if depth > MAX_DEPTH:
        raise MovesError("the rule is nested too deeply", node.at)
    if node.kind == "generator":
        raise MovesError("a `for` inside a clause needs square brackets of its own", node.at)
    if node.kind == "name" and node.value not in known:
        raise MovesError(f"{quoted(node.value)} has no value here", node.at)
    if node.kind == "call":
        _check_call(node)
    if node.kind == "comprehension":
        _check_comprehension(node, known, depth)
    else:
        for part in node.parts:
            _check(part, known, depth + 1)


def _check_call(call: Node) -> None:
    if call.value not in FUNCTIONS:
        raise MovesError(
            f"there is no function {quoted(call.value)}; there are {', '.join(FUNCTIONS)}", call.at
        )
    fewest, most = FUNCTIONS[call.value]
    if len(call.parts) < fewest:
        raise MovesError(f"`{call.value}` needs more arguments", call.at)
    if len(call.parts) > most:
        raise MovesError(f"`{call.value}` has too many arguments", call.at)


def _check_comprehension(node: Node, outer: Set[str], depth: int) -> None:
    element, *steps = node.parts
    own = {name for step in steps if step.kind == "for" for name in step.targets}
    # As in Python, a loop's name hides an outer name that is spelled the same. Only the list of
    # the first `for` still sees the outer one.
    known = set(outer) - own
    for step in steps:
        _check(step.parts[-1], outer if step is steps[0] else known, depth + 1)
        if step.kind == "for":
            check_names(step.targets, step.parts[0].at)
            known.update(step.targets)
    _check(element, known, depth + 1)
