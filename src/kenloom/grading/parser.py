"""Text to a tree, within limits that keep everything done to the tree quick."""

import re
from collections.abc import Collection

from kenloom.grading.characters import plain_characters
from kenloom.grading.numerals import AUTHORS, Numerals
from kenloom.grading.tokens import Unreadable, tokens
from kenloom.grading.tree import COMPOUND, Node
from kenloom.language import tr

MAX_LENGTH = 500
MAX_DEPTH = 30

_PLAIN_NUMBER = re.compile(r"(-?)([0-9]+(?:\.[0-9]+)?)")


def parse(text: str, numerals: Numerals = AUTHORS, letters: Collection[str] | None = None) -> Node:
    if len(text) > MAX_LENGTH:
        raise Unreadable(
            tr(
                "That is {length} characters long, and the limit is {most}.",
                length=len(text),
                most=MAX_LENGTH,
            )
        )
    if not numerals.point_groups and (plain := _PLAIN_NUMBER.fullmatch(text)):
        tree = Node("number", text=plain[2])
        return Node("negative", (tree,)) if plain[1] else tree
    pieces = tokens(text, numerals, letters)
    if not pieces:
        raise Unreadable(tr("Type an answer first."))
    # Imported here so that a course of plain numbers and choices never waits for lark.
    from kenloom.grading.grammar import build_tree

    tree = build_tree(pieces, plain_characters(text))
    _check_nesting(tree, MAX_DEPTH)
    return tree


def _check_nesting(tree: Node, depth_left: int) -> None:
    if depth_left < 0:
        raise Unreadable(tr("That is nested more than {most} deep.", most=MAX_DEPTH))
    for part in tree.parts:
        if part.kind in COMPOUND and tree.kind not in COMPOUND:
            raise Unreadable(
                tr("A list, an interval or an equation cannot be part of a calculation.")
            )
        _check_nesting(part, depth_left - 1)
