"""Choosing one name among several: the line-ups, and the weights that best pick the right one."""

import random
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

import blendgen
from bench import gold
from blendgen.text import fold
from blendgen.values import Candidate

Choice = NDArray[np.float64]
"""A row of features for each option. The first option is the right one."""


def line_up(row: gold.Name, rows: Sequence[gold.Name], size: int) -> list[str]:
    """The official name, then those of other families, drawn at random."""
    others = [other.fr for other in rows if other.family != row.family]
    return [row.fr, *random.Random(row.id).sample(others, min(size - 1, len(others)))]


def blendgen_scores(row: gold.Name, names: Sequence[str]) -> list[float]:
    ranked = blendgen.rank(row.en, names, about=row.about)
    scores = {fold(candidate.name): candidate.score for candidate in ranked}
    return [scores[fold(name)] for name in names]


def shows_ingredient(row: gold.Name, candidate: Candidate) -> bool:
    """Whether a word of the official name is in a candidate, with three letters in a row."""
    official = {fold(word) for word in row.fr_parts}
    words = official & {fold(part) for part in candidate.parts}
    name = fold(candidate.name)
    return any(word[i : i + 3] in name for word in words for i in range(max(1, len(word) - 2)))


def fit(choices: Sequence[Choice]) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """The weights of a conditional logit, by Newton's method, and their 95% margins."""
    size = choices[0].shape[1]
    weights = np.zeros(size)
    for _ in range(50):
        # A weak prior keeps the weights finite if a feature is never wrong.
        gradient, curvature = -0.01 * weights, 0.01 * np.eye(size)
        for features in choices:
            scores = features @ weights
            chances = np.exp(scores - np.logaddexp.reduce(scores))
            centred = features - chances @ features
            gradient += centred[0]
            curvature += centred.T @ (centred * chances[:, None])
        # Half steps: from zero, a whole one can overshoot.
        weights += 0.5 * np.linalg.solve(curvature, gradient)
    return weights, 1.96 * np.sqrt(np.diag(np.linalg.inv(curvature)))


def picks_right(choice: Choice, weights: Sequence[float]) -> bool:
    scores = choice @ np.array(weights)
    return bool(scores[0] > scores[1:].max())


def share(hits: Sequence[bool]) -> str:
    """As a percentage, with its 95% margin."""
    mean = sum(hits) / len(hits)
    return f"{100 * mean:.1f} ± {196 * (mean * (1 - mean) / len(hits)) ** 0.5:.1f}"
