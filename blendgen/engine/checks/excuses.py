"""Whether a reader sees an innocent word around a rude stem, and so misses the stem."""

from collections.abc import Iterator

from blendgen.engine.checks.dictionary import KNOWN, words_beginning, words_ending
from blendgen.engine.checks.hits import Hit
from blendgen.engine.checks.rude_words import family_of
from blendgen.lang.fr.speech import Said, sound_of, word_values
from blendgen.lexicon import letters
from blendgen.lexicon.letters import WIDTH
from blendgen.lexicon.words import Trait, lexicon

# How many more letters than the stem it takes to recognise a word that the name cuts short.
_TELLING_LETTERS = 2


def is_excused(hit: Hit, said: Said) -> bool:
    french = lexicon("fr")
    return any(
        not family_of(french.texts[word])
        # An innocent word that is said otherwise (byte) is not the one that is heard.
        and hit.sound[:-1] in sound_of(word_values(word))
        for word in _words_around(hit, said)
    )


def _words_around(hit: Hit, said: Said) -> Iterator[int]:
    """The words that a reader may see in letters that include the hit."""
    left = max(edge for edge in said.edges if edge <= hit.start)
    right = min(edge for edge in said.edges if edge >= hit.end)
    yield from _whole_words(hit, said, left, right)
    # A word cut off at the stem's own edge hides nothing: Tentacul.
    length, texts = hit.end - hit.start, lexicon("fr").texts
    end = min(hit.end + _TELLING_LETTERS, right)
    if end > hit.end and end - left >= length + _TELLING_LETTERS:
        yield from words_beginning(said.plain[left:end])
    start = max(hit.start - _TELLING_LETTERS, left)
    # Nor does the tail of a word, if the stem has the last say: Sourispute.
    if start < hit.start and hit.end < right and right - start >= length + _TELLING_LETTERS:
        found, ending = words_ending(said.plain[start:right]), said.spelling[start:right]
        yield from (word for word in found if letters.accented(texts[word]).endswith(ending))


def _whole_words(hit: Hit, said: Said, left: int, right: int) -> Iterator[int]:
    french, spelling = lexicon("fr"), said.spelling
    spans = [
        (start, end)
        for start in range(max(left, hit.end - WIDTH), hit.start + 1)
        for end in range(hit.end, min(right, start + WIDTH) + 1)
        # After a join, the eye finds the stem before the word that it opens: Serputois.
        # Behind a single letter, it finds no word at all: Corbite.
        if start == left or left + 1 < start < hit.start
    ]
    words = french.lemmas(letters.encode([said.plain[start:end] for start, end in spans]))
    for (start, end), word in zip(spans, words.tolist(), strict=True):
        more, is_alone = end - start - (hit.end - hit.start), (start, end) == (left, right)
        if word < 0 or french.has(word, Trait.PREFIX):
            continue
        is_familiar = french.familiarity[word] > KNOWN
        stands_out = more > _TELLING_LETTERS or (is_familiar and (more > 0 or is_alone))
        if stands_out and _has_accents(spelling[start : hit.end - 1], word, is_alone):
            yield word


def _has_accents(seen: str, word: int, is_alone: bool) -> bool:
    """Grandepute does not end in député; but a word on its own may well be typed bare."""
    own = letters.accented(lexicon("fr").texts[word])
    return all(
        mine == its or letters.plain(mine) != letters.plain(its) or (is_alone and mine.isascii())
        for mine, its in zip(seen, own, strict=False)
    )
