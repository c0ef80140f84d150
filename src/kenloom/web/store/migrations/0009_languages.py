from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = (("store", "0008_class_goals"),)

    operations = tuple(
        migrations.AddField(
            model_name=table,
            name="language",
            field=models.TextField(blank=True, db_default="", default=""),
        )
        for table in ("account", "classroom")
    )
