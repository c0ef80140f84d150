import pytest

from kenloom.web.store import accounts
from tests.web.editor.forms import form_on, import_file, served
from tests.web.visitors import PASSWORD, answer, words

LOOSE = """::five::Which has five corners? {=pentagon ~triangle ~square ~circle}

::six::Which has six corners? {=hexagon ~triangle ~square ~circle}
"""


@pytest.fixture
def suggested(teacher):
    import_file(teacher, "more.gift", LOOSE)
    return form_on(teacher.get("edit/suggestions"), ".suggested")


def test_accepting_tags_the_questions_and_removes_their_holder(teacher, suggested):
    assert suggested["concept"] == ["Shapes"]
    assert "nothing to sort" in words(teacher.post("edit/suggestions", suggested | {"accept": ""}))
    assert served().items_on["shapes"] == ("corners", "more.five", "more.six")
    assert "untagged-more" not in served().concepts


def test_a_rejection_is_remembered_and_the_question_can_go_elsewhere(teacher, suggested):
    teacher.post("edit/suggestions", suggested | {"ticked": ["item:more.six"], "reject": ""})
    import_file(teacher, "more.gift", LOOSE)
    page = teacher.get("edit/suggestions")
    assert form_on(page, ".suggested")["ticked"] == ["item:more.five"]
    assert "1 with no suggestion" in words(page)
    teacher.post("edit/suggestions", {"ticked": ["item:more.six"], "concept": "Polygons"})
    assert served().items["more.six"].concepts == ("Polygons",)


@pytest.fixture
def proposed(teacher, classroom, course):
    """In a class of 24, all who can expand know their shapes, and all who know these can add."""
    assert "Once your class has answered" in words(teacher.get("edit/prerequisites"))
    for number, reach in enumerate([0] * 8 + [1] * 3 + [2] * 3 + [3] * 10):
        learner = accounts.join_class(classroom, f"Learner {number}", PASSWORD)
        for place, item in enumerate(["add", "corners", "expand"]):
            answer(course, learner, item, [float(place < reach)])
    return teacher.get("edit/prerequisites")


def test_a_prerequisite_is_accepted_or_rejected_once(teacher, proposed):
    assert "Shapes requires Adding" in words(proposed)
    assert "Times requires Shapes" in words(proposed)
    teacher.post(
        "edit/prerequisites", {"concept": "shapes", "prerequisite": "adding", "accept": ""}
    )
    teacher.post("edit/prerequisites", {"concept": "times", "prerequisite": "shapes", "reject": ""})
    assert [served().concepts[c].requires for c in ("shapes", "times")] == [("adding",)] * 2
    assert "24 learners show no new prerequisite" in words(teacher.get("edit/prerequisites"))
