# ruff: noqa: RUF012
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("store", "0003_sent_forms"),
    ]

    operations = [
        migrations.AddField(
            model_name="apikey",
            name="is_author",
            field=models.BooleanField(default=False),
        ),
    ]
