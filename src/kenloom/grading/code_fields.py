"""An item's or a project's `code` field."""

from collections.abc import Collection, Mapping

from kenloom.errors import did_you_mean
from kenloom.grading.code import MAX_SOURCE, CodeKey
from kenloom.grading.code_tests import NOT_A_LITERAL, CodeTest, literal
from kenloom.grading.fields import MAX_OPTIONS, Fields, Kind, is_all_or_nothing, read_texts
from kenloom.grading.key import BadKey
from kenloom.grading.numerals import spell
from kenloom.language import tr

_FIELDS = ("starter", "model", "tests", "files")
_EXPECTED = ("gives", "prints", "raises")
_TEST_FIELDS = ("call", "input", *_EXPECTED, "hidden", "name", "setup", "files", "concepts", "bugs")


def read_code(fields: Fields, prompt: str = "", language: str = "en") -> CodeKey:
    code = _known(fields["code"], "`code`", _FIELDS)
    if not (model := _text(code, "model")).strip():
        raise BadKey("code", tr("`code` needs a `model`: a program that passes every test."))
    written = code.get("tests")
    if not isinstance(written, list | tuple) or not 1 <= len(written) <= MAX_OPTIONS:
        raise BadKey("code", tr("`code` needs `tests`: a list of 1 to {most}.", most=MAX_OPTIONS))
    tests = []
    for number, test in enumerate(written, 1):
        try:
            tests.append(_test(_known(test, tr("A test"), _TEST_FIELDS)))
        except BadKey as error:
            raise BadKey(
                "code", tr("Test {number}: {error}", number=number, error=error.message)
            ) from None
    starter, whole = _text(code, "starter"), is_all_or_nothing(fields, "code")
    return CodeKey(model, tuple(tests), starter, _files(code), whole)


def _test(test: Fields) -> CodeTest:
    gives, prints, raises = (_text(test, name) if name in test else None for name in _EXPECTED)
    call = _text(test, "call").strip()
    if gives is None and prints is None and raises is None:
        raise BadKey("code", tr("Say what it `gives`, `prints` or `raises`."))
    if gives is not None and (not call or raises):
        raise BadKey("code", tr("`gives` needs a `call`, and cannot go with `raises`."))
    if gives is not None and literal(gives.strip()) is NOT_A_LITERAL:
        raise BadKey(
            "code",
            tr(
                "`gives` is {gives}, but takes a Python literal, such as 4, [1, 2] or None. "
                "Text needs two sets of quotes: \"'yes'\".",
                gives=gives,
            ),
        )
    if raises is not None and not raises.isidentifier():
        raise BadKey("code", tr("`raises` takes an exception's name, such as ValueError."))
    if (hidden := _text(test, "hidden").lower()) not in ("", "true", "yes", "false", "no"):
        raise BadKey("code", tr("`hidden` is true or false."))
    return CodeTest(
        call=call,
        input=_text(test, "input"),
        gives=gives and gives.strip(),
        prints=prints and prints.rstrip(),
        raises=raises,
        setup=_text(test, "setup"),
        files=_files(test),
        name=_text(test, "name").strip(),
        hidden=hidden in ("true", "yes"),
        concepts=read_texts(test, "concepts") if "concepts" in test else (),
        bugs=_bugs(test),
    )


def _bugs(test: Fields) -> tuple[tuple[str, str], ...]:
    if isinstance(bugs := test.get("bugs"), Mapping):
        return tuple((str(name), _text(bugs, name).rstrip()) for name in bugs)
    return tuple((name, "") for name in read_texts(test, "bugs")) if bugs else ()


def _files(fields: Fields) -> tuple[tuple[str, str], ...]:
    if not isinstance(files := fields.get("files", {}), Mapping):
        raise BadKey("code", tr("`files` takes pairs of `name: text`."))
    return tuple((str(name), _text(files, name)) for name in files)


def _known(given: object, what: str, names: Collection[str]) -> Fields:
    if not isinstance(given, Mapping):
        raise BadKey(
            "code",
            tr(
                "{what} takes `name: value` pairs, out of {names}.",
                what=what,
                names=", ".join(names),
            ),
        )
    for name, value in given.items():
        if name not in names:
            advice = did_you_mean(str(name), names)
            if value is None:
                advice = tr(" Between {{ and }}, put text that has a comma in 'quotes'.")
            raise BadKey(
                "code",
                tr("{what} has no field {name!r}.{advice}", what=what, name=name, advice=advice),
            )
    return {name: value for name, value in given.items() if value is not None}


def _text(fields: Fields, name: str) -> str:
    if isinstance(given := fields.get(name), Mapping | list | tuple):
        raise BadKey("code", tr("`{name}` takes text. Put it in 'quotes'.", name=name))
    if len(text := "" if given is None else spell(given)) > MAX_SOURCE:
        raise BadKey(
            "code",
            tr(
                "`{name}` is longer than the limit of {most:,} characters.",
                name=name,
                most=MAX_SOURCE,
            ),
        )
    return text


CODE = Kind("code", ("form",), read_code)
