"""What a course's conditions may name."""

from functools import partial

from kenloom.conditions import (
    NUMBER,
    TEXT,
    TRUTH,
    Expression,
    Name,
    Type,
    Vocabulary,
    parse,
)
from kenloom.course.audience import DEVICES, NAVIGATIONS
from kenloom.course.content import Course
from kenloom.course.fields import Reading
from kenloom.course.sentences import MARKS
from kenloom.course.source import Node
from kenloom.errors import KenloomError
from kenloom.language import tr

LEVEL = Type("text", tr("level"), ("novice", "beginner", "advanced", "expert"), ordered=True)
OF_EVENTS: dict[str, Vocabulary] = {
    "answer": {"score": Name(NUMBER), "hinted": Name(TRUTH)},
    "read": {"seconds": Name(NUMBER)},
    "assess": {"grade": Name(LEVEL)},
}
OF_CHANGES: Vocabulary = {"change": Name(NUMBER)}


def of_learners(course: Course) -> dict[str, Name]:
    concept = Type("text", tr("concept"), course.concepts)
    goal = Type("text", tr("goal"), course.goals)
    stereotype = Type("text", tr("stereotype"), course.stereotypes)
    network = Type("text", tr("network"), course.networks)
    own = {
        name: Name(NUMBER, (concept,) if attribute.per_concept else ())
        for name, attribute in course.attributes.items()
    }
    return own | {
        **dict.fromkeys(("known", "ready", "due"), Name(TRUTH, (concept,))),
        **dict.fromkeys(("mastery", "certainty", "interest"), Name(NUMBER, (concept,))),
        "read": Name(TRUTH, (Type("text", tr("page"), course.pages),)),
        "level": Name(LEVEL),
        "progress": Name(NUMBER),
        "goal": Name(TRUTH, (goal,)),
        "goal_chance": Name(NUMBER, (goal,)),
        "stereotype": Name(TRUTH, (stereotype,)),
        "stereotype_chance": Name(NUMBER, (stereotype,)),
        "said": Name(partial(_said, course), (Type("text", tr("question"), course.questionnaire),)),
        "navigation": Name(Type("text", tr("navigation"), NAVIGATIONS)),
        "device": Name(Type("text", tr("device"), DEVICES)),
        "language": Name(TEXT),
        "place": Name(TEXT),
        "misconception": Name(TRUTH, (Type("text", tr("misconception"), course.misconceptions),)),
        "chance": Name(partial(_chance, course), (network, TEXT, TEXT)),
        "best_action": Name(partial(_action, course), (network, TEXT)),
    }


def of_responses(course: Course) -> Vocabulary:
    return {
        **dict.fromkeys(("response", "key"), Name(TEXT)),
        **dict.fromkeys(("number", "answer"), Name(NUMBER)),
        **dict.fromkeys(("needs", "placed"), Name(TRUTH, (Type("text", tr("mark"), MARKS),))),
        "item": Name(Type("text", tr("item"), course.items)),
    }


def read_expression(
    reading: Reading, node: Node | None, vocabulary: Vocabulary, wanted: Type = TRUTH
) -> Expression | None:
    if node is None or (not (text := reading.text(node, tr("a condition"))) and node.value):
        return None
    try:
        return parse(text, vocabulary, wanted)
    except KenloomError as error:
        shown = f"`{text[:80]}`" if text else tr("this condition")
        reading.error_in(node, shown, error.message)
        return None


def _said(course: Course, question: str) -> Type:
    return Type("text", tr("option"), (*course.questionnaire[question].options, ""))


def _action(course: Course, network: str, decision: str) -> Type:
    from kenloom.bayes import Utility

    attached = course.networks[network]
    Type("text", tr("decision"), attached.decisions).admit(decision)
    if not any(isinstance(node, Utility) for node in attached.network.nodes.values()):
        raise KenloomError(
            tr("{network!r} has no utility node, so no action is the best.", network=network)
        )
    return Type("text", tr("action"), attached.decisions[decision])


def _chance(course: Course, network: str, node: str, state: str) -> Type:
    from kenloom.bayes import Decision

    attached = course.networks[network].network
    uncertain = [name for name in attached.states if not isinstance(attached.nodes[name], Decision)]
    Type("text", tr("node"), uncertain).admit(node)
    Type("text", tr("state"), attached.states[node]).admit(state)
    return NUMBER
