from kenloom import Learner, load_course
from kenloom.course import check_course

COURSE = """concepts: [sums]
items:
  done: {concepts: sums, prompt: 1 + 1, number: 2, draft: false}
  open: {concepts: sums, prompt: 2 + 2, draft: true}
  pick: {concepts: sums, prompt: 2 + 3, choices: [5, 6], draft: true}
"""


def test_a_draft_loads_is_never_asked_and_is_listed(tmp_path):
    (tmp_path / "course.yaml").write_text(COURSE)
    course = load_course(tmp_path)
    assert (list(course.items), list(course.drafts)) == (["done"], ["open", "pick"])
    assert course.items_on["sums"] == ("done",)
    assert Learner(course).next_task().item == "done"
    listed = [(p.line, p.severity) for p in check_course(tmp_path) if "is a draft" in p.message]
    assert listed == [(4, "warning"), (5, "warning")]


def test_a_mistyped_flag_does_not_publish_the_item(tmp_path):
    (tmp_path / "course.yaml").write_text(COURSE.replace("false", "ture"))
    assert "true or false" in check_course(tmp_path)[0].message
