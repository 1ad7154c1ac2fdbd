"""A tree as JSON, for a site's pages and its `game.json`."""

from typing import Any

from grundy_atlas.rules.moves.parser import parse_tree
from grundy_atlas.rules.moves.spelling import spell
from grundy_atlas.rules.moves.tree import Node, Tree


def tree_record(tree: Tree) -> dict[str, Any]:
    """The tree is parsed again from its standard spelling.

    Each node records its line and column, which would otherwise depend on how the rule was typed.
    """
    clauses = parse_tree(spell(tree)).clauses
    return {"kind": "tree", "names": list(tree.names), "clauses": list(map(_node_record, clauses))}


def _node_record(node: Node) -> dict[str, Any]:
    value = list(node.value) if node.kind == "comparison" else node.value
    parts = list(map(_node_record, node.parts))
    return {"kind": node.kind, "value": value, "parts": parts, "at": list(node.at)}
