"""Align a pronouncing dictionary letter by letter, and train a reader for the words it lacks."""

import re
import zlib
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import torch
from panphon.distance import Distance

from blendgen.arrays import Array, from_strings
from blendgen.engine.kernel import kernel
from blendgen.lexicon.letters import WIDTH, accented
from blendgen.lexicon.sounds import ALPHABET, REACH, Sounds, windows

Dictionary = Mapping[str, tuple[str, ...]]
_HIDDEN = (192, 128)
_EPOCHS = 6
_FAR = 4.0
"""The panphon distance from which two phones have nothing to do with each other."""


@dataclass(frozen=True)
class Pronunciation:
    pack: dict[str, Array]
    """What `Sounds` is made from."""
    values: dict[str, Array]
    """The letter values of each dictionary word, by its `accented` spelling."""

    def rows(self, texts: Sequence[str]) -> Array:
        """A row of letter values for each text, read piece by piece where no dictionary has it."""

        def pieces(text: str) -> list[str]:
            whole = accented(text)
            return (
                [whole] if whole in self.values else [accented(p) for p in re.split("[ -]", text)]
            )

        unknown = sorted({piece for text in texts for piece in pieces(text)} - self.values.keys())
        read = Sounds(self.pack).read(unknown)
        values = self.values | {
            word: row[: len(word)] for word, row in zip(unknown, read, strict=True)
        }
        rows = np.zeros((len(texts), WIDTH), dtype=np.uint8)
        for row, text in zip(rows, texts, strict=True):
            row[: len(accented(text))] = np.concatenate([values[piece] for piece in pieces(text)])
        return rows


def is_held_out(word: str) -> bool:
    """One word in fifty is never trained on; by its first letters, to hold out its forms too."""
    return zlib.crc32(word[:5].encode()) % 50 == 0


def learn(
    dictionary: Dictionary,
    hints: Iterable[tuple[str, str]],
    syllabus: Callable[[Dictionary], Iterable[tuple[str, tuple[str, ...]]]] = lambda d: d.items(),
) -> Pronunciation:
    """`hints` pair letters with phones that they can make, and start the alignment off.

    `syllabus` turns the aligned words, with the IPA of each letter, into those to train on.
    """
    phones = ["", *sorted({phone for sound in dictionary.values() for phone in sound})]
    aligned = _align(dictionary, phones, hints)
    counts = Counter(value for word in aligned.values() for value in word)
    values = [(0, 0), *(v for v, count in counts.most_common(250) if count >= 12 and v != (0, 0))]
    numbers = {value: number for number, value in enumerate(values)}
    words = {
        word: np.array([numbers[value] for value in found], dtype=np.uint8)
        for word, found in aligned.items()
        if set(found) <= numbers.keys()
    }
    pack = {"phones": from_strings(phones), "values": np.array(values, dtype=np.uint8)}
    symbols = [phones[first] + phones[second] for first, second in values]
    lessons = {
        w: tuple(symbols[v] for v in found) for w, found in words.items() if not is_held_out(w)
    }
    taught = {
        word: np.array([symbols.index(symbol) for symbol in sound])
        for word, sound in syllabus(lessons)
        if not is_held_out(word)
    }
    return Pronunciation(pack | _phonetics(phones) | _train(taught, len(values)), words)


def accuracy(dictionary: Dictionary, read: Callable[[list[str]], Iterable[str]]) -> float:
    """The share of held-out words read right. Open and close mid vowels vary by speaker."""
    loose = str.maketrans("ɛɔœəʀg", "eoøøʁɡ", "ˈ")
    words = [word for word in dictionary if is_held_out(word)]
    readings = zip(words, read(words), strict=True)
    right = [ipa.translate(loose) == "".join(dictionary[w]).translate(loose) for w, ipa in readings]
    return sum(right) / len(right)


@kernel
def _best_path(word: Array, sound: Array, scores: Array) -> Array:
    """Viterbi: the two phones (0 for none) that each letter makes; all zeros if there is no way."""
    totals = np.full((len(word) + 1, len(sound) + 1), -np.inf)
    steps = np.zeros(totals.shape, dtype=np.int64)
    totals[0, 0] = 0
    for i, letter in enumerate(word):
        for j in range(len(sound) + 1):
            for step in range(min(2, len(sound) - j) + 1):
                first, second = sound[j] if step else 0, sound[j + 1] if step == 2 else 0
                # The slight slope gives the phone of "ch" or "ll" to its first letter.
                total = totals[i, j] + scores[letter, first, second] - 0.01 * i * step
                if total > totals[i + 1, j + step]:
                    totals[i + 1, j + step], steps[i + 1, j + step] = total, step
    values, j = np.zeros((len(word), 2), dtype=np.int64), len(sound)
    for i in range(len(word), 0, -1):
        step = steps[i, j]
        values[i - 1, :step] = sound[j - step : j]
        j -= step
    return values


def _align(
    dictionary: Dictionary, phones: list[str], hints: Iterable[tuple[str, str]]
) -> dict[str, list[tuple[int, int]]]:
    numbers = {phone: number for number, phone in enumerate(phones)}
    coded = {
        word: (np.array([ALPHABET.index(c) for c in word]), np.array([numbers[p] for p in sound]))
        for word, sound in dictionary.items()
    }
    counts = np.zeros((len(ALPHABET), len(phones), len(phones)))
    for letter, phone in hints:
        if phone in numbers:
            counts[ALPHABET.index(letter), numbers[phone], 0] += 1
    counts[:, 0, 0] = counts.sum(axis=(1, 2)) / 3
    for _ in range(4):
        counts[:, :, 0] += 0.01
        scores = np.log((counts + 0.001) / (counts + 0.001).sum(axis=(1, 2), keepdims=True))
        paths = {word: _best_path(*pair, scores) for word, pair in coded.items()}
        every_letter = np.concatenate([word for word, _ in coded.values()])
        counts = np.zeros_like(counts)
        np.add.at(counts, (every_letter, *np.concatenate(list(paths.values())).T), 1)
    return {word: list(map(tuple, path.tolist())) for word, path in paths.items() if path.any()}


def _phonetics(phones: list[str]) -> dict[str, Array]:
    """panphon's weighted feature distances between the phones, and which of them are vowels."""
    distance = Distance()
    bare = [phone.lstrip("ˈ") for phone in phones[1:]]
    costs = np.ones((len(phones), len(phones)), dtype=np.float32)
    costs[1:, 1:] = [[distance.weighted_feature_edit_distance(a, b) for b in bare] for a in bare]
    costs[1:, 1:] = np.minimum(costs[1:, 1:] / _FAR, 1)
    is_vowel = [False, *(distance.fm.word_fts(phone)[0]["syl"] > 0 for phone in bare)]
    return {"costs": costs, "is_vowel": np.array(is_vowel)}


def _train(words: Mapping[str, Array], classes: int) -> dict[str, Array]:
    """A network from a letter's neighbours to its value."""
    torch.manual_seed(0)
    inputs = torch.from_numpy(windows(list(words)))
    targets = torch.from_numpy(np.concatenate(list(words.values()))).long()
    width = (2 * REACH + 1) * len(ALPHABET)
    layers = [
        torch.nn.Linear(*size) for size in zip((width, *_HIDDEN), (*_HIDDEN, classes), strict=True)
    ]
    model = torch.nn.Sequential(layers[0], torch.nn.ReLU(), layers[1], torch.nn.ReLU(), layers[2])
    batches = [b for _ in range(_EPOCHS) for b in torch.randperm(len(targets)).split(512)]
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.02)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 0.008, total_steps=len(batches))
    for batch in batches:
        optimiser.zero_grad()
        one_hot = torch.zeros(len(batch), width).scatter_(1, inputs[batch], 1)
        torch.nn.functional.cross_entropy(model(one_hot), targets[batch]).backward()
        optimiser.step()
        schedule.step()
    weights = {f"layer{n}": layer.weight.T for n, layer in enumerate(layers)}
    weights |= {f"bias{n}": layer.bias for n, layer in enumerate(layers)}
    return {name: np.ascontiguousarray(w.detach().half().numpy()) for name, w in weights.items()}
