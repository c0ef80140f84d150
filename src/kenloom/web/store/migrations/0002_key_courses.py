"""A key may open several courses."""

from typing import Any

from django.db import migrations, models


def list_each_course(apps: Any, _: Any) -> None:
    for key in apps.get_model("store", "ApiKey").objects.exclude(course=""):
        key.courses = [key.course]
        key.save()


class Migration(migrations.Migration):
    dependencies = (("store", "0001_initial"),)

    operations = (
        migrations.AddField("apikey", "courses", models.JSONField(default=list)),
        # Only a restore goes backwards, with empty tables.
        migrations.RunPython(list_each_course, migrations.RunPython.noop),
        migrations.RemoveField("apikey", "course"),
    )
