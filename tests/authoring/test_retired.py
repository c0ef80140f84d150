"""What is deleted keeps its id and its evidence."""

import pytest

from kenloom.authoring import concepts, documents, items
from kenloom.authoring.drafts import version_of
from kenloom.authoring.existing import Existing
from kenloom.authoring.suggestions import Suggestion, accept_suggestions
from kenloom.course import load_course
from kenloom.importers import import_source
from kenloom.learner import Learner


def question(folder, ending):
    prompt = f"Which of the following is {ending}?"
    return {"concepts": [next(iter(Existing(folder).concepts))], "prompt": prompt, "text": "x"}


def delete_item(folder, name):
    items.remove_item(folder, name, version_of(Existing(folder).items[name]))


def delete_document(folder, kind, name):
    version = version_of(documents.read_document(Existing(folder), kind, name))
    documents.remove_document(folder, kind, name, version)


def test_a_new_question_that_begins_like_a_deleted_one(folder):
    first = items.add_item(folder, question(folder, "the capital of France"))
    delete_item(folder, first)
    assert items.add_item(folder, question(folder, "a noble gas")) != first


def test_a_new_concept_with_a_deleted_ones_name(folder):
    made = []
    for _ in range(3):
        made.append(concepts.add_concept(folder, "Week"))
        concepts.remove_concept(folder, made[-1])
    item = next(iter(Existing(folder).items))
    accept_suggestions(folder, [Suggestion("item", item, "week")])
    made.append(load_course(folder).items[item].concepts[-1])
    assert made == ["week", "week-2", "week-3", "week-4"]


@pytest.mark.parametrize("kind", ["page", "project"])
def test_a_new_document_with_a_deleted_ones_title(folder, kind):
    weights = {next(iter(Existing(folder).concepts)): "1"} if kind == "project" else {}
    document = documents.Document("Homework", "Do it.", weights=weights)
    delete_document(folder, kind, first := documents.add_document(folder, kind, document))
    assert documents.add_document(folder, kind, document) != first


def test_an_import_takes_no_deleted_id_and_knows_its_own_the_next_time(folder, tmp_path):
    (source := tmp_path / "unit").mkdir()

    def imported(prompt):
        (source / "quiz.gift").write_text(f"$CATEGORY: Week\n\n::Q1::{prompt} {{=x}}\n")
        (source / "notes.md").write_text(f"---\ntags: Week\n---\n{prompt}")
        before = load_course(folder)
        import_source(source, folder)
        now = load_course(folder)
        sections = ("items", "pages", "concepts")
        return [n for s in sections for n in getattr(now, s) if n not in getattr(before, s)]

    item, page, concept = first = imported("The capital of France?")
    delete_item(folder, item)
    delete_document(folder, "page", page)
    concepts.remove_concept(folder, concept)
    second = imported("A noble gas?")
    assert len(second) == 3
    assert set(first).isdisjoint(second)
    assert load_course(folder).concepts[second[-1]].title == "Week"
    assert imported("A noble gas, please?") == []


def test_a_question_comes_back_with_its_deleted_concept(folder):
    concept = concepts.add_concept(folder, "Week")
    delete_item(
        folder, name := items.add_item(folder, question(folder, "odd") | {"concepts": [concept]})
    )
    concepts.remove_concept(folder, concept)
    items.bring_back(folder, name)
    assert load_course(folder).items[name].concepts == (concept,)


@pytest.mark.parametrize("model", ["filter", "bkt", "kbs", "pooling", "certainty"])
def test_deleting_questions_changes_no_mastery_and_none_is_asked_again(folder, model):
    before = Learner(load_course(folder), model)
    for at, name in enumerate(names := [*before.course.items] * 2):
        before.answer(name, at % 3 > 0, at=at, placement=int(at < 2))
    for name in names[1:4]:
        delete_item(folder, name)
    after = Learner(load_course(folder), model, events=before.events)
    for concept in before.course.concepts:
        was, now = (each.belief(concept, at=9).mastery for each in (before, after))
        assert now == pytest.approx(was, abs=0.02)
    newcomer = Learner(after.course, model)
    tasks = (newcomer.next_task(concept=concept) for concept in after.course.concepts)
    assert {task.item for task in tasks if task} == {names[0]} == set(after.course.items)
    assert newcomer.placement().next_item() in (names[0], None)
