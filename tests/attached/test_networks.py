import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kenloom import KenloomError, Learner, load_course
from kenloom.bayes import Network, Node
from kenloom.events import Observation

COURSE = """
concepts: [a]
items: {q: {concepts: a}}
networks:
  reye:
    file: networks/skill.bif
    nodes:
      After: {states: [no, yes], parents: Before, table: [[0.9, 0.1], [0, 1]]}
    evidence:
      Answer: {items: q, score: {wrong: 0, right: 1}}
    carry: {Before: After}
  still:
    nodes:
      Judged: {states: [weak, strong], table: [0.5, 0.5]}
      Said: {states: [seven, other], parents: Judged, table: [[0, 1], [0.6, 0.4]]}
    evidence:
      Judged: {concepts: a, grade: {weak: novice, strong: advanced}}
      Said: {items: q, response: {seven: [7, Seven], other: '*'}}
"""


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    folder = tmp_path_factory.mktemp("course")
    (folder / "course.yaml").write_text(COURSE)
    (folder / "networks").mkdir()
    before = Node("Before", ["no", "yes"], [0.7, 0.3])
    answer = Node("Answer", ["wrong", "right"], [[0.8, 0.2], [0.1, 0.9]], ["Before"])
    Network([before, answer]).save(folder / "networks" / "skill.bif")
    return load_course(folder)


@settings(max_examples=20)
@given(scores=st.lists(st.floats(0, 1), min_size=1, max_size=10))
def test_a_carried_network_is_knowledge_tracing(course, scores):
    ada, known = Learner(course), 0.3
    for score in scores:
        ada.answer("q", score, at=0)
        ada.answer("q", 1, retry=True, at=0)
        if_known, if_not = 0.1 + 0.8 * score, 0.8 - 0.6 * score
        known = known * if_known / (known * if_known + (1 - known) * if_not)
        known += 0.1 * (1 - known)
    assert ada.network("reye")["After"]["yes"] == pytest.approx(known)


def test_the_latest_finding_stands_and_the_past_can_be_asked(course):
    ada = Learner(course)
    ada.answer("q", 1, response=" seven", at=1)
    ada.answer("q", 0, response="12", at=2)
    assert ada.network("still")["Judged"]["strong"] == pytest.approx(0.4 / 1.4)
    assert ada.network("still", at=1)["Judged"]["strong"] == 1
    assert ada.network("still", at=0)["Judged"]["strong"] == 0.5


def test_replay_passes_over_what_the_network_cannot_take(course, tmp_path):
    ada = Learner(course)
    ada.assess("a", "beginner")
    ada.answer("q", 1, response="7")
    ada.record(Observation(id="old", at=0, network="still", findings={"Removed": "yes"}))
    ada.observe("reye", {"Answer": "right"})
    ada.save(tmp_path / "ada.json")
    loaded = Learner.load(tmp_path / "ada.json", course)
    assert loaded.events == ada.events
    assert loaded.network("still").findings == {"Judged": "weak"}
    assert loaded.network("reye") == ada.network("reye")


@pytest.mark.parametrize(
    ("network", "findings", "message"),
    [
        ("stil", {"Judged": "weak"}, "Did you mean 'still'"),
        ("still", {"Judged": "week"}, "Did you mean 'weak'"),
        ("still", {"Judged": "weak", "Said": "seven"}, "impossible"),
        ("still", "weak", "findings must map"),
    ],
)
def test_a_bad_observation_is_refused_and_not_recorded(course, network, findings, message):
    ada = Learner(course)
    with pytest.raises(KenloomError, match=message):
        ada.observe(network, findings)
    assert ada.events == ()
