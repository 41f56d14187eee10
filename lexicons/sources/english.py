"""English pronunciations and word vectors."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from blendgen.arrays import Array

_IPA = dict(
    pair.split(":")
    for pair in """AA:ɑ AE:æ AH:ə AO:ɔ AW:aʊ AY:aɪ B:b CH:t͡ʃ D:d DH:ð EH:ɛ ER:ɜ EY:eɪ F:f G:ɡ HH:h
    IH:ɪ IY:i JH:d͡ʒ K:k L:l M:m N:n NG:ŋ OW:oʊ OY:ɔɪ P:p R:ɹ S:s SH:ʃ T:t TH:θ UH:ʊ UW:u V:v W:w
    Y:j Z:z ZH:ʒ""".split()  # noqa: SIM905
)


def pronunciations(cache: Path) -> dict[str, tuple[str, ...]]:
    """Each word's first pronunciation in IPA, with the main stress marked on its vowel."""
    lines = (cache / "cmudict/cmudict/data/cmudict.dict").read_text("utf-8").splitlines()
    return {
        word: tuple("ˈ" * code.endswith("1") + _IPA[code.rstrip("012")] for code in codes)
        for word, *codes in (line.partition("#")[0].split() for line in lines)
        if word.isalpha()
    }


def vectors(cache: Path, words: Sequence[str]) -> Array:
    """A row for each word; zeros where the model has none."""
    from spacy.vocab import Vocab

    vocab = Vocab().from_disk(next((cache / "vectors").rglob("key2row")).parent)

    def vector(word: str) -> Array:
        spellings = (word, word.lower(), word.capitalize())
        return np.asarray(vocab.get_vector(next(filter(vocab.has_vector, spellings), word)))

    return np.array([vector(word) for word in words])
