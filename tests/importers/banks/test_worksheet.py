import subprocess
from functools import partial
from pathlib import Path

import pypandoc
import pytest
from hypothesis import given
from hypothesis import strategies as st

from kenloom import load_course
from kenloom.authoring.existing import Existing
from kenloom.authoring.media import Media
from kenloom.course.markup import to_text
from kenloom.errors import KenloomError
from kenloom.importers import Unclear, import_source
from kenloom.importers.banks.anki import notes_in
from kenloom.importers.banks.bank import bank_material
from kenloom.importers.banks.worksheet import questions_in, text_lines

NO_MEDIA = partial(Media, {})


def read(text, form="plain"):
    return questions_in(text_lines(text), form, NO_MEDIA, {"emphasis": "right"})


@pytest.mark.parametrize(
    "text",
    [
        "1. Largest?\nA. Mars\nB. Jupiter\nANSWER: B",
        "Largest?\nA) Mars\nB) Jupiter\nANSWER: B",
        "Quiz 3\nName: ______\n\n1) Largest?\n\n  a) Mars\n  *b) Jupiter",
        "Q1: Largest? (a) Mars (b) Jupiter ✓",
        "Question 7\nLargest?\nA. Mars\tB. Jupiter (correct)",
        "1.Largest?\na. Mars\nb. Jupiter\nAnswer: jupiter",
        "3. Largest?\nA. Mars\nB. Jupiter\n\nAnswer key\n2. A  3. B) Jupiter",
        "Answer all questions.\n1. Largest?\nA. Mars\nB. Jupiter\nAnswers: 1. B",
        "1. Largest?\nA. Mars\nB. Jupiter\nANSWERS\n1 - b",
    ],
)
def test_one_question_as_teachers_type_it(text):
    expected = {"prompt": "Largest?", "choices": ["Mars", "Jupiter"], "answer": "Jupiter"}
    assert [question.fields for question in read(text)] == [expected]


def test_instructions_parts_and_drafts(bring, into):
    report, items = bring(
        "pasted.txt",
        "Week 4\nSimplify:\n1. 2x+3x\n2. a) y+y\n   b) 4y-y\nNow work out:\n3. 2*3*4 Answer: 24\n"
        "4. The years from 1985 to\n1990.\nAnswer: ______\n\nAnswers\n1. 5x\n2. a) 2y b) 3y",
    )
    shown = [" ".join(to_text(item.prompt).split()) for item in items]
    assert shown == ["Simplify: 2x+3x", "Simplify: y+y", "Simplify: 4y-y", "Now work out: 2*3*4"]
    assert [i.grade(r).score for i, r in zip(items, ["5x", "y*2", "3y", "24"], strict=True)] == [
        1
    ] * 4
    [draft] = load_course(into).drafts.values()
    assert to_text(draft.prompt).endswith("1990.")
    assert "“Week 4”" in report.notes[0]


def test_an_answer_that_is_no_option_leaves_a_draft():
    [question] = read("1. Pick\nA. x\nB. y\nANSWER: D")
    assert ("draft" in question.fields, "'D'" in question.notes[0]) == (True, True)


def test_a_table_whose_questions_are_numbered_is_still_a_table(bring):
    _, [item] = bring("a.txt", "question\tanswer\n1. Half of 8?\t4\n")
    assert item.key.answer == "4"


def test_a_readme_beside_a_bank_is_no_worksheet(bring):
    report, _ = bring("a.zip", {"a.gift": "Is it? {T}", "README.txt": "1. Unzip\n2. Import"})
    assert report.items == {"added": 1}


@pytest.fixture
def word(tmp_path):
    def write(markdown):
        command = [pypandoc.get_pandoc_path(), "-o", file := tmp_path / "sheet.docx"]
        subprocess.run(command, input=markdown.encode(), check=True)
        return file

    return write


def test_word_with_headings_typed_labels_tables_and_a_key(word, into):
    file = word(
        "# Part A: Powers\n\n1. Expand $x(x+1)$\n2. Which is odd?\n\n    a. 4\n    b. 7\n\n"
        "# Data\n\n**3.** Add the row.\n\n| p | q |\n|---|---|\n| 1 | 2 |\n\n"
        "# Answers\n\n1. $x^2+x$\n2. b\n3. 3\n"
    )
    import_source(file, into)
    items = list(load_course(into).items.values())
    assert [item.concepts for item in items] == [("Powers",), ("Powers",), ("Data",)]
    assert [i.grade(r).score for i, r in zip(items, ["x+x^2", "7", "3"], strict=True)] == [1] * 3
    assert "<td>2</td>" in items[2].prompt


def test_bold_options_are_asked_about(word, into):
    file = word("1. Odd?\n\n    a. 4\n    b. **7**\n2. Even?\n\n    a. **4**\n    b. 7\n")
    with pytest.raises(Unclear, match="stand out"):
        import_source(file, into)
    import_source(file, into, replies={"emphasis": "right"})
    assert [item.key.answer for item in load_course(into).items.values()] == ["7", "4"]


@pytest.mark.parametrize(
    ("content", "message"), [("text", "damaged"), ({"a": "b"}, "save it again")]
)
def test_what_is_not_a_word_file_is_refused(bring, content, message):
    with pytest.raises(KenloomError, match=message):
        bring("a.docx", content)


def test_anki_decks_deletions_and_long_backs(bring, into):
    _, items = bring(
        "deck.txt",
        "#separator:tab\n#html:true\n#guid column:1\n#deck column:2\n"
        'a$b\tSpanish::Pets\t"el <b>""gato""</b>[sound:a.mp3]"\tthe&nbsp;cat\n'
        "a!b\tSpanish\t{{c1::Lima::city}} is in {{c2::Peru}}\t\n"
        f"c\tSpanish\tSer or estar?\t{'It depends. ' * 9}\n",
    )
    assert [items[0].grade("The cat").score, items[1].grade(["Lima", "Peru"]).score] == [1, 1]
    assert (items[0].concepts, to_text(items[0].prompt)) == (("Pets",), 'el "gato"')
    assert len(load_course(into).drafts) == 1


PIECES = [
    *'\n\n\n\t *✓$_|:,;.()"<',
    *("1. ", "2) ", "Q3", "a) ", "b) ", "A. ", "B. ", "c)", "Answer: ", "ANSWER: B", "Answers"),
    *(
        "Explanation:",
        "x=5",
        "1,500",
        "4x+12",
        "<strong>",
        "</strong>",
        "{{c1::",
        "}}",
        "::",
        "\\(",
    ),
]
noise = st.lists(st.sampled_from(PIECES), max_size=25).map("".join)


def accounted_for(questions):
    material = bank_material("a", questions, Existing(Path("nowhere")), by_tag=False)
    return len(material.skipped) + sum(map(len, material.items.values()))


@given(noise, noise, st.sampled_from(["plain", "html"]))
def test_no_text_breaks_the_worksheet_reader(one, two, form):
    questions = read(f"1. Q{one}\na) x\nb) y{two}", form)
    assert 0 < accounted_for(questions) == len(questions)


@given(noise, noise)
def test_no_text_breaks_the_anki_reader(one, two):
    try:
        questions = list(notes_in(f"#html:true\nQ{one}\t{two}", "a", NO_MEDIA))
    except KenloomError as error:
        assert "a quote opens" in str(error)  # noqa: PT017
    else:
        assert 0 < accounted_for(questions) == len(questions)


words = st.text("abc 12+", min_size=1).map(lambda text: " ".join(f"w{text}".split()))


@given(
    st.lists(
        st.tuples(words, st.lists(words, min_size=2, max_size=5, unique=True)),
        min_size=1,
        max_size=4,
    )
)
def test_aiken_comes_back_as_it_was_written(bank):
    blocks = (
        [prompt, *(f"{'ABCDE'[at]}. {o}" for at, o in enumerate(options)), "ANSWER: B"]
        for prompt, options in bank
    )
    found = read("\n".join(map("\n".join, blocks)))
    assert [q.fields for q in found] == [
        {"prompt": p, "choices": o, "answer": o[1]} for p, o in bank
    ]


def test_an_instruction_cannot_be_repeated_without_bound():
    with pytest.raises(KenloomError, match="20,000,000 characters"):
        read("x" * 50_000 + ":\n" + "1. Q\n" * 500)
