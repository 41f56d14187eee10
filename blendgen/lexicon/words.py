"""The words of a language, and the facts known about each."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from enum import IntFlag
from functools import cache, cached_property
from io import BytesIO

import numpy as np

from blendgen import arrays
from blendgen.arrays import Array
from blendgen.lang.en import words as english
from blendgen.lang.fr import spelling as french
from blendgen.lang.fr.words import RESPELLINGS
from blendgen.lexicon import letters
from blendgen.lexicon.letters import WIDTH, Index, LetterModel
from blendgen.lexicon.sounds import Sounds, sounds


class Trait(IntFlag):
    NOUN = 1
    ADJECTIVE = 2
    VERB = 4
    ADVERB = 8
    CRY = 16
    """An onomatopoeia or an interjection."""
    PREFIX = 32
    SUFFIX = 64
    PROPER = 128
    MYTH = 256
    PHRASE = 512
    INFLECTED = 1024
    MASCULINE = 2048
    FEMININE = 4096
    DULL = 8192
    """Ends like an infinitive or an abstract noun, and is one."""
    FOREIGN = 16384
    """A word of another language that English namers borrow. Its lemma is its meaning."""


SOUND_KEYS = {"en": english.sound_key, "fr": french.sound_key}
THEMES = ("animal", "plant", "food", "body", "nature", "artifact", "person", "abstract")
_SIEVE_SHIFT = 44
_REMEMBERED = 4096


class Lexicon:
    """Words are numbered in the order of their plain letters, the more familiar first."""

    def __init__(self, language: str) -> None:
        self.language = language
        self.pack = arrays.OnDemand(arrays.PACKS / f"{language}-words.npz")
        texts, spellings = (arrays.to_strings(self.pack[name]) for name in ("texts", "plain"))
        # Tuples, which the garbage collector need not go through.
        self.texts = tuple(texts)
        # Most words are plain as they are, and one string serves for both.
        self.plain = tuple([a if a == b else b for a, b in zip(texts, spellings, strict=True)])
        self.lengths: Array = self.pack["lengths"].astype(np.int64)
        self.traits: Array = self.pack["traits"].astype(np.int32)
        self.familiarity: Array = self.pack["familiarity"].astype(np.float32)
        """On the Zipf scale: 2 is rare, 5 is an everyday word."""
        self._said: dict[str, bytes] = {}
        self._indexes: dict[str, Index] = {}

    def __len__(self) -> int:
        return len(self.texts)

    def homographs(self, plain: str) -> range:
        """The words with exactly these plain letters."""
        start = stop = bisect_left(self.plain, plain)
        while stop < len(self.plain) and self.plain[stop] == plain:
            stop += 1
        return range(start, stop)

    def find(self, text: str) -> int | None:
        """The word spelt so, or else the most familiar one that differs only in accents or case."""
        alike = self.homographs(letters.plain(text))
        if len(alike) < 2:
            return alike.start if alike else None
        texts = self.texts[alike.start : alike.stop]
        if text not in texts:
            text = min(texts, key=lambda t: (t.lower() != text.lower(), t.strip("-") != t))
        return alike.start + texts.index(text)

    def number(self, text: str) -> int:
        """The word with the letters and accents of `text`, or -1."""
        word = self.find(text)
        if word is not None and self.texts[word] == text:
            return word
        if word is None or letters.accented(self.texts[word]) != letters.accented(text):
            return -1
        # The ending -or is not the noun "or".
        return -1 if text != text.strip("-") and text != self.texts[word] else word

    def has(self, words: Array | int | slice, trait: Trait) -> Array:
        return self.traits[words] & int(trait) > 0

    def measure(self, name: str, words: Array | slice) -> Array:
        """One of the pack's figures from 0 to 1, such as a theme's share of each word's senses."""
        return self.pack[name][words] / np.float32(255)

    def index(self, name: str) -> Index:
        """The words by their "beginnings" or "endings", or by "sound_beginnings", …"""
        if name not in self._indexes:
            keys, order = self.pack[f"{name}_keys"], self.pack[f"{name}_order"]
            self._indexes[name] = Index(keys, order, self.familiarity)
        return self._indexes[name]

    @cached_property
    def rows(self) -> Array:
        """Each word's letters, as a row."""
        return letters.encode(self.plain)

    @cached_property
    def letter_model(self) -> LetterModel:
        return LetterModel(self.pack["letter_model"])

    @cached_property
    def sounds(self) -> Sounds:
        return sounds(self.language)

    @cached_property
    def values(self) -> Array:
        """Each word's sound, as a row of letter values."""
        return arrays.load(arrays.PACKS / f"{self.language}-spoken.npz")["values"]

    @cached_property
    def _vectors(self) -> dict[str, Array]:
        return arrays.load(arrays.PACKS / f"{self.language}-vectors.npz")

    def meanings(self, words: Array) -> Array:
        """Vectors of length 1 in a space that the languages share; zeros for the word -1."""
        pack = self._vectors
        found = pack["vectors"].take(words, axis=0)
        found[words < 0] = 0
        scaled: Array = found.astype(np.float32)
        scaled *= pack["step"]
        return scaled

    @cached_property
    def _respellings(self) -> dict[str, str]:
        if self.language != "fr":
            return {}
        pack = arrays.load(arrays.PACKS / "fr-respellings.npz")
        return dict(zip(*map(arrays.to_strings, pack.values()), strict=True)) | RESPELLINGS

    def pronounce(self, text: str) -> Array:
        """The letter values of any text, word by word unless the dictionary has it whole."""
        words = [word for word in re.split(r"[\s-]+", text) if letters.plain(word)]
        is_whole = len(words) < 2 or self.number(text) >= 0
        return np.frombuffer(b"".join(self.pronounce_words([text] if is_whole else words)), "u1")

    def pronounce_words(self, words: Sequence[str]) -> list[bytes]:
        """From the dictionary where it has the word; the others are read, all in one call."""
        said = {word: self._said.get(word) for word in words}
        missing = [word for word, values in said.items() if values is None]
        new = self._pronounced(missing) if missing else {}
        # A name is pronounced to be judged, then to be checked, and again after each pin.
        if len(self._said) > _REMEMBERED:
            self._said = {}
        self._said.update(new)
        return [said[word] or new.get(word, b"") for word in words]

    def _pronounced(self, words: Sequence[str]) -> dict[str, bytes]:
        respelt, said, unknown = self._respellings, {}, {}
        spellings = list(map(letters.plain, words))
        # One pass spares most coinages the search for them.
        may_be = self._sieve[letters.fingerprints(letters.encode(spellings)) >> _SIEVE_SHIFT]
        for word, spelling, is_likely in zip(words, spellings, may_be.tolist(), strict=True):
            if is_likely and word not in respelt and (number := self.number(word)) >= 0:
                said[word] = self.values[number].tobytes()[: len(spelling)]
            else:
                spelling = letters.accented(word)
                unknown[word] = respelt.get(spelling, spelling)
        if unknown:
            texts = unknown.values()
            chunks = [text[at : at + WIDTH] for text in texts for at in range(0, len(text), WIDTH)]
            read = BytesIO(self.sounds.read_on(chunks).tobytes())
            for word, text in unknown.items():
                # A respelling may have a further letter, to make the last one heard.
                said[word] = read.read(len(text))[: len(letters.plain(word))]
        return said

    def homophones(self, plain: str, *, nearly: bool = False) -> Array:
        """The words with the same sound key or, `nearly`, with one vowel changed, lost or added."""
        key = SOUND_KEYS[self.language](plain)[0]
        keys = {key}
        if nearly:
            rests = [(key[:n], key[n:]) for n in range(1, len(key) + 1)]
            rests += [(head, tail[1:]) for head, tail in rests if tail[:1] in tuple("aeiou")]
            keys = {head + vowel + tail for head, tail in rests for vowel in ("", *"aeiou")} - keys
        index, listed = self.index("sound_beginnings"), sorted(keys)
        starts, stops = index.ranges(letters.encode(listed), WIDTH)
        found = index.order[arrays.runs(starts, stops - starts)[1]].tolist()
        # The index sees only a long key's first letters.
        found = [word for word in found if SOUND_KEYS[self.language](self.plain[word])[0] in keys]
        return np.array(found, dtype=np.int64)

    def anagrams(self, plain: str) -> list[int]:
        row = letters.encode([plain])
        alike = np.flatnonzero(self._letter_sums == _letter_sums(row)).tolist()
        return [word for word in alike if sorted(self.plain[word]) == sorted(plain)]

    @cached_property
    def _letter_sums(self) -> Array:
        return _letter_sums(self.rows)

    def lemmas(self, rows: Array) -> Array:
        """For each row of letters, the word of which it is a form (a plural, a tense), or -1."""
        known, wanted = self.pack["form_fingerprints"], letters.fingerprints(rows)
        found, likely = np.full(len(rows), -1), np.flatnonzero(self._sieve[wanted >> _SIEVE_SHIFT])
        places = np.minimum(known.searchsorted(wanted[likely]), len(known) - 1)
        is_known = known[places] == wanted[likely]
        found[likely[is_known]] = self.pack["form_lemmas"][places[is_known]]
        return found

    def lemma(self, text: str) -> int:
        """As `lemmas`, for one text, accents aside."""
        row = letters.encode([letters.plain(text)])
        known, [wanted] = self.pack["form_fingerprints"], letters.fingerprints(row)
        place = min(int(known.searchsorted(wanted)), len(known) - 1)
        return int(self.pack["form_lemmas"][place]) if known[place] == wanted else -1

    @cached_property
    def _sieve(self) -> Array:
        """Whether any form's fingerprint begins so. This spares most coinages the search."""
        sieve = np.zeros(1 << 64 - _SIEVE_SHIFT, dtype=bool)
        sieve[self.pack["form_fingerprints"] >> _SIEVE_SHIFT] = True
        return sieve


def _letter_sums(rows: Array) -> Array:
    """The same for anagrams, and seldom for other words."""
    return np.einsum("ij,ij,ij->i", rows, rows, rows, dtype=np.uint16)


@cache
def lexicon(language: str) -> Lexicon:
    return Lexicon(language)
