"""The tables. A row of any app belongs to a learner if it has their `learner_id`, or cascades from
a row that has: that is all that export and erasure need to know."""

from secrets import choice
from typing import TYPE_CHECKING
from uuid import uuid4

from django.contrib.auth.base_user import AbstractBaseUser
from django.db import models

from kenloom.classroom.assignments import Kind, Work
from kenloom.classroom.quizzes import Rules, Sat
from kenloom.web.store.message_json import MessageDecoder, MessageEncoder

if TYPE_CHECKING:
    from kenloom.course import Course
    from kenloom.events import Answer

# No 0/O or 1/I/L, since a code is copied from a whiteboard.
_CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"


def new_code(letters: int = 8) -> str:
    return "".join(choice(_CODE_LETTERS) for _ in range(letters))


def in_groups(code: str) -> str:
    return "-".join(code[start : start + 4] for start in range(0, len(code), 4))


def new_id() -> str:
    return uuid4().hex


class Account(AbstractBaseUser):
    name = models.CharField(max_length=60)
    username = models.TextField(unique=True)
    """The name with its case and spacing folded away."""
    learner_id = models.TextField(unique=True, default=new_id)
    is_teacher = models.BooleanField(default=False)
    is_demo = models.BooleanField(default=False)
    is_from_application = models.BooleanField(default=False, db_default=False)
    """Whether it exists only because an application put one of its learners in a class."""
    former_learners = models.ManyToManyField("self", symmetrical=False, related_name="+")
    """Those who were taken out of this teacher's classes, and whom they may bring back."""
    language = models.TextField(blank=True, default="", db_default="")
    """Blank until they choose one."""

    USERNAME_FIELD = "username"


class Classroom(models.Model):
    name = models.TextField()
    code = models.CharField(max_length=8, unique=True, default=new_code)
    teachers = models.ManyToManyField(Account, related_name="classes_taught")
    learners = models.ManyToManyField(Account, related_name="classes")
    is_demo = models.BooleanField(default=False)
    is_simulated = models.BooleanField(default=False)
    """Whether it holds made-up learners, which every page about it must say."""
    time_zone = models.TextField(blank=True)
    """Blank until a teacher has chosen one."""
    solutions_shown = models.JSONField(default=dict)
    """By course, the projects whose solution a learner sees once they have handed theirs in."""
    language = models.TextField(blank=True, default="", db_default="")
    """For its learners who have not chosen their own. Blank leaves it to their browsers."""

    def __str__(self) -> str:
        return self.name

    @property
    def zone(self) -> str:
        return self.time_zone or "UTC"

    @property
    def join_code(self) -> str:
        return in_groups(self.code)


class JoinTime(models.Model):
    """When a learner first joined a class. It outlasts their removal, in case they come back."""

    classroom = models.ForeignKey(Classroom, models.CASCADE, db_index=False)
    account = models.ForeignKey(Account, models.CASCADE)
    at = models.FloatField()

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["classroom", "account"], name="one_join_time"),
        )

    def __str__(self) -> str:
        return f"{self.account_id} in {self.classroom_id}"


class OwnedCourse(models.Model):
    """A course that a teacher made. One with no such row is the whole server's."""

    course = models.TextField(unique=True)
    owner = models.ForeignKey(Account, models.SET_NULL, null=True, related_name="+")
    editors = models.ManyToManyField(Account, related_name="+")
    is_draft = models.BooleanField(default=True)

    def __str__(self) -> str:
        return self.course


class ClassCourse(models.Model):
    """A class's choice. Until it makes one, it takes the server's courses and no owned one."""

    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="course_choices")
    course = models.TextField()
    is_taken = models.BooleanField()

    class Meta:
        constraints = (models.UniqueConstraint(fields=["classroom", "course"], name="one_choice"),)

    def __str__(self) -> str:
        return self.course


class CourseGuest(models.Model):
    """Someone whom an LMS sent to a course without putting them in a class."""

    account = models.ForeignKey(Account, models.CASCADE, related_name="+")
    course = models.TextField()

    class Meta:
        constraints = (models.UniqueConstraint(fields=["account", "course"], name="one_guest"),)

    def __str__(self) -> str:
        return self.course


class Invitation(models.Model):
    """A code that works once: for an account to choose its password, or else for a colleague."""

    digest = models.CharField(primary_key=True, max_length=64)
    account = models.OneToOneField(Account, models.CASCADE, null=True)
    classroom = models.ForeignKey(Classroom, models.CASCADE, null=True)
    """The class that the colleague will teach too, if any."""
    is_demo = models.BooleanField(default=False)
    expires = models.DateTimeField()

    def __str__(self) -> str:
        return self.digest[:8]


class Assignment(models.Model):
    """Times are in seconds since 1970, as an event's are."""

    classroom = models.ForeignKey(Classroom, models.CASCADE, null=True)
    """None for a link in an LMS that names no course."""
    course = models.TextField()
    title = models.TextField()
    kind = models.CharField(max_length=8)
    targets = models.JSONField(default=list)
    questions = models.PositiveIntegerField(default=0)
    with_prerequisites = models.BooleanField(default=False)
    quiz = models.JSONField(default=dict)
    """The fields of its `Rules`."""
    opens = models.FloatField()
    due = models.FloatField(null=True)
    set_by = models.ForeignKey(Account, models.SET_NULL, null=True, related_name="+")
    for_everyone = models.BooleanField(default=True)
    """If so, those who join the class later get it too. If not, it is for `learners`."""
    learners = models.ManyToManyField(Account, related_name="+")
    changes = models.PositiveIntegerField(default=0)
    """Rises whenever a teacher does something that may change a mark."""

    class Meta:
        indexes = (models.Index(fields=["course", "kind"], name="assignments_by_kind"),)

    def __str__(self) -> str:
        return self.title

    @property
    def work(self) -> Work:
        asked = tuple(self.targets), self.opens, self.questions, self.with_prerequisites
        return Work(Kind(self.kind), *asked)

    @property
    def rules(self) -> Rules:
        return Rules(**self.quiz)

    @property
    def zone(self) -> str:
        return self.classroom.zone if self.classroom else "UTC"


class MarkAdjustment(models.Model):
    """What a teacher has decided about one learner's assignment."""

    assignment = models.ForeignKey(Assignment, models.CASCADE, db_index=False)
    account = models.ForeignKey(Account, models.CASCADE)
    due = models.FloatField(null=True)
    override = models.FloatField(null=True)
    excused = models.BooleanField(default=False)
    comment = models.TextField(blank=True)

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["assignment", "account"], name="one_adjustment"),
        )

    def __str__(self) -> str:
        return f"{self.account_id} in {self.assignment_id}"


class KeptProgress(models.Model):
    """What a log had earned at some length. It keeps a mark through later edits of the course."""

    assignment = models.ForeignKey(Assignment, models.CASCADE, db_index=False)
    account = models.ForeignKey(Account, models.CASCADE)
    work = models.CharField(max_length=16)
    """A digest of what the assignment asked for."""
    edition = models.CharField(max_length=16)
    length = models.PositiveIntegerField()
    share = models.FloatField(null=True)
    finished = models.FloatField(null=True)
    begun = models.BooleanField()
    stuck = models.BooleanField()
    advice = models.TextField(blank=True)

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["assignment", "account"], name="one_progress"),
        )

    def __str__(self) -> str:
        return f"{self.account_id} in {self.assignment_id}"


class QuizSitting(models.Model):
    """One attempt at a quiz. Its answers join the log once the learner may see their verdicts."""

    assignment = models.ForeignKey(Assignment, models.CASCADE, db_index=False)
    account = models.ForeignKey(Account, models.CASCADE)
    number = models.PositiveIntegerField()
    deadline = models.FloatField(null=True)
    handed_in = models.FloatField(null=True)
    questions = models.JSONField()
    """For each: its item, seed, values and points, and then what was given and its score."""
    share = models.FloatField(default=0)
    recorded = models.BooleanField(default=False)

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["assignment", "account", "number"], name="one_sitting"),
        )

    def __str__(self) -> str:
        return f"{self.account_id} in {self.assignment_id}"

    @property
    def sat(self) -> Sat:
        return Sat(self.share, self.handed_in, self.deadline)


class Submission(models.Model):
    """A project as it was last handed in. The teacher's grades are also events in the log."""

    account = models.ForeignKey(Account, models.CASCADE, related_name="submissions")
    course = models.TextField()
    project = models.TextField()
    work = models.TextField()
    handed_in = models.DateTimeField()
    first_handed_in = models.DateTimeField(null=True, auto_now_add=True)
    judged = models.DateTimeField(null=True)
    grades = models.JSONField(default=dict)
    comment = models.TextField(blank=True)
    files = models.JSONField(default=dict)
    """Where `work` is a program, the text of its other files, by name."""
    checked = models.BooleanField(default=False)
    """Whether the project's tests have been run on this work."""
    results = models.JSONField(default=dict, encoder=MessageEncoder, decoder=MessageDecoder)
    """Of the last run: each of the `tests`, and by concept their `scores` and `grades`."""

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["account", "course", "project"], name="one_submission"),
        )

    def __str__(self) -> str:
        return self.project

    @property
    def test_results(self) -> list[dict[str, object]]:
        return list(self.results["tests"]) if self.checked else []

    @property
    def tests_passed(self) -> int:
        return sum(bool(test["passed"]) for test in self.test_results)


class SentForm(models.Model):
    """A form that is being acted on, or was. Nothing here says whose it is, or what it held."""

    digest = models.CharField(primary_key=True, max_length=64)
    sent = models.DateTimeField()
    reply = models.TextField(null=True)  # noqa: DJ001
    """Encrypted. There is none until the view has returned."""

    def __str__(self) -> str:
        return self.digest[:8]


class Log(models.Model):
    """One learner's events in one course. A learner needs no account to have one."""

    course = models.TextField()
    learner_id = models.TextField()
    length = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["course", "learner_id"], name="one_log"),)

    def __str__(self) -> str:
        return f"{self.learner_id} in {self.course}"


class LoggedEvent(models.Model):
    """Rows are only ever added. Positions have no gaps, so a reader can resume from a count."""

    log = models.ForeignKey(Log, models.CASCADE, db_index=False)
    position = models.PositiveIntegerField()
    event_id = models.TextField()
    voids = models.BooleanField(default=False)
    """Such a row takes back the event with its id, whether that came before or comes later."""
    data = models.TextField()
    """JSON, as text: PostgreSQL's own JSON type would change some numbers and refuse some text."""
    arrived = models.FloatField(null=True)
    """By the server's clock. The oldest rows have none."""
    by_token = models.BooleanField(db_default=False)
    """Whether it is only the word of a learner's browser, which earns no marks."""

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["log", "position"], name="one_event_a_position"),
            # In this order, it also counts a log's voidings without reading its events.
            models.UniqueConstraint(fields=["log", "voids", "event_id"], name="one_event_an_id"),
        )

    def __str__(self) -> str:
        return self.event_id


class Snapshot(models.Model):
    """What the dashboard needs of one log, so that it need not replay it. Only ever a cache."""

    log = models.OneToOneField(Log, models.CASCADE, primary_key=True)
    length = models.PositiveIntegerField()
    edition = models.CharField(max_length=64)
    """A digest of the course and the model that it was worked out under."""
    data = models.TextField()

    def __str__(self) -> str:
        return f"{self.log_id} at {self.length}"


class ApiKey(models.Model):
    id = models.CharField(primary_key=True, max_length=12)
    """The public part of the key, by which it is listed and revoked."""
    digest = models.CharField(max_length=64)
    name = models.TextField(blank=True)
    courses = models.JSONField(default=list)
    """The only courses that it opens, or none for all."""
    is_author = models.BooleanField(default=False)
    """Whether it may change those courses' content."""
    created = models.DateTimeField(auto_now_add=True)
    revoked = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return self.id


class Attempt(models.Model):
    """A task as one learner has it on screen. Beliefs come from events, never from this."""

    class Outcome(models.TextChoices):
        OPEN = "open"
        SOLVED = "solved"
        GIVEN_UP = "given-up"
        SKIPPED = "skipped"

    id = models.CharField(primary_key=True, max_length=32, default=new_id)
    account = models.ForeignKey(Account, models.CASCADE, db_index=False)
    course = models.TextField()
    item = models.TextField()
    concept = models.TextField()
    focus = models.TextField(blank=True)
    """The concept that the learner asked to practise, if any."""
    assignment = models.ForeignKey(Assignment, models.SET_NULL, null=True)
    """The one that it was asked for, if any."""
    reason = models.TextField()
    difficulty = models.FloatField(null=True)
    seed = models.PositiveIntegerField(null=True)
    outcome = models.CharField(max_length=8, choices=Outcome, default=Outcome.OPEN)
    tries = models.PositiveIntegerField(default=0)
    counted = models.BooleanField(default=False)
    """Whether the latest answer was fresh evidence."""
    work = models.JSONField(default=dict, encoder=MessageEncoder, decoder=MessageDecoder)
    """The latest reply to the question, and its `reason` in a form that can be translated."""
    hints = models.JSONField(default=dict, encoder=MessageEncoder, decoder=MessageDecoder)
    """The latest reply to each opened hint, by its path, such as "1.0"."""
    touched = models.DateTimeField(auto_now=True)
    unsaved_answers: "tuple[tuple[Course, Answer], ...]" = ()
    """Not a column: what the present move has recorded, until it is committed."""

    class Meta:
        indexes = (models.Index(fields=["account", "course", "touched"], name="recent_attempts"),)

    def __str__(self) -> str:
        return f"{self.item}: {self.outcome}"
