"""Input past each limit. Run in an empty folder, this caps itself and prints each refusal."""

import gzip
import json
import resource
import sys
import zipfile
from pathlib import Path

import xlsxwriter

import kenloom
from kenloom.bayes import Decision, Node, learn_structure
from kenloom.cli import main
from kenloom.course import check_course
from kenloom.grading import read_key
from kenloom.importers import import_source

MEMORY, CPU_SECONDS = 2 << 30, 120
MB = 10**6
ALIASES = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(35))
ENTITIES = "".join(f'<!ENTITY e{n + 1} "&e{n};&e{n};">' for n in range(40))


def file(name, content):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return name


def sparse(name, size):
    with Path(file(name, "")).open("wb") as opened:
        opened.truncate(size)
    return name


def gzipped(name, start, piece, times):
    return file(name, gzip.compress(start) + gzip.compress(piece) * times)


def zipped(name, content, declared=None):
    with zipfile.ZipFile(name, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("content.xml", content)
        if declared:
            archive.infolist()[0].file_size = declared
    return name


def stray_cell():
    with xlsxwriter.Workbook("stray.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write("A1", "learner")
        sheet.write("XFD1048576", 1)
    return "stray.xlsx"


def course(text):
    return kenloom.load_course(file("course/course.yaml", f"concepts: [a]\n{text}"))


def page(text):
    file("paged/course.yaml", "concepts: [a]")
    file("paged/pages/a.md", text)
    return " ".join(problem.message for problem in check_course("paged"))


def imported(source):
    return import_source(source, "imported")


def typed(response):
    result = read_key({"number": "1"}).grade(response)
    return result.score is None and result.message


def bif(parents):
    names = [f"n{n}" for n in range(parents + 1)]
    text = "".join(f"variable {name} {{ type discrete [2] {{ a, b }}; }}" for name in names)
    table = f"probability (n0 | {', '.join(names[1:])}) {{ default 0.5, 0.5; }}"
    return kenloom.load_network(file("a.bif", text + table))


def command(*arguments):
    sys.argv = ["kenloom", *arguments]
    try:
        main()
    except SystemExit as end:
        return end.code


def learner():
    return kenloom.Learner(course(""))


def many(template, count):
    return "".join(template.replace("N", str(n)) for n in range(count))


ODS = (
    '<table:table-row table:number-rows-repeated="1000000">'
    '<table:table-cell table:number-columns-repeated="90" office:value="1"/>'
)
UNPLACED = "<sheetData><row>" + "<c/>" * 16_000 + "<row><c/>" * 9_000
BUGS = "misconceptions:\n" + many("  mN: {concepts: a, feedback: No}\n", 31)
read_log = kenloom.read_log

# What each refusal must say, and how to provoke it.
CASES = {
    "course file": ("20 MB", lambda: kenloom.load_course(sparse("big/course.yaml", 10**10))),
    "page": ("1,000,000 characters", lambda: page("*a* [b](c)\n\n" * MB)),
    "yaml nesting": ("40 levels", lambda: course("x: " + "[" * 41 + "]" * 41)),
    "endless yaml": ("nest", lambda: course("x: " + "[" * MB)),
    "yaml aliases": ("1,000,000 values", lambda: course(ALIASES)),
    "formula": ("over 40 deep", lambda: page("$" + "{" * 900 + "x" + "}" * 900 + "$")),
    "condition length": ("1,000 characters", lambda: learner().holds("1 + " * MB + "1 > 0")),
    "condition nesting": ("30 levels", lambda: learner().holds("not " * 200 + "true")),
    "rules": ("200 rules", lambda: course("rules:\n" + "  - {on: read}\n" * 201)),
    "misconceptions": ("At most 30", lambda: course(BUGS)),
    "weight": ("1e999999", lambda: course("projects: {p: {concepts: {a: 1e999999}}}")),
    "response length": ("500", lambda: typed("1+" * MB + "1")),
    "response nesting": ("nested", lambda: typed("sqrt(" * 60 + "1" + ")" * 60)),
    "exponent": ("too large", lambda: typed("1e999999999")),
    "power": ("too large", lambda: typed("9^9^9^9")),
    "factorial": ("too large", lambda: typed("999999999!")),
    "options": ("100", lambda: read_key({"choices": list(map(str, range(101))), "answer": "1"})),
    "columns": ("20,000 columns", lambda: read_log(file("a.csv", "learner" + many(",qN", 50_000)))),
    "line": ("1,000,000 characters", lambda: read_log(gzipped("a.gz", b"", b"a" * MB, 15))),
    "gzip": (
        "tightly compressed",
        lambda: read_log(gzipped("a.gz", b"learner,correct\n", (b"a" * 97 + b",1\n") * 9999, 5000)),
    ),
    "empty rows": (
        "almost all empty",
        lambda: read_log(file("a.csv", "learner" + many(",qN", 15_000) + "\n" * MB)),
    ),
    "workbook": ("tightly compressed", lambda: read_log(zipped("a.xlsx", b" " * 21 * MB, 9))),
    "stray cell": ("30,000,000 cells", lambda: read_log(stray_cell())),
    "unplaced cells": ("30,000,000 cells", lambda: read_log(zipped("a.xlsx", UNPLACED))),
    "repeated cells": ("30,000,000 cells", lambda: read_log(zipped("a.ods", ODS))),
    "source": ("500 MB", lambda: imported(sparse("a.gift", 10**10))),
    "zip": ("500 MB", lambda: imported(zipped("a.zip", "x", 10**11))),
    "tar": ("500 MB", lambda: imported(gzipped("a.tar.gz", b"", bytes(MB), 5000))),
    "lesson": ("20 MB", lambda: imported(sparse("a.md", 21 * MB))),
    "lesson aliases": (
        "1,000,000 values",
        lambda: imported(file("a.md", f"---\n{ALIASES}tags: *a35\n---\nText.")),
    ),
    "questions": (
        "100,000 questions",
        lambda: imported(file("a.xml", "<quiz>" + '<question type="x"/>' * 100_001 + "</quiz>")),
    ),
    "question text": ("100,000 characters", lambda: imported(file("a.gift", "a" * MB + "{T}"))),
    "entities": (
        "XML entities",
        lambda: imported(file("a.xml", f"<!DOCTYPE q [{ENTITIES}]><quiz><question a='&e40;'/>")),
    ),
    "json nesting": ("not a CASE package", lambda: imported(file("a.json", "[" * MB))),
    "json number": ("not a CASE package", lambda: imported(file("a.json", "9" * MB))),
    "model": ("500 MB", lambda: kenloom.load_model(sparse("a.json", 10**10))),
    "bif file": ("100 MB", lambda: kenloom.load_network(sparse("a.bif", 10**10))),
    "bif table": ("2,000,000 numbers", lambda: bif(29)),
    "bif parents": ("30 parents", lambda: bif(200)),
    "decisions": (
        "10,000",
        lambda: kenloom.Network(
            [
                Node("n", ["a", "b"], [0.5, 0.5]),
                *(Decision(f"d{n}", ["a", "b"]) for n in range(40)),
            ]
        ).decide("d0"),
    ),
    "states": ("2 to 100", lambda: learn_structure([{"a": n, "b": n % 2} for n in range(101)])),
    "placement": ("1 to 200", lambda: learner().placement(questions=10**9)),
    "place": ("200 characters", lambda: learner().set_context(place="a" * MB)),
    "simulation": ("10,000", lambda: command("simulate", "arithmetic", "--learners", "10000000")),
    "prerequisites": (
        "5,000",
        lambda: command(
            "prerequisites",
            file("a.csv", "learner,skill,correct\n" + many("u,cN,1\n", 5001)),
            "--out=b.csv",
        ),
    ),
    "statements": (
        "200 MB",
        lambda: command("xapi", "import", "arithmetic", sparse("a.json", 10**10)),
    ),
}

if __name__ == "__main__":
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY))
    resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS, CPU_SECONDS))
    for name, (wanted, provoke) in CASES.items():
        try:
            said = provoke()
        except kenloom.KenloomError as error:
            said = error
        print(json.dumps([name, wanted, str(said)[:1000]]), flush=True)
