from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = (("lti", "0004_assignments"),)

    operations = (
        migrations.AddField(
            model_name="link",
            name="kind",
            field=models.CharField(default="reach", max_length=8),
        ),
        migrations.AddField(
            model_name="link",
            name="questions",
            field=models.PositiveIntegerField(default=0),
        ),
    )
