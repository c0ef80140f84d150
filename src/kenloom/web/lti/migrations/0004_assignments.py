import json
import time
from typing import Any

import django.db.models.deletion
from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def give_links_assignments(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """A link did not note its class, so its assignment finds that at the next launch."""
    accounts = apps.get_model("store", "Account").objects
    for link in apps.get_model("lti", "Link").objects.order_by("pk"):
        link.assignment = apps.get_model("store", "Assignment").objects.create(
            course=link.course,
            title=link.title[:120],
            kind="reach",
            targets=[link.goal] if link.goal else [],
            with_prerequisites=True,
            opens=_first_use(apps, link),
            for_everyone=False,
        )
        link.save()
        graded = accounts.filter(learner_id__in=link.grade_set.values("learner_id"))
        link.assignment.learners.set(graded)
        _keep_marks(apps, link, dict(graded.values_list("learner_id", "pk")))
    # PostgreSQL will not index a table while checks of its foreign keys are put off.
    schema_editor.connection.check_constraints()


def _first_use(apps: Apps, link: Any) -> float:
    """Work that was done before an assignment opened would not count as having begun it."""
    firsts = apps.get_model("store", "LoggedEvent").objects.filter(
        log__course=link.course,
        log__learner_id__in=link.grade_set.values("learner_id"),
        position=0,
        voids=False,
    )
    return min([time.time(), *(float(json.loads(first.data)["at"]) for first in firsts)])


def _keep_marks(apps: Apps, link: Any, accounts: dict[str, int]) -> None:
    """What the LMS has is each learner's best so far, even if today's model would give less."""
    from kenloom.classroom.assignments import Kind, Work
    from kenloom.web.store.progress import work_digest

    targets, opens = tuple(link.assignment.targets), link.assignment.opens
    work = work_digest(Work(Kind.REACH, targets, opens, with_prerequisites=True))
    for grade in link.grade_set.filter(score__gt=0, learner_id__in=list(accounts)):
        apps.get_model("store", "KeptProgress").objects.create(
            assignment=link.assignment,
            account_id=accounts[grade.learner_id],
            work=work,
            length=grade.length,
            share=grade.score / 100,
            finished=grade.stamp if grade.score == 100 else None,
            begun=True,
            stuck=False,
        )


class Migration(migrations.Migration):
    dependencies = (
        ("lti", "0003_registration"),
        ("store", "0007_assignments"),
    )

    operations = (
        migrations.AddField(
            model_name="grade",
            name="changes",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="grade",
            name="finished",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="grade",
            name="submitted",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="link",
            name="assignment",
            field=models.OneToOneField(
                null=True, on_delete=django.db.models.deletion.CASCADE, to="store.assignment"
            ),
        ),
        migrations.AddField(
            model_name="link",
            name="when_finished",
            field=models.BooleanField(default=False),
        ),
        migrations.RunPython(give_links_assignments, migrations.RunPython.noop),
    )
