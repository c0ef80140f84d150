import re

import pytest

from kenloom.course import Item, bundled_courses
from kenloom.events import Answer
from kenloom.web.catalogue import served_courses
from kenloom.web.common.choices import option_order
from kenloom.web.store.logs import append_events
from tests.web.visitors import Visitor, words


def test_a_right_first_try_is_evidence(ada):
    task = ada.practise("adding")
    assert "Why this? Adding needs nothing else first" in words(ada.get(task))
    assert "Right!" in words(ada.post(task, {"turn": 0, "response": "4321"}))
    assert ada.answers == [(1.0, "4321", False, False)]


def test_a_form_sent_again_counts_once_whatever_it_holds(ada):
    task = ada.practise("adding")
    for response in ("5", "5", "4321"):
        page = ada.post(task, {"turn": 0, "response": response})
    assert "Not quite." in words(page)
    assert ada.answers == [(0.0, "5", False, False)]


def test_a_solved_task_takes_no_more_answers(ada):
    task = ada.practise("adding")
    ada.post(task, {"turn": 0, "response": "4321"})
    ada.post(task, {"turn": 1, "response": "4321"})
    assert len(ada.answers) == 1


def test_a_miss_then_a_hint_makes_a_hinted_retry(ada):
    task = ada.practise("adding")
    ada.post(task, {"turn": 0, "response": "5"})
    ada.post(task, {"hint": "0"})
    assert "only an unaided first try" in words(ada.post(task, {"turn": 1, "response": "4321"}))
    assert ada.answers == [(0.0, "5", False, False), (1.0, "4321", True, True)]
    assert ada.events[-1].hints == 1


@pytest.mark.parametrize("typed", ["9+*", "", "\0", "(" * 5000], ids=range(4))
def test_what_cannot_be_read_is_not_a_try(ada, typed):
    task = ada.practise("adding")
    assert 'class="unread"' in ada.post(task, {"turn": 0, "response": typed}).text
    ada.post(task, {"turn": 0, "response": "4321"})
    assert ada.answers == [(1.0, "4321", False, False)]


def test_skipping_records_nothing_and_always_moves_on(ada):
    seen = []
    for _ in range(7):
        task = ada.practise()
        seen.append(ada.get(task).context["attempt"].item)
        ada.post(task, {"skip": ""})
    assert set(seen) >= {"add", "corners"}
    assert all(seen[n] != seen[n + 1] for n in range(6))
    assert ada.events == ()


def test_coming_back_resumes_the_same_task(ada):
    assert ada.practise() == ada.practise()


def test_giving_up_is_a_miss_and_the_next_answer_is_a_retry(ada):
    page = ada.post(ada.practise("adding"), {"reveal": ""})
    assert "The answer is 4321" in words(page)
    assert "Put them side by side." in words(page)
    ada.post(ada.practise("adding"), {"turn": 0, "response": "4321"})
    assert ada.answers == [(0.0, None, False, False), (1.0, "4321", True, False)]


def test_with_no_written_solution_the_hints_are_worked_through(ada):
    page = ada.post(ada.practise("times"), {"reveal": ""})
    assert "Three fours? The answer is 12" in words(page)


def test_hints_follow_a_question_through_a_skip(ada):
    task = ada.practise("adding")
    ada.post(task, {"hint": "0"})
    ada.post(task, {"skip": ""})
    ada.post(ada.practise("adding"), {"turn": 0, "response": "4321"})
    assert ada.answers == [(1.0, "4321", False, True)]


def test_the_solution_seen_in_another_tab_counts_as_help(ada):
    first, second = ada.practise("adding"), ada.practise()
    assert first != second
    ada.post(second, {"reveal": ""})
    ada.post(first, {"turn": 0, "response": "4321"})
    assert ada.answers[-1] == (1.0, "4321", True, False)


def test_a_question_is_fresh_again_the_next_day(ada):
    append_events(ada.course, ada.account.learner_id, [Answer(id="1", at=1e9, item="add", score=0)])
    ada.post(ada.practise("adding"), {"turn": 0, "response": "4321"})
    assert ada.answers[-1] == (1.0, "4321", False, False)


def test_hints_open_in_order_and_nothing_is_sent_early(ada):
    task = ada.practise("adding")
    secrets = ["thousands", "A smaller one", "Hundreds first", "777", "4321", "side by side"]

    def sent(form):
        page = ada.post(task, form).text.replace(task, "")
        return [secret for secret in secrets if secret in page]

    assert sent({"hint": "1"}) == sent({"hint": "1.0"}) == sent({"reveal": "", "path": "1"}) == []
    assert sent({"hint": "0"}) == sent({"hint": "0"}) == secrets[:1]
    assert sent({"hint": "1"}) == secrets[:2]
    assert sent({"hint": "1.0", "path": "1"}) == secrets[:3]
    assert sent({"reveal": "", "path": "1"}) == secrets[:4]
    assert ada.events == ()


def test_a_scaffold_is_graded_but_is_not_evidence(ada):
    task = ada.practise("adding")
    ada.post(task, {"hint": "0"})
    assert 'value="40"' in ada.post(task, {"hint": "1", "response": "40"}).text
    assert "Not quite." in words(ada.post(task, {"path": "1", "response": "7"}))
    assert "Right!" in words(ada.post(task, {"path": "1", "response": "777"}))
    assert ada.events == ()


def test_a_preview_looks_the_same_for_right_and_wrong(ada):
    task = ada.practise("adding")
    right, wrong = (ada.get(f"{task}/preview", text=text).text for text in ("4321", "9876"))
    assert "<mn>4321</mn>" in right
    assert right.replace("4321", "9876") == wrong
    assert ada.get(f"{task}/preview", path="1", text="777").status_code == 404
    assert ada.events == ()


def test_choices_keep_their_shuffled_places_and_are_stored_as_text(ada):
    task = ada.practise("shapes")
    shown = {option.text: option.name for option in ada.get(task).context["question"].widget}
    assert re.findall(r'name="response" value="(\w+)"', ada.get(task).text) == [*shown.values()]
    assert "Pick an answer first." in words(ada.post(task, {"turn": 0}))
    ada.post(task, {"turn": 0, "response": shown["square"]})
    ada.post(task, {"turn": 1, "response": shown["triangle"]})
    assert ada.answers == [(0.0, "square", False, False), (1.0, "triangle", True, False)]


@pytest.mark.parametrize(
    ("prompt", "last", "language", "shuffled"),
    [
        ("Which?", "hexagon", "en", 6),
        ("Which?", "None of the above", "en", 1),
        ("Which?", "A and B", "en", 1),
        ("Is it (a) or (b)?", "hexagon", "en", 1),
        ("Welche?", "keine davon", "de", 2),
    ],
)
def test_options_are_shuffled_only_where_order_cannot_matter(
    course, prompt, last, language, shuffled
):
    class Options:
        kind, options = "choice", ("triangle", "square", last)

    item = Item("i", (), prompt=prompt)
    orders = {tuple(option_order(item, Options, language, str(seed))) for seed in range(60)}
    assert len(orders) == shuffled


def test_a_generated_task_can_be_made_again_from_its_event(ada, settings):
    settings.KENLOOM_COURSES = [str(folder) for folder in bundled_courses()]
    course = served_courses()["arithmetic"]
    ada = Visitor(ada.account, course)
    while (attempt := ada.get(task := ada.practise()).context["attempt"]).seed is None:
        ada.post(task, {"skip": ""})
    answer = course.task(attempt.item, attempt.difficulty, attempt.seed).key.answer
    ada.post(task, {"turn": 0, "response": answer})
    (event,) = ada.events
    assert event.score == 1
    assert course.task(event.item, event.difficulty, event.seed).grade(event.response).score == 1


def test_an_attempt_is_private(ada, teacher):
    task = ada.practise("adding")
    assert teacher.post(task, {"reveal": ""}).status_code == 404
    assert teacher.get(f"{task}/preview", text="1").status_code == 404
