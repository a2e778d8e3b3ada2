"""Read the manifests that are XML."""

from typing import TYPE_CHECKING

from graphify.model.language import Tree

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element


def parse_xml(text: str) -> "Element":
    """The root element, with no namespaces in its tags. Raises ValueError."""
    from xml.etree import ElementTree

    if "<!ENTITY" in text:
        raise ValueError("it declares an entity")  # whose expansion has no bound
    try:
        root = ElementTree.fromstring(text.lstrip("\ufeff \t\r\n"))
    except ElementTree.ParseError as error:
        raise ValueError(str(error)) from None
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    return root


def load_xml(tree: Tree, path: str) -> "Element | None":
    """None for a manifest that is missing or broken."""
    return tree.cached(_load, path)


def _load(tree: Tree, path: str) -> "Element | None":
    try:
        return parse_xml(tree.manifest(path) or "")
    except ValueError:
        return None
