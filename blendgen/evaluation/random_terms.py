"""The terminology task's control: ordinary words in place of a line's terms."""

import random
import re
from collections.abc import Sequence

import blendgen
from blendgen.formats.markup import blanked
from blendgen.formats.terms import MAX_NAME
from blendgen.formats.wmt import LineTerm
from blendgen.glossary.finder import find_french


def random_dictionary(
    lines: Sequence[str], references: Sequence[str], proper: Sequence[Sequence[LineTerm]]
) -> list[list[LineTerm]]:
    """For each proper term, another word of its line, rightly translated.

    A word qualifies if one of its translations in the lexicon stands in the reference.
    """
    draw = random.Random(0)
    dictionary = []
    for line, reference, entries in zip(lines, references, proper, strict=True):
        terms = " ".join(entry.english for entry in entries).lower()
        words = dict.fromkeys(re.findall(r"\b[a-z]{4,}\b", blanked(line)) if entries else [])
        others = [w for w in words if w.removesuffix("s") not in terms and len(w) <= MAX_NAME]
        found = [entry for word in others if (entry := _attested(word, reference))]
        dictionary.append(draw.sample(found, min(len(found), len(entries))))
    return dictionary


def _attested(word: str, reference: str) -> LineTerm | None:
    for french in blendgen.lookup(word):
        if len(french.text) > 3 and find_french(french.text, reference, inflected=False):
            return LineTerm(word, (french.text,))
    return None
