"""XML as TBX, TMX and XLIFF need it: no entities, and languages by their first tag."""

from lxml import etree
from lxml.etree import _Element as Element

from blendgen.formats.files import Document
from blendgen.formats.segments import language_code
from blendgen.text import xml_safe

XML_LANG = "{http://www.w3.org/XML/1998/namespace}lang"
# Inline elements whose content is the original file's markup, not text.
_NATIVE_CODE = {"bpt", "ept", "it", "ph", "ut", "x"}


def parse_xml(document: Document, *roots: str, intact: bool = False) -> Element:
    """The root element, which must have one of these names. No entity is expanded or fetched.

    Unless it is to stay `intact`, it loses its namespaces, and every node that is no element.
    """
    text = document.text.lstrip()
    document.check_stated_encoding(text[: text.find(">")])
    # Trados embeds the whole original file in one text node.
    parser = etree.XMLParser(
        encoding="utf-8", resolve_entities=False, huge_tree=True, strip_cdata=False
    )
    try:
        root = etree.fromstring(text.encode(), parser)
    except etree.XMLSyntaxError as error:
        raise document.error(f"not well-formed XML ({error.msg})") from error
    declared = root.getroottree().docinfo.internalDTD
    is_used = next(root.iter(etree.Entity), None) is not None
    if is_used or (declared is not None and declared.entities()):
        raise document.error("it has XML entities, which are refused")
    if (name := local_name(root)) not in roots:
        raise document.error(f"expected {roots[0].upper()}, but its root element is <{name}>")
    if not intact:
        etree.strip_tags(root, etree.Comment, etree.PI)
        for element in root.iter():
            element.tag = local_name(element)
    return root


def local_name(node: Element) -> str:
    """Its tag without the namespace; empty for a comment or a processing instruction."""
    return node.tag.rpartition("}")[2] if isinstance(node.tag, str) else ""


def language_of(element: Element) -> str:
    return language_code(element.get(XML_LANG) or element.get("lang", ""))


def inline_text(element: Element | None) -> str:
    """The text of an element and its inline children, with a space for each piece of markup."""
    pieces = []
    waiting: list[Element | str] = [] if element is None else [element]
    while waiting:  # not recursive: the file decides the depth
        node = waiting.pop()
        if isinstance(node, str):
            pieces.append(node)
        elif (name := local_name(node)) in _NATIVE_CODE:
            pieces.append(" ")
        elif name:
            pieces.append(node.text or "")
            for child in reversed(node):
                waiting += [child.tail or "", child]
    return "".join(pieces)


def add(parent: Element, tag: str, text: str = "", /, **attributes: str) -> Element:
    """A new last child of `parent`. The attribute `lang` stands for `xml:lang`."""
    named = {XML_LANG if key == "lang" else key: xml_safe(v) for key, v in attributes.items()}
    child = etree.SubElement(parent, tag, named)
    child.text = xml_safe(text) or None
    return child


def xml_bytes(root: Element, *, indent: bool = True) -> bytes:
    if indent:
        etree.indent(root)
    body = etree.tostring(root.getroottree(), encoding="unicode")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{body}\n'.encode()
