"""Gives drafts an ending that the user imposes."""

from collections.abc import Iterable, Iterator

import numpy as np
from rapidfuzz.distance import Prefix

from blendgen.engine.coining.drafts import Coinage, Draft, Drafts
from blendgen.engine.coining.words import Words
from blendgen.lang.fr import spelling as french
from blendgen.lexicon.letters import accented
from blendgen.values import Device, Span

_PER_LETTER = 0.6
"""The craft lost for each letter by which the name passes ten."""


def with_ending(drafts: Drafts, rows: Iterable[int], words: Words, ending: int) -> Iterator[Draft]:
    """`ending` is a row of `words`."""
    suffix = accented(words.texts[ending])
    for row in rows:
        old = drafts.coin(row)
        name = french.with_ending(old.name, suffix)
        kept, last = Prefix.similarity(name, old.name), old.spans[-1]
        if name == old.name or old.device is Device.AFFIX or kept < last.start + 2:
            continue
        spans = [Span(span.part, span.start, min(span.end, kept)) for span in old.spans]
        spans.append(Span(len(old.words), len(name) - len(suffix), len(name)))
        # The ending keeps its own sound, so that the checks notice if the stem swallows it.
        stem = words.lexicon.pronounce(name)[: -len(suffix)]
        values = np.concatenate([stem, words.values[ending, : len(suffix)]])
        coinage = Coinage(
            name,
            (*old.words, ending),
            old.device if len(old.words) > 1 else Device.AFFIX,
            tuple(spans),
            values,
        )
        share = min((kept - last.start + 1) / (last.end - last.start), 1)
        craft = drafts.craft[row] - _PER_LETTER * np.clip(
            len(name) - 10, 0, max(len(name) - len(old.name), 0)
        )
        yield Draft(
            coinage,
            drafts.first_heard[row],
            drafts.second_heard[row] * share**1.5,
            craft,
            drafts.overlap[row],
        )
