"""Reading: from an English name to the words that it may be made of."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice, product

import numpy as np

from blendgen.arrays import best, chances_or_none
from blendgen.engine.network import network
from blendgen.engine.reading.description import Description
from blendgen.engine.reading.echoes import find_echo
from blendgen.engine.reading.pairs import find_pairs
from blendgen.engine.reading.phrases import known_word, segment
from blendgen.engine.reading.wholes import resembling, whole_readings
from blendgen.engine.reading.written import Written, likeness, spell_out
from blendgen.engine.request import MOST_PARTS
from blendgen.engine.threads import on_one_thread
from blendgen.lang.en.words import BARE_ADDRESSES, sound_key
from blendgen.lexicon.letters import WIDTH, plain
from blendgen.lexicon.ratings import english_ratings
from blendgen.lexicon.sayings import proper_names, sayings
from blendgen.lexicon.words import Trait, lexicon
from blendgen.values import Reading

MOST_READINGS = 50
_CONVINCING = 0.2
"""Below this probability, the best reading of a train name is wrong four times in five."""
_SHORTEST_PHRASE = 10
_SENSES, _MOST_CHOICES, _MOST_PHRASES = 4, 256, 8
_TRIED, _TRIED_IN_PHRASE = 100, 30
_PLAIN_WORD = 2.0
"""On the Zipf scale. A rarer word in a name is as likely to be a coinage."""
_ALOUD = 0.82
_COMPOUND = 1.9
"""Users bring plain compounds, such as Sea Lion, far more often than the train blends have them."""


@on_one_thread
def read(name: str, description: Description) -> tuple[Reading, ...]:
    """The readings, best first. Their probabilities leave room for one that was not found."""
    written = Written.of(name)
    if len(written.tokens) > 1:
        readings = _mixed(_phrases(written, description), list(_said_aloud(written, description)))
    else:
        readings = _run_together(spell_out(name), description)
    return tuple(islice(filter(_is_decent, readings), MOST_READINGS))


def _run_together(letters: str, description: Description) -> list[Reading]:
    readings = _one_or_two_words(letters, description, _TRIED) if 0 < len(letters) < WIDTH else []
    if len(letters) >= _SHORTEST_PHRASE and len(tokens := segment(letters)) > 1:
        # A good reading as one word leaves little need for several.
        prior = (1 - readings[0].probability) ** 2 if readings else 1
        prior *= min(((len(letters) - _SHORTEST_PHRASE + 0.6) / 2) ** 1.5, 6)
        phrases = _phrases(Written(tokens), description)
        readings = _mixed(readings, [_with_chance(r, prior * r.probability) for r in phrases])
    return readings


def given(name: str, parts: Sequence[str]) -> tuple[Reading, ...]:
    """The user's parts, in the groups and with the head that the name gives them."""
    written, parts = Written.of(name), tuple(part.strip().lower() for part in parts)
    if len(written.tokens) < 2:
        return (Reading(parts, 1.0, "given"),)
    groups, head = written.shape_of(parts)
    echo, changed = _echoed(written)
    new = [part for part in parts if any(likeness(part, written.tokens[n]) > 0.5 for n in changed)]
    return (Reading(parts, 1.0, "given", groups, head, echo, tuple(new)),)


def is_convincing(readings: Sequence[Reading]) -> bool:
    return bool(readings) and readings[0].probability >= _CONVINCING


def share_of(readings: Sequence[Reading], kind: str) -> float:
    """How far the readings that were found are of this kind."""
    total = sum(reading.probability for reading in readings) + 0.05
    return sum(reading.probability for reading in readings if reading.kind == kind) / total


def _is_decent(reading: Reading) -> bool:
    """An unfit word is never found in a name, though the user may give it as the name or a part."""
    if reading.kind in ("word", "blend"):  # A blend's pieces were sifted as they were found.
        return True
    words = map(lexicon("en").number, reading.parts)
    return not any(word >= 0 and english_ratings().is_unfit[word] for word in words)


def _one_or_two_words(name: str, description: Description, tried: int) -> list[Reading]:
    """From the best `tried` pairs of pieces, of which several may come to one reading."""
    english = lexicon("en")
    pairs = find_pairs(name, description)
    scores = network("reading")(pairs.features) + _COMPOUND * pairs.compoundness()
    chances = chances_or_none(scores)
    rows, readings = best(chances, tried), []
    columns = (column[rows].tolist() for column in (chances, pairs.firsts, pairs.seconds))
    for chance, *words in zip(*columns, strict=True):
        parts = tuple([english.texts[word] for word in words if word >= 0])
        readings.append(Reading(parts, chance, _kind(name, parts)))
    return _mixed(readings, list(whole_readings(name, description)))


def _kind(name: str, parts: Sequence[str]) -> str:
    joined = plain("".join(parts))
    if len(parts) == 1:
        sounds_alike = sound_key(joined)[0] == sound_key(name)[0]
        return "word" if joined == name else "homophone" if sounds_alike else "affix"
    if any(part != part.strip("-") for part in parts):
        return "affix"
    return "compound" if joined == name else "blend"


def _phrases(written: Written, description: Description) -> Iterator[Reading]:
    """The name as several words, each plain or itself a play."""
    echo, changed = _echoed(written)
    senses = {place: _senses(written, place, description) for place in written.main[:MOST_PARTS]}
    options = {place: found for place, found in senses.items() if found}
    totals = [sum(reading.probability for reading in found) for found in options.values()]
    choices = [
        (float(np.prod([reading.probability for reading in chosen])), chosen)
        for chosen in islice(product(*options.values()), _MOST_CHOICES if options else 0)
    ]
    # Doubt about one word leaves the others standing.
    scale = float(np.prod(totals)) ** (1 / max(len(totals), 1) - 1)
    for chance, chosen in sorted(choices, key=lambda choice: -choice[0])[:_MOST_PHRASES]:
        parts = tuple(part for reading in chosen for part in reading.parts)
        if len(parts) == 2 and list(parts) == written.tokens and not echo:
            yield Reading(parts, chance * scale, "compound")
            continue
        groups = tuple(len(reading.parts) for reading in chosen)
        new = (p for n, r in zip(options, chosen, strict=True) if n in changed for p in r.parts)
        head = written.head_among(list(options))
        yield Reading(parts, chance * scale, "phrase", groups, head, echo, tuple(new))


def _senses(written: Written, place: int, description: Description) -> list[Reading]:
    """What one word of several may stand for; nothing, for a mere Mr or Susan."""
    token, english = written.tokens[place], lexicon("en")
    word = known_word(token)
    is_common = word is not None and not english.has(word, Trait.PROPER)
    is_name = place + 1 < len(written.tokens) and token in proper_names().genders
    if token in BARE_ADDRESSES or (is_name and not is_common):
        return []
    if word is not None and english.familiarity[word] >= _PLAIN_WORD:
        return [Reading((token,), 0.95, "word")]
    return _one_or_two_words(token[: WIDTH - 1], description, _TRIED_IN_PHRASE)[:_SENSES]


def _echoed(written: Written) -> tuple[str, tuple[int, ...]]:
    echo = find_echo(written)
    return (sayings().texts[echo.saying], echo.changed) if echo else ("", ())


def _said_aloud(written: Written, description: Description) -> Iterator[Reading]:
    """The word that several make when run together: Barry Cuda. `probability` holds its odds."""
    letters, longest = "".join(written.tokens), max(map(len, written.tokens))
    key, first, names = sound_key(letters)[0], written.tokens[0], proper_names()

    def is_heard(word: str) -> bool:
        return len(word) > longest + 1 and (
            likeness(letters, plain(word)) >= _ALOUD
            or likeness(key, sound_key(plain(word))[0]) >= _ALOUD
        )

    # Few names have any such word, and the others need not be read as one.
    if len(letters) >= WIDTH or not any(map(is_heard, resembling(letters))):
        return
    is_person = first in names.genders or first in names.addresses
    readings = _one_or_two_words(letters, description, _TRIED_IN_PHRASE)[:_SENSES]
    for word in filter(is_heard, dict.fromkeys(part for r in readings for part in r.parts)):
        kind = "word" if plain(word) == letters else "homophone"
        yield Reading((word,), 2.0 if is_person else 0.4, kind)


def _with_chance(reading: Reading, chance: float) -> Reading:
    return reading if chance == reading.probability else replace(reading, probability=chance)


def _mixed(readings: Iterable[Reading], rivals: Sequence[Reading]) -> list[Reading]:
    """Make room for rivals that have odds against the rest; merge readings of the same words."""
    total = 1 + sum(rival.probability for rival in rivals)
    likeliest: dict[frozenset[str], Reading] = {}
    chances: dict[frozenset[str], float] = defaultdict(float)
    for reading in sorted([*readings, *rivals], key=lambda reading: -reading.probability):
        key = frozenset([part.strip("-") for part in reading.parts])
        likeliest.setdefault(key, reading)
        chances[key] += reading.probability / total
    order = sorted(chances, key=lambda key: -chances[key])
    return [_with_chance(likeliest[key], chances[key]) for key in order]
