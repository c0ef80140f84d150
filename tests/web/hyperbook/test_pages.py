import pytest

from kenloom import Learner
from kenloom.events import Assessment, Reading
from kenloom.web.catalogue import served_courses
from kenloom.web.store.logs import append_events
from tests.web.visitors import ODD_ID, Visitor, crawl, words


def test_every_link_leads_somewhere(ada, teacher):
    statuses = crawl(teacher)
    assert len(statuses) > 20
    assert {address: status for address, status in statuses.items() if status != 200} == {}


@pytest.mark.parametrize(
    "concepts",
    [
        "{a: {}, b: {requires: [a]}}",
        "{unit: {}, a: {part_of: unit}, b: {part_of: unit}, loose: {}}",
        "{unit: {}, a: {part_of: unit}, next: {requires: [unit]}, b: {part_of: next}}",
    ],
)
def test_a_course_of_nothing_but_concepts_works(ada, settings, tmp_path, concepts):
    (tmp_path / "course.yaml").write_text(f"title: Bare\nconcepts: {concepts}")
    settings.KENLOOM_COURSES = [str(tmp_path)]
    ada = Visitor(ada.account, served_courses()[tmp_path.name])
    assert set(crawl(ada).values()) == {200}
    assert "Rate what you know" in words(ada.get())
    assert "Nothing to practise" in words(ada.get("practice"))


@pytest.mark.parametrize(
    ("path", "queries"),
    [("", 10), ("pages/", 6), ("concept?id=times", 6), ("goal", 6), ("projects", 6), ("map", 6)],
)
def test_a_page_takes_few_queries(ada, django_assert_num_queries, path, queries):
    with django_assert_num_queries(queries):
        assert ada.client.get(f"/c/sums/{path}").status_code == 200


def test_a_page_has_maths_code_and_lights_and_is_read_once(ada):
    for _ in range(3):
        page = ada.get("pages/adding").text
    assert "<msqrt>" in page
    assert '<span class="nb">print</span>' in page
    assert '<a href="/c/sums/pages/times" class="light light-not-ready"' in page
    assert [(type(event), event.page) for event in ada.events] == [(Reading, "adding")]


def test_an_id_may_hold_anything(ada):
    page = ada.post("goal/change", id=ODD_ID)
    assert "<h1>Größen &lt;b&gt;</h1>" in page.text
    assert ada.events[0].concepts == (ODD_ID,)
    assert "Learn Times first." in words(ada.get("map", around=ODD_ID))


def test_a_trail_skips_what_is_known_and_the_index_does_not(ada):
    ada.post("goal/change", id="times")
    judged = Assessment(id="1", at=0.0, concept="adding", grade="expert", by="teacher")
    append_events(ada.course, ada.account.learner_id, [judged])
    shown = ada.get("goal").context
    assert [stop.concept.id for stop in shown["trail"]] == ["times"]
    assert [(link.title, link.status) for link in shown["index"]] == [
        ("Adding", "known"),
        ("Times", "ready"),
    ]


def test_a_goal_grows_and_shrinks(ada):
    ada.post("goal/change", id="times")
    ada.post("goal/change", {"add": ""}, id="shapes")
    ada.post("goal/change", {"add": ""}, id="shapes")
    ada.post("goal/change", {"drop": ""}, id="times")
    assert [goal.concepts for goal in ada.events] == [("times",), ("times", "shapes"), ("shapes",)]


def test_search_ignores_case_and_accents(ada):
    assert [hit.id for hit in ada.get("goal/choose", q="GROSSEN").context["hits"]] == [ODD_ID]
    assert "0 matches" in words(ada.get("map", q="zebra"))


def test_projects_are_ranked_by_the_goal_and_assessed_by_part(ada):
    for goal, best in (("shapes", "Tiles"), ("times", "Shop")):
        ada.post("goal/change", id=goal)
        assert ada.get("projects").context["ranked"][0][0].title == best
    page = ada.post("project", {"grade-1": "beginner"}, id="shop/1?")
    assert "last rated “Hard”" in words(page)
    assert [(e.concept, e.grade, e.by) for e in ada.events[2:]] == [("times", "beginner", "self")]
    assert ada.post("project", {"grade-0": "genius"}, id="tiles").status_code == 400


def test_media_is_sandboxed_and_for_signed_in_people(ada, stranger):
    picture = ada.get("media/dot.svg")
    assert b"<circle" in picture.getvalue()
    assert picture["Content-Security-Policy"].startswith("sandbox;")
    assert stranger.get("/c/sums/media/dot.svg").status_code == 302


@pytest.mark.parametrize("name", ["../course.yaml", "%2e%2e/course.yaml", "link", "%00", "x" * 300])
def test_nothing_outside_the_media_folder_is_served(ada, course_folder, name):
    link = course_folder / "media" / "link"
    link.symlink_to(course_folder / "course.yaml")
    try:
        assert ada.get(f"media/{name}").status_code == 404
    finally:
        link.unlink()


@pytest.mark.parametrize(
    "path", ["/c/other/", "concept", "concept?id=x", "pages/x", "map?region=0", "practice/x"]
)
def test_what_is_missing_gets_a_proper_page(ada, path):
    response = ada.get(path)
    assert (response.status_code, words(response)[:14]) == (404, "A loose thread")
    assert "default-src 'self'" in response["Content-Security-Policy"]


def test_a_fault_gets_a_proper_page(ada, monkeypatch):
    monkeypatch.delattr(Learner, "placement")
    ada.client.raise_request_exception = False
    response = ada.get("placement")
    assert (response.status_code, words(response)[:20]) == (500, "Something went wrong")
