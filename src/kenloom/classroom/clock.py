"""Times as a class reads them on its own clock."""

from datetime import date, datetime, time
from zoneinfo import ZoneInfo

from kenloom.errors import KenloomError
from kenloom.language import date_text, tr

END_OF_DAY = time(23, 59)


def seconds_at(day: date, clock: time, zone: str) -> float:
    """A time that comes twice, as the clocks go back, is taken as the later."""
    wanted = datetime.combine(day, clock, ZoneInfo(zone)).replace(fold=1)
    if local(wanted.timestamp(), zone).time() != clock:
        raise KenloomError(
            tr(
                "The clocks skip {time} that night. Choose another time.",
                time=clock.strftime("%H:%M"),
            )
        )
    return wanted.timestamp()


def local(seconds: float, zone: str) -> datetime:
    return datetime.fromtimestamp(seconds, ZoneInfo(zone))


def same_clock(seconds: float, zone: str, other_zone: str) -> float:
    """When another zone's clocks show what this one's do."""
    return local(seconds, zone).replace(tzinfo=ZoneInfo(other_zone)).timestamp()


def in_words(seconds: float, zone: str, now: float) -> str:
    """Such as "tomorrow at 09:00" or "Fri 8 Jan at 23:59"."""
    then, today = local(seconds, zone), local(now, zone).date()
    clock = f"{then:%H:%M}"
    match (then.date() - today).days:
        case -1:
            return tr("yesterday at {time}", time=clock)
        case 0:
            return tr("today at {time}", time=clock)
        case 1:
            return tr("tomorrow at {time}", time=clock)
    day = date_text(then.date(), "MMMEd" if then.year == today.year else "yMMMEd")
    return tr("{day} at {time}", day=day, time=clock)
