from datetime import datetime, time, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kenloom.tables.number_formats import shown_date, shown_number


@pytest.mark.parametrize(
    ("value", "pattern", "shown"),
    [
        (0.1 + 0.2, "General", "0.3"),
        (0.125, "0.0%", "12.5%"),
        (2.675, "0.00", "2.68"),
        (2.5, "0.0#", "2.5"),
        (7, "000", "007"),
        (-1.75, "# ?/?", "-1 3/4"),
        (0.5, "#\\ ?/8", "4/8"),
        (1.5, "?/?", "3/2"),
        (1500, '"$"#,##0.00_);\\("$"#,##0.00\\)', "$1500.00"),
        (-3, "0;[Red]0", "-3"),
        (3, "0.00\\ [$€-407]", "3.00 €"),
        (5, '0" cm"', "5 cm"),
        (45000, "0.00E+00", "4.50E+04"),
        (12, "@", "12"),
    ],
)
def test_numbers(value, pattern, shown):
    assert shown_number(value, pattern) == shown


@pytest.mark.parametrize(
    ("value", "pattern", "shown"),
    [
        (time(15, 5), "h:mm AM/PM", "3:05 PM"),
        (time(0, 2, 7), "mm:ss", "02:07"),
        (timedelta(hours=26, minutes=1), "[h]:mm", "26:01"),
        (datetime(1969, 7, 20), "[$-809]d\\ mmmm\\ yyyy;@", "20 July 1969"),
        (datetime(2026, 3, 4), "dd/mm/yy", "04/03/26"),
    ],
)
def test_dates(value, pattern, shown):
    assert shown_date(value, pattern) == shown


@given(st.floats(-1e300, 1e300), st.text('0#?.,%/ E+-;"\\[]$_*8ymdhs', max_size=12))
def test_no_pattern_breaks_it(value, pattern):
    assert isinstance(shown_number(value, pattern) + shown_date(time(3), pattern), str)
