"""The parser for notation.lark, and the tree that each of its rules builds."""

from collections.abc import Sequence
from functools import cache

from lark import Lark, Token, Transformer, UnexpectedToken, v_args

from kenloom.grading.tokens import Piece, Unreadable
from kenloom.grading.tree import Node, number
from kenloom.grading.values import FUNCTIONS
from kenloom.language import tr

_MINUS_ONE = Node("negative", (number(1),))
_Function = tuple[str, Node | None, Node | None]


def build_tree(pieces: Sequence[Piece], typed: str) -> Node:
    parser = _parser().parse_interactive("")
    for piece in pieces:
        try:
            parser.feed_token(Token(piece.type, piece.value, piece.start))
        except UnexpectedToken:
            shown = typed[piece.start : piece.end].strip()
            raise Unreadable(
                tr(
                    "“{shown}” at character {place} is out of place.",
                    shown=shown,
                    place=piece.start + 1,
                )
            ) from None
    try:
        tree: Node = parser.feed_eof()  # type: ignore[no-untyped-call]
    except UnexpectedToken:
        raise Unreadable(_unfinished(pieces, typed)) from None
    return tree


def _unfinished(pieces: Sequence[Piece], typed: str) -> str:
    unclosed: list[Piece] = []
    for piece in pieces:
        if piece.type in ("OPEN", "_BAR_OPEN", "_INDEX", "_BEGIN"):
            unclosed.append(piece)
        elif piece.type in ("CLOSE", "_BAR_CLOSE", "_END"):
            unclosed.pop()
    piece = (unclosed or pieces)[-1]
    shown, place = typed[piece.start : piece.end].strip(), piece.start + 1
    if unclosed:
        return tr("The “{shown}” at character {place} is never closed.", shown=shown, place=place)
    return tr(
        "Something is missing after “{shown}” at character {place}.", shown=shown, place=place
    )


@cache
def _parser() -> Lark:
    return Lark.open("notation.lark", __file__, parser="lalr", lexer="basic", transformer=_Build())


@v_args(inline=True)
class _Build(Transformer[Token, Node]):
    def start(self, *parts: Node) -> Node:
        return Node("list", parts)

    def relation(self, *parts: Node | Token) -> Node:
        sides = tuple(part for part in parts if isinstance(part, Node))
        return Node("relation", sides, "".join(part for part in parts if isinstance(part, Token)))

    def union(self, *parts: Node) -> Node:
        return Node("union", parts)

    def sum(self, *parts: Node) -> Node:
        return Node("sum", parts)

    def negative(self, part: Node) -> Node:
        return Node("negative", (part,))

    def plusminus(self, part: Node) -> Node:
        return Node("plusminus", (part,))

    def product(self, left: Node, right: Node) -> Node:
        return Node("product", (*(left.parts if left.kind == "product" else (left,)), right))

    def quotient(self, top: Node, sign: Token, bottom: Node) -> Node:
        return Node("quotient", (top, bottom), str(sign))

    def fraction(self, top: Node, bottom: Node) -> Node:
        return Node("quotient", (top, bottom))

    def raised(self, base: Node, exponent: Node) -> Node:
        return Node("power", (base, exponent))

    def factorial(self, part: Node) -> Node:
        return Node("call", (part,), "factorial")

    def absolute(self, part: Node) -> Node:
        return Node("call", (part,), "abs")

    def percent(self, part: Node) -> Node:
        return Node("percent", (part,))

    def function(self, name: Token, base: Node | None, power: Node | None) -> _Function:
        if base and name != "log":
            raise Unreadable(
                tr(
                    "Only log takes a base, not “{name}” at character {place}.",
                    name=name,
                    place=_place(name),
                )
            )
        if power == _MINUS_ONE and f"arc{name}" in FUNCTIONS:
            return f"arc{name}", None, None
        return str(name), base, power

    def call(self, function: _Function, argument: Node) -> Node:
        name, base, power = function
        call = Node("call", (argument, base) if base else (argument,), name)
        return Node("power", (call, power)) if power else call

    def root(self, index: Token, radicand: Node) -> Node:
        return Node("root", (radicand, number(index)))

    def indexed_root(self, index: Node, _close: Token, radicand: Node) -> Node:
        return Node("root", (radicand, index))

    def number(self, digits: Token) -> Node:
        return number(digits)

    def mixed(self, digits: Token) -> Node:
        return Node("mixed", tuple(map(number, digits.split())))

    def letter(self, name: Token) -> Node:
        return Node("letter", text=str(name))

    def constant(self, name: Token) -> Node:
        return Node("constant", text=str(name))

    def brackets(self, opening: Token, *rest: Node | Token) -> Node:
        parts = tuple(part for part in rest if isinstance(part, Node))
        pair = f"{opening}{rest[-1]}"
        if pair not in ("()", "[]", "{}") and (pair not in ("(]", "[)") or len(parts) != 2):
            raise Unreadable(
                tr(
                    "The “{opening}” at character {place} ends in “{closing}”.",
                    opening=pair[0],
                    place=_place(opening),
                    closing=pair[1],
                )
            )
        if len(parts) == 1:
            return parts[0]
        return Node("list", parts) if pair == "{}" else Node("tuple", parts, pair)

    def row(self, *cells: Node) -> Node:
        return Node("tuple", cells, "[]")

    def matrix(self, *rows: Node) -> Node:
        return Node("matrix", rows)


def _place(token: Token) -> int:
    return (token.start_pos or 0) + 1
