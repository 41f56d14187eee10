"""Made-up French words with known sounds, so that the reader can cope with coined names.

A dictionary has few words with k or sh, none with an unheard-of seam, and hardly any in -ix.
"""

import random
from collections import defaultdict
from collections.abc import Iterator, Mapping

Word = tuple[str, tuple[str, ...]]
"""A spelling, and the IPA of each of its letters."""

_COUNT = 40_000
_RESPELLINGS: tuple[tuple[Word, Word], ...] = (
    (("c", ("k",)), ("k", ("k",))),
    (("qu", ("k", "")), ("k", ("k",))),
    (("ch", ("ʃ", "")), ("sh", ("ʃ", ""))),
    (("f", ("f",)), ("ph", ("f", ""))),
    (("s", ("z",)), ("z", ("z",))),
    (("g", ("ʒ",)), ("j", ("ʒ",))),
)
_ENDINGS = (
    "i:i x:ks, y:i x:ks, a:a x:ks, o:ɔ x:ks, e:ɛ x:ks, u:y s:s, o:ɔ s:s, o:ɔ r:ʁ, a:a r:ʁ, a:a k:k,"
    "o:ɔ k:k, i:i k:k, u:y l:l, o:ɔ l:l, a:a f:f, o:ɔ p:p, o:ɔ d:d, o:ɔ b:b, a:a, o:o, i:i, y:i"
)


def exercises(words: Mapping[str, tuple[str, ...]]) -> Iterator[Word]:
    chance, known = random.Random(0), sorted(words.items())
    endings = [
        tuple(zip(*(pair.split(":") for pair in e.split()), strict=True))
        for e in _ENDINGS.split(",")
    ]
    tails: dict[Word, list[Word]] = defaultdict(list)
    for word in known:
        for place in range(len(word[0]) - 3):
            tails[_cut(word, place, place + 2)].append(_cut(word, place, None))

    for _ in range(_COUNT):
        word = chance.choice(known)
        yield from _respelt(word, chance)
        place = chance.randrange(1, max(len(word[0]) - 1, 2))
        head, seam = _cut(word, 0, place), _cut(word, place, place + 2)
        if seam in tails and seam[1][0]:
            # Two letters that sound the same in both words carry each side's context across.
            tail = chance.choice(tails[seam])
            yield head[0] + tail[0], head[1] + tail[1]
        if place > 3 and head[0][-1] in "bdflmnprtv" and seam[0][:1] in tuple("aiou"):
            spelling, sounds = chance.choice(endings)
            yield head[0] + "".join(spelling), head[1] + sounds


def _cut(word: Word, start: int, stop: int | None) -> Word:
    return word[0][start:stop], word[1][start:stop]


def _respelt(word: Word, chance: random.Random) -> Iterator[Word]:
    spelling, sounds = word
    for place in reversed(range(len(spelling))):
        for old, new in _RESPELLINGS:
            end = place + len(old[0])
            is_whole = _cut((spelling, sounds), place, end) == old and sounds[end : end + 1] != (
                "",
            )
            if is_whole and chance.random() < 0.7:
                spelling = spelling[:place] + new[0] + spelling[end:]
                sounds = sounds[:place] + new[1] + sounds[end:]
    if spelling != word[0]:
        yield spelling, sounds
