"""TBX termbases: read in the 2008 form or version 3, written in the 2008 form."""

import re
from collections.abc import Iterable, Iterator
from copy import deepcopy

from lxml import etree
from lxml.etree import _Element as Element

from blendgen.formats.files import Document
from blendgen.formats.tables.cells import clean
from blendgen.formats.terms import Cast, Term, gender_code
from blendgen.formats.xmltree import XML_LANG, add, language_of, local_name, parse_xml, xml_bytes

# The openings of the values of administrativeStatus, normativeAuthorization and processStatus.
_RETIRED = ("deprecated", "superseded", "notrecommended", "obsolete", "forbidden")
_UNSETTLED = ("unprocessed", "provisionallyprocessed", "proposed")
_STATUS = re.compile("status|normativeAuthorization|^termNote$", re.IGNORECASE)
_GENDERS = {"m": "masculine", "f": "feminine"}


def tbx_terms(document: Document) -> Cast:
    terms = tuple(_terms(parse_xml(document, "tbx", "martif")))
    translated = any(term.french or term.draft for term in terms)
    return Cast(terms, remarks=() if translated else ("it holds no French term",))


def _terms(root: Element) -> Iterator[Term]:
    """A term for each English term of each entry, with the entry's best French one."""
    for number, entry in enumerate(root.iter("termEntry", "conceptEntry"), 1):
        usable = [group for group in _groups(entry, "fr") if not _marked(group, _RETIRED)]
        best = max(usable, key=_standing, default=etree.Element("tig"))
        french, settled = _text(best, ".//term"), not _marked(best, _UNSETTLED)
        for english in _groups(entry, "en") or [etree.Element("tig")]:
            yield Term(
                _text(english, ".//term"),
                french=french if settled else "",
                draft="" if settled else french,
                about=_definition(entry),
                note=_text(entry, ".//note"),
                gender=gender_code(
                    _text(best, ".//termNote[@type='grammaticalGender']")
                    or _text(best, ".//grammaticalGender")
                ),
                row=number,
            )


def _groups(entry: Element, language: str) -> list[Element]:
    """The elements that each hold one term of a language, with what is said of it."""
    sections = (section for section in entry if language_of(section) == language)
    return [group for section in sections for group in section if _text(group, ".//term")]


def _definition(entry: Element) -> str:
    """The entry's own, or that of its English section."""
    common = etree.Element("entry")
    common.extend(deepcopy(child) for child in entry if language_of(child) in ("", "en"))
    return _text(common, ".//descrip[@type='definition']") or _text(common, ".//definition")


def _standing(group: Element) -> tuple[bool, bool]:
    return not _marked(group, _UNSETTLED), _marked(group, ("preferred",))


def _marked(group: Element, statuses: tuple[str, ...]) -> bool:
    notes = (node for node in group.iter() if _STATUS.search(node.get("type", local_name(node))))
    return any(clean(note.text).lower().startswith(statuses) for note in notes)


def _text(parent: Element, path: str) -> str:
    node = parent.find(path)
    return "" if node is None else clean("".join(node.itertext()))


def tbx_bytes(terms: Iterable[Term]) -> bytes:
    root = etree.Element("martif", {"type": "TBX", XML_LANG: "en"})
    add(add(add(add(root, "martifHeader"), "fileDesc"), "sourceDesc"), "p", "blendgen")
    body = add(add(root, "text"), "body")
    for number, term in enumerate(terms, 1):
        entry = add(body, "termEntry", id=f"t{number}")  # an XML id, which a cast's need not be
        if term.about:
            add(entry, "descrip", term.about, type="definition")
        if term.note:
            add(entry, "note", term.note)
        add(add(add(entry, "langSet", lang="en"), "tig"), "term", term.name)
        if term.french or term.draft:
            french = add(add(entry, "langSet", lang="fr"), "tig")
            add(french, "term", term.french or term.draft)
            if term.gender:
                add(french, "termNote", _GENDERS[term.gender], type="grammaticalGender")
            if not term.french:
                add(french, "termNote", "provisionallyProcessed", type="processStatus")
    return xml_bytes(root)
