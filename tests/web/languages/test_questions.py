"""Each kind of question, in each state that a learner can bring it to."""

import pytest
from bs4 import BeautifulSoup

from kenloom.web.catalogue import served_courses
from tests.web.editor.forms import fields_in
from tests.web.languages.pseudo import faults_in, pseudo, pseudo_folder  # noqa: F401
from tests.web.visitors import answer

# Its words are in Cyrillic, so that any in Latin letters are Kenloom's.
COURSE = """
title: Курс
language: LANGUAGE
concepts: {а: {}, б: {}, в: {}, г: {}, д: {}, е: {}, ж: {}, з: {}, и: {requires: [а]}}
items:
  n:
    concepts: а
    prompt: Число
    number: 1/2
    hints: [Совет, {text: Шаг, number: 2, hints: [Ещё]}]
    solution: Решение
  e: {concepts: б, prompt: Выражение, expression: 3x+12, form: expanded}
  t: {concepts: в, prompt: Слово, text: да}
  c: {concepts: г, prompt: Выбор, choices: [раз, два, три], answer: [два, три]}
  m: {concepts: д, prompt: Пары, matches: {раз: один, пол: '$1/2$'}}
  o: {concepts: е, prompt: Порядок, order: [раз, два, три]}
  b:
    concepts: ж
    prompt: '[[1]] [[2]]'
    blanks: {1: {number: 4}, 2: {choices: [да, не], answer: да}}
  p:
    concepts: з
    prompt: Программа
    code:
      model: "def f(x): return x"
      tests: [{call: f(1), gives: '1'}, {call: f(2), gives: '2', hidden: true}]
"""
ASKED = "абвгдежз"
TYPED = ("(", "7", "3(x+4)", "def f(x): return y", "0,5")


@pytest.fixture
def course(course, settings, tmp_path, request):
    text = COURSE.replace("LANGUAGE", getattr(request, "param", "el"))
    (tmp_path / "course.yaml").write_text(text, encoding="utf-8")
    settings.KENLOOM_COURSES = [str(tmp_path)]
    return served_courses()[tmp_path.name]


def filled_in(page, typed):
    form = BeautifulSoup(page.text, "html.parser").select_one("#question")
    picks = [each["value"] for each in form.select("option:last-child, .options input")[:3]]
    count = len(form.select("[name=response]:not(select, .options *)"))
    return fields_in(form) | {"response": [typed] * count + picks}


def question_pages(ada, concept):
    pages = [ada.get(task := ada.practise(concept))]
    pages += [ada.post(task, {"hint": path}) for path in ("0", "1", "1.0")]
    pages.append(ada.post(task, {"fingerprint": "of an earlier version"}))
    for typed in TYPED:
        pages.append(ada.post(task, filled_in(pages[-1], typed)))
    pages.append(ada.post(task, {"reveal": ""}))
    return [*pages, ada.get("concept", id=concept), ada.get("round"), ada.get()]


@pytest.mark.parametrize("concept", ASKED)
def test_a_question_has_no_english_in_any_state(pseudo, ada, concept):  # noqa: F811
    ada.client.defaults["HTTP_ACCEPT_LANGUAGE"] = pseudo
    pages = question_pages(ada, concept)
    assert ada.answers
    assert not {
        fault
        for page in pages
        for fault in faults_in(page.text, {"Ada", "NameError", "SyntaxError", *TYPED})
    }


def history_pages(ada):
    pages = [ada.get("placement")]
    for _ in range(3):
        pages.append(question := ada.get("placement/next"))
        ada.post(question.redirect_chain[-1][0], {"pass": ""})
    pages += [ada.get("placement"), ada.get()]
    answer(ada.course, ada.account, "n", [1] * 8)
    answer(ada.course, ada.account, "e", [0] * 12)
    pages += [ada.post("concept", {"grade-0": "expert"}, id="в"), ada.post("dispute", id="а")]
    pages += [ada.post("dispute", {"knows": ""}, id="г"), ada.post("goal/change", id="и")]
    pages += [ada.get(path) for path in ("", "round", "me", "map", "concept?id=б")]
    return [*pages, ada.get("practice", concept="б"), ada.post("run", {"source": "1/0"})]


def test_a_long_history_and_a_placement_have_no_english(pseudo, ada):  # noqa: F811
    ada.client.defaults["HTTP_ACCEPT_LANGUAGE"] = pseudo
    pages = history_pages(ada)
    assert not {fault for page in pages for fault in faults_in(page.text, {"Ada", pseudo})}


@pytest.mark.parametrize("course", ["en", "de"], indirect=True)
@pytest.mark.parametrize("code", ["es", "de"])
def test_a_decimal_comma_can_be_typed(ada, code):
    ada.client.defaults["HTTP_ACCEPT_LANGUAGE"] = code
    ada.post(ada.practise("а"), {"turn": 0, "response": "0,5"})
    assert ada.answers == [(1.0, "0,5", False, False)]
