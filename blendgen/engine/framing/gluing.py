"""A short phrase run together into one word: couler à pic, Coulapic."""

from collections.abc import Iterator

import numpy as np

from blendgen.arrays import best_of
from blendgen.engine.derivation import Derivation, Frame
from blendgen.engine.framing.aptness import Aptness
from blendgen.lang.fr.setting import run_together
from blendgen.lang.fr.speech import ending_starts, written_words
from blendgen.lexicon.templates import Sort, Tag, templates
from blendgen.text import capitalised

_MOST_SYLLABLES, _APT = 5, 0.5


def glued(aptness: Aptness, count: int, ending: str = "") -> Iterator[Derivation]:
    """The aptest phrases; with `ending`, of those that end in its sound."""
    known = templates()
    merits = np.minimum(aptness.themes_held, 1.3) + aptness.closeness
    usable = np.isin(known.sorts, (Sort.SAYING, Sort.NOUN)) & (known.syllables <= _MOST_SYLLABLES)
    if ending:
        slots, ends_so = known.slots, ending_starts(known.hosts, ending) >= 0
        is_last = slots.end == known.lengths[slots.template]
        usable &= np.isin(np.arange(len(known)), slots.template[is_last & ends_so[slots.host]])
    usable &= aptness.is_allowed & (merits > _APT)
    merits += 0.15 * known.known - 0.3 * np.maximum(known.syllables - 3, 0)
    for template in best_of(usable, merits, count).tolist():
        words = aptness.slot_words[known.slots_of(template)]
        frame = Frame(template=template, host=known.texts[template])
        yield Derivation(_glue(template), tuple(dict.fromkeys(words[words >= 0].tolist())), frame)


def _glue(template: int) -> str:
    known = templates()
    verbs = [known.slot_text(s) for s in known.slots_of(template) if known.slots.tag[s] & Tag.VERB]
    return capitalised(run_together(written_words(known.texts[template]), verbs))
