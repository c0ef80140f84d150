"""The `model` section of course.yaml: a name, a name with settings, or a saved model's file."""

from dataclasses import replace

from kenloom.course.content import Course, ModelChoice
from kenloom.course.fields import Reading
from kenloom.course.source import Node
from kenloom.errors import KenloomError, did_you_mean
from kenloom.files import read_document
from kenloom.language import tr

MODELS = ("filter", "bkt", "kbs", "pooling", "certainty")
SAVED_FORMAT = 2


def read_model(reading: Reading, node: Node, course: Course) -> ModelChoice:
    written = dict(node.value) if isinstance(node.value, dict) else {"name": node}
    if (named := written.pop("name", None)) is None:
        reading.error(node, f"Give `model` a `name`: {', '.join(MODELS)}.")
    elif (name := reading.text(named, "`model`")) in MODELS:
        return _with_settings(reading, name, replace(node, value=written), course)
    elif name.isidentifier():
        advice = did_you_mean(name, MODELS) or tr(
            " Choose {names} or a saved model's file.", names=", ".join(MODELS)
        )
        reading.error(named, tr("There is no model {name!r}.{advice}", name=name, advice=advice))
    elif written:
        reading.error(node, tr("A saved model has its settings in its file, and takes no more."))
    elif file := reading.file(named, course.folder):
        try:
            return ModelChoice(str(read_document(file, "model", SAVED_FORMAT).get("model")), file)
        except KenloomError as error:
            reading.error(named, error.message)
    return ModelChoice()


def _with_settings(reading: Reading, name: str, node: Node, course: Course) -> ModelChoice:
    if not node.value:
        return ModelChoice(name)
    # Imported here so that a course without settings does not wait for pydantic.
    from kenloom.course.model_settings import SETTINGS

    if name not in SETTINGS:
        reading.error(
            node,
            tr(
                "The model {name!r} has no settings. Fit it to a log with `kenloom fit`, and "
                "name the saved file here.",
                name=name,
            ),
        )
        return ModelChoice(name)
    settings = SETTINGS[name].read(reading, node, tr("the model {name!r}", name=name))
    if settings is None:
        return ModelChoice(name)
    for noun, named, path in settings.references():
        reading.exists(noun, named, node.at(*path))
    if not any(problem.severity == "error" for problem in reading.problems):
        for path, message in settings.misfits(course):
            reading.error(node.at(*path), message)
    return ModelChoice(name, settings=settings.model_dump(exclude_unset=True))
