"""Text to a typed expression. Python's parser reads it, and Python never runs it."""

import ast
import operator
import re
from dataclasses import dataclass, field
from functools import partial
from itertools import pairwise
from typing import Any, NamedTuple

from kenloom.conditions import operations as ops
from kenloom.conditions.vocabulary import NUMBER, TEXT, TRUTH, Facts, Type, Vocabulary
from kenloom.errors import KenloomError, did_you_mean
from kenloom.language import sentences, tr, tr_as

MAX_LENGTH, MAX_DEPTH = 1000, 30

_TRUTHS = {"true": True, "false": False}
_KINDS = {
    NUMBER.kind: tr_as("type of value", "a number"),
    TEXT.kind: tr_as("type of value", "text"),
    TRUTH.kind: tr_as("type of value", "true or false"),
}
_QUOTED = re.compile(r"""'[^']*'|"[^"]*\"""")
# Word processors and phones curl quotes. Within straight ones, they are text like any other.
_CURLY = re.compile(_QUOTED.pattern + r"""|‘([^'‘’]*)’|[“„]([^"“”]*)[”“]|(\xa0)""")
_ADVICE = {
    r"&": tr("Write `and`."),
    r"\|": tr("Write `or`."),
    r"!(?!=)": tr("Write `not`."),
    r"(?<![=!<>])=(?!=)": tr("To compare, write `==`."),
    r"[‘’“”]": tr("Use straight quotes."),
    r"\b\d[\d.]*(?!e[-+]?\d)[^\W\d]": tr("Put a space after a number, and text in 'quotes'."),
    r"#": tr("It takes no comments."),
}


@dataclass(frozen=True, slots=True)
class Expression:
    text: str
    names: frozenset[str]
    """The names of the vocabulary that it reads."""
    code: ops.Code = field(compare=False, repr=False)
    type: Type = TRUTH

    def __call__(self, facts: Facts) -> Any:
        return self.code(facts)


class _Term(NamedTuple):
    type: Type
    code: ops.Code
    node: ast.expr


def parse(
    text: str,
    vocabulary: Vocabulary,
    wanted: Type | None = TRUTH,
    arithmetic: ops.Arithmetic = ops.BOUNDED,
) -> Expression:
    """Raises a KenloomError that says what is wrong. With `wanted` None, any type will do."""
    if len(text) > MAX_LENGTH:
        raise KenloomError(tr("It is over {most:,} characters long.", most=MAX_LENGTH))
    if not (line := re.sub(r"\s*[\r\n]\s*", " ", text.strip())):
        raise KenloomError(tr("It is empty."))
    line = _CURLY.sub(_straightened, line)
    spellings = arithmetic.spellings
    line = re.sub(f"{_QUOTED.pattern}|.", lambda found: spellings.get(found[0], found[0]), line)
    unquoted = _QUOTED.sub("''", line)
    for pattern, advice in {**arithmetic.advice, **_ADVICE}.items():
        if re.search(pattern, unquoted):
            raise KenloomError(sentences(tr("It cannot be read."), advice))
    try:
        # A backslash is a character like any other.
        tree = ast.parse(line.replace("\\", "\\\\"), mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        raise KenloomError(
            tr("It cannot be read. Check its quotes, brackets and operators.")
        ) from None
    if _too_deep(tree):
        raise KenloomError(tr("It is nested over {most} levels deep.", most=MAX_DEPTH))
    compiler = _Compiler(vocabulary, arithmetic)
    term = compiler.term(tree)
    code = _as(term, wanted or term.type)
    return Expression(text, frozenset(compiler.names), code, term.type)


def _straightened(found: re.Match[str]) -> str:
    return (found[0], f"'{found[1]}'", f'"{found[2]}"', " ")[found.lastindex or 0]


def _too_deep(tree: ast.AST) -> bool:
    ring = [tree]
    for _ in range(MAX_DEPTH):
        ring = [c for node in ring for c in ast.iter_child_nodes(node) if isinstance(c, ast.expr)]
    return bool(ring)


class _Compiler:
    def __init__(self, vocabulary: Vocabulary, arithmetic: ops.Arithmetic) -> None:
        self._vocabulary, self._arithmetic = vocabulary, arithmetic
        self.names: set[str] = set()

    def expect(self, node: ast.expr, wanted: Type) -> ops.Code:
        return _as(self.term(node), wanted)

    def term(self, node: ast.expr) -> _Term:
        return _Term(*self._typed(node), node)

    def _typed(self, node: ast.expr) -> tuple[Type, ops.Code]:
        operators, functions = self._arithmetic.operators, self._arithmetic.functions
        match node:
            case ast.Constant(bool(truth)):
                return TRUTH, partial(ops.constant, truth)
            case ast.Constant(int(number) | float(number)):
                return NUMBER, partial(ops.constant, self._arithmetic.number(number))
            case ast.Constant(str(text)):
                return TEXT, partial(ops.constant, text)
            case ast.Name(name) if name in _TRUTHS:
                return TRUTH, partial(ops.constant, _TRUTHS[name])
            case ast.Name(name):
                return self._fact(name, [])
            case ast.Call(ast.Name(name), arguments, []) if name in functions:
                work, fewest, most = functions[name]
                if not fewest <= len(arguments) <= (most or len(arguments)):
                    raise KenloomError(_wrong_count(name, fewest, most))
                return self._calculation(work, *arguments)
            case ast.Call(ast.Name(name), arguments, []):
                return self._fact(name, arguments)
            case ast.BoolOp(joint, parts):
                joined = ops.every if isinstance(joint, ast.And) else ops.some
                return TRUTH, partial(joined, [self.expect(part, TRUTH) for part in parts])
            case ast.UnaryOp(ast.Not(), operand):
                return TRUTH, _negated(self.expect(operand, TRUTH))
            case ast.UnaryOp(sign, operand) if type(sign) in operators:
                return self._calculation(operators[type(sign)], operand)
            case ast.BinOp(left, sign, right) if type(sign) in operators:
                return self._calculation(operators[type(sign)], left, right)
            case ast.IfExp(test, then, otherwise):
                first = self.term(then)
                kind = Type(first.type.kind)
                codes = self.expect(test, TRUTH), first.code, self.expect(otherwise, kind)
                return kind, partial(ops.either, *codes)
            case ast.Compare(left, signs, rights):
                return TRUTH, self._comparisons([left, *rights], signs)
        raise KenloomError(tr("{term} is not part of the language.", term=_shown(node)))

    def _calculation(self, function: Any, *operands: ast.expr) -> tuple[Type, ops.Code]:
        codes = [self.expect(operand, NUMBER) for operand in operands]
        return NUMBER, partial(ops.applied, partial(self._arithmetic.result, function), codes)

    def _fact(self, name: str, arguments: list[ast.expr]) -> tuple[Type, ops.Code]:
        if name not in self._vocabulary:
            advice = did_you_mean(name, self._vocabulary) or tr(
                " Put ids and other text in 'quotes'."
            )
            raise KenloomError(
                tr("There is no name `{name}` here.{advice}", name=name, advice=advice)
            )
        self.names.add(name)
        gives, takes = self._vocabulary[name].gives, self._vocabulary[name].takes
        written = [text for node in arguments if (text := _written(node)) is not None]
        if len(arguments) != len(takes) or (callable(gives) and len(written) != len(takes)):
            usage = ", ".join(f"'{(each.noun or 'name').upper()}'" for each in takes)
            call = f"{name}({usage})" if takes else name
            raise KenloomError(tr("Write it as `{call}`.", call=call))
        codes = [self.expect(node, wanted) for node, wanted in zip(arguments, takes, strict=True)]
        return gives(*written) if callable(gives) else gives, partial(ops.fact, name, codes)

    def _comparisons(self, operands: list[ast.expr], signs: list[ast.cmpop]) -> ops.Code:
        if isinstance(signs[0], ast.In | ast.NotIn) and len(signs) == 1:
            found = self._membership(self.term(operands[0]), operands[1])
            return found if isinstance(signs[0], ast.In) else _negated(found)
        pairs = zip(signs, pairwise(map(self.term, operands)), strict=True)
        return partial(ops.every, [_compared(type(sign), *pair) for sign, pair in pairs])

    def _membership(self, sought: _Term, within: ast.expr) -> ops.Code:
        if isinstance(within, ast.List | ast.Tuple):
            return partial(ops.some, [_compared(ast.Eq, sought, self.term(e)) for e in within.elts])
        codes = [self.expect(within, TEXT), _as(sought, TEXT)]
        return partial(ops.applied, operator.contains, codes)


def _compared(sign: type, left: _Term, right: _Term) -> ops.Code:
    common = right.type if _written(left.node) is not None else left.type
    # Any two texts may be equal, but one that is written out must be among the other's options.
    loose = common if common.ordered or _is_constant(left, right) else Type(common.kind)
    codes = [_as(left, loose), _as(right, loose)]
    if sign in ops.EQUALITIES:
        return partial(ops.applied, ops.EQUALITIES[sign], codes)
    if sign not in ops.ORDERINGS:
        raise KenloomError(tr("Compare with ==, !=, <, <=, > or >=, and use `in` on its own."))
    if common.ordered:
        codes = [partial(ops.applied, list(common.options).index, [code]) for code in codes]
    elif common != NUMBER:
        raise KenloomError(
            tr("{term} has no order, so compare it with == or !=.", term=_shown(left.node))
        )
    return partial(ops.applied, ops.ORDERINGS[sign], codes)


def _as(term: _Term, wanted: Type) -> ops.Code:
    written = _written(term.node)
    named = not wanted.noun or written is not None or term.type.noun == wanted.noun
    if term.type.kind != wanted.kind or not named:
        needed = (
            tr("a {noun} in 'quotes'", noun=wanted.noun) if wanted.noun else _KINDS[wanted.kind]
        )
        shown, found = _shown(term.node), _KINDS[term.type.kind]
        raise KenloomError(
            tr(
                "{shown} is {found}, where {needed} is needed.",
                shown=shown,
                found=found,
                needed=needed,
            )
        )
    if written is not None:
        wanted.admit(written)
    return term.code


def _wrong_count(name: str, fewest: int, most: int | None) -> str:
    return {
        (1, 1): tr("`{name}` takes one number.", name=name),
        (1, 2): tr("`{name}` takes one or two numbers.", name=name),
        (2, 2): tr("`{name}` takes two numbers.", name=name),
        (2, None): tr("`{name}` takes two or more numbers.", name=name),
    }[fewest, most]


def _is_constant(*terms: _Term) -> bool:
    return any(isinstance(term.node, ast.Constant) for term in terms)


def _negated(code: ops.Code) -> ops.Code:
    return partial(ops.applied, operator.not_, [code])


def _written(node: ast.expr) -> str | None:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None


def _shown(node: ast.expr) -> str:
    return f"`{ast.unparse(node)}`"
