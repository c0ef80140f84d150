"""A small course with an experiment."""

from kenloom.events import Enrolment

QUIZ = ["a-quiz", "b-quiz"]


def content(**experiment):
    items = {
        f"{concept}-{n}": {"concepts": concept, "prompt": f"{concept} {n}: one?", "number": 1}
        for concept in "ab"
        for n in (*range(4), "quiz")
    }
    arms = {
        "three-in-a-row": None,
        "adaptive": None,
        "classic": {"model": "bkt", "adaptation": {"target_success": 0.6}},
    }
    return {
        "title": "Trial",
        "concepts": {"a": None, "b": {"requires": "a"}},
        "items": items,
        "adaptation": {"target_retention": 0.9},
        "experiment": {"name": "autumn", "arms": arms, "quiz": QUIZ, "after": 8} | experiment,
    }


def joining(arm, at=0.0):
    return Enrolment(id=Enrolment.id_for("autumn"), at=at, experiment="autumn", arm=arm)
