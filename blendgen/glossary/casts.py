"""The usable names of a cast, a glossary or a project, with an account of the rest."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from hashlib import blake2b
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from blendgen.errors import InputError
from blendgen.formats.files import Document, Source
from blendgen.formats.registry import read_terms
from blendgen.formats.tables.cells import MAX_ROWS, too_many_rows
from blendgen.formats.tables.reading import AUTOMATIC, Layout
from blendgen.formats.terms import MAX_NAME, MAX_TEXT, Cast, Skipped, Term
from blendgen.glossary.decisions import checked_ideas, checked_kind, checked_tone
from blendgen.glossary.importing.french_cells import how_garbled
from blendgen.glossary.importing.vetting import vetted
from blendgen.glossary.store import Store
from blendgen.lang.fr.alphabet import is_misread
from blendgen.text import fold, one_line
from blendgen.values import Kind

_MOST_FAULTS = 10
_OTHER_KINDS = {
    **dict.fromkeys(("monster", "monstre"), "creature"),
    **dict.fromkeys(("object", "objet"), "item"),
    **dict.fromkeys(("character", "people", "personnage", "personne"), "person"),
    **dict.fromkeys(("location", "lieu", "lieux"), "place"),
    "titre": "title",
}
_PROJECT_REMARK = "read as a glossary: without pins, bans, rejections, former names or history"


def read_cast(source: Source, layout: Layout = AUTOMATIC, *, paired: bool = False) -> Cast:
    """The names of a list, a table, a termbase, a catalogue or a project.

    Rows that cannot be used are listed as skipped. A file that yields no name is an error.
    `paired` says that a file with no header has the French in its second column.
    """
    document = layout.load(source)
    if document.is_project:
        cast = Cast(_project_terms(source), remarks=(_PROJECT_REMARK,))
    else:
        cast = read_terms(document, layout, paired=paired)
    if len(cast.terms) > MAX_ROWS:
        raise too_many_rows(document)

    terms, skipped = [], list(cast.skipped)
    for term in cast.terms:
        if reason := _fault(term):
            skipped.append(Skipped(term.row, reason))
        else:
            name = one_line(term.name)
            terms.append(term if name == term.name else replace(term, name=name))
    if not terms:
        why = f"row {skipped[-1].row}: {skipped[-1].reason}" if skipped else "it has no entries"
        raise document.error(f"no names found ({why})")
    terms, doubts = (terms, []) if document.is_project else vetted(terms)
    drafts = sum(bool(term.draft and not term.doubted) for term in terms)
    unapproved = [f"French names not marked as approved: {drafts:,}"] if drafts else []
    terms, unread = _with_usable_steering(terms)
    remarks = (*cast.remarks, *unapproved, *doubts, *unread)
    read = f"{_digest(document.data, layout.sheet)} {_digest(b'', repr(layout))}"
    return Cast(tuple(terms), tuple(sorted(skipped)), remarks, read)


def _digest(data: bytes, text: str) -> str:
    return blake2b(data + ascii(text).encode(), digest_size=6).hexdigest()


def _with_usable_steering(terms: list[Term]) -> tuple[list[Term], list[str]]:
    """A cell that the engine would refuse is left out, not its row: "tone" has other uses."""
    faults: defaultdict[str, list[str]] = defaultdict(list)
    checks: dict[str, Callable[[Any], Any]] = {
        "ideas": cache(checked_ideas),
        "tone": cache(checked_tone),
        "kind": cache(_checked_kind),
    }

    def usable(term: Term, field: str) -> Any:
        try:
            return checks[field](getattr(term, field))
        except InputError as error:
            faults[field].append(f"row {term.row}: {field} not read: {error!s:.200}")
            return getattr(Term(""), field)

    checked = []
    for term in terms:
        steering = {field: usable(term, field) for field in checks if getattr(term, field)}
        checked.append(replace(term, **steering) if steering else term)
    remarks = []
    for field, messages in faults.items():
        remarks += messages[:_MOST_FAULTS]
        if len(messages) > _MOST_FAULTS:
            remarks.append(f"{field} not read in {len(messages) - _MOST_FAULTS:,} more rows")
    return checked, remarks


def _checked_kind(text: str) -> str:
    word = fold(text).removesuffix("s")
    kind = _OTHER_KINDS.get(word, word)
    return checked_kind(kind if kind in tuple(Kind) else text)


def _fault(term: Term) -> str:
    if not (term.name or (term.id and term.about)):
        return "no English name"
    for label, text, limit in (
        ("name", term.name, MAX_NAME),
        ("French name", max(term.french, term.draft, *term.alternatives, key=len), MAX_NAME),
        ("description", term.about, MAX_TEXT),
        ("note", term.note, MAX_TEXT),
    ):
        if len(text) > limit:
            return f"the {label} has {len(text):,} characters; the limit is {limit:,}"
    if is_misread(term.name):
        return f"{term.name[:40]!r} is {how_garbled(term.name)}"
    return ""


def _project_terms(source: Source) -> tuple[Term, ...]:
    with TemporaryDirectory() as folder:
        if isinstance(source, Document):  # an upload; SQLite wants a file
            path = Path(folder, "upload")
            path.write_bytes(source.data)
        else:
            path = Path(source)
        with Store(path).reading() as transaction:
            return tuple(entry.term for entry in transaction.entries())
