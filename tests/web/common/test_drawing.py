from itertools import combinations

from kenloom import load_course
from kenloom.web.common.drawing import (
    HEIGHT,
    WIDTH,
    draw_course,
    draw_neighbourhood,
    draw_regions,
)
from kenloom.web.common.regions import regions_of
from tests.courses import build_course, read_graph


def assert_readable(drawing):
    for one, other in combinations(drawing.boxes, 2):
        assert abs(one.x - other.x) >= WIDTH or abs(one.y - other.y) >= HEIGHT
    for box in drawing.boxes:
        assert 0 <= box.x <= drawing.width - WIDTH
        assert 0 <= box.y <= drawing.height - HEIGHT


def test_prerequisites_come_first_and_implied_arrows_are_left_out():
    drawing = draw_course(build_course({"a": [], "b": ["a"], "c": ["a", "b"], "x": [], "y": ["x"]}))
    top = {box.concept: box.y for box in drawing.boxes}
    assert top["a"] < top["b"] < top["c"]
    assert sorted(arrow.source for arrow in drawing.arrows) == ["a", "b", "x"]
    assert_readable(drawing)


def test_a_large_graph_is_shown_by_stage_and_every_neighbourhood_is_readable(shared_data):
    course = build_course(read_graph(shared_data / "graphs" / "marble.csv"), difficulties=())
    assert draw_course(course) is None
    stages = regions_of(course)
    assert (len(stages), sum(len(stage.concepts) for stage in stages)) == (29, 1590)
    for concept in course.concepts:
        near = {*course.graph.prerequisites[concept], *course.graph.dependents[concept]}
        if near:
            drawing = draw_neighbourhood(course, concept)
            assert near < {box.concept for box in drawing.boxes}
            assert len(drawing.boxes) <= 20
            assert_readable(drawing)


def test_a_course_too_large_for_one_drawing_has_one_for_each_whole():
    course = load_course("python")
    for region, drawing in zip(regions_of(course), draw_regions(course), strict=True):
        assert sorted(box.concept for box in drawing.boxes) == sorted(region.concepts)
        needed = {c for part in region.concepts for c in course.graph.prerequisites[part]}
        assert {arrow.source for arrow in drawing.arrows} == needed & set(region.concepts)
        assert_readable(drawing)
