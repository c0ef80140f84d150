"""XML read safely, with its namespaces dropped, since every exporter picks its own."""

import re
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException, ElementTree

from kenloom.errors import KenloomError
from kenloom.language import tr

_CONTROL = re.compile(rb"[\x01-\x08\x0b\x0c\x0e-\x1f]")


def read_xml(content: bytes, name: str) -> Element:
    try:
        # Word leaves control characters in pasted text, and Moodle exports them.
        root: Element = ElementTree.fromstring(
            content if b"\0" in content else _CONTROL.sub(b"", content).lstrip()
        )
    except DefusedXmlException:
        raise KenloomError(
            tr("{name} defines XML entities, which are not read.", name=name)
        ) from None
    except (ParseError, LookupError, ValueError) as error:
        raise KenloomError(
            tr("{name} is not valid XML: {error}.", name=name, error=error)
        ) from None
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    return root


def text_at(element: Element, path: str, default: str = "") -> str:
    return (element.findtext(path) or "").strip() or default
