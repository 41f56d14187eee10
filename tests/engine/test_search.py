"""The compiled search against the plain reference."""

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from bench.speed import reference
from blendgen.engine.coining.cuts import EVERY_CUT, find_cuts
from blendgen.engine.coining.form import spliced
from blendgen.engine.coining.pairs import tracks
from blendgen.engine.coining.search import NEVER, Track, search
from blendgen.engine.coining.words import Words
from blendgen.lexicon.letters import WIDTH, decode
from blendgen.lexicon.words import lexicon


def random_track(chance, words, longest, spread):
    sizes = chance.integers(1, longest + 1, words)
    symbols = chance.integers(1, 5, (words, WIDTH)) * (np.arange(WIDTH) < sizes[:, None])
    likeness = np.where(chance.random((5, 5)) < 0.3, chance.integers(0, 40, (5, 5)), NEVER)
    likeness = np.maximum(likeness, likeness.T)
    np.fill_diagonal(likeness, 50)
    return Track(symbols, *chance.integers(-spread, spread + 1, (2, words, WIDTH)), likeness)


def french_words(texts):
    french = lexicon("fr")
    return Words(french, texts, np.array([french.number(text) for text in texts]))


@settings(max_examples=40)
@given(
    seed=st.integers(0, 2**32),
    words=st.sampled_from([1, 2, 7, 64, 65, 257, 300]),
    longest=st.sampled_from([1, 3, 8, WIDTH]),
    spread=st.sampled_from([0, 5, 300]),
    # With no fall in weight, many pairs tie.
    fall=st.sampled_from([0, 2, 12]),
    per_word=st.integers(1, 6),
    threads=st.integers(1, 3),
)
def test_both_searches_return_the_same_pairs(seed, words, longest, spread, fall, per_word, threads):
    chance = np.random.default_rng(seed)
    both = [random_track(chance, words, longest, spread) for _ in range(2)]
    anchors = min(words, 5)
    affinity = chance.integers(-spread, spread + 1, (anchors, words)) - fall * np.arange(words)
    expected = reference.search(both, affinity, per_word, 20)
    assert search(both, affinity, per_word, 20, threads).tolist() == expected


def test_both_searches_agree_on_real_words():
    french = lexicon("fr")
    words = french_words(french.texts[::900])
    merits = tracks(words, np.linspace(12, 1, len(words)))
    affinity = np.zeros((len(words), len(words)), dtype=int)
    found = search(merits, affinity, 4, 200, threads=2).tolist()
    assert len(found) == 200
    assert found == reference.search(merits, affinity, 4, 200)


def test_an_overlap_wins_in_the_order_that_has_it():
    words = french_words(["caillou", "table", "racaille", "pomme"])
    [(_, first, second)] = search(tracks(words, np.full(4, 5.0)), np.zeros((4, 4)), 6, 1)
    assert (words.texts[first], words.texts[second]) == ("racaille", "caillou")


def test_the_cuts_include_every_splice():
    words = french_words(["dragon", "givre"])
    cuts = find_cuts(words, np.array([0]), np.array([1]), np.ones(2), EVERY_CUT)
    names = set(decode(spliced(words, cuts)))
    assert names >= {"dragon"[:i] + "givre"[j:] for i in range(1, 7) for j in range(5)}
    assert {"dragogivre", "dragivr"} <= names
