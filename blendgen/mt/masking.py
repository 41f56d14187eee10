"""A sentence with its slots disguised for the model, and the model's French with them filled."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import count, pairwise
from typing import NamedTuple

from blendgen.formats.markup import CLOSERS, TAG_FILL, blanked, markup_in, revealed
from blendgen.glossary.finder import find_french
from blendgen.lang.fr.agreement import agree_before
from blendgen.mt.sentences import between
from blendgen.mt.slots import Slot, Way
from blendgen.mt.terminology import (
    Use,
    grammar_of,
    is_name,
    is_plural,
    noun_of,
    occurrences,
    opening_sentence,
)
from blendgen.text import capitalised

# Spelt alike in both languages, and no common noun in either. Of those tried on t5-small, they
# most often kept their spelling and gave their gender to the sentence.
_FIRST_NAMES = {
    "f": ("Maria", "Julia", "Sandra", "Diana", "Pauline", "Laura"),
    "m": ("Victor", "Bruno", "Martin", "Marco", "Simon", "Oscar"),
}
_WORD = re.compile(r"(?P<bare>[^\W_]+)(?:['’][sS]\b)?")
_CODE = re.compile(r"\bX\d+")
# French runs a fifth longer than English. At this share of its length, a clause has been dropped.
_SHORTEST = 0.7
_LONGEST = 3


@dataclass(frozen=True, slots=True)
class Filled:
    """A translation, and what is wrong with it."""

    text: str
    lost: frozenset[Slot]
    whole: bool
    """False if it is much too short or too long."""

    @property
    def faults(self) -> tuple[int, bool, int]:
        """The gravest kind first: broken markup can crash a game."""
        return sum(bool(slot.markup) for slot in self.lost), not self.whole, len(self.lost)


class Place(NamedTuple):
    """Where a slot came out in the model's French."""

    start: int
    end: int
    slot: Slot


class Masked:
    """`text` goes to the model; `fill` takes what comes back."""

    def __init__(self, sentence: str, ways: dict[Slot, Way]) -> None:
        self._sentence = sentence
        self._ways = ways
        self._stand_ins = dict(_stand_ins(sentence, ways))
        gaps = gaps_between(sentence, ways)
        # Models make nonsense of capitals, so they get the sentence in lower case.
        language = " ".join(gaps)
        self._shouted = language.isupper() and bool(re.search("[A-Z]{4}", language))
        if self._shouted:
            gaps = [capitalised(gaps[0].lower()), *(gap.lower() for gap in gaps[1:])]
        text = gaps[0]
        for slot, gap in zip(ways, gaps[1:], strict=True):
            text += " " * text[-1:].isalnum() + self._shown(slot) + " " * gap[:1].isalnum() + gap
        self.text = text

    def _shown(self, slot: Slot) -> str:
        use = slot.use
        if slot in self._stand_ins:
            several = use and (use.plural or is_plural(use.term) or noun_of(use.term).always_plural)
            return self._stand_ins[slot] + "s" * bool(several)
        assert use
        if self._ways[slot] is Way.FRENCH:
            french = use._replace(capitals=False).french(use.plural)
            return capitalised(french) if not use.start and self._sentence[0].isupper() else french
        return self._sentence[use.start : use.end]

    def fill(self, french: str) -> Filled:
        whole = _is_whole(self.text, french)
        french = re.sub("[\0\1]", "", french.upper() if self._shouted else french)
        places = self._places(french)
        text, done = "", 0
        for start, end, slot in places:
            text = self._put(text + french[done:start], slot, french[start:end])
            done = end
            if self._clings(slot, slot.end, -1):
                done = len(french) - len(french[end:].lstrip())
        text = revealed(text + french[done:], "".join(place.slot.markup for place in places))
        return Filled(text, self._lost(places, french, text), whole)

    def _places(self, french: str) -> list[Place]:
        """Where the stand-ins came out, and the terms that the model wrote itself."""
        found = []
        slots = {stand_in.lower(): slot for slot, stand_in in self._stand_ins.items()}
        for word in _WORD.finditer(french) if slots else ():
            written = word["bare"].lower()
            if hidden := slots.get(written) or slots.get(written.removesuffix("s")):
                found.append(Place(word.start(), word.end(0 if hidden.use else "bare"), hidden))
        for slot, way in self._ways.items():
            is_shown = slot not in self._stand_ins
            if slot.use and is_shown and (way is Way.FRENCH or slot.use.term.gender):
                found += [Place(*span, slot) for span in occurrences(slot.use.term, french)]
        places: list[Place] = []
        for place in sorted(found, key=lambda place: (place.start, -place.end)):
            if not places or place.start >= places[-1].end:
                places.append(place)
        return places

    def _put(self, before: str, slot: Slot, written: str) -> str:
        """`before` and the slot, with their markup blanked."""
        if self._clings(slot, slot.start - 1, 0):
            before = before.rstrip()
        use = slot.use
        if not use:
            return before + TAG_FILL * len(slot.markup)
        if slot not in self._stand_ins and not is_name(use.term):
            return _agreeing(before, use, written) + written
        before, term = use.fitted(before + TAG_FILL * len(slot.before))
        term = term.upper() if self._shouted else term
        if not is_name(use.term) and blanked(self._sentence).lstrip("\0")[:1].isupper():
            term = opening_sentence(before, term)
        return before + term + TAG_FILL * len(slot.after)

    def _clings(self, slot: Slot, neighbour: int, edge: int) -> bool:
        """Whether a slot's first or last character touched a word, as `<b>` does in `<b>big`."""
        beside = self._sentence[neighbour : neighbour + 1] if neighbour >= 0 else ""
        if not slot.markup or not beside.strip():
            return False
        return beside.isalnum() or (edge == 0 and slot.before.startswith(CLOSERS))

    def _lost(self, places: list[Place], french: str, text: str) -> frozenset[Slot]:
        times = Counter(place.slot for place in places)
        lost = {s for s in self._stand_ins if not times[s] or (times[s] > 1 and s.markup)}
        for left, right in pairwise(place for place in places if place.slot.keeps_its_turn):
            enclosed = self._sentence[left.slot.end : right.slot.start].strip()
            closes = not right.slot.use and right.slot.before.startswith(CLOSERS)
            emptied = closes and enclosed and not french[left.end : right.start].strip()
            if emptied or right.slot.start < left.slot.start:
                lost |= {left.slot, right.slot}
        wanted = Counter(slot.use.term for slot in self._ways if slot.use)
        for slot in self._ways.keys() - self._stand_ins.keys():
            if slot.use and len(occurrences(slot.use.term, text)) < wanted[slot.use.term]:
                lost.add(slot)
        return frozenset(lost)


def _is_whole(english: str, french: str) -> bool:
    """Whether a translation is neither cut short nor padded with things that were never said."""
    broken_off = len(english) > 100 and english[-1] in ".!?" and french[-1:].isalnum()
    return (
        max(1, _SHORTEST * (len(english) - 15)) <= len(french) <= _LONGEST * len(english) + 20
        and not broken_off
        and markup_in(french) == markup_in(english)
        and set(_CODE.findall(french)) <= set(_CODE.findall(english))
    )


def _agreeing(before: str, use: Use, written: str) -> str:
    """The words before a term that the model wrote, mended only if it is plainly their noun."""
    term, grammar = use.term, grammar_of(use.term)
    # In "de le toucher", "le" is a pronoun.
    if not term.gender and term.french.split()[0].endswith(("er", "ir")):
        return before
    if noun_of(term).article:
        return before
    for plural, form in ((is_plural(term), term.french), (True, grammar.plural)):
        if any(
            m.end - m.start == len(written) for m in find_french(form, written, inflected=False)
        ):
            mended, number = agree_before(before, grammar, plural=plural)
            if number == plural:
                return mended
    return before


def _stand_ins(sentence: str, ways: dict[Slot, Way]) -> Iterator[tuple[Slot, str]]:
    """A different one for each hidden slot, and none that the sentence already holds."""
    folded = sentence.lower()
    codes = (f"X{number}" for number in count(1) if f"x{number}" not in folded)
    names = {
        gender: iter([name for name in names if name.lower() not in folded])
        for gender, names in _FIRST_NAMES.items()
    }
    numbers = {
        "one": iter(["1"] * ("1" not in folded)),
        "several": (str(number) for number in count(23) if str(number) not in folded),
    }
    for slot, way in ways.items():
        if way is Way.NUMBER:
            yield slot, next(numbers[slot.counts], "") or next(codes)
        elif way is Way.FIRST_NAME:
            gender = grammar_of(slot.use.term).gender if slot.use else "m"
            yield slot, next(names[gender], "") or next(codes)
        elif way is Way.CODE:
            yield slot, next(codes)


def gaps_between(sentence: str, slots: Iterable[Slot]) -> list[str]:
    """The language before each slot, and after the last."""
    gaps = between((0, len(sentence)), ((slot.start, slot.end) for slot in slots))
    return [sentence[start:end] for start, end in gaps]
