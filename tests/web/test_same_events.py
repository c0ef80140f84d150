"""The same answers give the same events through every door."""

import json

from django.test import Client
from typer.testing import CliRunner

from kenloom import Learner
from kenloom.cli import app
from kenloom.events import Answer
from kenloom.web.catalogue import served_courses
from kenloom.web.store import keys, logs
from kenloom.web.xapi.evidence import OWN_HOME, own_activity
from kenloom.web.xapi.receiving import receive
from kenloom.web.xapi.statements import read_statement
from tests.web.visitors import Visitor

# A miss and its retry, three other misses, and then the first question again.
GIVEN = [("q0", "1"), ("q0", "7")]
GIVEN += [(f"q{n}", response) for n in (1, 2, 3) for response in ("1", "7")] + [("q0", "7")]
EXPECTED = [(item, float(r == "7"), r, n % 2 == 1) for n, (item, r) in enumerate(GIVEN)]


def told(events):
    return [(e.item, e.score, e.response, e.retry) for e in events if isinstance(e, Answer)]


def test_every_door_records_the_same(ada, settings, tmp_path):
    items = "".join(f"  q{n}: {{concepts: c, prompt: Seven, number: 7}}\n" for n in range(4))
    (tmp_path / "course.yaml").write_text(f"concepts: [c]\nitems:\n{items}")
    settings.KENLOOM_COURSES = [str(tmp_path)]
    course = served_courses()[tmp_path.name]
    ada, secret = Visitor(ada.account, course), keys.create_key("", ())

    for n, (item, response) in enumerate(GIVEN):
        if n % 2 == 0:
            task = ada.practise()
        ada.post(task, {"turn": n % 2, "response": response})
        Client().post(
            f"/api/v1/courses/{course.id}/learners/api/responses",
            json.dumps({"item": item, "response": response}),
            "application/json",
            headers={"Authorization": f"Bearer {secret}"},
        )
        statement = {
            "actor": {"account": {"homePage": OWN_HOME, "name": "xapi"}},
            "verb": {"id": "http://adlnet.gov/expapi/verbs/answered"},
            "object": {"id": own_activity(course.id, "item", item)},
            "result": {"success": response == "7", "response": response},
        }
        receive([(f"{n:036}", read_statement(statement))], [course], "import")
    saved = tmp_path / "me.json"
    typed = "".join(f"{response}\n" for _, response in GIVEN)
    CliRunner().invoke(app, ["practice", str(tmp_path), "--save", str(saved)], input=typed)

    assert told(Learner.load(saved, course).events) == EXPECTED
    for learner_id in (ada.account.learner_id, "api", "xapi"):
        with logs.open_learner(course, learner_id) as learner:
            assert told(learner.events) == EXPECTED, learner_id
