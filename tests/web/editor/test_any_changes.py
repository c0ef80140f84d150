"""Random edits, uploads, deletions, restores and answers never lose or misattribute an answer.

Each question is about one box, whose number is in its every wording and in no other question.
"""

import re
from dataclasses import dataclass
from itertools import count
from random import Random

import pytest

from kenloom.authoring.versions import version_numbers
from kenloom.events import Answer, to_data
from kenloom.web.store import keys
from kenloom.web.store.logs import list_events, open_learner
from tests.web.api.callers import Caller
from tests.web.editor.forms import form_on, make_course, served, upload

API, EDIT = "/api/v1/courses/boxes", "/c/boxes/edit"
WORDINGS = ("How many are in box {}?", "How many things are in box {}?", "Count box {}.")
LEARNERS = ("ada", "bo")


@dataclass
class Given:
    learner: str
    event: dict
    prompt: str
    score: float
    reworded: bool = False


def box_of(prompt):
    return int(re.search(r"\d+", prompt)[0])


class School:
    def __init__(self, teacher, seed):
        self.teacher, self.rng, self.boxes = teacher, Random(seed), count(100)
        self.program = Caller(keys.create_key(author=True))
        self.given, self.box_by_id, self.faulty = [], {}, set()
        self.sheet = {next(self.boxes): (WORDINGS[0], 1) for _ in range(4)}
        make_course(teacher, "boxes.csv", self.file().read())

    @property
    def course(self):
        return served("boxes")

    def file(self):
        rows = (f"{text.format(box)},{key},Boxes\n" for box, (text, key) in self.sheet.items())
        return upload("boxes.csv", "question,answer,concept\n" + "".join(rows))

    def any_item(self):
        return self.course.items[self.rng.choice(sorted(self.course.items))]

    def put(self, name, prompt, key):
        fields = {"concepts": ["Boxes"], "prompt": prompt, "number": key}
        assert self.program.send("PUT", f"{API}/items/{name}", fields).status_code == 200

    def add(self):
        self.put(f"own-{(box := next(self.boxes))}", WORDINGS[0].format(box), 1)

    def correct(self):
        latest = self.course.items.get(self.given[-1].event["item"]) if self.given else None
        item = latest or self.any_item()
        self.put(item.id, item.prompt, self.rng.randint(1, 3))

    def reword(self):
        item = self.any_item()
        prompt = self.rng.choice(WORDINGS).format(box_of(item.prompt))
        self.put(item.id, prompt, self.rng.randint(1, 3))

    def delete(self):
        name = self.any_item().id
        form = form_on(self.teacher.get(f"{EDIT}/item", id=name), ".removal form")
        form |= {"faulty": "on"} if (faulty := self.rng.random() < 0.3) else {}
        self.teacher.post(f"{EDIT}/item", form | {"action": "delete"}, id=name)
        assert bool(self.course.retired_items[name].concepts) != faulty

    def upload(self):
        rng, sheet = self.rng, self.sheet
        sheet[rng.choice(list(sheet))] = rng.choice(WORDINGS[:2]), rng.randint(1, 3)
        sheet[next(self.boxes)] = WORDINGS[0], rng.randint(1, 3)
        del sheet[rng.choice(list(sheet))]
        preview = self.teacher.post(f"{EDIT}/upload", {"file": self.file()})
        form = form_on(preview, "#choices")
        # Whether two questions are the same is left to Kenloom.
        free = [
            at for at, e in enumerate(preview.context["report"].entries) if e.group != "similar"
        ]
        form["take"] = [*form.get("take", ()), *(at for at in free if rng.random() < 0.5)]
        assert self.teacher.post(f"{EDIT}/upload", form).status_code == 200

    def restore(self):
        numbers = version_numbers(self.course.folder)
        number = self.rng.choice(numbers)
        reply = self.teacher.post(f"{EDIT}/version", {"latest": numbers[0]}, number=number)
        assert reply.status_code == 200

    def answer(self):
        for learner in LEARNERS:
            item, response = self.any_item(), str(self.rng.randint(1, 3))
            sent = {"item": item.id, "response": response}
            event = self.program.post(f"{API}/learners/{learner}/responses", sent)["event"]
            self.given.append(Given(learner, event, item.prompt, event["score"]))

    def check(self):
        course = self.course
        every = {**course.retired_items, **course.items}
        for name, item in every.items():
            assert self.box_by_id.setdefault(name, box_of(item.prompt)) == box_of(item.prompt)
        assert every.keys() == self.box_by_id.keys()
        for given in self.given:
            item = every[given.event["item"]]
            given.reworded |= item.prompt != given.prompt
            if not given.reworded:
                given.score = float(given.event["response"] == item.key.answer)
        for learner in LEARNERS:
            own = [given for given in self.given if given.learner == learner]
            stored = [to_data(e) for e, _ in list_events("boxes", learner) if isinstance(e, Answer)]
            assert stored == [given.event for given in own]
            counting = [
                g for g in own if every[g.event["item"]].concepts and "retry" not in g.event
            ]
            with open_learner(course, learner) as now:
                assert [event.score for event in now.events] == [given.score for given in own]
                seen = now.belief("Boxes").observed
            assert (seen.answers, seen.score) == (len(counting), sum(g.score for g in counting))


@pytest.mark.parametrize("seed", range(3))
def test_no_answer_is_lost_or_misattributed(teacher, seed):
    school = School(teacher, seed)
    steps = ["answer"] * 3 + ["add", "correct", "correct", "reword", "delete", "upload", "restore"]
    for _ in range(50):
        school.check()
        getattr(school, school.rng.choice(steps) if school.course.items else "add")()
    school.check()
    assert any(e.kind == "regrade" for who in LEARNERS for e, _ in list_events("boxes", who))
    assert school.course.retired_items
