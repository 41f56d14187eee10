"""The measures of the WMT23 terminology task: term success, term consistency and chrF."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from blendgen.formats.wmt import LineTerm
from blendgen.glossary.finder import Mention, find_french

_CLOSED = re.compile(r"\w\s?[.!?…][\s\"'»”]*$|\w\s*[(\[]\s*$")
_WORD = re.compile(r"\w")


@dataclass(frozen=True, slots=True)
class Scores:
    lines: int
    terms: int
    success: float | None
    """The percentage of terms that came out in a listed form, in any gender and number."""
    exact_success: float | None
    """The same, with no inflection but those listed."""
    consistency: float | None
    """Among terms that recur, the percentage of uses that have the term's commonest rendering."""
    chrf: float
    signature: str
    """sacreBLEU's account of its settings."""


def measure(
    outputs: Sequence[str], references: Sequence[str], dictionary: Sequence[Sequence[LineTerm]]
) -> Scores:
    from sacrebleu.metrics.chrf import CHRF

    chrf = CHRF()
    # `corpus_score` does the same, but holds all the references' n-grams at once: 40 kB a line.
    pairs = zip(outputs, references, strict=True)
    counts = [chrf._extract_corpus_statistics([output], [[own]])[0] for output, own in pairs]
    score = chrf._aggregate_and_compute(counts).score
    success, exact, consistency = term_scores(outputs, references, dictionary)
    terms = sum(map(len, dictionary))
    return Scores(
        len(outputs), terms, success, exact, consistency, score, str(chrf.get_signature())
    )


def term_scores(
    outputs: Sequence[str], references: Sequence[str], dictionary: Sequence[Sequence[LineTerm]]
) -> tuple[float | None, float | None, float | None]:
    """Success, exact success and consistency; None where there is nothing to count."""
    total = found = exact = 0
    renderings: defaultdict[str, list[str | None]] = defaultdict(list)
    for output, reference, entries in zip(outputs, references, dictionary, strict=True):
        for entry, times in Counter(entries).items():
            forms = _forms_in(output, reference, entry.forms)[:times]
            copies = _forms_in(output, reference, (entry.english,)) if len(forms) < times else []
            total += times
            found += len(forms)
            exact += min(times, len(_forms_in(output, reference, entry.forms, inflected=False)))
            # A rendering that is neither listed nor copied is unknown, and agrees with no other.
            renderings[entry.english.lower()] += [*forms, *copies, *[None] * times][:times]
    recurring = [uses for uses in renderings.values() if len(uses) > 1]
    alike = sum(max(Counter(filter(None, uses)).values(), default=0) for uses in recurring)
    return _share(found, total), _share(exact, total), _share(alike, sum(map(len, recurring)))


def _share(part: int, whole: int) -> float | None:
    return 100 * part / whole if whole else None


def _forms_in(
    output: str, reference: str, forms: Sequence[str], *, inflected: bool = True
) -> list[str]:
    """For each place that has one of the forms, the first listed that fits."""
    found: list[tuple[int, int, str]] = []
    for form in forms:
        for mention in find_french(form, output, inflected=inflected):
            free = all(mention.end <= start or end <= mention.start for start, end, _ in found)
            is_in_place = not _is_tacked_on(mention, output) or any(
                _is_tacked_on(expected, reference)
                for expected in find_french(form, reference, inflected=inflected)
            )
            if free and is_in_place:
                found.append((mention.start, mention.end, form.lower()))
    return [form for _, _, form in sorted(found)]


def _is_tacked_on(mention: Mention, line: str) -> bool:
    """Whether a term ends its line alone: after the last full stop, or in brackets."""
    if _WORD.search(line, mention.end):
        return False
    return bool(_CLOSED.search(line, max(0, mention.start - 20), mention.start))
