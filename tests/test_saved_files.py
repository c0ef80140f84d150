"""Every reader of users' files treats encodings, and the wrong kind of file, alike."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kenloom import KenloomError, Learner, load_course
from kenloom.bayes import learn_tables, load_network
from kenloom.files import as_text
from kenloom.importers import import_source
from kenloom.logs import read_log
from kenloom.web.teacher.roster import read_roster

WORD = "Größe"
BIF = f"""variable {WORD} {{ type discrete [2] {{ true, false }}; }}
probability ({WORD}) {{ table 0.5, 0.5; }}"""
CASE = {"CFDocument": {}, "CFItems": [{"identifier": WORD}]}


def imported(file):
    import_source(file, file.parent / "course")
    return list(load_course(file.parent / "course").concepts)


READERS = {
    "course.yaml": (f"concepts:\n  {WORD}:\n", lambda file: list(load_course(file).concepts)),
    "bank.gift": (f"$CATEGORY: {WORD}\n\nIs it? {{T}}\n", imported),
    "gift.txt": (f"$CATEGORY: {WORD}\n\nIs it? {{T}}\n", imported),
    "sheet.csv": (f"question;answer;concept\nHalf of 3?;1,5;{WORD}\n", imported),
    "graph.txt": (f"concept\tprerequisite\n{WORD}\t\n", imported),
    "lesson.md": (f"---\ntags: {WORD}\n---\nText.\n", imported),
    "case.json": (json.dumps(CASE, ensure_ascii=False), imported),
    "net.bif": (BIF, lambda file: list(load_network(file).nodes)),
    "roster.csv": (f"Name\n{WORD}\n", lambda path: read_roster(path)[0].read().names),
}
LOG = f"learner,concepts,correct\nada,{WORD},1\n", lambda file: list(read_log(file).concept_ids)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("name", [*READERS, "log.csv"])
def test_text_as_windows_saves_it_is_read(tmp_path, name, encoding):
    text, read = READERS.get(name, LOG)
    (tmp_path / name).write_text(text, encoding, newline="\r\n")
    assert read(tmp_path / name) == [WORD]


@given(st.text(st.characters(codec="utf-8", exclude_characters="\0\r\ufeff")) | st.text("°½≤é x:"))
def test_utf8_is_never_taken_for_anything_else(text):
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        assert as_text(text.encode(encoding), "a") == text


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("вопрос,ответ\nСтолица Франции,Париж\n", "cp1251"),
        ("問題,答え\n日本の首都,東京\n", "shift_jis"),
    ],
)
def test_another_script_in_a_code_page_is_refused(text, encoding):
    with pytest.raises(KenloomError, match="Save it as UTF-8"):
        as_text(text.encode(encoding), "a")


@pytest.mark.parametrize("name", [*READERS, "log.csv"])
def test_a_renamed_picture_is_named_for_what_it_is(tmp_path, name):
    (tmp_path / name).write_bytes(b"\x89PNG\r\n\x1a\n" + bytes(24))
    with pytest.raises(KenloomError, match=r"seems to be a \.png file"):
        READERS.get(name, LOG)[1](tmp_path / name)


@pytest.mark.parametrize("name", [*READERS, "log.csv"])
def test_a_folder_in_place_of_a_file_is_refused_by_name(tmp_path, name):
    (tmp_path / name).mkdir()
    with pytest.raises(KenloomError, match=name):
        READERS.get(name, LOG)[1](tmp_path / name)


def test_a_log_points_out_ids_that_differ_only_in_case(tmp_path):
    (file := tmp_path / "a.csv").write_text("learner,skill,correct\nBo,sums,1\nBO,sums,0\n")
    assert "'Bo' and 'BO' look alike, and are separate learners." in read_log(file).report.notes


def test_cases_may_spell_nodes_and_states_in_any_case(tmp_path):
    (tmp_path / "net.bif").write_text(BIF, "utf-8")
    expert = load_network(tmp_path / "net.bif")
    typed, clean = (
        learn_tables(expert, [case] * 9).network.posteriors()[WORD][0]
        for case in ({"größe": "TRUE"}, {WORD: "true"})
    )
    assert typed == clean > 0.6


def test_a_course_in_utf16_can_be_imported_into(tmp_path):
    (tmp_path / "course").mkdir()
    (tmp_path / "course" / "course.yaml").write_text(f"concepts:\n  {WORD}:\n", "utf-16")
    (tmp_path / "a.gift").write_text("$CATEGORY: Sums\n\nIs it? {T}")
    assert imported(tmp_path / "a.gift") == [WORD, "Sums"]


def test_a_category_may_be_named_like_a_yaml_merge(tmp_path):
    (tmp_path / "a.gift").write_text("$CATEGORY: <<\n\nIs it? {T}")
    (tmp_path / "b.gift").write_text("$CATEGORY: <</Shifts\n\nIs this? {T}")
    imported(tmp_path / "a.gift")
    assert imported(tmp_path / "b.gift") == ["<<", "Shifts"]


def test_accents_as_macos_stores_them_stay_in_an_id(tmp_path):
    (tmp_path / "cafe\u0301.gift").write_text("::one:: Is it? {T}")
    imported(tmp_path / "cafe\u0301.gift")
    assert list(load_course(tmp_path / "course").items) == ["café.one"]


def test_saving_below_a_file_is_refused(tmp_path):
    (tmp_path / "course.yaml").write_text("concepts: [sums]")
    with pytest.raises(KenloomError, match="Cannot write"):
        Learner(load_course(tmp_path)).save(tmp_path / "course.yaml" / "ada.json")
