from django.db import migrations, models

from kenloom.web.store.message_json import MessageDecoder, MessageEncoder


class Migration(migrations.Migration):
    dependencies = (("store", "0008_class_goals"),)

    operations = (
        *(
            migrations.AddField(
                model_name=table,
                name="language",
                field=models.TextField(blank=True, db_default="", default=""),
            )
            for table in ("account", "classroom")
        ),
        *(
            migrations.AlterField(
                model_name=table,
                name=name,
                field=models.JSONField(
                    decoder=MessageDecoder, default=dict, encoder=MessageEncoder
                ),
            )
            for table, name in (
                ("attempt", "work"),
                ("attempt", "hints"),
                ("submission", "results"),
            )
        ),
    )
