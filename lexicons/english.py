"""The English vocabulary, and WordNet's links within it."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

import numpy as np
from wordfreq import top_n_list, zipf_frequency

from blendgen.arrays import Array
from blendgen.lang.en.words import FUNCTION_WORDS
from blendgen.lexicon.words import Trait
from blendgen.text import unaccented
from lexicons import written
from lexicons.fiction import is_fiction, is_real_name
from lexicons.graph import Edge, Graph, graph, row_maxima, scaled
from lexicons.sources.wikdict import PIVOTS, Entry
from lexicons.sources.wordnet import WordNet
from lexicons.vocabulary import Headword, Vocabulary

_TRAITS = {
    **dict.fromkeys(("a", "adj"), Trait.ADJECTIVE),
    **dict.fromkeys(("r", "adv"), Trait.ADVERB),
    "n": Trait.NOUN,
    "v": Trait.VERB,
    "pn": Trait.PROPER,
    "interjection": Trait.CRY,
    "prefix": Trait.PREFIX,
    "suffix": Trait.SUFFIX,
}
_THEMES = {
    **{f"noun.{name}": name for name in ("animal", "plant", "food", "body", "artifact", "person")},
    **dict.fromkeys(("noun.object", "noun.substance", "noun.phenomenon", "verb.weather"), "nature"),
}
_INFLECTIONS = (
    *(("s", ""), ("es", ""), ("ies", "y"), ("ed", ""), ("ed", "e"), ("ied", "y")),
    *(("ing", ""), ("ing", "e"), ("est", ""), ("est", "e"), ("er", ""), ("ly", "")),
)
# Pointer symbols are those of wninput(5).
_KIN = {"+": 0.8, "&": 0.6, "\\": 0.8, "=": 0.5, "^": 0.4, "$": 0.5, "<": 0.7}
_KINDS = {"@": 0.9, "@i": 0.6, "~": 0.6, "#m": 0.4, "%m": 0.5, "%p": 0.4, "#p": 0.4, "%s": 0.4}
_ROOT_FAMILIARITY = 3.0


def headword(entry: Entry) -> str:
    """WikDict drops the hyphen of an affix; the pack has it, and has no capitals."""
    return {"prefix": "{}-", "suffix": "-{}"}.get(entry.pos, "{}").format(entry.word.lower())


def vocabulary(
    wordnet: WordNet, entries: Sequence[Entry], french_definitions: Mapping[str, list[str]]
) -> Vocabulary:
    frequent = [word for word in top_n_list("en", 70_000) if re.fullmatch("[a-z]+", word)]
    breadth = Counter(map(headword, entries))
    words = {}
    for text, traits in _defined_words(wordnet, entries, french_definitions, frequent).items():
        familiarity = zipf_frequency(text, "en")
        if traits & (Trait.PREFIX | Trait.SUFFIX):
            familiarity, wanted = 3.0, True
        elif not text.isalpha():
            traits, familiarity = traits | Trait.PHRASE, min(familiarity - 1.5, 2.5)
            wanted = breadth[text] >= 4
        elif traits & Trait.PROPER:
            wanted = familiarity >= 2.3
        else:
            wanted = familiarity >= 1 or breadth[text] > 1
        if wanted and re.fullmatch(r"-?[a-z]+-?|[a-z]+[ -][a-z]+", text):
            measures = _measures(wordnet, text) | {"breadth": breadth[text] / (2 * len(PIVOTS))}
            words[text] = Headword(text, traits, max(familiarity, 1.0), measures)

    lemmas = {}
    common = {text for text, word in words.items() if not word.traits & Trait.PROPER}
    for form in frequent:
        if lemma := next((stem for stem in _stems(form, wordnet) if stem in common), None):
            if form not in common:
                traits, measures = words[lemma].traits | Trait.INFLECTED, words[lemma].measures
                words[form] = Headword(form, traits, zipf_frequency(form, "en"), measures)
            if form not in common or breadth[form] < breadth[lemma] / 2:
                lemmas[form] = lemma
    _add_roots(words, lemmas)
    return Vocabulary(words.values(), lemmas)


def _add_roots(words: dict[str, Headword], lemmas: dict[str, str]) -> None:
    """A foreign root stands for its meaning, unless English has an everyday word spelt so."""
    for row in written.rows("roots"):
        text, meaning = row["word"], words.get(row["english"].split("; ")[0])
        own = words.get(text)
        is_free = own is None or own.traits & Trait.PROPER or own.familiarity < _ROOT_FAMILIARITY
        if meaning and meaning is not own and is_free:
            traits = meaning.traits | Trait.FOREIGN
            words[text] = Headword(text, traits, _ROOT_FAMILIARITY, meaning.measures)
            lemmas[text] = meaning.text


def invented_words(wordnet: WordNet, entries: Sequence[Entry]) -> set[str]:
    """The words that Wiktionary places in fiction, and WordNet knows as no common word."""
    common = {word for synset in wordnet.synsets.values() for word in synset.words}
    return {headword(e) for e in entries if is_fiction(e.word, e.definitions)} - common


def _defined_words(
    wordnet: WordNet,
    entries: Sequence[Entry],
    french_definitions: Mapping[str, list[str]],
    frequent: Sequence[str],
) -> dict[str, Trait]:
    """Every word that a dictionary defines outside fiction. A common word hides a proper name."""
    common: dict[str, Trait] = defaultdict(lambda: Trait(0))
    names = set()
    for synset in wordnet.synsets.values():
        for word in synset.words:
            if not word.islower() and not is_fiction(word, [synset.definition]):
                names.add(word.lower())
            elif word.islower() and not is_fiction(word, [synset.definition]):
                common[word] |= _TRAITS[synset.pos]
    for entry in entries:
        if entry.word.islower():
            common[headword(entry)] |= _TRAITS.get(entry.pos, Trait(0))
        elif is_real_name(entry.word, entry.definitions):
            names.add(entry.word.lower())
    for word in frequent:
        # The French Wiktionary knows the surnames, places and brands that English shares.
        if is_real_name(word.capitalize(), french_definitions.get(word.capitalize(), [])):
            names.add(word)
    common |= _classical_roots(french_definitions, frequent)
    invented = invented_words(wordnet, entries)
    found = dict.fromkeys(sorted(names), Trait.PROPER) | common
    return {word: traits for word, traits in found.items() if word not in invented}


def _classical_roots(french_words: Iterable[str], frequent: Sequence[str]) -> dict[str, Trait]:
    """The French affixes that English words bear too: géo- as geo-, -saure as -saur."""
    borne = Counter(
        affix
        for word in frequent
        for size in range(3, len(word) - 2)
        for affix in (word[:size] + "-", "-" + word[-size:])
    )
    spellings = (unaccented(word) for word in french_words if "-" in (word[0], word[-1]))
    return {
        affix: Trait.SUFFIX if affix[0] == "-" else Trait.PREFIX
        for spelling in spellings
        for affix in (spelling, spelling.removesuffix("e"))
        if borne[affix] >= 3
    }


def _stems(form: str, wordnet: WordNet) -> Iterator[str]:
    """What a form may be an inflection of, the likeliest first."""
    if form in wordnet.irregular:
        yield wordnet.irregular[form]
    stems = (form.removesuffix(old) + new for old, new in _INFLECTIONS if form.endswith(old))
    yield from sorted((s for s in stems if len(s) > 2), key=lambda s: -zipf_frequency(s, "en"))


def _measures(wordnet: WordNet, word: str) -> dict[str, float]:
    senses = wordnet.senses.get(word, {})
    measures: dict[str, float] = defaultdict(float, senses=math.log1p(len(senses)) / 4)
    for key, weight in senses.items():
        theme = _THEMES.get(wordnet.synsets[key].category, "abstract")
        measures[theme] += weight**2 / sum(other**2 for other in senses.values())
    return dict(measures)


def extras(words: Vocabulary) -> dict[str, Array]:
    """What only the English pack has: each word's lemma."""
    lemmas = [words.lemmas.get(text, number) for number, text in enumerate(words.texts)]
    return {"lemma": np.array(lemmas, dtype=np.int32)}


def links(words: Vocabulary, wordnet: WordNet, entries: Sequence[Entry]) -> dict[str, Graph]:
    """Each word's kin (synonyms, derivations), its kinds and classes, and its defining words."""

    def related(pointers: Mapping[str, float], itself: float) -> Iterator[Edge]:
        for text, source in words.numbers.items():
            for key, usual in wordnet.senses.get(text, {}).items():
                followed = [
                    (pointers[p], k) for p, k in wordnet.synsets[key].pointers if p in pointers
                ]
                for weight, other in ((itself, key), *followed):
                    for word in map(str.lower, wordnet.synsets[other].words):
                        if word != text and word in words.numbers:
                            # A word that seldom has this sense would be translated in another.
                            yield (
                                source,
                                words.numbers[word],
                                usual * weight * wordnet.senses[word][other] ** 2,
                            )

    def defining() -> Iterator[Edge]:
        definitions: dict[str, dict[str, float]] = defaultdict(dict)
        for entry in entries:
            for rank, definition in enumerate(entry.definitions[:3]):
                definitions[headword(entry)].setdefault(
                    re.sub(r"\(.*?\)|\[.*", "", definition), 0.5 / (1 + rank)
                )
        for text, source in words.numbers.items():
            senses = wordnet.senses.get(text, {})
            glosses = {wordnet.synsets[key].definition: usual for key, usual in senses.items()}
            for definition, usual in (glosses or definitions[text]).items():
                tokens = [
                    t for t in re.findall("[a-z]+", definition.lower()) if t not in FUNCTION_WORDS
                ]
                for place, token in enumerate(tokens):
                    target = words.lemmas.get(token, words.numbers.get(token, source))
                    if target != source:
                        yield source, target, usual / (1 + place / 8)

    size = len(words)
    vivid = np.clip(words.familiarity / 3.5, 0.3, 1)
    defined = graph(defining(), size, size)
    telling = np.clip(1.25 - np.log1p((defined > 0).sum(axis=0)) / 7, 0.05, 1)
    defined = scaled(defined, columns=telling)
    return {
        "kin": scaled(graph(related(_KIN, 1.0), size, size), columns=vivid),
        "kinds": scaled(graph(related(_KINDS, 0.0), size, size), columns=vivid),
        "definitions": scaled(defined, rows=1 / np.maximum(row_maxima(defined), 0.6)),
    }
