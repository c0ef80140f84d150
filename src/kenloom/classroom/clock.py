"""Times as a class reads them on its own clock."""

from datetime import date, datetime, time
from zoneinfo import ZoneInfo

from kenloom.errors import KenloomError

END_OF_DAY = time(23, 59)


def seconds_at(day: date, clock: time, zone: str) -> float:
    """A time that comes twice, as the clocks go back, is taken as the later."""
    wanted = datetime.combine(day, clock, ZoneInfo(zone)).replace(fold=1)
    if local(wanted.timestamp(), zone).time() != clock:
        raise KenloomError(f"The clocks skip {clock:%H:%M} that night. Choose another time.")
    return wanted.timestamp()


def local(seconds: float, zone: str) -> datetime:
    return datetime.fromtimestamp(seconds, ZoneInfo(zone))


def same_clock(seconds: float, zone: str, other_zone: str) -> float:
    """When another zone's clocks show what this one's do."""
    return local(seconds, zone).replace(tzinfo=ZoneInfo(other_zone)).timestamp()


def in_words(seconds: float, zone: str, now: float) -> str:
    """Such as "tomorrow at 09:00" or "Fri 8 Jan at 23:59"."""
    then, today = local(seconds, zone), local(now, zone).date()
    near = {-1: "yesterday", 0: "today", 1: "tomorrow"}.get((then.date() - today).days)
    year = f" {then.year}" if then.year != today.year else ""
    return f"{near or f'{then:%a} {then.day} {then:%b}{year}'} at {then:%H:%M}"
