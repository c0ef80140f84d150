from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = (("xapi", "0001_initial"),)

    operations = (
        migrations.AddField(
            model_name="kept",
            name="by_token",
            field=models.BooleanField(db_default=False),
        ),
    )
