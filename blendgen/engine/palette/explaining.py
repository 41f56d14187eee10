"""Says, for each palette word, what it means in English and how it was reached."""

from collections.abc import Mapping

import numpy as np

from blendgen.arrays import Array
from blendgen.engine.palette.choosing import Palette
from blendgen.engine.palette.extras import Extra
from blendgen.engine.palette.routes import ROUTES
from blendgen.engine.palette.survey import Survey
from blendgen.lexicon.links import links
from blendgen.lexicon.ratings import french_ratings
from blendgen.lexicon.words import lexicon
from blendgen.values import Word

_Path = tuple[str, ...]


def explain(
    palette: Palette, survey: Survey, known: Mapping[str, Word], top: float
) -> tuple[Word, ...]:
    """`known` are the words as explained before any was pinned, and `top` their best relevance."""
    pinned = palette.rows_of("pinned")
    rows = [row for row, text in enumerate(palette.texts) if text not in known or row in pinned]
    weights = np.exp(palette.relevance[rows] - top, dtype=float).clip(max=1).round(5).tolist()
    numbers, words = palette.numbers[rows], list(map(known.get, palette.texts))
    for row, weight, sense, (path, route) in zip(
        rows, weights, glosses(numbers), _strongest_paths(numbers, survey), strict=True
    ):
        if row in palette.extras:
            extra = palette.extras[row]
            route, (path, sense) = extra.route, _as_given(extra, palette, path, sense)
        text = palette.texts[row]
        words[row] = Word(text, weight, path[0] if path else "", sense, route, (*path, text))
    return tuple(filter(None, words))


def _strongest_paths(words: Array, survey: Survey) -> list[tuple[_Path, str]]:
    """For each word, the idea and any word on the way to it, and the route."""
    paths, (rows, ends) = survey.paths, survey.arrivals(words)
    order = np.argsort(survey.pulls[rows], kind="stable")
    strongest = dict(zip(ends[order].tolist(), rows[order].tolist(), strict=True))
    columns = (
        c[list(strongest.values())].tolist() for c in (paths.ideas, paths.routes, paths.steps)
    )
    ideas, french, english = survey.ideas.texts, lexicon("fr").texts, lexicon("en").texts
    found = [(_Path(), "")] * len(words)
    for place, idea, way, step in zip(strongest, *columns, strict=True):
        route = ROUTES[way]
        between = ((french if route == "synonym" else english)[step],) if step >= 0 else ()
        found[place] = (ideas[idea], *between), route
    return found


def _as_given(extra: Extra, palette: Palette, path: _Path, sense: str) -> tuple[_Path, str]:
    if extra.idea >= 0:
        return (palette.ideas.texts[extra.idea],), palette.ideas.texts[extra.idea]
    return (path if extra.route == "pinned" else ()), ("" if "ending" in extra.route else sense)


def glosses(words: Array) -> list[str]:
    """The English for French words, in their commonest sense: as rated, or else as voted."""
    rated, senses, english = french_ratings().glosses, links("fr-en-senses"), lexicon("en")

    def voted(word: int) -> str:
        start, stop = senses.starts[word : word + 2]
        return english.texts[senses.targets[start]] if stop > start else ""

    return ["" if word < 0 else rated[word] or voted(word) for word in words.tolist()]
