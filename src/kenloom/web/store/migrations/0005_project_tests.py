# ruff: noqa: RUF012
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("store", "0004_author_keys"),
    ]

    operations = [
        migrations.AddField(
            model_name="classroom",
            name="solutions_shown",
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name="submission",
            name="checked",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="submission",
            name="files",
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name="submission",
            name="results",
            field=models.JSONField(default=dict),
        ),
    ]
