"""A class's goal becomes an assignment with no date."""

import json
import time
from typing import Any

from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def to_assignments(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    assignments = apps.get_model("store", "Assignment").objects
    for goal in apps.get_model("store", "ClassGoal").objects.order_by("pk"):
        assignments.create(
            classroom_id=goal.classroom_id,
            course=goal.course,
            title="The class’s goal",
            kind="reach",
            targets=goal.concepts,
            with_prerequisites=True,
            opens=_when_set(apps, goal),
        )
    # Adding this column stamped earlier work with the time of the upgrade.
    apps.get_model("store", "Submission").objects.update(first_handed_in=models.F("handed_in"))
    _check_now(schema_editor)


def _when_set(apps: Apps, goal: Any) -> float:
    """Work that was done before an assignment opened would not count as having begun it."""
    given = apps.get_model("store", "LoggedEvent").objects.filter(
        log__course=goal.course,
        log__learner_id__in=goal.classroom.learners.values("learner_id"),
        event_id__startswith="assigned:",
        voids=False,
    )
    events = map(json.loads, given.values_list("data", flat=True))
    return min([time.time(), *(e["at"] for e in events if e.get("concepts") == goal.concepts)])


def to_goals(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    undated = apps.get_model("store", "Assignment").objects.filter(
        kind="reach", due=None, for_everyone=True, classroom__isnull=False
    )
    for each in undated.order_by("pk"):
        if each.targets:
            apps.get_model("store", "ClassGoal").objects.update_or_create(
                {"concepts": each.targets}, classroom_id=each.classroom_id, course=each.course
            )
    _check_now(schema_editor)


def _check_now(schema_editor: BaseDatabaseSchemaEditor) -> None:
    """PostgreSQL will not alter a table while checks of its foreign keys are put off."""
    schema_editor.connection.check_constraints()


class Migration(migrations.Migration):
    dependencies = (("store", "0007_assignments"),)

    operations = (
        migrations.RunPython(to_assignments, to_goals),
        migrations.DeleteModel(name="ClassGoal"),
    )
