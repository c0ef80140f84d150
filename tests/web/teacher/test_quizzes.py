import re
import shutil

import pytest

from kenloom.events import Answer
from kenloom.web.catalogue import refresh
from kenloom.web.common.slots import option_name
from kenloom.web.store import accounts, keys
from kenloom.web.store.models import Assignment, QuizSitting
from tests.web.api.callers import Caller
from tests.web.teacher.test_assignments import day, set_work, sheet
from tests.web.visitors import PASSWORD, Visitor, answer, words

PICKED = {"picking": 1, "question": ["1:add", "1:corners"]}
PICKED |= {"points-1:add": 3, "points-1:corners": 1, "points-1:vary": 1}
VARIED = """
items:
  vary:
    concepts: [times]
    vary: {a: {from: 100, to: 999}}
    prompt: Copy @{a}.
    number: '@{a}'
"""


@pytest.fixture
def course_folder(course_folder, tmp_path):
    file = shutil.copytree(course_folder, tmp_path / "sums") / "course.yaml"
    text = file.read_text("utf-8").replace("\nitems:\n", VARIED)
    file.write_text(text.replace("3x+12\n", "3x+12\n    solution: Multiply each term.\n"), "utf-8")
    return file.parent


def quiz(teacher, **form):
    return f"assignments/{set_work(teacher, 'quiz', title='Quiz', **PICKED | form)}"


def sit(learner, address, *responses):
    learner.post(f"{address}/begin")
    for place, response in enumerate(responses, start=1):
        learner.post(f"{address}/{place}", {"response": response})
    return learner.post(f"{address}/hand-in")


def scores(learner):
    return [(each.item, each.score) for each in learner.events if isinstance(each, Answer)]


def test_nothing_is_told_until_the_release_and_then_answers_are_evidence(teacher, ada):
    address = quiz(teacher)
    ada.post(f"{address}/begin")
    right, wrong = (ada.post(f"{address}/1", {"response": r, "go": 1}) for r in ("4321", "1"))
    assert words(right).replace("4321", "1") == words(wrong)
    done = sit(ada, address, "4321", option_name("square"))
    for page in (done, ada.get("assignments"), teacher.get("class/reports")):
        assert not any(told in words(page) for told in ("75", "triangle"))
    assert (scores(ada), sheet(teacher)["Ada"]["Quiz"]) == ([], "75.0")
    teacher.post(f"class/{address}/release")
    assert scores(ada) == [("add", 1), ("corners", 0)]
    assert all(told in words(ada.get(address)) for told in ("75%", "The answer is: triangle"))


def test_going_back_to_the_questions_leads_to_the_first_with_no_answer(teacher, ada):
    address = quiz(teacher)
    ada.post(f"{address}/begin")
    ada.post(f"{address}/1", {"response": "4321"})
    assert f'{address}/2">Back to the questions' in ada.get(address).text


def test_no_door_helps_with_a_quizs_question(teacher, ada):
    already_open = ada.practise("adding")
    address = quiz(teacher)
    learner = f"/api/v1/courses/sums/learners/{ada.account.learner_id}"
    page = Caller(Caller(keys.create_key()).post(f"{learner}/tokens")["token"])

    def give_up(**which):
        return page.send("POST", f"{learner}/responses", {"response": None, **which}).status_code

    for move in ({"reveal": ""}, {"hint": "0"}, {"turn": 0, "response": "4321"}):
        shown = ada.post(already_open, move).text
        assert not any(told in shown for told in ("side by side", "the thousands", "4321"))
    assert not ada.get("practice", concept="adding").redirect_chain
    assert page.get(f"{learner}/next")["item"] not in ("add", "corners")
    assert (give_up(item="add"), give_up(item="add", placement=1), scores(ada)) == (403, 403, [])
    for _ in range(6):
        ada.post(ada.get("placement/next").redirect_chain[-1][0], {"pass": ""})
    assert scores(ada)
    assert not {item for item, _ in scores(ada)} & {"add", "corners"}
    teacher.post(f"class/{address}/release", {"sure": "on"})
    assert give_up(item="add") == 200

    varied = quiz(teacher, question="1:vary")
    assert give_up(item="vary", seed=1) == 200
    ada.post(f"{varied}/begin")
    assert give_up(item="vary", seed=1) == 403


def test_picked_questions_and_points_survive_listing_more(teacher):
    form = PICKED | {"targets": ["times", "adding"], "pick": ""}
    listed = teacher.post("class/assignments/new", form, kind="quiz").context["offered"]
    assert [(row.name, row.points) for row in listed if row.picked] == [
        *(("1:add", "3"), ("1:corners", "1"))
    ]
    assert {row.name for row in listed if not row.picked} == {"1:vary", "1:expand"}
    saved = teacher.get(f"class/{quiz(teacher)}/edit").context["offered"]
    assert [(row.name, row.points) for row in saved] == [("1:add", 3), ("1:corners", 1)]


def test_the_server_keeps_the_time(teacher, ada, later):
    address = quiz(teacher, minutes=10, shows="answers")
    ada.post(f"{address}/begin")
    later(590)
    ada.post(f"{address}/1", {"response": "4321"})
    later(20)
    assert sheet(teacher)["Ada"]["Quiz"] == "75.0"
    page = ada.post(f"{address}/2", {"response": option_name("triangle")})
    assert all(said in words(page) for said in ("was not saved", "Time ran out", "75%"))
    assert scores(ada) == [("add", 1)]


def test_the_best_attempt_counts_and_an_old_tab_cannot_touch_the_next(teacher, ada):
    address = quiz(teacher, attempts=2, shows="answers")
    said = words(sit(ada, address, "4321"))
    assert "The answer is" not in said
    assert "It is handed in. You will see the answers after your last attempt." in said
    ada.post(f"{address}/begin")
    ada.post(f"{address}/2", {"response": option_name("triangle"), "sitting": 1})
    assert "The answer is" in words(sit(ada, address, "7"))
    sit(ada, address, "4321", option_name("triangle"))
    assert [each.share for each in QuizSitting.objects.order_by("number")] == [0.75, 0]
    assert sheet(teacher)["Ada"]["Quiz"] == "75.0"


def test_an_unreadable_answer_is_kept_and_explained(teacher, ada):
    ada.post(f"{(address := quiz(teacher))}/begin")
    page = ada.post(f"{address}/1", {"response": "4 3 +"})
    assert ("earns nothing as it stands" in words(page), 'value="4 3 +"' in page.text) == (1, 1)


def test_a_corrected_key_changes_marks_only_when_the_teacher_says(teacher, ada, course_folder):
    sit(ada, address := quiz(teacher), "4321")
    file = course_folder / "course.yaml"
    file.write_text(file.read_text("utf-8").replace("number: 4321", "number: 12"), "utf-8")
    refresh()
    assert "alters the marks of 1 attempt" in words(teacher.get(f"class/{address}"))
    assert sheet(teacher)["Ada"]["Quiz"] == "75.0"
    teacher.post(f"class/{address}/regrade")
    assert sheet(teacher)["Ada"]["Quiz"] == "0.0"


def test_drawn_questions_have_fresh_numbers_on_screen_and_on_paper(teacher, ada, classroom, course):
    refused = teacher.post("class/assignments/new", {"targets": "adding"}, kind="quiz")
    assert "only 1 question" in words(refused)
    address = f"assignments/{set_work(teacher, 'quiz', targets='times', questions=4)}"
    for learner in (ada, Visitor(accounts.join_class(classroom, "Bo", PASSWORD), course)):
        learner.post(f"{address}/begin")
    one, other = ([q["values"] for q in each.questions] for each in QuizSitting.objects.all())
    assert (len(one), one != other) == (4, True)

    page = teacher.get(f"class/{address}/print", versions=3)
    paper, key = words(page).split("Key to")
    asked = re.findall(r"Copy (\d+)", paper)
    assert (len(asked), len(set(asked)) > 3) == (9, True)
    assert asked == [word for word in key.split() if len(word) == 3 and word.isdigit()]
    assert words(teacher.get(f"class/{address}/print", versions=3)) == words(page)


def test_a_planned_quizs_questions_are_kept_and_the_teacher_is_told_the_cost(teacher, ada):
    homework = set_work(teacher, "practise")
    address = quiz(teacher, opens_day=day(7))
    assert ada.get(address).status_code == 404
    assert not ada.get("practice", concept="adding").redirect_chain
    assert "no question left to practise on Adding and Shapes" in words(
        teacher.get(f"class/{address}")
    )
    assert "are kept for Quiz" in words(teacher.get(f"class/assignments/{homework}"))
    teacher.post(f"class/{address}/delete", {"sure": "on"})
    assert ada.get("practice", concept="adding").redirect_chain
    assert "are kept for" not in words(teacher.get(f"class/assignments/{homework}"))


def test_a_worked_example_is_never_a_quizs_question(teacher, ada, course):
    answer(course, ada.account, "expand", [0] * 12)
    attempt = next(
        address
        for address in (
            ada.post(ada.practise("times"), {"skip": ""}).redirect_chain[-1][0] for _ in range(9)
        )
        if "Copy" in words(ada.get(address))
    )
    assert "Multiply each term" in ada.post(attempt, {"turn": 0, "response": "1"}).text
    quiz(teacher, **{"question": "1:expand", "points-1:expand": 1})
    assert "Multiply each term" not in ada.get(attempt).text


def test_releasing_before_all_have_finished_takes_a_tick(teacher, ada):
    ada.post(f"{(address := quiz(teacher))}/begin")
    assert "Nothing was released" in words(teacher.post(f"class/{address}/release"))
    assert QuizSitting.objects.get().handed_in is None


def test_new_questions_are_refused_aloud_once_someone_has_begun(teacher, ada):
    ada.post(f"{(address := quiz(teacher))}/begin")
    page = teacher.post(f"class/{address}/edit", PICKED | {"question": "1:add", "attempts": 3})
    assert "nothing was saved" in words(page)
    assert Assignment.objects.get().rules.attempts == 1


def test_a_learner_who_moves_keeps_their_paper_and_comment(teacher, ada, classroom):
    other = teacher.post("class/all", {"name": "7b"}).context["teaching"].classroom
    teacher.get("class", of=classroom.pk)
    sit(ada, address := quiz(teacher, also=other.pk), "4321")
    teacher.post(f"class/{address}/learners/{ada.account.pk}", {"comment": "Nearly"})
    teacher.post(f"class/{ada.account.pk}/move", {"to": other.pk})
    row = sheet(teacher, of=other.pk)["Ada"]
    assert (row["Quiz"], row["Quiz (comment)"]) == ("75.0", "Nearly")


def test_the_teacher_sees_each_question_and_how_it_went(teacher, ada, classroom, course):
    sit(ada, address := quiz(teacher), "4321", option_name("triangle"))
    sit(Visitor(accounts.join_class(classroom, "Bo", PASSWORD), course), address, "4321")
    assert "100% of 2 Which has three corners? 50% of 2" in words(teacher.get(f"class/{address}"))


def test_a_quiz_is_work_before_it_is_released(teacher, ada):
    address = quiz(teacher)
    assert "No work this week Ada" in words(teacher.get("class"))
    sit(ada, address, "4321")
    assert "Everyone has answered or handed in" in words(teacher.get("class"))


def test_a_page_left_open_says_that_its_assignment_was_deleted(teacher):
    address = f"class/{quiz(teacher)}"
    teacher.post(f"{address}/delete", {"sure": "on"})
    assert "That assignment was deleted" in words(teacher.post(f"{address}/edit"))
