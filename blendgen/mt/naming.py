"""French names for the part of a cast that has none approved."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import blendgen
from blendgen.errors import InputError
from blendgen.formats.terms import Term
from blendgen.glossary.entries import Entry, entry_of
from blendgen.glossary.steering import Names, combined, suggest_for
from blendgen.mt.terminology import Terminology
from blendgen.text import fold
from blendgen.values import Candidate, Severity


@dataclass(frozen=True, slots=True)
class Unapproved:
    """A name that was used although nobody has approved it."""

    name: str
    french: str
    origin: str
    """"draft" if the glossary proposed it, "coined", or "kept" if it stays in English."""


class Namer:
    """Suggests names one after another, never one that the cast has or that was settled before."""

    def __init__(self, terms: Iterable[Term], entries: Sequence[Entry] = ()) -> None:
        """`entries` are those of a project, whose pinned, banned and rejected words then count."""
        terms = list(terms)
        entries = entries or [entry_of(term) for term in terms]
        self._entries = {(entry.name, entry.number): entry for entry in entries}
        self._names = Names(entries)
        self._settled = [term.draft for term in terms if term.draft]
        self._families: defaultdict[str, list[str]] = defaultdict(list)
        self._options: Mapping[str, Any] = {}

    def steered(self, options: Mapping[str, Any]) -> "Namer":
        """Apply these arguments of `blendgen.suggest` to every name, after its own steering."""
        self._options = options
        return self

    def candidates(self, term: Term, n: int) -> tuple[Candidate, ...]:
        """Raises `InputError` for a name that the engine cannot read."""
        if term.do_not_translate:
            raise InputError("it stays in English")
        entry = self._entry(term)
        return suggest_for(entry, n, self._steering(entry)).candidates

    def ranked(self, term: Term, french: Iterable[str]) -> list[Candidate]:
        """Anyone's proposals, less those that would never be suggested."""
        entry = self._entry(term)
        steering = self._steering(entry)
        barred = set(map(fold, (*steering["taken"], *entry.rejected)))
        allowed = [name for name in french if fold(name) and fold(name) not in barred]
        ranked = blendgen.rank(term.name, allowed, **steering) if allowed else ()
        return [c for c in ranked if all(f.severity is not Severity.SEVERE for f in c.findings)]

    def settle(self, term: Term, french: str) -> None:
        self._settled.append(french)
        if term.family:
            self._families[term.family.casefold()].append(french)

    def _entry(self, term: Term) -> Entry:
        return self._entries.get((term.name, term.row)) or entry_of(term)

    def _steering(self, entry: Entry) -> dict[str, Any]:
        steering = self._names.steering(entry)
        steering["taken"] += tuple(self._settled)
        steering["family"] |= dict.fromkeys(self._families[entry.family.casefold()], ())
        return combined(steering, self._options)


def open_terms(lines: Iterable[str], terms: Terminology) -> list[Term]:
    """The names in a text that lack an approved translation, in the glossary's order.

    An ordinary word with none is left to the model.
    """
    if all(term.french for term in terms.terms.values()):
        return []
    used = {use.term for line in lines for use in terms.uses(line)}
    return [
        term
        for term in terms.terms.values()
        if term in used and not term.french and (term.draft or not _is_ordinary(term.name))
    ]


def _is_ordinary(name: str) -> bool:
    try:
        return name.islower() and all(map(blendgen.lookup, name.split()))
    except InputError:
        return False


def name_the_rest(
    lines: Iterable[str], terms: Terminology, namer: Namer
) -> tuple[Terminology, list[Unapproved]]:
    """The terms with a translation for every name in the text, and which ones were supplied."""
    supplied = []
    for term in open_terms(lines, terms):
        if term.draft:
            supplied.append(Unapproved(term.name, term.draft, "draft"))
        elif candidates := candidates_or_none(namer, term, 1):
            supplied.append(Unapproved(term.name, candidates[0].name, "coined"))
            namer.settle(term, candidates[0].name)
        else:
            supplied.append(Unapproved(term.name, term.name, "kept"))
    return terms.with_names({name.name: name.french for name in supplied}), supplied


def candidates_or_none(namer: Namer, term: Term, n: int) -> tuple[Candidate, ...]:
    try:
        return namer.candidates(term, n)
    except InputError:
        return ()
