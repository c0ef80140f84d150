"""A log is for good, so no event that is accepted may break a later question."""

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.web.api.callers import COURSE, ODD

concepts = st.sampled_from(["adding", "times", "places", ODD])
items = st.sampled_from(["add", "sums", "game", "capital", "capitals", "north", "gap"])
shares, seeds = st.floats(0, 1), st.integers(0, 2**53 - 1)
text = st.text(max_size=12) | st.sampled_from(["325", "9^9^9", "1e999", "1/0", "Paris"])
responses = st.none() | text | st.lists(text, max_size=3)


def event(kind, optional=None, **fields):
    required = {"kind": st.just(kind), "at": st.floats(0, 1.6e9), **fields}
    return st.fixed_dictionaries(required, optional=optional)


details = {"difficulty": shares, "placement": st.sampled_from([0, 1, 10**6])}
events = st.one_of(
    event("answer", details | {"seed": seeds}, item=items, score=shares, response=responses),
    event("assessment", concept=concepts, grade=st.sampled_from(["novice", "expert"])),
    event("reading", page=st.just("adding"), seconds=st.floats(0, 1e308)),
    event("goal", {"concepts": st.lists(concepts), "name": st.just("trade")}),
    event("interest", concept=concepts, amount=st.floats(-1, 1)),
    event("background", {"stereotype": st.just("clerk")}, answers=st.just({"job": "learn"})),
    event("context", {"language": text, "place": text}),
    event("dispute", concept=concepts, knows=st.booleans()),
)
replies = st.fixed_dictionaries(
    {"item": items.filter("game".__ne__), "response": responses, "seed": seeds}, optional=details
)
QUESTIONS = """beliefs next due next-goal trail projects page profile suggested-pages path fragments
    history evidence check misconceptions diagnostic-task placement""".split()  # noqa: SIM905


@settings(max_examples=15, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(events, min_size=4, max_size=20), replies, st.floats(0, 2.5e11), st.uuids())
def test_every_question_is_answered(app, history, reply, at, name):
    learner = f"{COURSE}/learners/{name}"
    app.post(f"{learner}/events", history)
    app.post(f"{learner}/responses", reply)
    paths = app.get("/api/v1/openapi.json")["paths"]
    given = {"at": at, "concept": "adding", "page": "adding"}
    for question in QUESTIONS:
        (route,) = (paths[path] for path in paths if path.endswith(f"{{learner}}/{question}"))
        taken = {parameter["name"] for parameter in route["get"]["parameters"]}
        app.get(f"{learner}/{question}", **{name: given[name] for name in taken & given.keys()})
    assert all(0 <= belief["mastery"] <= 1 for belief in app.get(f"{learner}/beliefs").values())
