from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = (("store", "0009_languages"),)

    operations = (
        migrations.CreateModel(
            name="JoinTime",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("classroom", models.ForeignKey("store.classroom", models.CASCADE, db_index=False)),
                ("account", models.ForeignKey("store.account", models.CASCADE)),
                ("at", models.FloatField()),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("classroom", "account"), name="one_join_time")
                ]
            },
        ),
    )
