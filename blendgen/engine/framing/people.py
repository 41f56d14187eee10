"""Characters' names: two that say a word (Régis Ment), or a surname with what goes before it."""

import re
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache

from blendgen.arrays import Array, best_of
from blendgen.engine.coining.words import Words
from blendgen.engine.derivation import Derivation, Frame
from blendgen.engine.framing.aptness import Aptness
from blendgen.engine.palette import Palette
from blendgen.lang.fr.speech import SCHWA, VOWELS, sound_of, value_phonemes
from blendgen.lexicon.letters import accented, plain
from blendgen.lexicon.sayings import proper_names
from blendgen.lexicon.templates import Sort, templates
from blendgen.lexicon.words import Trait
from blendgen.text import capitalised

_WORDS, _NAMES_FOR_WORD = 220, 2
_SPARE_SOUNDS = 2
"""A first name may open with so many sounds that the word lacks: Blaise Zard."""
_SURE_IDEA = 0.4


def spoken_names(words: Words, worth: Array, aptness: Aptness, count: int) -> Iterator[Derivation]:
    known, found = templates(), list[tuple[float, Derivation]]()
    for word in best_of(~words.has(Trait.PREFIX | Trait.SUFFIX), worth, _WORDS).tolist():
        options = []
        for heard, surname in _surnames(words.texts[word], words.values[word].tolist()):
            for template, spare in _first_names_by_sound().get(heard, ()):
                if aptness.is_allowed[template]:
                    first = known.texts[template]
                    merit = 0.5 * known.known[template] + 0.4 * len(heard) - 0.8 * spare
                    frame = Frame(template=template, host=first)
                    options.append((merit, Derivation(f"{first} {surname}", (word,), frame)))
        found += [(m + worth[word], d) for m, d in sorted(options, reverse=True)[:_NAMES_FOR_WORD]]
    return (derivation for _, derivation in sorted(found, reverse=True)[:count])


def introduced(
    surnames: Iterable[Derivation], aptness: Aptness, palette: Palette
) -> Iterator[Derivation]:
    """Each after the English name's form of address; if that has none, after a first name."""
    written, addresses = aptness.written, proper_names().addresses
    implied = [idea.text for idea in palette.ideas.shown if idea.weight > _SURE_IDEA]
    forms = next((addresses[w] for w in (written.address, *implied) if w in addresses), {})
    address = forms.get(aptness.gender) or next(iter(forms.values()), "")
    rank = aptness.row_of(address) if address else -1
    for surname in surnames:
        # Colonel Somnolonel would say it twice.
        leads = [f"{address} "] if address and rank not in surname.words else []
        if not written.address:
            is_bare = len(written.tokens) == 1
            leads.append("" if is_bare else _first_name(surname.name, aptness.gender or "m") + " ")
        yield from (surname._replace(frame=surname.frame._replace(lead=lead)) for lead in leads)


def _surnames(text: str, values: list[int]) -> Iterator[tuple[str, str]]:
    """For each way to cut a word: the sounds that a first name must end in, and the surname."""
    spelling, sounds, first_names = accented(text), value_phonemes(), _first_names_by_sound()
    for cut in range(2, len(spelling) - 1):
        if not values[cut]:
            continue
        heard = sound_of(values[:cut]).replace(SCHWA, "")
        if heard not in first_names and heard + sounds[values[cut]][0] not in first_names:
            continue
        rest = sound_of(values[cut:])
        if VOWELS.isdisjoint(heard) or VOWELS.isdisjoint(rest):
            continue
        surname = spelling[cut:]
        if rest[0] in "jwɥ" and spelling[cut] in "ly":
            continue
        if spelling[cut] in "sçx":
            surname = sounds[values[cut]].replace("ɡz", "x").replace("ks", "x") + surname[1:]
        surname = capitalised(re.sub(r"^(.)\1", r"\1", surname))
        yield heard, surname
        # The first name may end on the consonant that opens the surname.
        if rest[0] not in VOWELS and sum(sound in VOWELS for sound in rest) == 1:
            yield heard + rest[0], surname


@cache
def _first_names_by_sound() -> dict[str, list[tuple[int, int]]]:
    """By the sounds that they end in: each name's template, and how many others it has."""
    known, found = templates(), defaultdict(list)
    for template in known.first_names.values():
        host = known.slots.host[known.first_slots[template]]
        sound = sound_of(known.hosts[host].tolist()).replace(SCHWA, "")
        for spare in range(_SPARE_SOUNDS + 1):
            if len(sound) - spare >= 2 + (spare > 0) and not VOWELS.isdisjoint(sound[spare:]):
                found[sound[spare:]].append((template, spare))
        if len(sound) > 4 and sound[-1] not in VOWELS:
            found[sound[:-1]].append((template, 1))
    return found


def _first_name(surname: str, gender: str) -> str:
    """One that opens as the surname does, and always the same one."""
    by_opening, spelling = _first_names_by_opening(gender), plain(surname)
    options = next(by_opening[spelling[:n]] for n in (2, 1, 0) if spelling[:n] in by_opening)
    return options[zlib.crc32(spelling.encode()) % len(options)]


@cache
def _first_names_by_opening(gender: str) -> dict[str, list[str]]:
    known, found = templates(), defaultdict(list)
    for template in known.of_sort(Sort.WOMAN if gender == "f" else Sort.MAN).tolist():
        if known.known[template] > 1 and 2 <= known.syllables[template] <= 3:
            for size in range(3):
                found[plain(known.texts[template])[:size]].append(known.texts[template])
    return dict(found)
