"""Filling the empty targets of an XLIFF 1.2 or 2 file. A DOM keeps all the rest as it was."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, cast
from xml.dom.minidom import Element, Node, Text

from defusedxml import minidom

from blendgen.glossary.files import Document
from blendgen.glossary.markup import xml_safe
from blendgen.glossary.segments import read_segments

# Inline elements go through translation as tags and variables, which are kept intact.
_MARK = re.compile(r"(</?xliff\d+>|\{xliff\d+\})")
_ENCLOSING = {"g", "mrk", "pc"}
_STARTS, _ENDS = {"bpt", "bx", "sc", "sm"}, {"ept", "ex", "ec", "em"}
_DEEPEST = 100


class XliffFile:
    def __init__(self, document: Document) -> None:
        read_segments(document)  # refuses entities, other languages and other kinds of XML
        self._dom = minidom.parseString(document.text.lstrip())
        root = self._dom.documentElement
        assert root
        self._first_version = not root.getAttribute("version").startswith("2")
        self.texts: list[str] = []
        self.places: list[str] = []
        self._open: list[tuple[Element, dict[str, Node]]] = []
        kept = 0
        for element, name in _walk(root, document):
            is_pair = element.localName == ("trans-unit" if self._first_version else "segment")
            source = _child(element, "seg-source") or _child(element, "source")
            if not is_pair or not source:
                continue
            if (target := _child(element, "target")) and _has_text(target):
                kept += 1
            elif _has_text(source):
                inline: dict[str, Node] = {}
                self.texts.append(_flattened(source, inline))
                self.places.append(f"unit {name}")
                self._open.append((source, inline))
        self.remarks = [f"units already translated, and left alone: {kept:,}"] * bool(kept)
        holders = root.getElementsByTagNameNS("*", "file") if self._first_version else [root]
        attribute = "target-language" if self._first_version else "trgLang"
        for holder in holders:
            holder.setAttribute(attribute, holder.getAttribute(attribute) or "fr")

    def filled(self, french: Sequence[str]) -> bytes:
        for (source, inline), text in zip(self._open, french, strict=True):
            pair = source.parentNode
            assert isinstance(pair, Element)
            target = _child(pair, "target")
            if not target:
                name = f"{source.prefix}:target" if source.prefix else "target"
                target = self._dom.createElementNS(source.namespaceURI, name)
                pair.insertBefore(target, cast(Element | None, source.nextSibling))
            self._fill(target, text, inline)
            if self._first_version:
                target.setAttribute("state", "needs-review-translation")
                target.setAttribute("state-qualifier", "mt-suggestion")
                if pair.hasAttribute("approved"):
                    pair.setAttribute("approved", "no")
            else:
                pair.setAttribute("state", "initial")
                pair.setAttribute("subState", "blendgen:needs-review")
        return self._dom.toxml(encoding="UTF-8") + b"\n"

    def _fill(self, target: Element, text: str, inline: dict[str, Node]) -> None:
        while target.firstChild:
            target.removeChild(target.firstChild)
        inside: list[Any] = [target]
        for piece in filter(None, _MARK.split(xml_safe(text))):
            node = inline.get(piece)
            if node is None:
                inside[-1].appendChild(self._dom.createTextNode(piece))
            elif not _encloses(node):
                inside[-1].appendChild(node.cloneNode(True))
            elif piece.startswith("</"):
                inside.pop()
            else:
                inside.append(inside[-1].appendChild(node.cloneNode(False)))


def _walk(root: Element, document: Document) -> Iterator[tuple[Element, str]]:
    """The elements that may be translated, in order, each with the id of its unit."""
    waiting = [(root, "", "yes", 0)]
    while waiting:
        element, name, translate, depth = waiting.pop()
        if depth > _DEEPEST:
            raise document.error(f"its elements are nested more than {_DEEPEST} deep")
        if element.localName in ("trans-unit", "unit"):
            name = element.getAttribute("id")
        translate = element.getAttribute("translate") or translate
        if translate != "no":
            yield element, name
        children = (child for child in reversed(element.childNodes) if isinstance(child, Element))
        waiting += [(child, name, translate, depth + 1) for child in children]


def _child(parent: Element, name: str) -> Element | None:
    return next(
        (c for c in parent.childNodes if isinstance(c, Element) and c.localName == name), None
    )


def _encloses(node: Node) -> bool:
    """Whether an inline element holds text to translate, and not the original file's code."""
    return (
        isinstance(node, Element)
        and node.localName in _ENCLOSING
        and node.getAttribute("translate") != "no"
        and node.getAttribute("mtype") != "protected"
    )


def _has_text(element: Element) -> bool:
    """An editor may leave empty segment markers in a target that is still to translate."""
    return any(
        child.data.strip() if isinstance(child, Text) else not _encloses(child) or _has_text(child)
        for child in element.childNodes
        if isinstance(child, Text | Element)
    )


def _flattened(element: Element, inline: dict[str, Node]) -> str:
    """The element's text, with a mark for each inline element, which `inline` records."""
    text = ""
    for child in element.childNodes:
        name = f"xliff{len(inline)}"
        if isinstance(child, Text):
            text += child.data
        elif isinstance(child, Element) and _encloses(child):
            inline[f"<{name}>"] = inline[f"</{name}>"] = child
            text += f"<{name}>{_flattened(child, inline)}</{name}>"
        elif isinstance(child, Element):
            kind = child.localName
            mark = (
                f"<{name}>" if kind in _STARTS else f"</{name}>" if kind in _ENDS else f"{{{name}}}"
            )
            inline[mark] = child
            text += mark
    return text
