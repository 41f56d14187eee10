"""A cast and the decisions made on it, kept in one file.

Every write is one transaction, and every method is safe to call from any thread or process. A
write that is given a `revision` raises `StaleError` if the entry has changed since; one that
changes nothing leaves no step in the history.
"""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from copy import copy
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Unpack

import blendgen
from blendgen.adviser import Adviser
from blendgen.engine.request import MOST_RELATIVES
from blendgen.errors import InputError
from blendgen.formats.files import Source, check_output, write_atomically
from blendgen.formats.terms import Cast
from blendgen.glossary import decisions, lookup, recipes
from blendgen.glossary.clearance import UnfitError, faults_of
from blendgen.glossary.decisions import Details, Edits
from blendgen.glossary.entries import Attestation, Entry, Status, field_name
from blendgen.glossary.steering import Names, combined, suggest_for
from blendgen.glossary.store import Change, StaleError, Store
from blendgen.lang.fr.elision import is_doubtful
from blendgen.values import Candidate, Finding, Suggestions

if TYPE_CHECKING:
    from blendgen.formats.tables.reading import Layout
    from blendgen.glossary.importing.merging import ImportReport


class Project:
    def __init__(self, path: Path | str, *, create: bool = False) -> None:
        self.path = Path(path)
        self._store = Store(self.path)
        if create:
            self._store.create()
        self.revision()  # refuses a missing, foreign or newer file at once

    def for_request(self, key: str) -> "Project":
        """The same project, for one write that may be sent twice and must be made once."""
        project = copy(self)
        project._store = Store(self.path, key)
        return project

    # Reading

    def revision(self) -> int:
        """Grows with every write, by anyone: a cheap way to learn that a listing is stale."""
        with self._store.reading() as transaction:
            return transaction.revision()

    def entries(self, search: str = "", status: Status | None = None) -> list[Entry]:
        """In the cast's order. `search` looks in both names, the id and the family."""
        with self._store.reading() as transaction:
            entries = lookup.searched(transaction.entries(), search)
        return [entry for entry in entries if status in (None, entry.status)]

    def entry(self, number: int) -> Entry:
        with self._store.reading() as transaction:
            return transaction.entry(number)

    def find(self, reference: str) -> Entry:
        """The one entry with this name or id, or with the number in "#12"."""
        return lookup.referred_to(self.entries(), reference.strip())

    def history(self, limit: int = 20, entry: int | None = None) -> list[Change]:
        """The changes that can be undone, latest first; with `entry`, those that touched it."""
        with self._store.reading() as transaction:
            return transaction.history(limit, entry)

    def requested(self, key: str = "") -> Change | None:
        """The change made `for_request` with this key, or with the project's own."""
        with self._store.reading() as transaction:
            return transaction.requested(key or self._store.request)

    # Deciding. Each of these returns the entry as saved.

    def add(self, name: str, **edits: Unpack[Details]) -> Entry:
        """With no name, the description is a brief."""
        entry = decisions.edited(decisions.new_entry(name, edits.get("about", "")), edits)
        entry = decisions.with_words(entry, self.words_of(entry, entry.shortlist))
        with self._store.writing() as transaction:
            return transaction.save(f"add {entry.label}", [entry])[0]

    def edit(
        self,
        number: int,
        *,
        words: Mapping[str, Sequence[str]] | None = None,
        revision: int | None = None,
        **edits: Unpack[Edits],
    ) -> Entry:
        """Replace whole fields: any of those in `Edits`. `words` are as in `revise`."""
        label = f"edit the {', '.join(map(field_name, edits)) or 'words'} of"
        return self.revise(
            number, label, lambda e: decisions.edited(e, edits), words=words, revision=revision
        )

    def revise(
        self,
        number: int,
        verb: str,
        change: Callable[[Entry], Entry],
        *,
        words: Mapping[str, Sequence[str]] | None = None,
        revision: int | None = None,
    ) -> Entry:
        """`update`, which also keeps the words of each name that joins the shortlist.

        Those that `words` does not give, by name, are worked out.
        """
        known = {
            decisions.checked_name(name): decisions.checked_words(given)
            for name, given in (words or {}).items()
        }
        old = _current(self.entry(number), revision)
        new = change(old)
        joined = [name for name in new.shortlist if name not in (*old.shortlist, *known)]
        known |= self.words_of(new, joined)  # before the lock: the engine may have to load
        return self.update(
            number, verb, lambda e: decisions.with_words(change(e), known), revision=revision
        )

    def approve(
        self,
        number: int,
        french: str,
        *,
        words: Sequence[str] | None = None,
        gender: str = "",
        plural: str = "",
        elides: bool | None = None,
        despite: Collection[str] | None = None,
        max_length: int | None = None,
        revision: int | None = None,
    ) -> Entry:
        """Settle the French name. The engine supplies the words and grammar not given or known.

        Given `despite`, the faults that the user accepts, any other raises `UnfitError`.
        """
        french = decisions.checked_name(french)
        # Before the lock: the engine may have to load.
        if words is None:
            made_of = self.words_of(_current(self.entry(number), revision), [french])[french]
        else:
            made_of = decisions.checked_words(words)
        guess = decisions.guessed_grammar(self.entry(number), french, made_of)

        def change(entry: Entry) -> Entry:
            # Under the lock, or two writers could both find one name free.
            if despite is not None and french != entry.french:
                faults = faults_of(french, made_of, self._taken(entry), max_length)
                if not set(faults).issubset(despite):
                    raise UnfitError(french, faults)
            if words is not None and french == entry.french:
                entry = decisions.reworded(entry, made_of)
            return decisions.approved(entry, french, made_of, guess, gender, plural, elides)

        return self.update(number, f"approve {french} for", change, revision=revision)

    def approve_found(self) -> list[Entry]:
        """Approve, as one change, the name found for each entry that awaits it."""
        known = {}
        for entry in self.entries(status=Status.FOUND):
            french = entry.established
            # There may be thousands, so only those whose elision depends on it are read.
            words = recipes.words_of(entry, [french])[french] if is_doubtful(french) else None
            known[entry.number, french] = (
                words,
                decisions.guessed_grammar(entry, french, words or ()),
            )
        with self._store.writing() as transaction:
            approved = [
                decisions.approved(entry, entry.established, *known[key])
                for entry in transaction.entries()
                if entry.status is Status.FOUND
                and (key := (entry.number, entry.established)) in known
            ]
            return transaction.save("approve the found names", approved)

    def reopen(self, number: int, *, revision: int | None = None) -> Entry:
        """Withdraw the approved name, which becomes a former one."""
        return self.update(number, "reopen", decisions.reopened, revision=revision)

    def update(
        self,
        number: int,
        verb: str,
        change: Callable[[Entry], Entry],
        *,
        revision: int | None = None,
    ) -> Entry:
        """Apply a function to the entry as it stands, with no other write in between."""
        with self._store.writing() as transaction:
            old = _current(transaction.entry(number), revision)
            new = change(old)
            return old if new == old else transaction.save(f"{verb} {old.label}", [new])[0]

    def remove(self, number: int, *, revision: int | None = None) -> Entry:
        with self._store.writing() as transaction:
            entry = _current(transaction.entry(number), revision)
            transaction.save(f"remove {entry.label}", [], removed=[number])
            return entry

    def record_found(self, found: Mapping[str, Sequence[Attestation]]) -> list[Entry]:
        """Keep, by English name, what was found in parallel text. Returns the entries changed."""
        with self._store.writing() as transaction:
            entries = (entry for entry in transaction.entries() if entry.name in found)
            pairs = ((entry, decisions.attested(entry, found[entry.name])) for entry in entries)
            return transaction.save("find names", [new for old, new in pairs if new != old])

    def undo(self, change: int | None = None) -> Change:
        """Take back the latest change, or the one with this number.

        Raises `StaleError` if that one is gone, if a later one has touched the same entries, or if
        it would bring back a name that another entry has taken.
        """
        with self._store.writing() as transaction:
            if change is None:
                if not (latest := transaction.history(1)):
                    raise InputError("there is nothing to undo")
                change = latest[0].number
            return transaction.set_undone(change, True)

    def redo(self, change: int | None = None) -> Change:
        """Make again the change last undone, or the one with this number.

        That is possible until one of its entries is changed, or another takes one of its names.
        """
        with self._store.writing() as transaction:
            if change is None:
                if not (latest := transaction.last_undone()):
                    raise InputError("there is nothing to redo")
                change = latest.number
            return transaction.set_undone(change, False)

    # Files. The formats are imported here, as most commands need none of them.

    def import_file(self, source: Source, layout: "Layout | None" = None) -> "ImportReport":
        """Add or update names from a cast or a glossary: a path, or `Document(name, bytes)`."""
        from blendgen.glossary.casts import read_cast

        return self.import_cast(read_cast(source, layout) if layout else read_cast(source))

    def import_cast(self, cast: Cast) -> "ImportReport":
        from blendgen.glossary.importing.merging import merge

        with self._store.writing() as transaction:
            changed, removed, report = merge(
                transaction.entries(), cast, transaction.earlier_states
            )
            label = f"import ({report.added} added, {report.updated} updated)"
            transaction.save(label, changed, removed)
        return report

    def export(self, form: str, *, unapproved: bool = False, notes: bool = False) -> bytes:
        """The approved names in one of `registry.EXPORTS`. Notes are private unless asked for."""
        from blendgen.formats.registry import export_terms

        entries = self.entries(status=None if unapproved else Status.APPROVED)
        if not entries:
            raise InputError(f"nothing to export: {self.path.name} has no approved name")
        terms = [entry.term if notes else replace(entry.term, note="") for entry in entries]
        return export_terms(terms, form)

    def export_file(
        self, path: Path | str, form: str = "", *, unapproved: bool = False, notes: bool = False
    ) -> None:
        from blendgen.formats.registry import format_to_write

        path = Path(path)
        check_output(path, self.path)
        data = self.export(form or format_to_write(path), unapproved=unapproved, notes=notes)
        write_atomically(path, data)

    # The engine, steered by the project. The entry need not be saved: `replace` tries a change.

    def steering(self, entry: Entry) -> dict[str, Any]:
        """The arguments of `blendgen.suggest` that the entry and the rest of the cast decide."""
        with self._store.reading() as transaction:
            family = transaction.approved_in(entry.family, MOST_RELATIVES + 1)  # it may be one
            taken = transaction.names_in_use(entry.number)
        return Names(family).steering(entry) | {"taken": taken}

    def suggest(
        self, entry: Entry, n: int = 10, adviser: Adviser | None = None, **options: Any
    ) -> Suggestions:
        """`blendgen.suggest`, steered, without the rejected names. `options` come first."""
        return suggest_for(entry, n, combined(options, self.steering(entry)), adviser=adviser)

    def rank(
        self, entry: Entry, candidates: Iterable[str], **options: Any
    ) -> tuple[Candidate, ...]:
        """`blendgen.rank`, steered: explains and checks the user's own names."""
        return blendgen.rank(
            entry.name, list(candidates), **combined(options, self.steering(entry))
        )

    def check(self, entry: Entry, french: str) -> tuple[Finding, ...]:
        """`blendgen.check`, against the other entries' names. Grammar is the entry's to tell."""
        findings = blendgen.check(french, taken=self._taken(entry))
        return tuple(finding for finding in findings if finding.kind != "grammar")

    def _taken(self, entry: Entry) -> tuple[str, ...]:
        with self._store.reading() as transaction:
            return transaction.names_in_use(entry.number)

    def words_of(self, entry: Entry, names: Sequence[str]) -> dict[str, tuple[str, ...]]:
        """Each French name's words: as stored, or else as suggested, or else as `rank` reads it."""
        if all(name in entry.words for name in names):
            return {name: entry.words[name] for name in names}
        return dict(recipes.words_of(entry, names, self.steering(entry)["family"]))


def _current(entry: Entry, revision: int | None) -> Entry:
    if revision not in (None, entry.revision):
        raise StaleError(f"{entry.label} was changed elsewhere; look at it again, then retry")
    return entry
