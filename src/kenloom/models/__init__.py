"""Events to beliefs. Models know nothing of adaptation."""

from os import PathLike
from pathlib import Path

from kenloom.errors import KenloomError, unknown
from kenloom.files import read_document
from kenloom.models.bkt import BKT
from kenloom.models.certainty import Certainty
from kenloom.models.filter import Filter
from kenloom.models.fitted import FORMAT_VERSION, FittedModel, Training
from kenloom.models.kbs import KBS
from kenloom.models.layout import Layout, layout_of
from kenloom.models.pooling import Pooling
from kenloom.models.protocol import Estimate, Evidence, Model, Tracer

__all__ = [
    "BKT",
    "KBS",
    "UNFITTED_FILTER",
    "Certainty",
    "Estimate",
    "Evidence",
    "Filter",
    "FittedModel",
    "Layout",
    "Model",
    "Pooling",
    "Tracer",
    "layout_of",
    "load_model",
    "resolve_model",
]

UNFITTED_FILTER = Filter()
_UNFITTED: dict[str, Model] = {
    "filter": UNFITTED_FILTER,
    "bkt": BKT(),
    "kbs": KBS(),
    "pooling": Pooling(),
    "certainty": Certainty(),
}


def resolve_model(model: str | PathLike[str] | Model) -> Model:
    """The model that a name, the path of a saved one, or an object stands for."""
    if isinstance(model, str):
        if model in _UNFITTED:
            return _UNFITTED[model]
        if model.isidentifier() and not Path(model).is_file():
            raise unknown("model", model, _UNFITTED)
    if isinstance(model, str | PathLike):
        return load_model(model)
    if not isinstance(model, Model):
        raise KenloomError(
            f"A model is a name, a saved file or an object with start(course), not {model!r}."
        )
    return model


def load_model(path: str | PathLike[str]) -> FittedModel:
    """Read what a fitted model's `save` wrote."""
    document = read_document(Path(path).expanduser(), "model", FORMAT_VERSION)
    name = document.get("model")
    kind = _UNFITTED.get(str(name))
    if not isinstance(kind, FittedModel):
        raise KenloomError(f"{path} holds a model {name!r}, which this Kenloom does not have.")
    try:
        model = kind.from_data(document)
        if "training" in document:
            model.training = Training.from_data(document["training"])
        return model
    except (KeyError, TypeError, ValueError, OverflowError) as error:
        problem = f"it lacks {error}" if isinstance(error, KeyError) else str(error).rstrip(".")
        raise KenloomError(f"{path} is damaged: {problem}. Fit the model again.") from error
