"""What each concept needs now: to be learned, to be reviewed, or nothing."""

from typing import NamedTuple

from kenloom.adapt.recent_answers import RecentAnswers
from kenloom.compiled import Flags
from kenloom.knowledge import Beliefs


class Agenda(NamedTuple):
    """By concept, and false off the way to the goal or beyond the day's limits."""

    to_learn: Flags
    to_review: Flags
    wanted: Flags


def agenda_for(beliefs: Beliefs, history: RecentAnswers, scope: Flags) -> Agenda:
    limits, to_learn = beliefs.course.adaptation, scope & ~beliefs.known
    # A lucky answer beyond the learner's reach is no reason to go back there.
    to_review = scope & beliefs.due & (beliefs.known | beliefs.ready)
    if limits.new_per_day is not None and history.new_today(beliefs.at) >= limits.new_per_day:
        to_learn &= history.begun
    if (most := limits.reviews_per_day) is not None and history.reviews_today(beliefs.at) >= most:
        # Those that were missed today still come back.
        to_review &= history.practised_today(beliefs.at)
        to_learn &= ~history.begun | history.practised_today(beliefs.at)
    return Agenda(to_learn, to_review, to_learn | to_review)
