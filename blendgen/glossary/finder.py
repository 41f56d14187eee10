"""Finding terms in text: whole words, inflected or in capitals, longest first."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from blendgen.lang.fr.inflection import inflections
from blendgen.text import printable_line, unaccented

# A word with its combining accents, or one other visible character. Underscores split words.
_TOKEN = re.compile(r"(?:[^\W_][\u0300-\u036f]*)+|\S")
_SAME_MARK = str.maketrans("’ʼ‑‐", "''--")
_Key = tuple[str, ...]
_Forms = Callable[[str], Iterable[str]]


class Mention(NamedTuple):
    """`text[start:end]` is a form of `name`."""

    name: str
    start: int
    end: int
    plural: bool
    """Whether it is one of the finder's `plurals`."""
    capitals: bool
    """Written all in capitals, though the name is not."""


class _Form(NamedTuple):
    name: str
    spelling: str
    plural: bool


class TermFinder:
    """Finds any number of terms in one pass over a text.

    A name with a capital is not found in lower case, so that the creature Bolt is not every
    bolt; `any_case` lifts that. A term in lower case is found in any. Accents count, except on
    capitals. `plurals` gives those of a whole term, and `word_forms` the other forms that any of
    its words may take.
    """

    def __init__(
        self,
        names: Iterable[str],
        *,
        plurals: _Forms = lambda name: (),
        word_forms: _Forms = lambda word: (),
        any_case: bool = False,
    ) -> None:
        self._word_forms, self._any_case = word_forms, any_case
        self._forms: dict[_Key, list[_Form]] = {}
        self._openings: set[_Key] = set()
        self._stands_for: dict[str, dict[str, None]] = {}
        """For a token of a text, the tokens of terms of which it is another form."""
        distinct = list(dict.fromkeys(names))
        for name in distinct:  # before any plural: Tauros is itself, not several Tauro
            self._add(_Form(name, name, False))
        for name in distinct:
            for plural in plurals(name):
                self._add(_Form(name, plural, True))

    def _add(self, form: _Form) -> None:
        tokens = _TOKEN.findall(form.spelling)
        if key := tuple(map(_key, tokens)):
            self._forms.setdefault(key, []).append(form)
            self._openings.update(key[:length] for length in range(1, len(key) + 1))
        for token, own in zip(tokens, key, strict=True):
            for other in {*map(_key, self._word_forms(_composed(token).lower()))} - {own}:
                self._stands_for.setdefault(other, {})[own] = None

    def find(self, text: str) -> list[Mention]:
        """The mentions in order. Of two that overlap, the longer is kept."""
        covered = bytearray(len(text))
        kept = []
        for mention in sorted(self._overlapping(text), key=lambda m: m.start - m.end):
            if not any(covered[mention.start : mention.end]):
                covered[mention.start : mention.end] = b"\1" * (mention.end - mention.start)
                kept.append(mention)
        return sorted(kept, key=lambda m: m.start)

    def _overlapping(self, text: str) -> Iterator[Mention]:
        begun: list[tuple[int, _Key]] = []
        for token in _TOKEN.finditer(text):
            own = _key(token[0])
            if not begun and (own,) not in self._openings and own not in self._stands_for:
                continue
            begun = [
                (start, longer)
                for start, key in (*begun, (token.start(), ()))
                for word in (own, *self._stands_for.get(own, ()))
                if (longer := (*key, word)) in self._openings
            ]
            for start, key in begun:
                written = text[start : token.end()]
                if fitting := [f for f in self._forms.get(key, ()) if self._fits(f, written)]:
                    name, _, plural = max(fitting, key=lambda form: form.spelling == written)
                    capitals = written.isupper() and not name.isupper()
                    yield Mention(name, start, token.end(), plural, capitals)

    def _fits(self, form: _Form, written: str) -> bool:
        if written == form.spelling:
            return True
        if written.islower() and not form.spelling.islower() and not self._any_case:
            return False
        ours, theirs = _TOKEN.findall(_composed(form.spelling).lower()), _TOKEN.findall(written)
        return all(
            any(_is_spelt(other, token) for other in (word, *self._word_forms(word)))
            for word, token in zip(ours, theirs, strict=False)
        )


def find_french(term: str, text: str, *, inflected: bool = True) -> list[Mention]:
    """Where a text has one French term, in any letter case, and in any gender and number."""
    return _finder(term, inflected).find(text)


@lru_cache(maxsize=4096)
def _finder(term: str, inflected: bool) -> TermFinder:
    return TermFinder(
        [term], word_forms=lambda w: inflections(w) if inflected else (), any_case=True
    )


def _key(token: str) -> str:
    return token.lower() if token.isascii() else unaccented(token.translate(_SAME_MARK))


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", text).translate(_SAME_MARK)


def _is_spelt(word: str, token: str) -> bool:
    word, token = (_composed(t).replace("œ", "oe").replace("Œ", "OE") for t in (word, token))
    # French often leaves a capital without its accent.
    return _key(word) == _key(token) and all(
        a == b.lower() or (b.isupper() and b.isascii()) for a, b in zip(word, token, strict=False)
    )


def excerpt(text: str, start: int, end: int, margin: int = 40) -> str:
    """`text[start:end]` with some of what surrounds it, on one printable line."""
    left, right = max(0, start - margin), end + margin
    return "…" * (left > 0) + printable_line(text[left:right]) + "…" * (right < len(text))
