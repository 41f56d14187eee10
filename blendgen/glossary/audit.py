"""The places in a translation where an English name, or an older French one, survives."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from blendgen.glossary.entries import Entry
from blendgen.glossary.files import Source, load
from blendgen.glossary.mentions import NameFinder, english_plurals, excerpt, without_markup
from blendgen.glossary.segments import BILINGUAL_SUFFIXES, Segment, read_segments


@dataclass(frozen=True, slots=True)
class Survival:
    file: str
    line: int
    """Where its segment starts; 0 in XML, where the key locates it."""
    key: str
    name: str
    written: str
    kind: str
    """"english" or "former"."""
    expected: str
    context: str


def audit(entries: Iterable[Entry], source: Source) -> Iterator[Survival]:
    """Checks the names that have a French one, approved or found, in a French or bilingual file."""
    document = load(source)
    if document.suffix in BILINGUAL_SUFFIXES:
        segments = read_segments(document)
    else:
        segments = tuple(Segment("", text, line=n) for n, text in enumerate(document.lines, 1))

    outdated: dict[str, tuple[Entry, str]] = {}
    current: dict[str, str] = {}
    for entry in entries:
        french = entry.french or entry.established
        # A name that is right for some entry is never reported, nor a shorter one inside it.
        current[french or entry.name] = entry.plural
        if french:
            older = (*entry.former, *(attestation.french for attestation in entry.found))
            outdated |= dict.fromkeys(older, (entry, "former")) | {entry.name: (entry, "english")}
    right = {name.casefold() for name in current}
    plurals = {name: plural for name in outdated for plural in english_plurals(name)} | current
    finder = NameFinder([*current, *outdated], "fr", plurals=plurals, any_case=True)

    for segment in segments:
        for mention in finder.find(without_markup(segment.french)):
            if mention.name.casefold() not in right:
                entry, kind = outdated[mention.name]
                yield Survival(
                    document.name,
                    segment.line,
                    excerpt(segment.key or segment.english, 0, 0, margin=60),
                    entry.name,
                    " ".join(segment.french[mention.start : mention.end].split()),
                    kind,
                    entry.french or entry.established,
                    excerpt(segment.french, mention.start, mention.end),
                )
