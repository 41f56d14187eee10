"""Finding the French names that a parallel text already uses.

A segment that is only a name gives its translation outright. In sentences, the French phrases
that could be a name are scored by how exclusively they occur opposite it (Dice's coefficient),
and within each segment the best-scoring pairs are linked first, each name and phrase once.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from blendgen.formats.markup import readable
from blendgen.formats.segments import Segment
from blendgen.formats.tables.cells import clean
from blendgen.glossary.entries import Attestation
from blendgen.glossary.finder import Mention, TermFinder, excerpt
from blendgen.lang.en.words import english_plurals
from blendgen.lang.fr.inflection import singulars
from blendgen.lang.fr.words import FUNCTION_WORDS
from blendgen.text import one_line

MIN_DICE = 0.5
MAX_WORDS = 4
MAX_MENTIONS = 20
"""A segment with more names is a list or a whole page, in which position proves nothing."""
PROPOSALS = 3
EXAMPLES = 3
_WORD = re.compile(r"[^\W_]+(?:-[^\W_]+)*")


class _Phrase(NamedTuple):
    key: str
    """In lower case, and in the singular if the English is plural."""
    text: str
    start: int
    end: int
    proper: bool
    """Whether its capitals mark it as a name. Any other phrase has to recur to count."""


def find_established(
    names: Iterable[str], segments: Iterable[Segment]
) -> dict[str, list[Attestation]]:
    """For each name that the text translates or keeps, its French forms, best first."""
    finder = TermFinder(names, plurals=english_plurals)
    pairs = list(
        dict.fromkeys(
            (clean(s.english), clean(s.french)) for s in segments if s.settled and s.french.strip()
        )
    )
    texts = [(readable(english), readable(french)) for english, french in pairs]
    corpus = _Corpus([french for _, french in texts])

    shown: defaultdict[str, defaultdict[str, dict[int, str]]]
    shown = defaultdict(lambda: defaultdict(dict))  # name, then key, then segment: the spelling
    labels: defaultdict[str, set[tuple[str, int]]] = defaultdict(set)
    undecided: dict[int, list[tuple[Mention, list[_Phrase]]]] = defaultdict(list)
    for index, (english, french) in enumerate(texts):
        mentions = finder.find(english)
        if len(mentions) == 1 and (label := _label(mentions[0], english, french)):
            shown[mentions[0].name][label.casefold()][index] = label
            labels[mentions[0].name].add((label.casefold(), index))
        elif 0 < len(mentions) <= MAX_MENTIONS:
            kept = {mention.name for mention in finder.find(french)}
            for mention in {m.name: m for m in reversed(mentions)}.values():
                if mention.name in kept:
                    shown[mention.name][mention.name.casefold()][index] = mention.name
                else:
                    phrases = list(corpus.phrases(mention, english, french))
                    undecided[index].append((mention, phrases))

    for name, phrase, index in _links(undecided, texts, corpus, labels):
        shown[name][phrase.key][index] = phrase.text
    return {name: _attestations(name, forms, labels[name], pairs) for name, forms in shown.items()}


def _label(mention: Mention, english: str, french: str) -> str:
    """The French of a segment that holds the name and nothing else."""
    if mention.plural or _WORD.search(english[: mention.start] + english[mention.end :]):
        return ""
    label = french
    if mention.end - mention.start < len(english):
        # With marks or variables round the name, any further word may be there for their sake.
        words = list(_WORD.finditer(french))
        if not 0 < len(words) <= len(_WORD.findall(mention.name)):
            return ""
        label = french[words[0].start() : words[-1].end()]
    return one_line(label) if len(label.split()) <= 2 * MAX_WORDS else ""


def _opens_sentence(text: str, start: int) -> bool:
    before = text[max(0, start - 12) : start].rstrip(' \xa0\u202f"«“(-–—')
    return not before or before[-1] in ".!?…:\n"


class _Corpus:
    """What the French side as a whole says of its words."""

    def __init__(self, texts: Sequence[str]) -> None:
        self._segments: defaultdict[str, set[int]] = defaultdict(set)
        self._ordinary = set(FUNCTION_WORDS)
        self._proper: set[str] = set()
        for index, text in enumerate(texts):
            for word in _WORD.finditer(text):
                self._segments[word[0].casefold()].add(index)
                if word[0].islower():
                    self._ordinary.add(word[0].casefold())
                elif not _opens_sentence(text, word.start()):
                    self._proper.add(word[0].casefold())
        self.frequency = cache(self._frequency)

    def _frequency(self, key: str) -> int:
        """The number of segments that hold all the words of a phrase."""
        sets = sorted((self._segments[word] for word in _WORD.findall(key)), key=len)
        return len(sets[0].intersection(*sets[1:])) if len(sets) > 1 else len(sets[0])

    def phrases(self, mention: Mention, english: str, french: str) -> Iterator[_Phrase]:
        """The runs of French words that might translate a mention."""
        # A word on both sides is some other name, left as it was.
        unfit = FUNCTION_WORDS | {
            word.casefold()
            for word in _WORD.findall(english[: mention.start] + " " + english[mention.end :])
        }
        words = list(_WORD.finditer(french))
        for at, first in enumerate(words):
            opening = first[0].casefold()
            capital = first[0][0].isupper() and (
                not _opens_sentence(french, first.start())
                or opening in self._proper
                or (opening not in self._ordinary and _opens_sentence(english, mention.start))
            )
            if opening in unfit or not (capital or mention.name.islower()):
                continue
            for last in words[at : at + MAX_WORDS]:
                text = french[first.start() : last.end()]
                if re.search(r"[^\w '’-]", text):
                    break
                proper = capital and last[0][0].isupper()
                phrasal = last is first or " " in mention.name
                if last[0].casefold() not in unfit and (proper or phrasal):
                    text = self._singular(text) if mention.plural else text
                    yield _Phrase(text.casefold(), text, first.start(), last.end(), proper)

    def _singular(self, text: str) -> str:
        """The singular that the corpus uses; failing that, the text without its final s."""
        forms = singulars(text)
        used = (form for form in forms if self._segments.get(form.casefold()))
        return next(used, forms[0] if forms and text[-1] in "sS" else text)


def _links(
    undecided: dict[int, list[tuple[Mention, list[_Phrase]]]],
    texts: Sequence[tuple[str, str]],
    corpus: _Corpus,
    labels: dict[str, set[tuple[str, int]]],
) -> Iterator[tuple[str, _Phrase, int]]:
    """Each name with the phrase that translates it, and the segment in which it does."""
    options = [option for segment in undecided.values() for option in segment]
    uses = Counter(mention.name for mention, _ in options)
    together = Counter((m.name, key) for m, phrases in options for key in {p.key for p in phrases})
    labelled = {(name, key) for name, found in labels.items() for key, _ in found}
    spoken_for = {key for _, key in labelled}

    for index, segment in undecided.items():
        english, french = texts[index]
        scored = []
        for mention, phrases in segment:
            name = mention.name
            for phrase in phrases:
                count = together[name, phrase.key]
                dice = 2 * count / (uses[name] + max(count, corpus.frequency(phrase.key)))
                # One sentence does not overrule a label, nor make a name of an ordinary phrase.
                enough = count > 1 or (phrase.proper and not labels.get(name))
                sure = (name, phrase.key) in labelled
                if sure or (enough and dice >= MIN_DICE and phrase.key not in spoken_for):
                    content = [w for w in _WORD.findall(phrase.key) if w not in FUNCTION_WORDS]
                    misfit = abs(len(content) - len(name.split()))
                    distance = abs(mention.start / len(english) - phrase.start / len(french))
                    scored.append(((not sure, -dice, misfit, distance), name, phrase))
        linked: dict[str, _Phrase] = {}
        for _, name, phrase in sorted(scored):
            overlaps = (p.start < phrase.end and phrase.start < p.end for p in linked.values())
            if name not in linked and not any(overlaps):
                linked[name] = phrase
                yield name, phrase, index


def _attestations(
    name: str,
    forms: dict[str, dict[int, str]],
    labels: set[tuple[str, int]],
    pairs: Sequence[tuple[str, str]],
) -> list[Attestation]:
    """A label outranks sentences, and a translation the English name left in place."""
    labelled = {key for key, _ in labels}
    ranked = sorted(forms, key=lambda k: (k not in labelled, k == name.casefold(), -len(forms[k])))
    attestations = []
    for key in ranked[:PROPOSALS]:
        spellings = Counter(forms[key].values())
        french = max(spellings, key=lambda spelling: (not spelling.isupper(), spellings[spelling]))
        if french.isupper() and not name.isupper():
            french = name if key == name.casefold() else french.title()
        best = sorted(forms[key], key=lambda i: ((key, i) not in labels, len(pairs[i][0])))
        examples = tuple(
            (_around(pairs[i][0], name), _around(pairs[i][1], french)) for i in best[:EXAMPLES]
        )
        attestations.append(Attestation(french, len(forms[key]), examples))
    return attestations


def _around(text: str, name: str) -> str:
    start = max(0, text.lower().find(name.lower()))
    return excerpt(text, start, start + len(name), margin=80)
