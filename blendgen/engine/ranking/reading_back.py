"""Reads anyone's French name back into words, or leaves unexplained what no word plainly shows."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import chain, combinations, pairwise

import numpy as np

from blendgen.arrays import Array, best
from blendgen.engine.coining.words import Words
from blendgen.engine.derivation import Derivation, Frame
from blendgen.engine.palette import Palette
from blendgen.engine.ranking.alignment import Alignment, Trace
from blendgen.engine.ranking.devices import MOST_STRAYS
from blendgen.engine.reading.pieces import find_pieces
from blendgen.lang.fr.setting import run_together
from blendgen.lang.fr.speech import written_words
from blendgen.lang.fr.words import FUNCTION_WORDS
from blendgen.lexicon import letters
from blendgen.lexicon.letters import WIDTH, plain
from blendgen.lexicon.ratings import french_ratings
from blendgen.lexicon.words import Trait, lexicon

_FROM_LEXICON, _FROM_PALETTE, _FINALISTS = 50, 40, 16
_RELATED, _UNRELATED = 0.3, 0.9
"""How well a word must show to be claimed: one that has to do with the name, and any other."""
_TELLING = 3
"""How many letters of a word must show, unless all do."""
_STRAY, _WORD, _THIRD_WORD = 1.0, 5.0, 1.0
"""What a letter that no word explains costs an explanation, and what each word does."""
_ENDING, _SAME_SOUND = 1.5, 0.93
_MARGIN, _EXPLANATIONS = 0.5, 4
"""The judge chooses among at most so many explanations, none much less plausible than the best."""
_AT_ONCE = 100
"""How many written words are read together."""

Explanation = tuple[int, ...]


def suspects(plays: Iterable[tuple[str, Frame]], relevance: Array) -> dict[str, list[int]]:
    """For each written word of some plays, the words of the lexicon that may be behind it."""
    french = lexicon("fr")
    standing = _standing() + 0.4 * relevance
    tokens = list(filter(plain, dict.fromkeys(t for play in plays for t in _tokens(*play))))
    found = {}
    for start in range(0, len(tokens), _AT_ONCE):
        batch = tokens[start : start + _AT_ONCE]
        spellings = [plain(token)[: WIDTH - 1] for token in batch]
        pieces = find_pieces(spellings, french, standing, _TELLING)
        merits = pieces.promise + np.bitwise_count(pieces.covers)
        bounds = pairwise(pieces.names.searchsorted(np.arange(len(batch) + 1)).tolist())
        lemmas = french.lemmas(letters.encode(spellings)).tolist()
        for token, (first, last), lemma in zip(batch, bounds, lemmas, strict=True):
            words = pieces.words[first + best(merits[first:last], _FROM_LEXICON)].tolist()
            found[token] = [
                w for w in dict.fromkeys([*words, french.number(token), lemma]) if w >= 0
            ]
    return found


@cache
def _standing() -> Array:
    """How likely each French word is to be part of any name."""
    return (0.3 * lexicon("fr").familiarity + 0.5 * french_ratings().known).astype(np.float32)


def _tokens(play: str, frame: Frame) -> list[str]:
    """A first name and a surname that say a word are read as one."""
    tokens = written_words(play)
    if frame.is_spoken(play):
        return [run_together(tokens)]
    return [token for token in tokens if token not in FUNCTION_WORDS or len(tokens) == 1]


class Reader:
    def __init__(
        self, palette: Palette, words: Words, suspected: Mapping[str, Sequence[int]]
    ) -> None:
        """`palette` holds the `suspects` of the names to be read."""
        self._palette, self._words, self._suspected = palette, words, suspected
        self._is_related = palette.relevance > 0
        self._is_related[list(palette.extras)] = True
        self._known = np.where(words.numbers >= 0, french_ratings().known[words.numbers], 2)
        self._priors = 0.18 * palette.relevance + 0.4 * np.minimum(self._known, 2)
        self._priors += _ENDING * words.has(Trait.SUFFIX) * self._is_related
        self._pairs = _letter_pairs(words.rows[: palette.size]).T.astype(np.intp, order="C")
        self._shuffled = letters.fingerprints(np.sort(words.rows[: palette.size], axis=1))
        self._options: dict[str, list[Explanation]] = {}
        tokens = list(suspected)
        for start in range(0, len(tokens), _AT_ONCE):
            self._read(tokens[start : start + _AT_ONCE])

    def explanations(self, play: str, frame: Frame) -> list[Derivation]:
        """The most plausible first. Of a play's several written words, one varies at a time."""
        tokens = [token for token in _tokens(play, frame) if token in self._options]
        options = {token: self._options[token] for token in tokens}
        choices = [{}, *({token: other} for token in options for other in options[token][1:])]
        found = [
            tuple(chain(*(choice.get(token, options[token][0]) for token in tokens)))
            for choice in choices[:_EXPLANATIONS]
        ]
        if frame.host and " " not in frame.host:
            # The host accounts for the rest of the play.
            found = list(dict.fromkeys((word,) for words in found for word in words)) or [()]
        return [Derivation(play, words, frame) for words in found]

    def _read(self, tokens: Sequence[str]) -> None:
        words, rows = self._words, letters.encode(list(map(plain, tokens)))
        contenders = map(self._contenders, tokens, _letter_pairs(rows))
        alignment = Alignment(list(map(Derivation, tokens, contenders)), words)
        shuffled = letters.fingerprints(np.sort(rows, axis=1))
        for token, found, own_letters, lemma in zip(
            tokens, self._blends(alignment), shuffled, alignment.lemmas.tolist(), strict=True
        ):
            itself = [
                w for w in (words.lexicon.number(token), lemma) if w in self._suspected[token]
            ]
            wholes = (self._shuffled == own_letters).nonzero()[0].tolist()
            wholes += [words.places[word] for word in itself[:1]]
            # The word that a name simply is stands beside its best explanation as a blend.
            top = max(found.values())
            found |= {(word,): max(top, self._priors[word] - 1) for word in wholes}
            ranked = sorted(found, key=lambda each: (-found[each], len(each)))
            self._options[token] = [e for e in ranked if found[e] >= found[ranked[0]] - _MARGIN]

    def _contenders(self, token: str, pairs: Array) -> tuple[int, ...]:
        """Its suspects, the user's words, and the palette's that share most pairs of letters."""
        is_own = np.zeros(27**2, dtype=np.uint8)
        is_own[pairs[1 : len(plain(token))]] = 1
        alike = is_own.take(self._pairs).sum(axis=0, dtype=np.uint8)
        near = best(alike + 0.1 * self._priors[: len(alike)], _FROM_PALETTE).tolist()
        suspected = map(self._words.places.__getitem__, self._suspected[token])
        return tuple(sorted({*suspected, *near, *self._palette.extras}))

    def _blends(self, alignment: Alignment) -> list[dict[Explanation, float]]:
        """For each written word, the best few sets of the words that it is aligned with."""
        merits, is_plain = self._merits(alignment)
        # A mask of 64 bits holds more letters than any words can explain.
        masks = alignment.covers[:, :63] @ (1 << np.arange(min(alignment.covers.shape[1], 63)))
        # The segment -1 is no word. For each written word, each set, and each place in it:
        segments = _finalists(alignment, merits)[:, _sets()]
        first, second, third = np.append(masks, 0)[segments].transpose(1, 0, 2)
        own = np.stack(
            [first & ~(second | third), second & ~(first | third), third & ~(first | second)], 1
        )
        is_word = _sets() < _FINALISTS
        sizes = is_word.sum(axis=0)
        # Each of two words must add a letter, and each of three must add two.
        is_sound = ((segments >= 0) & (np.bitwise_count(own) >= sizes - 1) | ~is_word).all(axis=1)
        strays = alignment.sizes[:, None] - np.bitwise_count(first | second | third)
        # A faint word is believed only where the words account for the name between them.
        is_sound &= (strays <= MOST_STRAYS) | np.append(is_plain, True)[segments].all(axis=1)
        totals = np.append(merits, 0)[segments].sum(axis=1) - _STRAY * strays
        totals = np.where(is_sound, totals - _THIRD_WORD * (sizes > 2), -np.inf)

        found: list[dict[Explanation, float]] = [{} for _ in range(len(alignment))]
        near = totals >= totals.max(axis=1, keepdims=True) - _MARGIN
        for row, chosen in np.argwhere(near).tolist():
            words = alignment.words[segments[row, : sizes[chosen], chosen]]
            found[row][tuple(words.tolist())] = totals.item(row, chosen)
        return found

    def _merits(self, alignment: Alignment) -> tuple[Array, Array]:
        """How plausibly each word is in the name, if at all; and whether anyone would see it."""
        words, rows, seen, heard = self._words, alignment.words, alignment.seen, alignment.heard
        by_eye, by_ear = alignment.recognition
        in_letters, in_phones = (
            _evidence(seen, words.sizes[rows]),
            _evidence(heard, words.phone_counts[rows]),
        )
        is_whole = (in_letters >= words.sizes[rows]) | (in_phones >= words.phone_counts[rows])
        shown = np.maximum(
            by_eye * (is_whole | (in_letters >= _TELLING)),
            0.85 * by_ear * (is_whole | (in_phones >= _TELLING)),
        )
        is_known = (self._known[rows] >= 2) | self._is_related[rows]
        is_plain = (shown + 0.1 * in_letters >= _UNRELATED) & is_known
        is_plain &= in_letters >= np.maximum(seen.matches, 4)
        is_plain |= is_whole & (alignment.covers.sum(axis=1) + self._known[rows] >= 6)
        closes = alignment.spans[:, 1] == alignment.sizes[alignment.owners] - 1
        claimable = is_plain | (self._is_related[rows] & (shown >= _RELATED))
        claimable &= ~words.has(Trait.SUFFIX)[rows] | closes
        claimable &= ~words.has(Trait.PREFIX)[rows] | alignment.covers[:, 0]
        merits = 1.5 * shown + 0.9 * is_whole + 0.3 * in_letters + self._priors[rows]
        # A word gains little beyond paying its way, or three words would always beat two.
        merits = np.minimum(merits - _WORD, 0.3 * (merits - _WORD))
        return np.where(claimable, merits, -np.inf), is_plain


def _evidence(trace: Trace, sizes: Array) -> Array:
    """The symbols that match exactly, less those that do not; none for a word's mere middle."""
    exact = (trace.marks > _SAME_SOUND).sum(axis=1)
    stretch = np.maximum(trace.end - trace.start, trace.closing - trace.opening)
    return (2 * exact - stretch) * ((trace.opening == 0) | (trace.closing >= sizes))


def _letter_pairs(rows: Array) -> Array:
    return letters.LetterModel.contexts(rows) % 27**2


def _finalists(alignment: Alignment, merits: Array) -> Array:
    """For each written word, its best segments in the order of its letters; then -1."""
    kept = np.flatnonzero(merits > -np.inf)
    owners, sizes = alignment.owners[kept], alignment.covers[kept].sum(axis=1)
    places = np.arange(len(kept)) - np.searchsorted(owners, owners)
    is_final = places < _FINALISTS
    order = np.lexsort((-merits[kept] - 0.5 * sizes, owners))[is_final]
    order = order[np.lexsort((sizes[order], alignment.spans[kept[order], 0], owners[order]))]
    found = np.full((len(alignment), _FINALISTS + 1), -1)
    found[owners[is_final], places[is_final]] = kept[order]
    return found


@cache
def _sets() -> Array:
    """A column for each set of up to three finalists, filled up with the place of no word."""
    sets = (each for size in range(4) for each in combinations(range(_FINALISTS), size))
    return np.array([(*each, *[_FINALISTS] * 3)[:3] for each in sets]).T
