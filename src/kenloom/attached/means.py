"""The mean of a measure over a learner's latest problems or readings."""

from collections import deque

from kenloom.events import Answer, Event, Reading

# A longer pause between two tries is a break, and counts as this many seconds.
LONGEST_GAP = 600.0


class Mean:
    """A problem is a first try together with its retries, so a retry revises the latest value."""

    def __init__(self, measure: str, window: int | None) -> None:
        self._measure, self._window = measure, window
        self._latest: deque[float] = deque(maxlen=window or 1)
        self._total, self._count = 0.0, 0
        self._last_try: Answer | None = None
        self._has_value = False
        """Whether the latest problem was measured, so that a retry can add to its value."""

    def add(self, event: Event) -> float | None:
        """The mean with this event, or None while nothing has been measured."""
        if isinstance(event, Answer):
            self._add_try(event)
        elif isinstance(event, Reading) and event.seconds is not None:
            self._append(event.seconds)
        if not self._count:
            return None
        if self._window:
            return sum(self._latest) / len(self._latest)
        return self._total / self._count

    def _add_try(self, answer: Answer) -> None:
        before, self._last_try = self._last_try, answer
        if before is None or not answer.retry or before.item != answer.item:
            value = None if answer.retry else self._of_try(answer)
            self._has_value = value is not None
            if value is not None:
                self._append(value)
        elif self._measure == "gap":
            self._append(min(LONGEST_GAP, answer.at - before.at))
        elif self._has_value and self._measure != "score":
            more = self._of_try(answer) or 0.0
            if self._measure in ("hinted", "hints"):  # A retry counts the earlier hints again.
                more = max(0.0, more - self._latest[-1])
            self._latest[-1] += more
            self._total += more

    def _of_try(self, answer: Answer) -> float | None:
        return {
            "score": answer.score if answer.fresh else 0.0,
            "hinted": float(answer.hinted),
            "hints": float(answer.hints or answer.hinted),
            "tries": 1.0,
            "seconds": answer.seconds,
            "gap": None,
        }[self._measure]

    def _append(self, value: float) -> None:
        self._latest.append(value)
        self._total += value
        self._count += 1
