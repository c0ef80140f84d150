"""All that `evaluate` can score: Kenloom's models, the field's usual ones, and a user's own."""

from collections.abc import Callable, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np

from kenloom.compiled import Floats
from kenloom.course import Course
from kenloom.course.model_choice import MODELS
from kenloom.errors import KenloomError, unknown
from kenloom.lab.baselines import BASELINES, REFERENCE_MODELS, Predictor
from kenloom.lab.course_log import answers_by_learner, course_for, with_fixed_tags
from kenloom.lab.fitting import FITTERS, ModelSource, fitter, fitter_or_fitted, options_of
from kenloom.lab.shards import LocalShards, Progress
from kenloom.lab.training import overlaps
from kenloom.logs import Log
from kenloom.models import FittedModel, Model, layout_of, resolve_model

Contender = ModelSource | Model


Fitter = Callable[[LocalShards, Progress | None], Predictor]


@dataclass(frozen=True)
class Replayed:
    """A model with `start(course)`, which follows each learner as it would live."""

    model: Model
    label: str
    course: Course | None

    def chances(self, log: Log) -> Floats:
        log = with_fixed_tags(log)
        course, found = course_for(log, self.course), list[float]()
        layout = layout_of(course)
        for learner, answers in answers_by_learner(log, course):
            tracer = self.model.start(course)
            for answer in answers:
                item = layout.item_number[answer.item]
                shown = layout.difficulty[item] if answer.difficulty is None else answer.difficulty
                given = np.ravel(tracer.chances(np.array([item]), np.array([shown]), answer.at))
                if len(given) != 1 or not 0.0 <= given[0] <= 1.0:
                    raise KenloomError(
                        f"{self.label} must give one chance from 0 to 1 for each item, but gave "
                        f"{given.tolist()} for learner {learner!r} on item {answer.item!r}."
                    )
                found.append(given[0])
                tracer.observe(answer)
        return np.array(found, np.float64)


def labelled(given: Contender | Sequence[Contender]) -> dict[str, Contender]:
    models = given if isinstance(given, Sequence) and not isinstance(given, str) else [given]
    if not models:
        raise KenloomError("Name at least one model to evaluate.")
    found: dict[str, Contender] = {}
    for model in models:
        if isinstance(model, type):
            raise KenloomError(f"Give a model and not its class: write {model.__name__}().")
        if isinstance(model, FittedModel):
            label = f"fitted {model.name}"
        else:
            label = str(model) if isinstance(model, str | PathLike) else type(model).__name__
        taken = label in found or label in BASELINES
        found[f"{label} ({len(found) + 1})" if taken else label] = model
    return found


def fitters_of(
    models: Mapping[str, Contender], options: Mapping[str, Any]
) -> dict[str, Fitter | FittedModel]:
    """Each model gets the options that it has. Mistakes show now, before a large log is read."""
    has = {label: options_of(m) if isinstance(m, str) else [] for label, m in models.items()}
    shared = {option for names in has.values() for option in names}
    return {
        label: _fitter(
            label, model, {o: v for o, v in options.items() if o in has[label] or o not in shared}
        )
        for label, model in models.items()
    }


def _fitter(label: str, model: Contender, options: Mapping[str, Any]) -> Fitter | FittedModel:
    if isinstance(model, str):
        if model in FITTERS:
            return fitter(model, options)
        if model.casefold() in REFERENCE_MODELS:
            _refuse(label, options)
            fit = REFERENCE_MODELS[model.casefold()]
            return lambda shards, progress: fit(shards.log)
        if (
            model not in MODELS
            and model.replace("-", "_").isidentifier()
            and not Path(model).exists()
        ):
            raise unknown("model", model, [*MODELS, *REFERENCE_MODELS])
    found = resolve_model(model)
    if isinstance(found, FittedModel):
        fitter_or_fitted(found, options)
        return found
    _refuse(label, options)

    def replayed(shards: LocalShards, progress: Progress | None) -> Replayed:
        # On a copy, so that nothing learned from one fold reaches the next.
        own = deepcopy(found).fit(shards.log) if hasattr(found, "fit") else found
        if not isinstance(own, Model):
            raise KenloomError(f"{label}.fit(log) must return the fitted model, not {own!r}.")
        return Replayed(own, label, shards.course)

    return replayed


def _refuse(label: str, options: Mapping[str, Any]) -> None:
    if options:
        raise KenloomError(f"The model {label!r} has no option {min(options)!r}.")


def held_out(fitted: FittedModel, scored: Log) -> tuple[Fitter, str]:
    """How to score a fitted model on answers that it has not seen, and what to say of that."""
    if fitted.training and overlaps(fitted.training, scored):
        note = "has seen these answers, so it was fitted afresh with the options that it had."
        return fitter(fitted.name, fitted.training.options), note
    note = "was fitted to other answers, and is used as it is."
    if not fitted.training:
        note = "does not say what it was fitted to. If to these answers, its scores are too good."
    return fitter_or_fitted(fitted, {}), note
