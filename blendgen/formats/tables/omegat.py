"""OmegaT's glossary: English, French and a comment. It is read as any table with tabs."""

from collections.abc import Sequence

from blendgen.errors import InputError
from blendgen.formats.terms import Term, grammar_comment
from blendgen.text import one_line

OMEGAT_SUFFIXES = (".tab", ".utf8")
"""Its own, for glossaries with tabs, no header and no quoting."""


def omegat_bytes(terms: Sequence[Term]) -> bytes:
    lines = []
    for term in terms:
        if term.name.startswith("#"):
            raise InputError(f"OmegaT would skip {term.name!r} as a comment; export TBX instead")
        comment = "; ".join(filter(None, (grammar_comment(term), term.note)))
        lines.append("\t".join(map(one_line, (term.name, term.french, comment))).rstrip() + "\n")
    return "".join(lines).encode()
