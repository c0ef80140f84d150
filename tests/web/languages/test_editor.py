"""What the editor stores is read later in the reader's language, whoever wrote it."""

import json
import re
from pathlib import Path

import pytest
from bs4 import BeautifulSoup

from kenloom.authoring.loading import problems_of
from kenloom.course.markup import to_html
from kenloom.course.pages import page_html
from kenloom.errors import KenloomError
from kenloom.importers import import_source
from kenloom.language import from_stored, sentences, to_stored, tr, tr_plural, use_language
from tests.web.editor.conftest import course  # noqa: F401
from tests.web.editor.forms import import_file
from tests.web.languages.pseudo import english_in, in_pseudo, pseudo, pseudo_folder  # noqa: F401

BANK = "::Half::Half of 18? {#9}\n\n::Why::Explain. {}\n\n::Lots::How many? {#lots}\n"
ESSAY = "An essay or an upload needs a person to mark it."


def text_of(response, selector):
    return BeautifulSoup(response.text, "html.parser").select_one(selector).get_text(" ")


def test_a_stored_message_keeps_its_values(pseudo):  # noqa: F811
    cause = KenloomError(tr("It has no text."))
    message = sentences(
        tr("In blank {number}: {reason}", number=2, reason=cause),
        tr_plural("{count:,} page", "{count:,} pages", 1234),
    )
    with use_language(pseudo):
        stored = json.dumps(to_stored(message))
        assert str(from_stored(json.loads(stored))) == in_pseudo(
            "In blank 2: It has no text. 1.234 pages"
        )
    assert str(from_stored(json.loads(stored))) == "In blank 2: It has no text. 1,234 pages"
    assert to_stored(tr("{path!r}", path=Path("a"))) == repr(Path("a"))


@pytest.mark.parametrize("uploaded_in_english", [True, False])
def test_a_report_and_its_version_follow_the_reader(pseudo, teacher, uploaded_in_english):  # noqa: F811
    def speak(code):
        teacher.client.defaults["HTTP_ACCEPT_LANGUAGE"] = code

    speak("en" if uploaded_in_english else pseudo)
    report = import_file(teacher, "bank.gift", BANK).request
    for code, written in (("en", str), (pseudo, in_pseudo)):
        speak(code)
        reasons = text_of(
            teacher.get(f"{report['PATH_INFO']}?{report['QUERY_STRING']}"), ".reasons"
        )
        assert written(ESSAY) in reasons
        assert f"Why ({written('line')} 3)" in reasons
        latest = text_of(teacher.get("edit/history"), "main .rows a")
        assert latest.startswith(f"{written('Imported')} bank.gift: {written('added')} 1")


def test_an_import_writes_the_same_files_in_any_language(pseudo, tmp_path):  # noqa: F811
    (source := tmp_path / "bank.gift").write_text(
        BANK
        + '\n::Seen::[html]Is <img src="data:image/gif;base64,R0lGODlhAQABAAAAACw="> a dot? {T}'
    )
    written = []
    for code in ("en", pseudo):
        with use_language(code):
            import_source(source, folder := tmp_path / code / "bank")
        files = (f for f in folder.rglob("*") if f.is_file() and ".kenloom" not in f.parts)
        written.append({f.relative_to(folder): f.read_bytes() for f in files})
    assert written[0] == written[1]
    assert any(b"Half of 18?" in content for content in written[0].values())


def test_why_a_course_does_not_load_follows_the_reader(pseudo, teacher):  # noqa: F811
    (teacher.course.folder / "items").mkdir(exist_ok=True)
    (teacher.course.folder / "items" / "new.yaml").write_text("q1: {concepts: x9}")
    for code, written in (("en", str), (pseudo, in_pseudo), ("en", str)):
        teacher.client.defaults["HTTP_ACCEPT_LANGUAGE"] = code
        said = text_of(teacher.get("edit"), "[role=alert] pre")
        assert f"new.yaml:1: {written('error: There is no concept')} 'x9'" in said


def test_a_block_without_a_title_is_given_one_in_the_readers_language(pseudo):  # noqa: F811
    markdown = "::: detail\n1\n:::"
    for code, written in (("en", str), (pseudo, in_pseudo)):
        with use_language(code):
            for html in (to_html(markdown), page_html(markdown, statuses={}, beginner=True)):
                assert f"<summary>{written('More detail')}</summary>" in html


def test_a_courses_problems_leave_no_english(pseudo, tmp_path):  # noqa: F811
    (tmp_path / "course.yaml").write_text(
        """
        concepts: {a1: {requires: b1}, b1: {requires: a1, x1: 1}, c1: [1]}
        model: {name: pooling, effect: e1}
        adaptation: {scorer_set: s1, new_per_day: 1.5}
        items:
          q1: {concepts: a2, prompt: p1, number: n1, difficulty: 7}
          q2: {concepts: a1, prompt: '<x1>@{n1}', vary: {n1: {from: 1}}, number: 1}
          q3: {concepts: a1, prompt: '<x1> $ 1 $', number: 1, bugs: {m1: 1}}
        """
    )
    problems = problems_of(tmp_path)
    with use_language(pseudo):
        said = [str(problem.message) for problem in problems]
    names = ("title", "description", "requires", "pooling", "alosi", "adlete")
    assert len(said) > 10
    assert [text for text in said if english_in(re.sub("`.*?`", "", text), names)] == []
