"""DeepL's glossary: bare pairs. It is read as any table with tabs."""

from collections.abc import Sequence

from blendgen.errors import InputError
from blendgen.formats.terms import Term
from blendgen.text import one_line

DEEPL_TERM_BYTES = 1_024


def deepl_bytes(terms: Sequence[Term]) -> bytes:
    pairs: dict[str, str] = {}
    for term in terms:
        name, french = one_line(term.name), one_line(term.french)
        if pairs.setdefault(name, french) != french:
            raise InputError(
                f"DeepL takes one translation a name, but {name} is both {pairs[name]} and {french}"
            )
        if max(len(name.encode()), len(french.encode())) > DEEPL_TERM_BYTES:
            raise InputError(
                f"DeepL takes {DEEPL_TERM_BYTES:,} bytes a term: {name[:40]}… has more"
            )
    return "".join(f"{name}\t{french}\n" for name, french in pairs.items()).encode()
