"""Learns the seam and the judge, from the grades in `bench/data` alone."""

import random
from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

import numpy as np
import torch
from scipy.stats import rankdata

from bench import invented
from bench.gold import fold_of
from bench.training import fitting, terms
from bench.training.terms import Term, stacked
from blendgen.arrays import Array
from blendgen.engine import stages
from blendgen.engine.coining.words import Words
from blendgen.engine.derivation import Derivation, Frame
from blendgen.engine.framing.aptness import WORD
from blendgen.engine.network import Features, Network
from blendgen.engine.ranking.alignment import Alignment
from blendgen.engine.ranking.facts import Facts
from blendgen.engine.ranking.judge import NAME_TERMS, WORD_TERMS, Judge
from blendgen.engine.ranking.setting import Setting
from blendgen.engine.request import Request
from blendgen.lexicon.ratings import french_ratings
from blendgen.lexicon.templates import templates
from blendgen.lexicon.words import lexicon
from blendgen.text import capitalised
from blendgen.values import Kind

_FOLDS = 5
_LUCK = 0.05
"""The price of an English name's own offset, which takes up its judge's strictness."""
_FAVOUR = 3.5
"""The price of a French word's own weight, for what graders like in it beyond its ratings."""
_WIT = 2.0
"""Freely coined blends have a wit that no fact shows. Left in, it would bend the other weights."""
_MOST_WORDS = 4
_STRANGERS = {True: 6, False: 1}
"""For an English name that has freely coined names of its own to contrast with, and for another."""
_STRANGER_WEIGHT = 4


def seam(validate: bool) -> dict[str, Network]:
    joins = invented.joins()
    texts = sorted({word for join in joins for word in join.words})
    rows, french = {text: row for row, text in enumerate(texts)}, lexicon("fr")
    words = Words(french, texts, np.array(list(map(french.number, texts))))
    names = [Derivation(join.name, tuple(rows[word] for word in join.words)) for join in joins]
    facts, grades = Facts(Alignment(names, words)), np.array([join.grade for join in joins])
    features = facts.join | facts.sound
    held = validate & np.array([fold_of(join.words[0], _FOLDS) == 0 for join in joins])
    bars = torch.tensor([-1.0, 1.0], requires_grad=True)
    found = terms.fit(
        {"seam": Term(features)},
        np.flatnonzero(~held),
        lambda sums, batch: terms.ordinal(
            sums, torch.from_numpy(grades)[batch], bars - bars.mean()
        ),
        hidden=48,
        epochs=30,
        decay=0.0005,
        also=[bars],
    )
    if validate:
        print(f"seam: AUC {auc(found['seam'](features)[held], grades[held] == 2):.3f}")
    return found


@dataclass(frozen=True)
class Graded:
    """A row for each graded name."""

    terms: dict[str, Term]
    grades: Array
    english: Array
    """The number of its English name."""
    is_coined: Array
    words: Array
    """Its words' places in the French lexicon, padded with -1."""


def graded() -> Graded:
    made_up, grades = {name.name: name for name in invented.names()}, invented.grades()
    chance, coined = random.Random(0), defaultdict[str, list[invented.French]](list)
    for english, names in invented.coined().items():
        coined[made_up[english].kind] += names
    # No sheet holds a good name for quite another thing, so some are added here, with grade 0.
    lists = [
        names
        + chance.sample(coined[made_up[english].kind], _STRANGERS[_has_coined(names)])
        + _spoilt(made_up[english], names)
        for english, names in grades.items()
    ]
    with ProcessPoolExecutor() as pool:
        requests = (made_up[english].request for english in grades)
        return _gathered(lists, list(pool.map(_known, requests, lists, chunksize=50)))


def _spoilt(thing: invented.Invented, names: Sequence[invented.French]) -> list[invented.French]:
    """Nor does a sheet hold an apt word with idle ones after it, which would pass for a phrase."""
    if thing.kind == Kind.CREATURE or not _has_coined(names):
        return []
    chance, french = random.Random(thing.name), lexicon("fr")
    apt = [name.words[0] for name in names if name.words and name.grade > 1]
    everyday = np.flatnonzero(french_ratings().known == 3).tolist()
    texts = (
        " ".join([word, *(french.texts[idle] for idle in chance.sample(everyday, count))])
        for count, word in zip((1, 2), apt, strict=False)
    )
    return [invented.French(capitalised(text), (), is_coined=True) for text in texts]


def _has_coined(names: Sequence[invented.French]) -> bool:
    return any(name.is_coined for name in names)


class Known(NamedTuple):
    """About the graded names for one English name."""

    facts: dict[str, Features]
    counts: dict[str, Array]
    """For each term that has a row for each word, how many rows each name has."""
    words: Array


def _gathered(lists: Sequence[Sequence[invented.French]], known: Sequence[Known]) -> Graded:
    rows = [(n.grade, number, n.is_coined) for number, names in enumerate(lists) for n in names]
    owners = {
        term: np.repeat(np.arange(len(rows)), np.concatenate([k.counts[term] for k in known]))
        for term in WORD_TERMS
    }
    found = {
        term: Term(stacked([each.facts[term] for each in known]), owners.get(term))
        for term in (*WORD_TERMS, *NAME_TERMS)
    }
    marks, numbers, is_coined = np.array(rows).T
    return Graded(found, marks, numbers, is_coined > 0, np.concatenate([k.words for k in known]))


def _known(request: Request, names: Sequence[invented.French]) -> Known:
    judge, alignment = _aligned(request, names)
    facts = judge.facts(alignment, Setting(alignment, judge.aptness))
    for term, table in judge.word_facts.items():
        facts[term] = {name: column[alignment.all_words] for name, column in table.items()}
    sizes = np.bincount(alignment.all_owners, minlength=len(names))
    padded = [(*each.words, *[-1] * _MOST_WORDS)[:_MOST_WORDS] for each in alignment.derivations]
    for row, word in zip(alignment.standing_owners, alignment.standing_words, strict=True):
        padded[row] = (word, *padded[row][:-1])
    counts = dict.fromkeys(judge.word_facts, sizes) | {"clarity": alignment.counts}
    return Known(facts, counts, np.append(judge.words.numbers, -1)[padded])


def _aligned(request: Request, names: Sequence[invented.French]) -> tuple[Judge, Alignment]:
    """The engine's names keep their words. The others are read back, as `rank` would."""
    number, coined = lexicon("fr").number, [name.name for name in names if name.is_coined]
    texts = [text for n in names for text in (*n.words, *WORD.findall("".join(n.frame[:1])))]
    also = [word for text in texts for word in (number(text), number(text[:-1])) if word >= 0]
    judge, scored, rows = stages.read_back(*stages.understand(request), coined or ["a"], also)
    read = (scored.alignment.derivations[row] for row in rows)
    places = {text: row for row, text in enumerate(judge.words.texts)}
    derivations = [next(read) if name.is_coined else _as_made(name, places) for name in names]
    return judge, judge.align(derivations)


def _as_made(name: invented.French, places: dict[str, int]) -> Derivation:
    lead, template, before, host, after = name.frame or ("",) * 5
    play = name.name[len(lead + before) : len(name.name) - len(after)]
    words = tuple(places[word] for word in name.words if word in places)
    return Derivation(
        play, words, Frame(lead, _template_rows().get(template, -1), before, host, after)
    )


@cache
def _template_rows() -> dict[str, int]:
    return {text: row for row, text in enumerate(templates().texts)}


def judge(validate: bool, data: Graded | None = None) -> dict[str, Network]:
    data = data or graded()
    held = validate & (data.english % _FOLDS == 0)
    grades, english = torch.from_numpy(data.grades), torch.from_numpy(data.english)
    bars = torch.tensor([-2.0, 0.0, 2.0], requires_grad=True)
    luck = torch.zeros(int(data.english.max()) + 1, requires_grad=True)
    favour, words = (
        torch.zeros(len(lexicon("fr")) + 1, requires_grad=True),
        torch.from_numpy(data.words),
    )
    is_stranger = data.is_coined & (data.grades == 0)
    is_creature = data.terms["setting"].features[Kind.CREATURE] > 0
    wit = _WIT * torch.from_numpy(is_creature & data.is_coined)

    def loss(sums: torch.Tensor, batch: torch.Tensor) -> torch.Tensor:
        offsets = luck[english[batch]]
        # The bar between grades 1 and 2 is at 0, so that a score is the log odds of a fit name.
        sums = sums + offsets + wit[batch] + (favour[words[batch]] * (words[batch] >= 0)).sum(1)
        graded = terms.ordinal(sums, grades[batch], bars - bars[1])
        return (
            graded + _LUCK * offsets.square().mean() + _FAVOUR * favour.square().sum() / len(held)
        )

    found = terms.fit(
        data.terms,
        np.repeat(np.arange(len(held)), ~held * np.where(is_stranger, _STRANGER_WEIGHT, 1)),
        loss,
        hidden=48,
        epochs=20,
        decay=0.0003,
        also=[bars, luck, favour],
    )
    # Only the sum of the biases is learned. Give it to the ideas, so the others are 0 on average.
    for term in ("join", "sound"):
        mean = found[term](data.terms[term].features).mean()
        found[term] = replace(found[term], bias=found[term].bias - mean)
        found["ideas"] = replace(found["ideas"], bias=found["ideas"].bias + mean)
    liked = np.append(favour.detach().numpy()[:-1], 0)
    if validate:
        _report(data, found, liked, held)
    else:
        fitting.save_arrays("favour", {"favour": liked.astype(np.float16)})
    return {f"judge-{term}": network for term, network in found.items()}


def learned_terms(data: Graded, networks: dict[str, Network], liked: Array) -> dict[str, Array]:
    """As `Judge.terms` gives them."""
    found, count = {}, len(data.grades)
    for name, (features, owners) in data.terms.items():
        own = networks[name](features)
        found[name] = own if owners is None else np.bincount(owners, -np.logaddexp(0, -own), count)
    return found | {"words": found["words"] + liked[data.words].sum(axis=1)}


def _report(data: Graded, networks: dict[str, Network], liked: Array, held: Array) -> None:
    scores = np.sum(list(learned_terms(data, networks, liked).values()), axis=0)
    is_fit = data.grades >= 2
    lists = [np.flatnonzero(data.english == number) for number in np.unique(data.english[held])]
    own_lists = [rows[~data.is_coined[rows]] for rows in lists]
    first = np.mean([is_fit[rows[scores[rows].argmax()]] for rows in own_lists if len(rows)])
    within = [
        auc(scores[rows], is_fit[rows])
        for rows in own_lists
        if len(rows) and 0 < is_fit[rows].mean() < 1
    ]
    share = is_fit[held & ~data.is_coined].mean()
    print(f"judge: AUC {np.mean(within):.3f} within a name; first fit {first:.0%}, of {share:.0%}")


def auc(scores: Array, is_right: Array) -> float:
    """The chance that a right one scores above a wrong one."""
    right = int(is_right.sum())
    wins = rankdata(scores)[is_right].sum() - right * (right + 1) / 2
    return float(wins / (right * (len(scores) - right)))
