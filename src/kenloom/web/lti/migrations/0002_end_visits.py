"""A visit's secret used to be in its addresses, so no earlier one may work as a cookie."""

from django.db import migrations


class Migration(migrations.Migration):
    dependencies = (("lti", "0001_initial"),)

    operations = (migrations.RunSQL("DELETE FROM lti_visit", migrations.RunSQL.noop),)
