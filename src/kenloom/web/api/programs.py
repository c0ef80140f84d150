"""What a learner starts a program from, an example for it, and running it ungraded."""

from typing import Annotated

from django.http import HttpRequest
from ninja import Body, Query
from pydantic import Field

from kenloom import results, sandbox
from kenloom.grading import Key, code_in
from kenloom.grading.code import plain_source
from kenloom.grading.tracebacks import explanation, traceback
from kenloom.web.api import limits
from kenloom.web.api.access import Where, Who
from kenloom.web.api.fields import Asking, Form, Id, Seed
from kenloom.web.api.refusals import Refusal
from kenloom.web.api.routing import COURSE, LEARNER, Routes
from kenloom.wire import shapes

routes = Routes("Questions", "")

_Text = Annotated[str, Field(max_length=limits.PROGRAM_LENGTH)]


class ForExample(Asking):
    item: Id


class Running(Form):
    source: _Text
    input: _Text = ""
    """The lines that have been typed so far."""
    files: Annotated[dict[Id, _Text], Field(max_length=10)] = Field(default_factory=dict)
    seed: Seed = 0
    """For the `random` module."""


@routes.add("POST", COURSE + "/run", shapes.Output, tokens=True, example={"source": "print(1)"})
def run(request: HttpRequest, where: Where, sent: Body[Running]) -> object:
    """Run a Python program, and record nothing

    If it is `waiting` for input, send it again with one more line and the same seed.
    """
    where.course(sent)
    source, files = plain_source(sent.source), tuple(sent.files.items())
    program = sandbox.Program(source, sent.input, files, seed=sent.seed, interactive=True)
    try:
        ran, queued = sandbox.run_or_queue(program), False
    except sandbox.Queued:
        ran, queued = sandbox.Run(), True
    except sandbox.Unavailable as error:
        raise Refusal(503, str(error)) from None
    told = {"screen": ran.screen, "error": traceback(program, ran), "advice": explanation(ran)}
    return told | {"waiting": ran.stopped == "input", "queued": queued}


@routes.get(LEARNER + "/example", results.Example | None)
def example(request: HttpRequest, who: Who, asked: Query[ForExample]) -> object:
    """For a learner who is stuck, the program most like the one that an item asks for"""
    with who.open(asked) as learner:
        return learner.example_for(learner.course.task(asked.item), at=asked.at)


def start_of(key: Key) -> dict[str, object] | None:
    if (code := code_in(key)) is None:
        return None
    tests = [test.untried() for test in code.tests]
    return {"starter": code.starter, "files": dict(code.files), "tests": tests}
