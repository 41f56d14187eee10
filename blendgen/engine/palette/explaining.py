"""Says, for each palette word, what it means in English and how it was reached."""

import numpy as np

from blendgen.arrays import Array
from blendgen.engine.palette.choosing import Palette
from blendgen.engine.palette.routes import DIRECT, ROUTES
from blendgen.engine.palette.survey import Survey
from blendgen.lexicon.links import links
from blendgen.lexicon.words import lexicon
from blendgen.values import Word


def explain(palette: Palette, survey: Survey) -> tuple[Word, ...]:
    english, french, ideas, paths = lexicon("en"), lexicon("fr"), palette.ideas, survey.paths
    numbers = np.maximum(palette.numbers, 0)
    rows, ends = survey.arrivals(numbers)
    chosen = _strongest(
        ends, survey.fidelities[rows] * ideas.weights[paths.ideas[rows]], len(numbers)
    )
    # The last entry stands for no path at all.
    chosen = np.append(rows, -1)[chosen]
    sources, routes, steps, french_steps = (
        np.append(column, -1)[chosen]
        for column in (paths.ideas, survey.routes, paths.english_steps, paths.french_steps)
    )
    nearest = (palette.meanings @ ideas.meanings.T * ideas.weights**0.3).argmax(axis=1)
    sources = np.where(chosen >= 0, sources, nearest)
    senses = glosses(numbers, ideas.meanings[sources])
    weights = np.exp(palette.relevance - palette.relevance[0], dtype=float).round(5)

    words = []
    columns = (weights, sources, routes, steps, french_steps)
    for text, sense, weight, source, route, step, french_step in zip(
        palette.texts, senses, *(column.tolist() for column in columns), strict=True
    ):
        path = [ideas.texts[source]]
        if step >= 0:
            path.append(english.texts[step])
        if french_step >= 0:
            path.append(french.texts[french_step])
        elif 0 <= route < len(DIRECT):
            sense = path[0]
        kind = ROUTES[route] if route >= 0 else "neighbour"
        words.append(Word(text, weight, path[0], sense, kind, (*path, text)))

    for row, extra in palette.extras.items():
        word = words[row]
        known = palette.numbers[row] >= 0 and extra.route != "ending"
        if extra.idea >= 0:
            path = [ideas.texts[extra.idea]]
        else:
            path = (
                list(word.path[:-1])
                if known and word.route != "neighbour" and extra.route != "family"
                else []
            )
        sense = path[0] if extra.idea >= 0 else word.sense if known else ""
        words[row] = Word(
            word.text, word.weight, "".join(path[:1]), sense, extra.route, (*path, word.text)
        )
    return tuple(words)


def glosses(words: Array, contexts: Array | None = None) -> list[str]:
    """The English for French words; of several senses, the one that suits each word's context."""
    english = lexicon("en")
    sources, targets, strengths = links("fr-en-senses").follow(np.maximum(words, 0))
    fit = strengths + 0.06 * english.familiarity[targets]
    if contexts is not None:
        fit += np.einsum("ij,ij->i", english.meanings(targets), contexts[sources])
    texts = [english.texts[target] for target in targets.tolist()] + [""]
    return [
        texts[row]
        for row in np.where(words >= 0, _strongest(sources, fit, len(words)), -1).tolist()
    ]


def _strongest(groups: Array, strengths: Array, count: int) -> Array:
    """For each of `count` groups, the position of its strongest member, or -1."""
    order = np.lexsort((-strengths, groups))
    present, firsts = np.unique(groups[order], return_index=True)
    chosen = np.full(count, -1)
    chosen[present] = order[firsts]
    return chosen
