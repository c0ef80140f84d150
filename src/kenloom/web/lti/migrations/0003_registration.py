# ruff: noqa: RUF012

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("lti", "0002_end_visits"),
    ]

    operations = [
        migrations.CreateModel(
            name="Invite",
            fields=[
                ("digest", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("sites", models.JSONField()),
                ("expires", models.FloatField()),
            ],
        ),
        migrations.AddField(
            model_name="context",
            name="title",
            field=models.TextField(blank=True, default=""),
        ),
    ]
