"""The French vocabulary, and the links within it."""

import math
import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace

import numpy as np
from wordfreq import zipf_frequency

from blendgen.arrays import Array, from_strings
from blendgen.lexicon.words import Trait
from blendgen.text import unaccented
from lexicons import written
from lexicons.fiction import is_fiction, is_real_name
from lexicons.graph import Edge, Graph, graph, row_maxima, scaled
from lexicons.sources.french import Form
from lexicons.vocabulary import Headword, Vocabulary

Definitions = Mapping[str, list[str]]
Thesaurus = Mapping[str, list[list[str]]]

_TRAITS = {
    "NOM": Trait.NOUN,
    "ADJ": Trait.ADJECTIVE,
    "VER": Trait.VERB,
    "ADV": Trait.ADVERB,
    "ONO": Trait.CRY,
    "ADJ:num": Trait.ADJECTIVE,
}
_GENDERS = {"m": Trait.MASCULINE, "f": Trait.FEMININE}
_SPELLING = re.compile(r"[a-zàâçèéêëîïôùûüœ' -]+")
_CRY = re.compile(
    r"^(onomatopée|imitation du|(exprime|imite|évoque) (le|un) (bruit|cri|son))", re.I
)
_MYTH = re.compile(r"\b(dieu|déesse|divinité|mytholog|titan|biblique|légendaire|nymphe)", re.I)
_DULL_NAME = re.compile(
    r"^(nom de famille|prénom|commune|paroisse|village|hameau|marque|variante)", re.I
)
_NO_WORD = re.compile(
    r"^(mauvaise orthographe|variante|ancienne orthographe|orthographe|pluriel|féminin"
    r"|abréviation|graphie|sigle|habitante?\b)",
    re.I,
)
_ABSTRACT_ENDING = re.compile(r".{4}(ment|tion|sion|ité|eté|age|ance|ence|isme|able|erie)$")
# A people's name in a coined name is a joke at their expense.
_DEMONYM = re.compile(
    r"^(Relatif|Qui (concerne|a rapport|se rapporte|est)|Propre|Originaire|Habitante?|Du|De|Des)\b"
    r"[a-zàé' ,]{0,24}[A-ZÉ]\w{2}.*(habitant|peuple|culture|pays|langue|originaire|ville|région)"
    r"|^(Relatif|Qui concerne|Originaire|Habitante?) [a-zàé' ]{0,8}[A-ZÉ][\w-]+\.$"
)
_ANY_CLASS = Trait.NOUN | Trait.ADJECTIVE | Trait.VERB
# Words that speak of the headword rather than of its meaning.
_DICTIONARY_WORDS = frozenset(
    """nom mot terme sens relatif rapport suffixe préfixe utiliser servir former désigner dire
    variante synonyme espèce genre sorte famille type action fait état qualité caractère celui
    chose quelque personne parler propre concerner particulier particulièrement généralement
    souvent usuel vernaculaire donner divers certain autre être avoir faire pouvoir pas plus très
    ne tout ainsi aussi même ensemble partie manière qualifier exprimer indiquer lier extension
    notamment principalement surtout parfois représenter rendre mettre un deux plusieurs""".split()  # noqa: SIM905
)


def vocabulary(
    forms: Sequence[Form],
    definitions: Definitions,
    attested: Collection[str],
    invented: Collection[str],
) -> Vocabulary:
    """Lexique's lemmas, and Wiktionary's words that are in use or `attested` by another source."""
    lemmas: dict[str, str] = {}
    rows = defaultdict(list)
    commonest = {f.lemma: f.text for f in sorted(forms, key=lambda f: f.own_uses) if f.pos == "NOM"}
    for form in sorted(forms, key=lambda form: -form.in_films - form.in_books):
        # Lexique files hirondelle under hirondeau. A noun's usual form is a word in its own right.
        is_usual = form.pos == "NOM" and commonest[form.lemma] == form.text
        if is_usual and form.text in definitions and form.text != form.lemma + "s":
            form = replace(form, lemma=form.text)
        lemmas.setdefault(form.text, form.lemma)
        if form.text == form.lemma and _SPELLING.fullmatch(form.text):
            rows[form.text].append(form)
    words = {text: _from_lexique(found) for text, found in rows.items() if found[0].pos in _TRAITS}
    for text, found in rows.items():
        # Nouns that are spelt like a function word: son, grâce.
        if text not in words and (
            nouns := [f for f in found if f.pos == "NOM" and f.in_films > 15]
        ):
            words[text] = _from_lexique(nouns)
    for text in definitions:
        if text in lemmas or unaccented(text) in invented:
            continue
        if word := _from_wiktionary(text, definitions, text in attested):
            words[text] = word
    words = _from_thesaurus(lemmas) | words

    for text, word in list(words.items()):
        senses = definitions.get(text, [])
        if is_fiction(text, senses) or (word.traits & Trait.PROPER and text.lower() in words):
            del words[text]
        if senses and _CRY.search(senses[0]):
            word.traits |= Trait.CRY
        if re.search(r"\w[ '-]\w", text):
            word.traits |= Trait.PHRASE
        if _is_dull(word):
            word.traits |= Trait.DULL
        word.measures["foreign"] = 1.0 if _is_demonym(text, senses) else _foreignness(word)
        word.measures["senses"] = math.log1p(len(senses)) / 4
    return Vocabulary(words.values(), lemmas)


def _from_thesaurus(forms: Collection[str]) -> dict[str, Headword]:
    """Its words that a rater knew too: the cries, roots and children's words that Lexique lacks."""
    listed = {word for entry in written.thesaurus() for word in entry.says + entry.evokes}
    words = {}
    for row in written.rows("french-ratings"):
        text, known = row["word"], int(row["known"])
        if text in listed and known and text not in forms and _SPELLING.fullmatch(text):
            affix = Trait.SUFFIX * (text[0] == "-") | Trait.PREFIX * (text[-1] == "-")
            measures = {"known": known / 3, "spoken": 0.5}
            words[text] = Headword(text, Trait(affix), 1.5 + known / 2, measures)
    return words


def _is_demonym(text: str, senses: list[str]) -> bool:
    return bool(senses and _DEMONYM.search(senses[0])) and not text.endswith(
        ("aire", "al", "estre")
    )


def _foreignness(word: Headword) -> float:
    """Near 1 for a false friend that French seldom uses, such as "spider" or "water"."""
    excess = (zipf_frequency(word.text, "en") - zipf_frequency(word.text, "fr") - 0.4) / 0.9
    return min(excess, 1) * min(max((4.2 - word.familiarity) / 0.6, 0), 1) * word.text.isalpha()


def _is_dull(word: Headword) -> bool:
    if not word.traits & _ANY_CLASS and word.text.endswith("er") and word.text.islower():
        return not word.text.endswith(("ier", "ker", "ter"))
    infinitive = word.traits & Trait.VERB and not word.traits & Trait.ADJECTIVE
    return bool(infinitive or _ABSTRACT_ENDING.search(word.text))


def _from_lexique(rows: list[Form]) -> Headword:
    """One word from its rows, the most frequent first."""
    text, uses = rows[0].text, [row.in_films + row.in_books for row in rows]
    traits = Trait(0)
    for row, count in zip(rows, uses, strict=True):
        if count >= uses[0] / 5:
            traits |= _TRAITS.get(row.pos, Trait(0))
    traits |= next((_GENDERS[r.gender] for r in rows if r.pos == "NOM" and r.gender), Trait(0))
    films, books = sum(row.in_films for row in rows), sum(row.in_books for row in rows)
    # Subtitles are nearest to what a child hears; the web brings the words up to date.
    familiarity = 3 + math.log10(0.02 + 0.7 * films + 0.3 * books)
    if text.isalpha():
        familiarity = 0.7 * familiarity + 0.3 * max(zipf_frequency(text, "fr"), 1)
    known = max((row.known for row in rows if row.known is not None), default=familiarity / 3.2)
    spoken = (films + 0.2) / (films + books + 0.4)
    return Headword(text, traits, familiarity, {"known": known, "spoken": spoken})


def _from_wiktionary(text: str, definitions: Definitions, attested: bool) -> Headword | None:
    senses = definitions[text]
    if not _SPELLING.fullmatch(text.lower()) or text[1:] != text[1:].lower():
        return None
    if _NO_WORD.search(senses[0]):
        return None
    if text[0] == "-" or text[-1] == "-":
        affix = Trait.SUFFIX if text[0] == "-" else Trait.PREFIX
        # The roots that people know are in dictionaries' etymologies and in the language at large.
        familiarity = 1.5 + min(zipf_frequency(text, "fr"), 3.5) / 2.5
        return Headword(text, affix, familiarity, {"known": familiarity / 3.2, "spoken": 0.5})
    zipf, traits = zipf_frequency(text, "fr"), Trait(0)
    if text[0].isupper():
        is_myth = any(map(_MYTH.search, senses[:2])) and not _DULL_NAME.search(senses[0])
        traits = Trait.PROPER | (Trait.MYTH if is_myth else Trait(0))
        is_famous = attested and zipf >= 3.1 and not _DULL_NAME.search(senses[0])
        wanted = (is_famous or (is_myth and zipf >= 2.2)) and is_real_name(text, senses)
    elif not text.isalpha():
        wanted, zipf = attested and zipf >= 2.8, min(zipf - 1, 2.6)
    else:
        # A web count takes in the foreign words and names that happen to be spelt alike.
        zipf -= 0.9 * (zipf_frequency(text, "en") > zipf or text.capitalize() in definitions)
        wanted = (
            (zipf >= 2.1 and len(text) > 3) or attested or bool(_CRY.search(senses[0]) and zipf)
        )
    familiarity = min(max(0.8 * zipf, 1.0), 3.0 if attested else 2.4)
    measures = {"known": (familiarity - 0.5) / 3, "spoken": 0.5}
    return Headword(text, traits, familiarity, measures) if wanted else None


def extras(words: Vocabulary, forms: Sequence[Form]) -> dict[str, Array]:
    """What only the French pack has: the feminine of each adjective that changes."""
    feminines = {
        form.lemma: form.text
        for form in forms
        if (form.pos, form.gender, form.number) == ("ADJ", "f", "s") and form.lemma != form.text
    }
    return {"feminines": from_strings(feminines.get(text, "") for text in words.texts)}


def synonyms(words: Vocabulary, thesaurus: Thesaurus) -> Graph:
    def edges() -> Iterator[Edge]:
        for text, groups in thesaurus.items():
            for group in groups:
                for other in group:
                    if text != other and text in words.numbers and other in words.numbers:
                        yield words.numbers[text], words.numbers[other], 1.0

    listed = graph(edges(), len(words), len(words))
    linked = ((listed + listed.T) > 0).astype(np.float32)
    # Two words are close if they share their other synonyms too, and have few of them.
    spread = 1 / np.sqrt(linked.sum(axis=1) + 2)
    closeness = scaled(linked * (linked @ linked) + 2 * linked, spread, spread)
    return closeness.sqrt()


def definition_links(words: Vocabulary, definitions: Definitions) -> tuple[Graph, Graph]:
    """From a word to those that define it, and from a word to those that it helps define."""

    def edges() -> Iterator[Edge]:
        for text, source in words.numbers.items():
            for rank, sense in enumerate(definitions.get(text, [])[:6]):
                tokens = re.findall(r"\w[\w-]+", sense.lower())
                found = (
                    words.lemmas.get(token, words.numbers.get(token, source)) for token in tokens
                )
                targets = [
                    t for t in found if t != source and words.texts[t] not in _DICTIONARY_WORDS
                ]
                brevity = (1 + len(targets) / 4) ** -0.5
                for place, target in enumerate(dict.fromkeys(targets)):
                    yield source, target, brevity / (1 + rank / 2) / (1 + place / 3)

    defined = graph(edges(), len(words), len(words)).minimum(1)
    telling = np.clip(1.4 - np.log1p((defined > 0).sum(axis=0)) / 7, 0.1, 1)
    forward = scaled(defined, columns=telling)
    backward = scaled(defined.T, columns=np.clip(words.familiarity / 3, 0.3, 1))
    return scaled(forward, rows=1 / np.maximum(row_maxima(forward), 0.6)), backward
