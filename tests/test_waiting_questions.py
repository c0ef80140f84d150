"""Which written questions wait, against the rule as docs/practice.md states it."""

from random import Random

import pytest

from kenloom import load_course
from kenloom.events import Answer
from kenloom.practice.choosing import waiting_items


@pytest.mark.parametrize("seed", range(5))
def test_a_missed_question_waits_for_three_others_or_an_hour(seed):
    items = {name: {"concepts": "c", "prompt": f"{name}?", "number": 1} for name in "abcdef"}
    course, rng = load_course({"concepts": ["c"], "items": items}), Random(seed)
    events, at = [], 0.0
    for number in range(200):
        at += rng.choice([10, 10, 10, 1500])
        how = {"score": float(rng.random() < 0.5), "hinted": rng.random() < 0.2}
        events.append(Answer(id=str(number), at=at, item=rng.choice("abcdef"), **how))
        last = {event.item: event for event in events}
        assert waiting_items(course, events, at + 1) == {
            item
            for item, answer in last.items()
            if (answer.score < 1 or answer.hinted)
            and at + 1 - answer.at < 3600
            and sum(other.at > answer.at for other in last.values()) < 3
        }
