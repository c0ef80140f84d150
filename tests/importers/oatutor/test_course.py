"""The format, on small sources written in the notation of OATutor's other courses."""

import pytest

from kenloom import Learner
from kenloom.course import load_course
from kenloom.course.markup import to_html, to_text
from kenloom.errors import KenloomError
from kenloom.importers import import_source
from kenloom.importers.oatutor.text import markdown


def step(title, *answers, **more):
    return {"stepTitle": title, "stepAnswer": list(answers)} | more


def imported(source, into, **options):
    report = import_source(source, into, **options)
    assert not report.warnings
    return load_course(into), report


STRING = {"answerType": "string"}


@pytest.mark.parametrize(
    ("question", "right", "wrong"),
    [
        (
            step(
                "Differentiate.", r"$$2x\operatorname{cos}\left(x^2\right)-\frac{1}{\sqrt[3]{x}}$$"
            ),
            "2x cos(x²) - x^(-1/3)",
            "2x cos(x)^2 - x^(-1/3)",
        ),
        (step("Integrate.", r"$$\ln{|x|}+\frac{x^3}{3}+C$$"), "x^3/3+ln|2x|+c", "x^3/3+ln|x|"),
        (step("Find the limit.", r"$$-\infty$$"), "-inf", "inf"),
        (step("Find the limit.", "DNE"), "dne", "0"),
        (step("The domain?", r"$$(-\infty,1) \cup [2,3]$$"), "[2,3]U(-inf,1)", "(-inf,1)U(2,3)"),
        (step("The interval?", "$$(0.25,0.75)$$", **STRING), "(.25, 3/4)", "(0.75,0.25)"),
        (step("The p-value?", r"$$3.2{10}^{-5}$$"), "0.000032", "0"),
        (step("The mean?", "2.456", answerType="numeric", precision=2), "2.46", "2.47"),
        (step("The total?", "$44,000", **STRING), "44000", "44"),
        (step("What percent is it?", "$$40$$"), "40%", "0.4"),
        (step("A root?", "$$2$$", "$$-2$$"), "-2", "4"),
        (step("Find the numbers.", "8,13", **STRING), "13, 8", "8"),
        (step("Answer as child,adult.", "615,195", **STRING), "615, 195", "195,615"),
        (step("Factor $$x^2-1$$", r"$$\left(x-1\right) \left(x+1\right)$$"), "(x+1)(x-1)", "-1+x²"),
        (step("Solve for y: $$2x+y=6$$", "$$y=6-2x$$"), "-2x+6", "y+2x=6"),
        (step("Write $$0.75$$ as a fraction.", r"$$\frac{3}{4}$$"), "3/4", "75%"),
        (
            step("Invert it.", r"$$\begin{bmatrix} 1 & 0 \\ 2 & 1 \end{bmatrix}$$"),
            "[[1,0],[2,1]]",
            "1",
        ),
        (step("Which kind?", "cluster sample", **STRING), "Cluster sample", "sample"),
        (step("Pick.", "b", problemType="MultipleChoice", choices=[*"abbc"]), "b", "c"),
        (step("Pick.", "a", "b", problemType="MultipleChoice", choices=[*"abc"]), "b", "c"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_keys(pool, into, question, right, wrong):
    item = imported(pool.add("p", question), into)[0].items["pa"]
    assert [item.grade(typed).score for typed in (item.key.answer, right, wrong)] == [1, 1, 0]


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (r"Pay $5 or $$\$6$$.\nNext: 2*3*4", "Pay \\$5 or $\\$6$.\n\nNext: 2\\*3\\*4"),
        (r"$$a \neq \nu$$", r"$a \neq \nu$"),
        (r"$$15\frac{3}{5}$$", r"$15\cdot\frac{3}{5}$"),
        (r"$$\operatorname{0.1}\left(n\right)$$", r"$0.1\left(n\right)$"),
        (r"$$sixty-five$$ $$\frac{senior}{child}$$", "sixty-five senior/child"),
        ("$$n=number$$", r"$n=\text{number}$"),
        ("$$x$$$$y$$2", "$x$ $y$ 2"),
        ("$$___$$ $$\\frac{1$$", "$\\underline{\\qquad}$ \\\\frac{1"),
        ("1. See ##a.gif## and ##b.gif", "1\\. See\n\n<a.gif>\n\nand\n\n<b.gif>"),
    ],
)
def test_text(source, expected):
    assert markdown(source, lambda name: f"<{name}>") == expected


def test_html_in_a_source_stays_text():
    assert "<b>" not in to_html(markdown("a <b>c</b>", str))


def test_hints_scaffolds_figures_and_credit_come_along(pool, into):
    inner = {"text": "Name it.", "hintAnswer": ["addition"], "answerType": "string"}
    hints = [
        {
            "title": "Look at $$x^2$$",
            "text": "##figure1.gif##",
            "oer": "https://h.example <Hinter>",
        },
        {"text": "What is $$1+1$$?", "hintAnswer": ["$$2$$"], "subHints": [inner]},
    ]
    pool.add("p", step("$$1+2$$", "3", hints=hints), license="https://l.example <CC BY>")
    course, _ = imported(pool.add("q", step("##figure1.gif", "1")), into)
    look, scaffold = course.items["pa"].hints
    assert (look.title, look.text) == ("Look at x²", "![Figure](media/p-figure1.png)")
    assert scaffold.key.grade("2").score == scaffold.hints[0].key.grade("Addition").score == 1
    assert course.items["pa"].credit == "[CC BY](https://l.example); [Hinter](https://h.example)"
    assert [(into / f"media/{p}-figure1.png").read_bytes()[-1:] for p in "pq"] == [b"p", b"q"]


def test_a_step_has_its_problem_and_the_earlier_steps_that_it_leans_on(pool, into):
    steps = step("Double 4.", "8"), step("Halve 6.", "3"), step("Add the previous answers.", "11")
    course, _ = imported(pool.add("p", *steps, title="Sums", body="No calculator."), into)
    assert course.items["pb"].prompt == "**Sums**\n\nNo calculator.\n\nHalve 6."
    assert "Double 4. → 8 Halve 6. → 3" in " ".join(to_text(course.items["pc"].prompt).split())


def test_variables_make_a_varied_question(pool, into):
    question = step("$$@{a}+@{b}$$", "@{sum}", variabilization={"b": [3, 4], "sum": [4, 6]})
    course, report = imported(pool.add("p", question, variabilization={"a": ["1", "2"]}), into)
    tasks = (course.task("pa", seed=seed) for seed in range(20))
    assert {task.prompt: task.key.answer for task in tasks} == {"$1+3$": "4", "$2+4$": "6"}
    assert not report.notes


def test_variants_may_differ_in_length_but_not_in_kind(pool, into):
    values = {"a": ["1", "the sum of -2 and 5"], "b": ["1", "3"]}
    pool.add("p", step("Say @{a}, please.", "@{b}", variabilization=values))
    source = pool.add("q", step("Say @{a}.", "@{a}", variabilization={"a": ["1", "a long word"]}))
    course, report = imported(source, into)
    asked = {course.task("pa", seed=seed).prompt for seed in range(20)}
    assert asked == {"Say 1, please.", "Say the sum of -2 and 5, please."}
    assert not course.items["qa"].generated
    assert "first of its variants" in report.notes[0]


def test_every_step_is_accounted_for(pool, into):
    pool.skills["ghost"] = ["sums"]
    pool.add(
        "p",
        step("1?", "1"),
        step("2?", "print(2)", problemType="Code"),
        step("3?", "z", problemType="MultipleChoice", choices=["x", "y"]),
        step("##lost.gif##", "4"),
        step("5?"),
        step("6?", "6"),
    )
    pool.write("content-pool/p/steps/pf/pf.json", b"{ oops")
    course, report = imported(pool.folder, into)
    reasons = {"pb": "Code", "pc": "not among", "pd": "lost.gif", "pe": "no answer"}
    reasons |= {"pf": "pf.json: Invalid JSON", "ghost": "no folder"}
    assert list(course.items) == ["pa"]
    assert report.skipped.keys() == reasons.keys()
    assert all(reasons[name] in why and why in str(report) for name, why in report.skipped.items())


def test_a_lesson_opens_with_its_own_problems_though_the_next_shares_a_skill(pool, into):
    pool.add("a", step("1?", "1"), skill="shared", lessonId="second")
    pool.add("b", step("2?", "2"), skill="basics", lessonId="first")
    pool.add("c", step("3?", "3"), skill="shared", lessonId="first")
    lessons = [
        {"id": "first", "name": "One", "learningObjectives": {"basics": 1, "shared": 1}},
        {"id": "second", "name": "Two", "learningObjectives": {"shared": 1}},
    ]
    pool.write("coursePlans.json", [{"courseName": "Maths", "lessons": lessons}])
    learner = Learner(imported(pool.folder, into)[0])
    assert learner.next_task("maths-one").item == "ba"
    assert learner.next_task(concept="shared").item == "ca"


@pytest.fixture
def two_courses(pool):
    pool.add("p", step("1?", "1"), course="Statistics", skill="mean")
    return pool.add("q", step("2?", "$$0,5$$"), course="Matematik 4", language="se", skill="1.10")


def test_courses_in_one_pool_keep_their_lessons_apart(two_courses, into):
    concepts = imported(two_courses, into)[0].concepts
    assert concepts["mean"].part_of == ("statistics-lesson-1",)
    assert concepts["1.10"].part_of == ("matematik-4-lesson-1",)
    assert concepts["matematik-4-lesson-1"].part_of == ("matematik-4",)
    assert load_course(into).items["qa"].grade("1/2").score == 1


def test_one_course_can_be_picked(two_courses, into):
    with pytest.raises(KenloomError, match="Pick from: Statistics; Matematik 4"):
        import_source(two_courses, into, only="physics")
    course, _ = imported(two_courses, into, only="matematik")
    assert (course.title, course.language, list(course.items)) == ("Matematik 4", "sv", ["qa"])
    assert course.items["qa"].grade("0,500").score == 1
