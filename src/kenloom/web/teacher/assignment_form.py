"""The form that sets an assignment, or changes one."""

import time
from collections.abc import Sequence
from datetime import date
from datetime import time as clock_time
from functools import cache
from random import SystemRandom
from typing import Any, NamedTuple
from zoneinfo import available_timezones

from django import forms
from django.http import QueryDict

from kenloom.classroom.assignments import USUAL_QUESTIONS, Kind
from kenloom.classroom.clock import END_OF_DAY, local, seconds_at
from kenloom.classroom.quizzes import MOST_QUESTIONS, Shows, draw_questions, quiz_questions
from kenloom.course import Course, Item
from kenloom.errors import KenloomError
from kenloom.language import current_language, listed, tr, tr_as, use_language
from kenloom.web.store.models import Account, Assignment, Classroom
from kenloom.web.store.quizzes import has_been_sat

KINDS = {
    Kind.REACH: (
        tr("Learn concepts"),
        tr("They work until they know them. The mark is the share known."),
    ),
    Kind.PRACTISE: (
        tr("Practise"),
        tr("A number of questions. The mark is for right first tries."),
    ),
    Kind.READ: (tr("Read pages"), tr("The mark is the share of the pages that they have opened.")),
    Kind.PROJECT: (
        tr("A project"),
        tr("They hand it in. The mark comes from its tests, and from how you judge it."),
    ),
    Kind.QUIZ: (tr("A quiz"), tr("For marks, with no hints. Everyone gets the same questions.")),
}
MOST_OFFERED = 300
_SHOWS = (
    (Shows.NOTHING.value, tr("Nothing, until I release the answers")),
    (Shows.MARK.value, tr("Their mark, but not the answers")),
    (Shows.ANSWERS.value, tr("Their mark, and after their last attempt the answers")),
)
_QUIZ_FIELDS = ("attempts", "minutes", "shows")
_REGIONS = (
    "Africa/", "America/", "Antarctica/", "Arctic/", "Asia/",
    "Atlantic/", "Australia/", "Europe/", "Indian/", "Pacific/",
)  # fmt: skip


class DayField(forms.DateField):
    def __init__(self, label: str) -> None:
        widget = forms.DateInput({"type": "date"}, "%Y-%m-%d")
        super().__init__(label=label, required=False, widget=widget)

    def validate(self, value: date | None) -> None:
        if value and not 2000 <= value.year <= 2200:
            raise forms.ValidationError(tr("Give the year in full, such as 2030."))


class ClockField(forms.TimeField):
    def __init__(self, label: str) -> None:
        widget = forms.TimeInput({"type": "time"}, "%H:%M")
        super().__init__(label=label, required=False, widget=widget)


def moment_in(form: forms.Form, name: str, zone: str, usual: clock_time) -> float | None:
    """From the form's NAME_day and NAME_time."""
    day, clock = (form.cleaned_data.get(f"{name}_{part}") for part in ("day", "time"))
    try:
        return seconds_at(day, usual if clock is None else clock, zone) if day else None
    except KenloomError as error:
        form.add_error(f"{name}_time", str(error))
        return None


def moment_fields(name: str, seconds: float | None, zone: str) -> dict[str, Any]:
    if seconds is None:
        return {}
    moment = local(seconds, zone).replace(second=0, microsecond=0)
    return {f"{name}_day": moment.date(), f"{name}_time": moment.time()}


@cache
def _zones() -> list[tuple[str, str]]:
    """The others, such as "Zulu", "US/Eastern" and "Etc/GMT+5", are old aliases or no place."""
    zones = ["UTC", *sorted(zone for zone in available_timezones() if zone.startswith(_REGIONS))]
    return [(zone, zone.replace("_", " ")) for zone in zones]


class Offered(NamedTuple):
    """A row in the list from which a quiz's questions are picked."""

    name: str
    """Such as "2:solve", for the second use of an item. It stays the same as rows come and go."""
    prompt: str
    varies: bool
    picked: bool
    points: float | str


class AssignmentForm(forms.Form):
    title = forms.CharField(label=tr("Title (optional)"), max_length=120, required=False)
    targets = forms.MultipleChoiceField(required=False)
    with_prerequisites = forms.BooleanField(required=False)
    questions = forms.IntegerField(
        label=tr("How many questions"), min_value=1, max_value=MOST_QUESTIONS, required=False
    )
    attempts = forms.IntegerField(label=tr("Attempts"), min_value=1, max_value=20, required=False)
    minutes = forms.IntegerField(
        label=tr("Minutes allowed (optional)"), min_value=1, max_value=1440, required=False
    )
    shows = forms.ChoiceField(label=tr("On handing in, they see"), choices=_SHOWS, required=False)
    by_link = forms.BooleanField(required=False)
    opens_day, opens_time = DayField(tr("Opens on")), ClockField(tr("Opens at"))
    due_day, due_time = DayField(tr("Due on")), ClockField(tr("Due at"))
    time_zone = forms.ChoiceField(
        label=tr("The class’s time zone"),
        choices=_zones,
        required=False,
        widget=forms.Select({"lang": "en"}),
    )
    learners = forms.MultipleChoiceField(required=False)
    also = forms.MultipleChoiceField(required=False)

    def __init__(
        self,
        data: QueryDict | None,
        course: Course,
        assignment: Assignment,
        learners: Sequence[Account],
        others: Sequence[Classroom],
    ) -> None:
        """`assignment` is filled in, but not saved, when the form is found valid."""
        self.course, self.assignment, self.kind = course, assignment, Kind(assignment.kind)
        self.is_fixed = has_been_sat(assignment)
        """Whether it is a quiz whose questions can no longer be changed."""
        super().__init__(data, initial=self._initial())
        self.fields["targets"].choices = list(self.kind.choices(course).items())  # type: ignore[attr-defined]
        self.fields["learners"].choices = [(str(a.pk), a.name) for a in learners]  # type: ignore[attr-defined]
        self.fields["also"].choices = [(str(c.pk), c.name) for c in others]  # type: ignore[attr-defined]

    def offered(self) -> list[Offered]:
        """The quiz's questions so far, and then the others on the ticked concepts."""
        course, quiz = self.course, self.assignment
        names = (
            f"{quiz.targets[:n].count(item) + 1}:{item}" for n, item in enumerate(quiz.targets)
        )
        kept = dict(zip(names, quiz.rules.points, strict=False))
        picked = self._picked() if self.is_bound else kept
        if self.is_fixed or not (picked or "pick" in self.data or "picking" in self.data):
            return []
        concepts = [c for c in self["targets"].value() or () if c in course.concepts]
        rows = picked | {f"1:{item}": 1 for item in quiz_questions(course, concepts)} | picked
        found = []
        for name, points in list(rows.items())[:MOST_OFFERED]:
            if item := course.items.get(_item_in(name)):
                found.append(
                    Offered(name, prompt_of(course, item), item.generated, name in picked, points)
                )
        return found

    def clean(self) -> None:
        if self.errors:
            return
        data, assignment = self.cleaned_data, self.assignment
        zone = data["time_zone"] = data["time_zone"] or assignment.zone
        opens = moment_in(self, "opens", zone, clock_time(0))
        assignment.due = moment_in(self, "due", zone, END_OF_DAY)
        # The form shows whole minutes, and saving it unchanged must not move the opening.
        if not assignment.pk or opens is None or not 0 <= assignment.opens - opens < 60:
            now = min(time.time(), assignment.opens) if assignment.pk else time.time()
            assignment.opens = opens or now
        if assignment.due is not None and assignment.due <= assignment.opens:
            self.add_error("due_day", tr("It must be due after it opens."))
        try:
            self._fill_quiz() if self.kind is Kind.QUIZ else self._fill_work()
        except KenloomError as error:
            self.add_error(None, str(error))
            return
        about = listed(assignment.work.titles(self.course), 2) or self.course.title
        usual = title_for(assignment.classroom, self.kind.title_about(about))
        assignment.title = data["title"] or usual

    def _fill_work(self) -> None:
        data, assignment = self.cleaned_data, self.assignment
        whole_course = assignment.pk and self.kind is Kind.REACH and not assignment.targets
        if not (data["targets"] or whole_course):
            raise KenloomError(tr("Tick what it is about."))
        if self.kind is Kind.PROJECT and len(data["targets"]) > 1:
            raise KenloomError(tr("An assignment has one project."))
        if set(data["targets"]) != set(assignment.targets):
            assignment.targets = list(dict.fromkeys(data["targets"]))
        assignment.with_prerequisites = self.kind is Kind.REACH and data["with_prerequisites"]
        if self.kind is Kind.PRACTISE:
            assignment.questions = data["questions"] or self.initial["questions"]
            if not assignment.work.needed(self.course):
                raise KenloomError(tr("The course has no questions on that to practise."))

    def _fill_quiz(self) -> None:
        data, quiz = self.cleaned_data, self.assignment
        rules = {name: data[name] or None for name in _QUIZ_FIELDS}
        quiz.quiz |= rules | {
            "attempts": data["attempts"] or 1,
            "shows": data["shows"] or "nothing",
        }
        if quiz.rules.by_link is not None:
            quiz.quiz["by_link"] = data["by_link"]
        if self.is_fixed and "picking" in self.data:
            raise KenloomError(
                tr("Someone has begun it, so nothing was saved. Save again to change the rest.")
            )
        if self.is_fixed:
            return
        if "picking" in self.data:
            picked = [(_item_in(name), _points(typed)) for name, typed in self._picked().items()]
        else:
            count = data["questions"] or self.initial["questions"]
            concepts = data["targets"]
            drawn = draw_questions(self.course, concepts, count, SystemRandom()) if concepts else []
            picked = [(item, 1.0) for item in drawn]
        if not 0 < len(picked) <= MOST_QUESTIONS:
            raise KenloomError(
                tr("Tick what it is about. A quiz has 1 to {most} questions.", most=MOST_QUESTIONS)
            )
        quiz.targets, quiz.quiz["points"] = [item for item, _ in picked], [p for _, p in picked]

    def _picked(self) -> dict[str, Any]:
        """The points that were typed, by the name of each ticked row."""
        usable = set(quiz_questions(self.course, self.course.graph.order))
        names = self.data.getlist("question")  # type: ignore[attr-defined]
        return {n: self.data.get(f"points-{n}", "") for n in names if _item_in(n) in usable}

    def _initial(self) -> dict[str, Any]:
        assignment, items = self.assignment, self.course.items
        zone, targets = assignment.zone, assignment.targets
        if self.kind is Kind.QUIZ:
            targets = [c for item in targets if item in items for c in items[item].concepts]
        chosen = assignment.learners.values_list("pk", flat=True) if assignment.pk else ()
        return {
            "title": assignment.title,
            "targets": targets,
            "with_prerequisites": assignment.with_prerequisites,
            "questions": assignment.questions or USUAL_QUESTIONS.get(self.kind),
            **{name: getattr(assignment.rules, name) for name in _QUIZ_FIELDS},
            "by_link": assignment.rules.by_link,
            "due_time": END_OF_DAY,
            **moment_fields("opens", assignment.opens if assignment.pk else None, zone),
            **moment_fields("due", assignment.due, zone),
            "time_zone": zone,
            "learners": [str(number) for number in chosen],
        }


def prompt_of(course: Course, item: Item) -> str:
    return (course.task(item.id) if item.generator else item.example).prompt


def title_for(classroom: Classroom | None, title: str) -> str:
    """A title is stored as the teacher's own text, so it is put in the class's language now."""
    with use_language((classroom and classroom.language) or current_language()):
        return str(title)[:120]


def _item_in(row_name: str) -> str:
    return row_name.partition(":")[2]


def _points(typed: str) -> float:
    try:
        return float(forms.FloatField(min_value=0.01, max_value=1000).clean(typed))
    except forms.ValidationError:
        raise KenloomError(
            tr("A question is worth up to 1000 points, not “{typed}”.", typed=typed)
        ) from None


class AdjustmentForm(forms.Form):
    override = forms.FloatField(
        label=tr("Your own mark, out of 100"), min_value=0, max_value=100, required=False
    )
    excused = forms.BooleanField(required=False)
    due_day, due_time = DayField(tr("Extend to")), ClockField(tr_as("time of day", "At"))
    comment = forms.CharField(
        label=tr("A comment, which they will see"),
        required=False,
        max_length=2000,
        widget=forms.Textarea({"rows": 3}),
    )


class PeriodForm(forms.Form):
    since, until = DayField(tr_as("date", "From")), DayField(tr_as("date", "To"))
