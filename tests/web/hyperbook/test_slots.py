import re

import pytest

from kenloom.web.catalogue import served_courses
from kenloom.web.common.slots import option_name
from tests.web.visitors import words

COURSE = """
concepts: [matching, ordering, cloze, choice]
items:
  m: {concepts: matching, prompt: Match., matches: {France: Paris, Half: '$1/2$'}, distractors: x}
  o: {concepts: ordering, prompt: Order., order: [egg, larva, adult]}
  c:
    concepts: cloze
    prompt: 'Then $x = [[1]]$ is [[2]]. <abbr title="[[3]]">y</abbr>'
    blanks: {1: {number: 4321}, 2: {choices: [odd, even], answer: odd}, 3: secret}
  f: {concepts: choice, prompt: Sure?, answer: yes, feedback: {'No': Think *again*.}}
"""


@pytest.fixture
def course(course, settings, tmp_path):
    (tmp_path / "course.yaml").write_text(COURSE)
    settings.KENLOOM_COURSES = [str(tmp_path)]
    return served_courses()[tmp_path.name]


def test_a_matching_with_maths_is_answered_by_letter(ada):
    task = ada.practise("matching")
    slot = ada.get(task).context["question"].widget[0]
    assert [entry.text for entry in slot.entries] == ["A", "B", "C"]
    paris = slot.entries[slot.lettered.index("Paris")].value
    page = ada.post(task, {"turn": 0, "response": [paris, paris]})
    assert re.findall(r'class="slot (\w+)', page.text) == ["right", "wrong"]
    assert ada.answers == [(0.5, ("Paris", "Paris"), False, False)]


def test_an_ordering_needs_a_place_for_each_entry(ada):
    task = ada.practise("ordering")
    slots = ada.get(task).context["question"].widget
    all_first = [slot.entries[0].value for slot in slots]
    assert "a place of its own" in words(ada.post(task, {"turn": 0, "response": all_first}))
    right = [slot.entries[["egg", "larva", "adult"].index(slot.label)].value for slot in slots]
    ada.post(task, {"turn": 0, "response": right})
    assert ada.answers == [(1.0, ("egg", "larva", "adult"), False, False)]


def test_blanks_are_fields_in_the_prompt_and_the_key_stays_on_the_server(ada):
    task = ada.practise("cloze")
    page = ada.get(task)
    assert not re.search(r"\b4321\b|secret|\[\[", page.text)
    assert re.search(r'<math.*aria-label="Blank 1".*</math>.*"Blank 2".*</p>\s*<span', page.text)
    odd = re.search(r'value="(\w+)">odd<', page.text)[1]
    ada.post(task, {"turn": 0, "response": ["4321", odd, "Secret"]})
    assert ada.answers == [(1.0, ("4321", "odd", "Secret"), False, False)]


def test_feedback_comes_only_with_its_option(ada):
    task = ada.practise("choice")
    assert "Think" not in ada.get(task).text
    assert (
        "Think <em>again</em>." in ada.post(task, {"turn": 0, "response": option_name("No")}).text
    )
