"""Networks in the formats of GeNIe, Hugin and JavaBayes, which pyAgrum reads."""

import warnings
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from types import ModuleType

from kenloom.bayes.nodes import Node
from kenloom.errors import KenloomError
from kenloom.language import tr

# By ending. pyAgrum would also load a pickle, so it is given no other.
FORMATS = {".xdsl": ".xdsl", ".dsl": ".dsl", ".net": ".net"}
FORMATS |= dict.fromkeys((".bifxml", ".xmlbif", ".xml"), ".bifxml")


def pyagrum() -> ModuleType:
    try:
        with warnings.catch_warnings():
            # Its bindings warn as they load, and crash the process if warnings are errors.
            warnings.simplefilter("ignore", DeprecationWarning)
            return import_module("pyagrum")
    except ImportError as error:
        problem = tr("This needs pyAgrum: pip install 'kenloom[structure]'.")
        raise KenloomError(problem) from error


def read_nodes(text: str, ending: str) -> list[Node]:
    gum = pyagrum()
    with TemporaryDirectory() as folder:
        (copy := Path(folder, f"network{FORMATS[ending]}")).write_text(text, "utf-8")
        try:
            network = gum.loadBN(str(copy))
        except (gum.GumException, RuntimeError) as error:
            cause = " ".join(str(error).replace(str(copy), "").split())[:300]
            problem = tr(
                "This cannot be read as a {ending} network: {cause}", ending=ending, cause=cause
            )
            raise KenloomError(problem) from None
    if not network.size():
        raise KenloomError(
            tr("This holds no nodes that can be read as a {ending} network.", ending=ending)
        )
    nodes = []
    for number in sorted(network.nodes()):
        table = network.cpt(number)
        # pyAgrum names a table's axes from the last, the node's own, to the first.
        name, *parents = table.names
        nodes.append(Node(name, network.variable(number).labels(), table.toarray(), parents[::-1]))
    return nodes
