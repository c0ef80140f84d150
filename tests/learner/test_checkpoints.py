import random

import pytest

from kenloom import Learner, load_course
from kenloom.adapt.learner_state import LearnerState
from kenloom.events import Answer


@pytest.mark.parametrize("model", ["filter", "bkt", "kbs", "pooling", "certainty"])
def test_late_events_replay_only_the_end_and_change_nothing(model, monkeypatch):
    course, rng = load_course("arithmetic"), random.Random(0)
    items, ada = list(course.items), Learner(course, model)

    def answer(at):
        score = float(rng.random() < 0.7)
        ada.record(Answer(id=str(at), at=at * 600, item=rng.choice(items), score=score))

    for at in range(400):
        answer(at)
    for at in (399.5, 398.5):
        answer(at)
        ada.next_task(at=1e6)
    applied, apply = [], LearnerState.apply
    monkeypatch.setattr(LearnerState, "apply", lambda *both: applied.append(apply(*both)))
    for at in range(400, 440):
        answer(at)
        answer(at - 20.25)
        ada.next_task(at=1e6)
    assert len(applied) < 40 * 64

    replayed = Learner(course, model, events=ada.events)
    assert ada.next_task(at=1e6).item == replayed.next_task(at=1e6).item
    assert ada.beliefs(at=1e6).masteries() == pytest.approx(replayed.beliefs(at=1e6).masteries())
