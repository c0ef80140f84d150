"""The bundled Python course against Python itself.

The course keeps to a few conventions, so that all of it can be run:

- An `output` fence holds what the `python` fence before it prints, with any typed input. In a
  project it belongs to the model answer.
- "`code` gives `value`" and tables headed "Expression | Value" or "Code | Error" are claims.
- A choice goes in the gap `____`, and is right if the program then gives the output.
- Lines to be ordered are indented with no-break spaces, which a browser keeps.
"""

import ast
import re
from contextlib import redirect_stdout
from io import StringIO
from itertools import permutations, product
from pathlib import Path
from random import Random

import pytest

from kenloom import Learner, load_course, sandbox
from kenloom.lab.simulation import Family, Forgetting, Pupil

COURSE = load_course("python")
LEAVES = [name for name in COURSE.concepts if not COURSE.graph.parts[name]]
VARIED = [item for item in COURSE.items.values() if item.variation]
PROGRAMS = [item for item in COURSE.items.values() if item.key and item.key.kind == "code"]
# Where the course first teaches each kind of syntax, function or method.
TAUGHT_IN = {
    "division": "Div FloorDiv Mod",
    "variables": "Assign AugAssign",
    "strings": "len",
    "types": "int float str round",
    "input": "input",
    "comparisons": "Compare",
    "logic": "BoolOp Not",
    "if-statements": "If",
    "elif-chains": "elif",
    "indexing": "Subscript",
    "slicing": "Slice",
    "string-methods": "lower upper strip split join replace count find",
    "f-strings": "JoinedStr",
    "for-loops": "For List",
    "range": "range",
    "while-loops": "While Break Continue",
    "lists": "sum min max",
    "list-methods": "append pop insert remove sort reverse sorted",
    "aliasing": "copy Is",
    "tuples": "Tuple enumerate zip",
    "dictionaries": "Dict get items",
    "sets": "Set set",
    "comprehensions": "ListComp DictComp",
    "defining-functions": "FunctionDef",
    "return-values": "Return",
    "sorting": "Lambda",
    "modules": "Import ImportFrom",
    "exceptions": "Try Raise",
    "files": "With open",
    "testing": "Assert",
    "classes": "ClassDef",
    "inheritance": "super",
    "generators": "Yield GeneratorExp next",
}
# What a learner might try in a blank. Any that works must be accepted.
TRIES = [
    *map(str, range(-9, 20)),
    *re.findall(r"\S+", "+ - * / // % ** & | ^ == != < > <= >= = += *= and or in if elif else"),
    *re.findall(r"\S+", "while break continue pass return yield int float str len max sorted"),
]


@pytest.fixture(autouse=True)
def _samples_write_to_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def _sandbox(skip_for_lack_of):
    if not sandbox.available():
        skip_for_lack_of("the sandbox")


def fences(markdown, language):
    return re.findall(rf"^```{language}\n(.*?)^```", markdown, re.S | re.M)


def lines(text):
    return [line.rstrip() for line in text.rstrip().splitlines()]


def run(code, transcript="", typed=()):
    """The lines on the screen. The user types `typed`, or else what the transcript shows."""
    screen, answers, passes = StringIO(), list(typed), iter(range(1000))

    def ask(question):
        row = screen.getvalue().count("\n")
        answer = answers.pop(0) if answers else lines(transcript)[row].removeprefix(question)
        print(question + answer)
        return answer

    # A wrong answer can make a loop endless.
    code = re.sub(r"^( *)while (.+):$", r"\1while next(_passes) >= 0 and (\2):", code, flags=re.M)
    with redirect_stdout(screen):
        try:
            exec(code, {"__name__": "__main__", "input": ask, "_passes": passes})
        except Exception as error:
            print(f"{type(error).__name__}: {error}")
    return lines(screen.getvalue())


def outcome(expression, setup=""):
    """The value as Python would show it, or the name of the error."""
    return re.sub(r"(?<=Error): .*", "", run(f"{setup}\nprint(repr({expression}))")[-1])


def unquoted(option):
    return option.strip("`").replace("\xa0", " ")


def claims(markdown):
    yield from re.findall(r"`([^`\n]+)`\sgives\s`([^`\n]+)`", markdown)
    heading = r"^\| (?:Expression \| Value|Code \| Error) .*\n.*\n"
    for table in re.findall(heading + r"((?:\|.*\n?)+)", markdown, re.M):
        for row in table.splitlines():
            code, value = re.match(r"\| `(.+?)` \| `(.+?)` \|", row).groups()
            yield code.replace(r"\|", "|"), value


def items(*kinds):
    found = [item for item in COURSE.items.values() if item.key and item.key.kind in kinds]
    return pytest.mark.parametrize("item", found, ids=lambda item: item.id)


def code_of(item):
    return "".join(fences(item.prompt, "python"))


def gives_the_output(item, code):
    (output,) = fences(item.prompt, "output")
    return run(code, output) == lines(output)


@pytest.mark.parametrize("page", COURSE.pages.values(), ids=lambda page: page.id)
def test_a_page_shows_what_python_does(page):
    samples = re.findall(r"```python\n([^`]*)```\n```output\n([^`]*)```", page.body)
    assert 0 < 4 * len(samples) == page.body.count("```")
    for code, output in samples:
        assert run(code, output) == lines(output)
    for expression, value in claims(page.body):
        assert outcome(expression) == value, expression


@pytest.mark.parametrize("project", COURSE.projects.values(), ids=lambda project: project.id)
def test_a_model_answer_gives_its_projects_example_run(project, monkeypatch):
    monkeypatch.setattr("random.randint", lambda low, high: 37)
    assert fences(project.body, "text") == [text for _, text in project.code.files]
    for name, text in project.code.files:
        Path(name).write_text(text)
    (output,) = fences(project.body, "output")
    assert run(project.code.answer, output) == lines(output)
    assert not fences(project.body, "python"), "The brief gives the solution away."


@pytest.mark.usefixtures("_sandbox")
@pytest.mark.parametrize("project", COURSE.projects.values(), ids=lambda project: project.id)
def test_a_projects_tests_pass_its_model_answer_and_fail_its_starter(project):
    code = project.code
    assert all(test.concepts for test in code.tests)
    assert {test.hidden for test in code.tests} == {False, True}
    scores = project.concept_scores(code.grade(code.answer))
    assert set(scores.values()) == {1}
    assert sum(project.concepts[name] for name in scores) >= 80
    assert max(project.concept_scores(code.grade(code.starter)).values()) <= 0.5


@pytest.mark.usefixtures("_sandbox")
@items("code")
def test_a_model_answer_passes_and_a_starter_earns_nothing(item):
    assert item.grade(item.key.answer).score == 1
    assert item.grade(item.key.starter).score == 0


def test_a_program_cannot_pass_by_copying_its_shown_tests():
    without = [item.id for item in PROGRAMS if {t.hidden for t in item.key.tests} != {False, True}]
    # The very first program reads nothing, so it has only one thing to do.
    assert without == ["printing-repair-ticket"]


def features(source):
    """Each kind of syntax and each name that is called, with its line."""
    for node in ast.walk(ast.parse(source)):
        if hasattr(node, "lineno"):
            called = getattr(node, "func", None)
            parts = [node, getattr(node, "op", None), *getattr(node, "ops", ())]
            names = [getattr(called, "id", None), getattr(called, "attr", None)]
            line = source.splitlines()[node.lineno - 1]
            for name in [
                *(type(part).__name__ for part in parts),
                *names,
                *re.findall("elif", line),
            ]:
                yield name, line


def test_a_program_needs_only_what_its_concept_builds_on():
    concept_of = {name: concept for concept, names in TAUGHT_IN.items() for name in names.split()}
    early = set()
    for item in PROGRAMS:
        taught = {None, *item.concepts, *COURSE.graph.leading_to(item.concepts)}
        early |= {
            (item.id, name)
            for name, line in features(item.key.answer)
            if concept_of.get(name) not in taught and line not in item.key.starter.splitlines()
        }
    assert not early


@pytest.mark.usefixtures("_sandbox")
@pytest.mark.parametrize("item", VARIED, ids=lambda item: item.id)
def test_a_varied_prediction_is_one_line_that_python_prints(item):
    tasks = [COURSE.task(item.id, seed=seed) for seed in range(12)]
    assert len({task.prompt for task in tasks}) >= 6
    for task in tasks:
        question = task.prompt.partition("```")[0]
        typed = re.findall(r"`(.+?)`", question)
        (printed,) = run(code_of(task), typed=typed)[len(typed) :]
        assert ("Error: " in printed) == question.startswith("Which error")
    assert task.grade(re.sub(r"(?<=Error): .*", "", printed)).score == 1


@pytest.mark.usefixtures("_sandbox")
@pytest.mark.parametrize("seed", range(2))
def test_an_average_student_meets_few_repeats_in_twelve_weeks(seed):
    average = Family(rate=0.28, luck=0.16, slip=0.1, forgetting=Forgetting())
    pupil, learner, random = Pupil(COURSE, average, seed, brought=0), Learner(COURSE), Random(seed)
    asked = []
    for week, day, minute in product(range(12), (0, 2, 4), range(20)):
        at = (7 * week + day) * 86_400 + minute * 60
        # With nothing left or due, they practise a concept of their own choice.
        task = learner.next_task(at=at) or learner.next_task(concept=random.choice(LEAVES), at=at)
        draw = random.getrandbits(30)
        asked.append((task.item, COURSE.task(task.item, task.difficulty, draw).prompt))
        score = pupil.answer(task.item, task.difficulty, at)
        learner.answer(task.item, score, difficulty=task.difficulty, seed=draw, at=at)
    assert len(set(asked)) > 0.95 * len(asked)


def test_loading_the_course_runs_no_code(monkeypatch):
    monkeypatch.delattr(sandbox, "run")
    assert load_course(COURSE.folder).items.keys() == COURSE.items.keys()


@items("text")
def test_a_prediction_is_what_python_prints(item):
    question = item.prompt.partition("```")[0]
    typed = re.findall(r"`(.+?)`", question)
    (printed,) = run(code_of(item), typed=typed)[len(typed) :]
    if question.startswith("Which error"):
        assert item.grade(printed).score == 1
        printed = re.match(r"(\w+Error):", printed)[1]
        near_misses = {"SyntaxError", "NameError", "TypeError", "ValueError"}
    else:
        near_misses = {printed.lower(), printed.upper(), printed.replace(".0", ""), f"{printed}.0"}
    assert item.key.answer == printed
    for typing in (printed, f" {printed} ", printed.replace(", ", ","), printed.replace(" ", "  ")):
        assert item.grade(typing).score == 1
    for wrong in [*(near_misses - {printed}), *(bug.answer for bug in item.bugs)]:
        assert item.grade(wrong).score == 0, wrong


@items("choice", "choices")
def test_just_the_right_options_give_the_output(item):
    working = tuple(
        option
        for option in item.key.options
        if gives_the_output(item, code_of(item).replace("____", unquoted(option)))
    )
    assert working == (item.key.answer if item.key.kind == "choices" else (item.key.answer,))
    assert {bug.answer for bug in item.bugs}.isdisjoint(working)


@items("cloze")
@pytest.mark.filterwarnings("ignore::SyntaxWarning")
def test_a_blank_accepts_just_what_gives_the_output(item):
    def works(answers):
        return gives_the_output(
            item, re.sub(r"\[\[(\d)\]\]", lambda blank: answers[int(blank[1]) - 1], code_of(item))
        )

    assert all(map(works, product(*(part.key.accepted for part in item.key.parts))))
    for at, attempt in product(range(len(item.key.parts)), TRIES):
        answers = list(item.key.answer)
        answers[at] = attempt
        assert works(answers) == (item.grade(answers).score == 1), answers


@items("ordering")
def test_just_one_order_gives_the_output(item):
    orders = permutations(item.key.options)
    working = [order for order in orders if gives_the_output(item, "\n".join(map(unquoted, order)))]
    assert working == [item.key.answer]


@items("matching")
def test_each_match_is_what_python_gives(item):
    for part in item.key.parts:
        assert outcome(unquoted(part.label), code_of(item)) == unquoted(part.key.answer)


def test_each_concept_has_a_page_and_graded_items_of_every_sort():
    assert len(LEAVES) >= 45
    for name in LEAVES:
        assert "::: explain" in COURSE.pages[name].body
        assert "::: detail" in COURSE.pages[name].body
        difficulties = [COURSE.items[item].difficulty for item in COURSE.items_on[name]]
        assert len(difficulties) >= 9
        assert sum(name in item.concepts for item in PROGRAMS) >= 3
        assert sum(name in item.concepts for item in VARIED) >= 3
        assert min(difficulties) <= 0.25 < 0.65 <= max(difficulties)
    assert all(item.example.hints and item.example.solution for item in COURSE.items.values())


def test_guessing_does_not_pay():
    keys = [item.example.key for item in COURSE.items.values()]
    assert {key.kind for key in keys} == {
        *("text", "choice", "choices", "cloze", "ordering", "matching", "code")
    }
    assert sum(key.guess for key in keys) / len(keys) < 0.1
    choices = [key for key in keys if key.kind == "choice"]
    longest = [
        key
        for key in choices
        if all(len(key.answer) > len(other) for other in key.options if other != key.answer)
    ]
    assert len(longest) <= sum(key.guess for key in choices)


@pytest.mark.parametrize("name", COURSE.misconceptions)
def test_a_learner_with_a_misconception_is_diagnosed_and_sent_to_its_page(name):
    answers = {
        item.id: bug.answer
        for item in COURSE.items.values()
        for bug in item.bugs
        if bug.misconceptions == {name}
    }
    assert len(answers) >= 6
    learner = Learner(COURSE)
    for item, response in answers.items():
        learner.answer(item, COURSE.items[item].grade(response).score, response=response)
    (found,) = [each for each in learner.misconceptions() if each.status == "diagnosed"]
    assert found.misconception == name
    assert found.page in COURSE.pages.keys() - COURSE.concepts.keys()


def test_a_newcomer_and_a_programmer_get_different_pages_and_projects():
    newcomer, programmer = Learner(COURSE), Learner(COURSE)
    newcomer.introduce({"experience": "never"})
    programmer.introduce({"experience": "another-language"})

    assert "Never programmed before?" in newcomer.render("printing")
    assert "Never programmed before?" not in programmer.render("printing")
    assert "Coming from another language?" in programmer.render("printing")
    for learner, kind in [(newcomer, "explain"), (programmer, "detail")]:
        assert re.findall(r'<details class="(\w+)"[^>]* open', learner.render("variables")) == [
            kind
        ]

    assert newcomer.suggested_pages()[0].page == "printing"
    assert programmer.suggested_pages()[0].page not in COURSE.graph.parts["first-steps"]
    assert newcomer.projects()[0].project == "name-badge"
    assert programmer.projects()[0].project != "name-badge"
