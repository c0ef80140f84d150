"""The statements that were received. What they mean for a learner is in the event log."""

from django.db import models


class Kept(models.Model):
    """A statement as it came. The columns beside `data` are there to find it by."""

    statement_id = models.CharField(max_length=36, unique=True)
    learner_id = models.TextField(blank=True)
    """Blank for a group with no identifier."""
    verb = models.TextField()
    activity = models.TextField(blank=True)
    voids = models.CharField(max_length=36, blank=True, db_index=True)
    score = models.FloatField(null=True)
    """Null unless it is evidence for whichever item names the activity."""
    at = models.FloatField()
    stored = models.DateTimeField()
    authority = models.TextField()
    """The id of the key that sent it, or "import"."""
    by_token = models.BooleanField(db_default=False)
    data = models.TextField()

    class Meta:
        indexes = (models.Index(fields=["learner_id", "at"], name="statements_of_learner"),)

    def __str__(self) -> str:
        return self.statement_id


class Filing(models.Model):
    """A statement's place in one of the courses that its sender could reach."""

    kept = models.ForeignKey(Kept, models.CASCADE, db_index=False, related_name="filings")
    course = models.TextField()
    counted = models.BooleanField(default=False)
    """Whether the course's log has its event."""
    voided = models.BooleanField(default=False)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["kept", "course"], name="one_filing"),)

    def __str__(self) -> str:
        return f"{self.kept} in {self.course}"


class Turn(models.Model):
    """One row, which writers lock: a statement and its voiding must never miss each other."""

    def __str__(self) -> str:
        return "The turn to write statements"
