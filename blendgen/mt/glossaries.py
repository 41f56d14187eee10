"""Whatever `--glossary` may name: a glossary, a cast, a project or a line-aligned dictionary."""

from dataclasses import dataclass
from pathlib import Path

from blendgen.glossary.casts import read_cast, read_glossary
from blendgen.glossary.files import load
from blendgen.glossary.project import Project
from blendgen.glossary.tables import Layout
from blendgen.glossary.terms import Term
from blendgen.mt.dictionaries import is_dictionary, line_terms, read_dictionary
from blendgen.mt.naming import Namer
from blendgen.mt.terminology import Terminology


@dataclass(frozen=True, slots=True)
class Glossary:
    terms: tuple[Term, ...]
    namer: Namer
    remarks: tuple[str, ...] = ()
    """What was assumed or skipped in reading the file."""


def read_names(path: Path, layout: Layout, *, paired: bool = True) -> Glossary:
    """`paired` says that a file with no header has the French in its second column."""
    document = load(path)
    if document.is_project:
        entries = Project(path).entries()
        terms = tuple(entry.term for entry in entries)
        return Glossary(terms, Namer(terms, entries))
    cast = (read_glossary if paired else read_cast)(document, layout)
    skipped = (f"row {row} skipped: {reason}" for row, reason in cast.skipped)
    remarks = tuple(f"{path.name}: {remark}" for remark in (*cast.remarks, *skipped))
    return Glossary(cast.terms, Namer(cast.terms), remarks)


def read_terms(
    path: Path, length: int, layout: Layout
) -> tuple[Terminology | list[Terminology], Glossary]:
    """The terms for a text of `length` lines, as a whole or line by line."""
    document = load(path)
    if is_dictionary(document):
        return list(map(line_terms, read_dictionary(document, length))), Glossary((), Namer(()))
    names = read_names(path, layout)
    return Terminology(names.terms), names
