"""The docs' examples run and their links lead somewhere."""

import re
from pathlib import Path
from random import Random

import pytest
import yaml

import kenloom.adapt.scorer_sets  # noqa: F401  They must register before `desk` takes its copy.
from kenloom.adapt import scorers
from kenloom.course import check_course, generators
from tests.answer_logs import small_log

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
NEEDS_A_SERVER = "clients"  # tests/client runs it.
# The manuals whose examples make up one course, with the id of the page that each shows.
PAGE_SHOWN = {"profile": "variables", "conditions": "loops", "misconceptions": "ranges"}
SETTINGS_SHOWN = ("adaptation", "models", "attached-networks", "networks", "research")
FILES = {
    "quiz-grades.csv": "Email address,Grade/3.00,Q. 1 /1.00,Q. 2 /2.00\na@example.com,2,1,1\n",
    "test.csv": "learner,q1,q2\nada,1,0\n",
    "q.csv": "item,concepts\nq1,addition\nq2,fractions\n",
}


def blocks(name, language):
    (page,) = (page for page in PAGES if page.stem == name)
    return re.findall(rf"```{language}\n(.*?)```", page.read_text("utf-8"), re.S)


def one_course(name):
    """A page's YAML blocks as one course.yaml. A block may add to an earlier one's section."""
    course = {}
    for block in blocks(name, "yaml"):
        for section, entries in yaml.load(block, yaml.BaseLoader).items():
            earlier = course.get(section, type(entries)())
            course[section] = earlier | entries if isinstance(entries, dict) else earlier + entries
    return yaml.dump(course, sort_keys=False)


def with_results_asserted(block):
    """A line such as `result.score  # 0.5` must give what its comment says."""
    result = r"""[\d.]+|None|True|False|".*"|[({].*[)}]"""
    return re.sub(rf"(?m)^(\w+\..*?)  # ({result})(: .*)?$", r"assert (\1) == \2", block)


def run_examples(name, adapt=str):
    """Run a page's Python blocks in order, and give the names that they define."""
    names = {}
    for block in blocks(name, "python"):
        exec(adapt(block), names)
    return names


def write(files):
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text, "utf-8")


@pytest.fixture
def desk(tmp_path, monkeypatch):
    """A working folder with the files that examples read. What they register is forgotten."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(scorers, "_SCORERS", dict(scorers._SCORERS))
    monkeypatch.setattr(generators, "_registered", dict(generators._registered))
    write(FILES)
    Path("examples").symlink_to(ROOT / "examples")
    log = small_log(300)
    for name in ("answers.csv", "later.csv"):
        log.write_csv(name)
    log.rename({"learner": "Pupil", "correct": "Passed?"}).write_excel("export.xlsx")


@pytest.mark.usefixtures("desk")
@pytest.mark.parametrize(
    "name", [p.stem for p in PAGES if p.stem != NEEDS_A_SERVER and blocks(p.stem, "python")]
)
def test_the_examples_run(name):
    if name in PAGE_SHOWN:
        page = "".join(blocks(name, "markdown"))
        write({"coding/course.yaml": one_course(name), f"coding/pages/{PAGE_SHOWN[name]}.md": page})
        assert [p for p in check_course("coding") if "Nothing teaches" not in p.message] == []
    else:
        write({"game/course.yaml": "".join(blocks(name, "yaml"))})
    run_examples(name, with_results_asserted)


def test_a_result_that_a_comment_misstates_is_caught():
    with pytest.raises(AssertionError):
        exec(with_results_asserted("word = 'a'\nword.isupper()  # True: or so it says\n"))


@pytest.mark.usefixtures("desk")
@pytest.mark.parametrize(
    "course",
    [pytest.param(text, id=name) for name in SETTINGS_SHOWN for text in blocks(name, "yaml")],
)
def test_the_example_settings_load(course):
    concepts = "" if re.search("^concepts:", course, re.M) else "concepts: [a]\n"
    write({"course.yaml": concepts + course})
    assert [p for p in check_course(".") if p.severity == "error"] == []


@pytest.mark.usefixtures("desk")
@pytest.mark.parametrize("course", blocks("courses", "yaml"), ids=lambda text: text.split()[1])
def test_the_example_courses_check_clean(course):
    write({"course.yaml": course})
    assert [p for p in check_course(".") if "items:" in course or p.severity == "error"] == []


@pytest.mark.usefixtures("desk")
def test_the_example_page_and_project_check_clean():
    page, project = blocks("courses", "markdown")
    write({"pages/area.md": page, "pages/perimeter.md": "", "projects/garden.md": project})
    write({"course.yaml": "concepts: [area, perimeter]"})
    assert check_course(".") == []


@pytest.mark.usefixtures("desk")
def test_the_example_keys_check_clean():
    items = "".join(blocks("grading", "yaml"))
    concepts = ", ".join(set(re.findall(r"concepts: (\w+)", items)))
    write({"course.yaml": f"concepts: [{concepts}]", "items/all.yaml": items})
    assert check_course(".") == []


@pytest.mark.usefixtures("desk")
def test_the_example_generator_makes_a_task():
    made = run_examples("courses")["doubling"](1, Random(0))
    assert made["prompt"] == f"Double {made['number'] // 2}."


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text("utf-8"))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text("utf-8"), flags=re.S)
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text("utf-8")
    assert [
        page.name for page in ROOT.glob("docs/*.md") if f"(docs/{page.name}" not in readme
    ] == []
