"""Each decision as a function from an entry to an entry, with its input checked."""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, TypedDict

import blendgen
from blendgen.engine.request import Request, tidy
from blendgen.errors import InputError
from blendgen.formats.tables.cells import clean
from blendgen.formats.terms import MAX_NAME, MAX_TEXT, Term, gender_code, split_ideas
from blendgen.glossary.entries import Attestation, Entry, Origin, field_name
from blendgen.lang.fr import elision
from blendgen.text import fold, one_line, unaccented
from blendgen.values import Grammar, Idea, Kind, Role

MAX_ITEMS = 1_000
MAX_WORDS = 100
DRAFT_GRAMMAR = ("gender", "plural")
"""What a file may say of a draft, kept in `Entry.imported` as "gender of Fleurette"."""
_WORDS_IN_ID = 5
_USUAL_TRANSLATIONS = 3


class Details(TypedDict, total=False):
    """The fields that a user edits freely, the name aside."""

    about: str
    kind: str
    family: str
    note: str
    parts: Sequence[str]
    ideas: Sequence[Idea | str]
    tone: str
    pinned: Sequence[str]
    banned: Sequence[str]
    shortlist: Sequence[str]
    rejected: Sequence[str]
    former: Sequence[str]


class Edits(Details, total=False):
    name: str


def checked_name(text: str) -> str:
    name = one_line(clean(text))
    if not 0 < len(name) <= MAX_NAME:
        raise InputError(f"a name or word must have from 1 to {MAX_NAME:,} characters")
    return name


def new_entry(name: str, about: str) -> Entry:
    """A brief has no name, so its first words make an id by which to call it."""
    if name.strip() or not (words := re.findall(r"\w+", unaccented(about))):
        return Entry(checked_name(name))
    return Entry("", id="-".join(words[:_WORDS_IN_ID])[:MAX_NAME])


def checked_ideas(ideas: Iterable[Idea | str]) -> tuple[str, ...]:
    """Each as "body:crab", "trait:shy" or a bare word. A word that is repeated counts once."""
    by_word: dict[str, str] = {}
    for idea in split_ideas(ideas) if isinstance(ideas, str) else ideas:
        text = checked_name(idea if isinstance(idea, str) else f"{idea.role}:{idea.text}").lower()
        role, _, word = map(str.strip, text.rpartition(":"))
        if role and role not in tuple(Role):
            raise InputError(f"the idea {text!r} has no role; write body:{word} or trait:{word}")
        by_word[word] = f"{role}:{word}" if role else word
    Request("any", ideas=tuple(by_word))
    return tuple(by_word.values())


def checked_tone(text: str) -> str:
    return Request("any", tone=one_line(clean(text)).lower()).tone


def checked_kind(text: str) -> str:
    return Request("any", kind=text.strip().lower()).kind


def checked_words(words: Iterable[str]) -> tuple[str, ...]:
    checked = tuple(map(checked_name, [words] if isinstance(words, str) else words))
    if len(checked) > MAX_WORDS:
        raise InputError(f"a name is made of at most {MAX_WORDS} words, not {len(checked):,}")
    return checked


def edited(entry: Entry, edits: Edits | Details) -> Entry:
    """Pinning a word lifts its ban, shortlisting a name its rejection, and the other way round."""
    given: dict[str, Any] = dict(edits)
    changes: dict[str, Any] = {}
    for field, value in given.items():
        if field not in Edits.__annotations__:
            raise InputError(f"{field} is not a field that can be edited")
        if field == "ideas":
            changes[field], limit = checked_ideas(value), MAX_ITEMS
        elif field == "tone":
            changes[field], limit = checked_tone(value), MAX_TEXT
        elif field == "kind":
            changes[field], limit = checked_kind(value), MAX_TEXT
        elif field == "name":
            changes[field], limit = checked_name(value), MAX_NAME
        elif isinstance(getattr(entry, field), str):
            changes[field], limit = clean(value), MAX_TEXT
        else:
            items = map(checked_name, [value] if isinstance(value, str) else value)
            # A reading may repeat a word, as in "bon + bon".
            changes[field] = tuple(items if field == "parts" else dict.fromkeys(items))
            limit = MAX_ITEMS
        if (size := len(changes[field])) > limit:
            what = field_name(field)
            raise InputError(f"too long for the {what}: {size:,}; the limit is {limit:,}")
    # A word that the engine refuses, once saved, would fail every later suggestion.
    # Making a request checks them.
    Request("any", parts=changes.get("parts", ()), include=changes.get("pinned", ()))
    for word in without(changes.get("pinned", ()), entry.pinned):
        _check_pin(word)
    for pair, unlist in (
        (("pinned", "banned"), _without_forms),
        (("shortlist", "rejected"), without),
    ):
        for field, opposite in (pair, pair[::-1]):
            if new := set(changes.get(field, ())) - set(getattr(entry, field)):
                changes[opposite] = unlist(changes.get(opposite, getattr(entry, opposite)), new)
    return replace(_corrected(entry, changes.get("name", entry.name)), **changes)


def _corrected(entry: Entry, name: str) -> Entry:
    """A reading goes with its name. The file's spelling is kept, to know its row again."""
    if name == entry.name:
        return entry
    said = {"name": entry.name, **entry.imported} if entry.imported else {}
    return replace(
        entry, imported=said, parts=entry.parts if fold(name) == fold(entry.name) else ()
    )


def _check_pin(word: str) -> None:
    from blendgen.engine.palette.extras import pinnable  # numpy is slow to import

    pinnable(word)


def _without_forms(words: Sequence[str], unwanted: Iterable[str]) -> tuple[str, ...]:
    if not words:
        return ()
    from blendgen.engine.palette.bans import spared

    return spared(words, unwanted)


def with_words(entry: Entry, words: Mapping[str, tuple[str, ...]]) -> Entry:
    """With these names' words, and without those of the names that it no longer lists."""
    listed = {entry.french, *entry.shortlist, *entry.former}
    known = {**entry.words, **words}
    return replace(entry, words={name: known[name] for name in known if name in listed})


def without(items: Iterable[str], unwanted: Iterable[str]) -> tuple[str, ...]:
    dropped = {item.casefold() for item in unwanted}
    return tuple(item for item in items if item.casefold() not in dropped)


def forgetting(entry: Entry, names: Sequence[str]) -> Entry:
    """Without these among the names found in parallel text, so that no audit looks for them."""
    return replace(entry, found=tuple(a for a in entry.found if without([a.french], names)))


def grammar_of(named: Entry | Term, french: str, words: Sequence[str] = ()) -> Grammar:
    """Of a French name for it. Its kind is guessed only where that matters, which is seldom."""
    from blendgen.lang.fr.grammar import depends_on_kind  # numpy is slow to import

    found = blendgen.grammar(french, named.kind)
    if not named.kind and depends_on_kind(tidy(french)):
        with suppress(InputError):  # an English name that the engine cannot read
            kind = blendgen.kind_of(named.name, named.about)
            if kind is not Kind.PERSON or named.about or not _names_a_thing(named.name, french):
                found = blendgen.grammar(french, kind)
    return replace(found, elides=elision.elides(french, words))


def _names_a_thing(english: str, french: str) -> bool:
    """Dawn Stone may be a woman, but not if she is Pierre Aube or Pierre de l'aube."""
    words = french.split()
    nouns = {word.text for word in blendgen.lookup(english.split()[-1])[:_USUAL_TRANSLATIONS]}
    return words[-1][0].islower() or (len(words) > 1 and words[0].lower() in nouns)


def guessed_grammar(named: Entry | Term, french: str, words: Sequence[str] = ()) -> Grammar | None:
    try:
        return grammar_of(named, french, words)
    except InputError:  # a name that the engine cannot read is still the user's to approve
        return None


def approved(
    entry: Entry,
    french: str,
    words: tuple[str, ...] | None,
    guess: Grammar | None,
    gender: str = "",
    plural: str = "",
    elides: bool | None = None,
) -> Entry:
    """Approving the same name again changes only the grammar given. `words` is None if unread."""
    if gender and not gender_code(gender):
        raise InputError(f"the gender is m or f, not {gender!r}")
    if french != entry.french:
        entry = replace(reopened(entry), french=french, origin=entry.origin_of(french))
        filed: dict[str, Any] = {
            f: entry.imported.get(f"{f} of {french}", "") for f in DRAFT_GRAMMAR
        }
        entry = replace(entry, **filed)
        entry = with_words(entry, {} if words is None else {french: words})
    known_elision = (elides, entry.elides, guess.elides if guess else None)
    return replace(
        entry,
        gender=gender_code(gender) or entry.gender or (guess.gender if guess else ""),
        plural=(plural and checked_name(plural)) or entry.plural or (guess.plural if guess else ""),
        elides=next((value for value in known_elision if value is not None), None),
        former=tuple(name for name in entry.former if name != french),
        rejected=without(entry.rejected, [french]),
    )


def reworded(entry: Entry, words: tuple[str, ...]) -> Entry:
    """With other words for its approved name. An elision that went by the old ones follows."""
    if entry.elides == elision.elides(entry.french, entry.words.get(entry.french, ())):
        entry = replace(entry, elides=elision.elides(entry.french, words))
    return with_words(entry, {entry.french: words})


def reopened(entry: Entry) -> Entry:
    former = (*entry.former, entry.french) if entry.french else entry.former
    entry = replace(entry, do_not_translate=False)
    return replace(
        entry, french="", gender="", plural="", elides=None, origin=Origin.NONE, former=former
    )


def attested(entry: Entry, found: Sequence[Attestation]) -> Entry:
    """With what one more text shows. An approved name that proves established is not coined."""
    fresh = {attestation.french for attestation in found}
    entry = replace(entry, found=(*found, *(a for a in entry.found if a.french not in fresh)))
    if entry.origin is Origin.COINED:
        entry = replace(entry, origin=entry.origin_of(entry.french))
    return entry
