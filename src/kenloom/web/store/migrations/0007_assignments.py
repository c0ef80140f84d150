import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = (("store", "0006_course_access"),)

    operations = (
        migrations.AddField(
            model_name="classroom",
            name="time_zone",
            field=models.TextField(blank=True),
        ),
        migrations.AddField(
            model_name="loggedevent",
            name="arrived",
            field=models.FloatField(null=True),
        ),
        migrations.AddField(
            model_name="loggedevent",
            name="by_token",
            field=models.BooleanField(db_default=False),
        ),
        migrations.AddField(
            model_name="submission",
            name="first_handed_in",
            field=models.DateTimeField(auto_now_add=True, null=True),
        ),
        migrations.CreateModel(
            name="Assignment",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("course", models.TextField()),
                ("title", models.TextField()),
                ("kind", models.CharField(max_length=8)),
                ("targets", models.JSONField(default=list)),
                ("questions", models.PositiveIntegerField(default=0)),
                ("with_prerequisites", models.BooleanField(default=False)),
                ("quiz", models.JSONField(default=dict)),
                ("opens", models.FloatField()),
                ("due", models.FloatField(null=True)),
                ("for_everyone", models.BooleanField(default=True)),
                ("changes", models.PositiveIntegerField(default=0)),
                (
                    "classroom",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.CASCADE, to="store.classroom"
                    ),
                ),
                ("learners", models.ManyToManyField(related_name="+", to=settings.AUTH_USER_MODEL)),
                (
                    "set_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="attempt",
            name="assignment",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.SET_NULL, to="store.assignment"
            ),
        ),
        migrations.CreateModel(
            name="KeptProgress",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("work", models.CharField(max_length=16)),
                ("edition", models.CharField(max_length=16)),
                ("length", models.PositiveIntegerField()),
                ("share", models.FloatField(null=True)),
                ("finished", models.FloatField(null=True)),
                ("begun", models.BooleanField()),
                ("stuck", models.BooleanField()),
                ("advice", models.TextField(blank=True)),
                (
                    "account",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, to=settings.AUTH_USER_MODEL
                    ),
                ),
                (
                    "assignment",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        to="store.assignment",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="MarkAdjustment",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("due", models.FloatField(null=True)),
                ("override", models.FloatField(null=True)),
                ("excused", models.BooleanField(default=False)),
                ("comment", models.TextField(blank=True)),
                (
                    "account",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, to=settings.AUTH_USER_MODEL
                    ),
                ),
                (
                    "assignment",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        to="store.assignment",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="QuizSitting",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("deadline", models.FloatField(null=True)),
                ("handed_in", models.FloatField(null=True)),
                ("questions", models.JSONField()),
                ("share", models.FloatField(default=0)),
                ("recorded", models.BooleanField(default=False)),
                (
                    "account",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, to=settings.AUTH_USER_MODEL
                    ),
                ),
                (
                    "assignment",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        to="store.assignment",
                    ),
                ),
            ],
        ),
        migrations.AddIndex(
            model_name="assignment",
            index=models.Index(fields=["course", "kind"], name="assignments_by_kind"),
        ),
        migrations.AddConstraint(
            model_name="keptprogress",
            constraint=models.UniqueConstraint(
                fields=("assignment", "account"), name="one_progress"
            ),
        ),
        migrations.AddConstraint(
            model_name="markadjustment",
            constraint=models.UniqueConstraint(
                fields=("assignment", "account"), name="one_adjustment"
            ),
        ),
        migrations.AddConstraint(
            model_name="quizsitting",
            constraint=models.UniqueConstraint(
                fields=("assignment", "account", "number"), name="one_sitting"
            ),
        ),
    )
