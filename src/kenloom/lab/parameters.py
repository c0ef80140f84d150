"""Fitted parameters as a report shows them, and what each means."""

from collections.abc import Mapping, Sequence

import polars as pl
import polars.selectors as cs

from kenloom.events import GRADES

MEANINGS = {
    "easiness": "What it adds to the log-odds of a right answer.",
    "intercept": "The log-odds of a right answer before any other term; one for the whole log.",
    "difficulty": "The ability, in log-odds, at which a learner has an even chance.",
    "per_try": "The log-odds gained with each earlier answer on the concept.",
    "per_success": "The log-odds gained with each earlier right answer on the concept.",
    "per_failure": "The log-odds gained with each earlier wrong answer on the concept.",
    "per_log_try": "The weight of ln(1 + earlier answers on the concept).",
    "per_log_success": "The weight of ln(1 + earlier right answers on the concept).",
    "per_log_overall_try": "The weight of ln(1 + all earlier answers); one for the whole log.",
    "per_log_overall_success": "The weight of ln(1 + all earlier right answers); one for the log.",
    "per_log_item_try": "The weight of ln(1 + earlier answers to the item); one for the log.",
    "per_log_item_success": "The weight of ln(1 + earlier successes on the item); one for the log.",
    "spread": "The standard deviation of learners' ability, in log-odds; one for the whole log.",
    "discrimination": "How much more than a usual item its answers depend on ability and concepts.",
    "repeat_gain": "The further log-odds that each answer to it adds when it is asked again.",
    "prior": "The chance of knowing the concept before any practice.",
    "learn": "The chance of coming to know it after an answer.",
    "forget": "The chance of losing it after an answer.",
    "guess": "The chance of a right answer without knowing it.",
    "slip": "The chance of a wrong answer despite knowing it.",
    "variance": "How much new learners differ on the concept, in squared log-odds.",
    "use_decay": "How much of the estimate fades each time that it is used.",
    "step_decay": "How fast it fades with the logarithm of the answers given since.",
    "minute_decay": "How fast it fades with the logarithm of the time since, in tens of minutes.",
    "week_decay": "How fast it fades with the logarithm of the time since, in weeks.",
    "gain": "The log-odds learned from any answer.",
    "drift": "The variance that each answer adds, since learners learn at different rates.",
    "success_gain": "The further log-odds learned from a right answer.",
    "forgetting": "The log-odds lost as a gap outgrows the time for which it has been remembered.",
    "parents": "The concepts that it depends on in the network.",
    **{grade: f"The chance of the grade {grade} before any evidence." for grade in GRADES},
}


def meaning_of(parameter: str) -> str:
    if parameter.startswith("fast_"):
        return f"As {parameter.removeprefix('fast_').replace('_', ' ')}, of the fast-fading part."
    return MEANINGS.get(parameter, "")


def mean_over_folds(folds: Sequence[Mapping[str, object]]) -> dict[str, pl.DataFrame]:
    """Each model's `table()`, and its `item_table()` as "LABEL, items". Ids come first in each."""
    found = {}
    for label, model in folds[0].items():
        for method, title in {"table": label, "item_table": f"{label}, items"}.items():
            if not hasattr(model, method):
                continue
            rows = pl.concat(getattr(fold[label], method)() for fold in folds)
            if not rows.is_empty():
                by_id = rows.group_by(key := rows.columns[0], maintain_order=True)
                found[title] = by_id.agg((cs.string() - cs.by_name(key)).first(), cs.float().mean())
    return found
