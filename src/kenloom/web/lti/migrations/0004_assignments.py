import time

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
            opens=time.time(),
            for_everyone=False,
        )
        link.save()
        graded = accounts.filter(learner_id__in=link.grade_set.values("learner_id"))
        link.assignment.learners.set(graded)
    # PostgreSQL will not index a table while checks of its foreign keys are put off.
    schema_editor.connection.check_constraints()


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
