"""A program's tests and files as the editor's form shows them, and back."""

import re
from typing import Any

from kenloom.authoring.existing import listed
from kenloom.authoring.material import Fields
from kenloom.errors import KenloomError
from kenloom.language import tr, tr_as
from kenloom.web.common.entries import Column, Row
from kenloom.web.common.kinds.kind import text_of

_EXPECTS = {"gives": tr("Gives"), "prints": tr("Prints"), "raises": tr("Raises")}
TEST_COLUMNS = (
    Column("was", widget="hidden"),
    Column("call", tr_as("of a function", "Call")),
    Column("input", tr("Input")),
    Column("expects", tr("Kind of result"), "select", _EXPECTS),
    Column("result", tr("Result")),
    Column("hidden", tr("Who sees it"), "select", {"": tr("Shown"), "true": tr("Hidden")}),
    Column("name", tr("What it is about, for the learner"), folded=True),
    Column("prints", tr("What it must also print"), folded=True),
    Column("setup", tr("Code to run first"), folded=True),
    Column("files", tr("Files for this test"), folded=True),
    Column("bugs", tr("Misconceptions, with a line such as off-by-one: 9 for each"), folded=True),
)
_FILE_HEADING = re.compile(r"^==> *(.*?) *<== *(?:\n|\Z)", re.M)
# A result of several lines goes on under its misconception, indented.
_INDENT = "  "


def row_of(test: Fields) -> Row:
    expects = next((n for n in ("gives", "raises", "prints") if test.get(n) is not None), "gives")
    return {name: text_of(test.get(name)) for name in ("call", "input", "name", "setup")} | {
        "expects": expects,
        "result": text_of(test.get(expects)),
        "prints": "" if expects == "prints" else text_of(test.get("prints")),
        "hidden": "true" if text_of(test.get("hidden")).lower() in ("true", "yes") else "",
        "files": files_text(test.get("files")),
        "bugs": _bugs_text(test.get("bugs")),
    }


def edited_test(row: Row, before: Fields) -> Fields:
    """What was not edited stays as written, with its spaces and the fields that have no column."""
    test, shown = dict(before), row_of(before)
    edited = {name for name in shown if row.get(name, shown[name]) != shown[name]}
    if row["expects"] == "prints" and row["prints"]:
        raise KenloomError(tr("A test says twice what is printed. Clear one of the two."))
    if not before or edited & {"expects", "result"}:
        test |= {shown["expects"]: None} | {row["expects"]: row["result"]}
    if "prints" in edited and row["expects"] != "prints":
        test["prints"] = row["prints"] or None
    for name in ("call", "input", "hidden", "name", "setup"):
        if name in edited:
            test[name] = row[name] or None
    if "files" in edited:
        test["files"] = edited_files(row["files"], before.get("files")) or None
    if "bugs" in edited:
        test["bugs"] = _bugs(row["bugs"]) or None
    # A new test reads best with what is done before what comes of it.
    names = test if before else sorted(test, key=lambda name: name not in ("name", "call", "input"))
    return {name: test[name] for name in names if test[name] is not None}


def files_text(files: Any) -> str:
    """Each file under a heading, as `tail` shows several."""
    pairs = files.items() if isinstance(files, dict) else ()
    return "\n".join(f"==> {name} <==\n{text or ''}".rstrip() for name, text in pairs)


def edited_files(typed: str, before: Any) -> Fields:
    if typed == files_text(before):
        return before or {}
    above, *parts = _FILE_HEADING.split(typed)
    names = parts[::2]
    if above.strip() or not all(names) or len(set(names)) < len(names):
        raise KenloomError(
            tr("Start each file with a line such as ==> notes.txt <==, and give each its own name.")
        )
    old, files = before if isinstance(before, dict) else {}, {}
    for name, text in zip(names, map(str.rstrip, parts[1::2]), strict=True):
        is_same = name in old and str(old[name] or "").rstrip() == text
        files[name] = old[name] if is_same else text and f"{text}\n"
    return files


def _bugs_text(bugs: Any) -> str:
    results = bugs if isinstance(bugs, dict) else dict.fromkeys(listed(bugs))
    lines = (f"{name}: {r}".rstrip() if r else str(name) for name, r in results.items())
    return "\n".join(line.replace("\n", f"\n{_INDENT}") for line in lines)


def _bugs(typed: str) -> Fields:
    entries = re.split(rf"\n(?!{_INDENT})", typed)
    pairs = (entry.replace(f"\n{_INDENT}", "\n").partition(":") for entry in entries if entry)
    return {name.strip(): result.removeprefix(" ").rstrip() for name, _, result in pairs}
