"""Says, for each palette word, what it means in English and how it was reached."""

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


def explain(palette: Palette, survey: Survey) -> tuple[Word, ...]:
    paths = survey.paths
    rows, ends = survey.arrivals(palette.numbers)
    order = np.argsort(survey.pulls[rows], kind="stable")
    columns = (column[rows[order]].tolist() for column in (paths.ideas, paths.routes, paths.steps))
    strongest = dict(zip(ends[order].tolist(), zip(*columns, strict=True), strict=True))
    weights = np.exp(palette.relevance - palette.relevance[0], dtype=float).round(5).tolist()

    words, ideas, french, english = (
        [],
        palette.ideas.texts,
        lexicon("fr").texts,
        lexicon("en").texts,
    )
    for row, (text, sense) in enumerate(zip(palette.texts, glosses(palette.numbers), strict=True)):
        path, route = _Path(), ""
        if row in strongest:
            idea, way, step = strongest[row]
            path, route = (ideas[idea],), ROUTES[way]
            if step >= 0:
                path += ((french if route == "synonym" else english)[step],)
        if row in palette.extras:
            extra = palette.extras[row]
            route, (path, sense) = extra.route, _as_given(extra, palette, path, sense)
        words.append(Word(text, weights[row], path[0] if path else "", sense, route, (*path, text)))
    return tuple(words)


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
