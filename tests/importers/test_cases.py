"""Banks as teachers and other programs really save them."""

import pytest

from kenloom import load_course
from kenloom.course.markup import to_text
from kenloom.errors import KenloomError
from kenloom.importers import Unclear, import_source


@pytest.fixture
def case(cases, into):
    """Import a file. Gives the course's items, with nothing skipped."""

    def imported(name, **replies):
        assert not import_source(cases / "banks" / name, into, replies=replies).skipped
        return list(load_course(into).items.values())

    return imported


def scores(items, responses):
    return [item.grade(response).score for item, response in zip(items, responses, strict=True)]


def test_cells_are_what_they_show_on_every_sheet(case):
    items = case("bank-typed-cells.xlsx")
    assert [item.key.answer for item in items] == ["50%", "4-Mar", "1/3", "3:30", "0.3", "4"]


def test_options_are_what_they_show(case):
    [item] = case("bank-percent-options.xlsx")
    assert (item.key.options, item.key.answer) == (("25%", "40%", "50%"), "25%")


def test_answers_that_may_be_places_are_asked_about(case, into):
    with pytest.raises(Unclear) as asked:
        case("bank-answers-are-positions.csv")
    [query] = asked.value.queries
    assert (query.name, list(query.choices)) == ("answers", ["places", "values"])
    assert asked.value.sample[1] == ["What is 1+1?", "2, 1, 3, 4", "1"]
    assert not into.exists()
    items = case("bank-answers-are-positions.csv", answers="places")
    assert [item.key.answer for item in items] == ["2", "3"]


def test_one_slip_does_not_turn_values_into_places(cases, into):
    file = cases / "banks" / "bank-answers-are-values-one-typo.csv"
    with pytest.raises(Unclear):
        import_source(file, into)
    report = import_source(file, into, replies={"answers": "values"})
    assert [item.key.answer for item in load_course(into).items.values()] == ["2", "3", "4"]
    assert list(report.skipped) == ["line 5"]


def test_algebra_is_marked_as_algebra_and_the_question_is_no_answer(case):
    items = case("algebra-answers.csv")
    assert scores(items, ["5", "x = 6", "1.5", "12+4x", "(x+3)(x+2)", "5x", "Verdadero"]) == [1] * 7
    own = ["3x+4=19", "5(x-2)=20", "2x+1=4", "4(x+3)", "x^2+5x+6", "2x+3x", "Falso"]
    assert not any(scores(items, own))


def test_a_tag_that_is_asked_about_stays_text(case):
    assert to_text(case("bank-img-as-text.csv")[0].prompt) == "Which tag is <img src=cat.png>?"


def test_lists_of_prerequisites_and_words_for_none(case, into):
    case("prereq-list.csv")
    assert {c.id: c.requires for c in load_course(into).concepts.values()} == {
        **dict.fromkeys(("addition", "subtraction", "counting", "shapes"), ()),
        "multiplication": ("addition", "subtraction"),
        "division": ("multiplication", "subtraction"),
    }


def test_two_r_exams_quizzes_share_no_concept(case):
    case("rexams-gears.xml")
    assert [item.concepts for item in case("rexams-waves.xml")] == [("lever",), ("unit",)]


def test_windows_1252(case, into):
    assert case("cp1252-bank.csv")[2].solution == "It’s there."
    assert ("Zürich", "Bern", "Genève") in [item.key.options for item in case("cp1252-bank.gift")]
    case("cp1252-prereq.csv")
    assert load_course(into).concepts["géométrie"].requires == ("addition",)


@pytest.mark.parametrize(
    ("name", "right", "wrong"),
    [
        ("tilde-equals.gift", ["whale"], ["shark"]),
        ("ordering.gift", [["egg", "larva", "pupa", "adult"]], [["adult", "pupa", "larva", "egg"]]),
        ("aiken.txt", ["Jupiter"], ["Mars"]),
        ("anki.txt", ["the cat", "the house"], ["animals", "home"]),
    ],
)
def test_text_banks(case, name, right, wrong):
    items = case(name)
    assert (set(scores(items, right)), set(scores(items, wrong))) == ({1}, {0})


def test_headings_in_portuguese_are_asked_about_with_the_likely_replies(case):
    with pytest.raises(Unclear) as asked:
        case("folha.csv")
    [item] = case("folha.csv", **{query.name: query.suggested for query in asked.value.queries})
    assert (item.key.options, item.key.answer) == (("Bogotá", "Lima", "Quito"), "Lima")


def test_a_word_worksheet_keeps_its_equations_and_its_picture(case, into):
    assert case("worksheet.docx") == []
    prompts = [draft.prompt for draft in load_course(into).drafts.values()]
    assert len(prompts) == 6
    assert prompts[0] == r"Solve $x^{2} + \frac{3}{4} = 1$"
    assert [file.name in prompts[1] for file in (into / "media").iterdir()] == [True]
    assert prompts[2] == "Area in cm<sup>2</sup>"
    assert prompts[4] == r"Invert $\begin{pmatrix} 1 & 2 \\ 3 & 4 \end{pmatrix}$"


def test_a_pdf_gets_advice(bring):
    with pytest.raises(KenloomError, match="copy and paste its questions"):
        bring("quiz.pdf", "%PDF-1.7")
