"""Platforms, what they have launched, and the grades that they are owed."""

from django.db import models

from kenloom.web.store.models import Assignment, Classroom


class Platform(models.Model):
    """One registration of Kenloom with an LMS."""

    issuer = models.TextField()
    client_id = models.TextField()
    deployments = models.JSONField(default=list)
    """Empty for any, where the platform registered itself before it had made one."""
    sites = models.JSONField(default=list)
    """The origins whose pages may put its launches in a frame."""
    auth_url = models.TextField()
    token_url = models.TextField()
    keys_url = models.TextField()
    audience = models.TextField(blank=True)
    """Whom token requests address, if not `token_url`."""
    keys = models.JSONField(default=list)
    keys_fetched = models.FloatField(default=0)
    keys_missed = models.FloatField(default=0)
    """When an unknown key last made us fetch them."""

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["issuer", "client_id"], name="one_registration"),
        )

    def __str__(self) -> str:
        return self.sites[0] if self.sites else self.issuer


class Invite(models.Model):
    """Lets one LMS register itself, once."""

    digest = models.CharField(primary_key=True, max_length=64)
    sites = models.JSONField()
    expires = models.FloatField()

    def __str__(self) -> str:
        return self.digest[:8]


class SigningKey(models.Model):
    """The newest signs. The one before stays published."""

    generation = models.PositiveIntegerField(primary_key=True)
    kid = models.CharField(max_length=32)
    jwk = models.TextField()
    """The private key, as a JSON Web Key."""

    def __str__(self) -> str:
        return self.kid


class Login(models.Model):
    """A launch that has begun. Deleting the row spends its state and its nonce at once."""

    state = models.CharField(primary_key=True, max_length=64)
    nonce = models.CharField(max_length=64)
    proof = models.CharField(max_length=64)
    """A secret that only the browser that began it holds."""
    platform = models.ForeignKey(Platform, models.CASCADE)
    framed = models.BooleanField()
    storage = models.TextField(blank=True)
    """The name of the platform's frame that keeps values for tools, if it has one."""
    expires = models.FloatField(db_index=True)

    def __str__(self) -> str:
        return self.state


class Visit(models.Model):
    """A stay inside a platform's frame, with the cookies that the browser would not keep."""

    digest = models.CharField(primary_key=True, max_length=64)
    platform = models.ForeignKey(Platform, models.CASCADE)
    learner_id = models.TextField()
    jar = models.JSONField(default=dict)
    expires = models.FloatField(db_index=True)

    def __str__(self) -> str:
        return self.digest[:8]


class Context(models.Model):
    """An LMS course, and the class that stands for it."""

    platform = models.ForeignKey(Platform, models.CASCADE)
    deployment = models.TextField()
    context_id = models.TextField()
    classroom = models.OneToOneField(Classroom, models.CASCADE)
    title = models.TextField(blank=True, default="")
    """As the LMS last gave it. The class is renamed when that changes."""

    class Meta:
        constraints = (
            models.UniqueConstraint(
                fields=["platform", "deployment", "context_id"], name="one_context"
            ),
        )

    def __str__(self) -> str:
        return self.context_id


class Link(models.Model):
    """An activity in an LMS course that sets an assignment."""

    platform = models.ForeignKey(Platform, models.CASCADE)
    deployment = models.TextField()
    link_id = models.TextField()
    title = models.TextField()
    course = models.TextField()
    goal = models.TextField(blank=True)
    kind = models.CharField(max_length=8, default="reach")
    questions = models.PositiveIntegerField(default=0)
    assignment = models.OneToOneField(Assignment, models.CASCADE, null=True)
    when_finished = models.BooleanField(default=False)
    """Whether a mark is held back until the work is finished."""
    scopes = models.JSONField(default=list)
    line_item = models.TextField(blank=True)
    line_items = models.TextField(blank=True)
    revision = models.PositiveIntegerField(default=1)
    """Rises whenever its grades must all be sent again."""
    held_until = models.FloatField(default=0)
    """One sender at a time works on a link. If that one dies, its hold runs out."""

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=["platform", "deployment", "link_id"], name="one_link"),
        )

    def __str__(self) -> str:
        return self.title


class Grade(models.Model):
    """What the gradebook has for a learner. It is owed more when the log or the link moves on."""

    link = models.ForeignKey(Link, models.CASCADE, db_index=False)
    learner_id = models.TextField()
    user = models.TextField()
    """The platform's id for the learner."""
    length = models.PositiveIntegerField(default=0)
    """How many events and ended quiz attempts they had when it was last graded."""
    revision = models.PositiveIntegerField(default=0)
    """The link's revision then, or 0 while it is unknown what the gradebook has."""
    changes = models.PositiveIntegerField(default=0)
    """The assignment's count of them then."""
    score = models.FloatField(null=True)
    finished = models.BooleanField(default=False)
    submitted = models.BooleanField(default=False)
    """Whether the platform has been told of a submission, which it must be only once."""
    stamp = models.FloatField(default=0)
    """The timestamp of the last score that was sent, whether or not it arrived."""
    due = models.FloatField(default=0)
    failures = models.PositiveIntegerField(default=0)
    error = models.TextField(blank=True)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["link", "learner_id"], name="one_grade"),)

    def __str__(self) -> str:
        return f"{self.user} in {self.link}"
