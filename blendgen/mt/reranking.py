"""Reranking an MT system's n-best lists, with hypotheses added that carry blendgen's names.

Each open name is settled first, once for the whole text. It then counts as part of the glossary,
so the best hypothesis of every line gives it the same translation.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import fmean
from typing import NamedTuple

from blendgen.formats.markup import blanked
from blendgen.formats.nbest import Hypothesis, Scored
from blendgen.formats.terms import MAX_NAME, Term
from blendgen.mt import checking
from blendgen.mt.branching import with_safe_apostrophes
from blendgen.mt.naming import Namer, Unapproved, candidates_or_none, open_terms
from blendgen.mt.substitution import Spot, spot, substituted
from blendgen.mt.terminology import Terminology, Use, occurrences
from blendgen.text import fold

ModelScore = Callable[[Sequence[tuple[str, str]]], Sequence[float]]
"""A model's log-probability of each (English, French) pair."""

_PROPOSALS = 10


@dataclass(frozen=True, slots=True)
class Weights:
    model: float = 0.01
    """A model knows little of names (`bench.mt.weights`), so this only orders the wordings."""
    blendgen: float = 1.0
    glossary: float = 1000.0
    """For each term that is missing. A rule, and so set to outweigh any score."""
    markup: float = 2000.0
    """For each variable or tag that is missing or added."""

    def scored(self, text: str, **features: float) -> Scored:
        total = sum(getattr(self, name) * value for name, value in features.items())
        return Scored(text, features, total)


@dataclass(frozen=True, slots=True)
class Reranked:
    lists: list[list[Scored]]
    """For each line, best first."""
    problems: list[list[str]]
    """For each line, what even its best hypothesis lacks."""
    unapproved: list[Unapproved]


class Line:
    """A source line and its hypotheses, best first, with the place of each term in each."""

    def __init__(self, text: str, hypotheses: Sequence[Hypothesis], terms: Terminology) -> None:
        self.text = text
        self.hypotheses = sorted(hypotheses, key=lambda hypothesis: -hypothesis.score)
        self.uses: list[Use] = terms.uses(text)
        self._spots: dict[str, list[Spot]] = {}

    def spots(self, hypothesis: Hypothesis) -> list[Spot]:
        if self.uses and hypothesis.text not in self._spots:
            self._spots[hypothesis.text] = spot(self.text, self.uses, hypothesis.text)
        return self._spots.get(hypothesis.text, [])

    @property
    def frame(self) -> Hypothesis:
        """The best of the hypotheses that have room for most names."""
        return max(self.hypotheses, key=lambda hypothesis: len(self.spots(hypothesis)))

    def carrying(self, parent: Hypothesis, terms: Mapping[str, Term]) -> "Draft":
        """The hypothesis with these terms in it, and the French round them agreeing."""
        spots = [found for found in self.spots(parent) if found.use.term.name in terms]
        if not spots:
            return Draft(parent.text, parent.score)
        uses = [found.use._replace(term=terms[found.use.term.name]) for found in spots]
        text, doubts = checking.agreed(self.text, uses, substituted(parent.text, spots, terms))
        return Draft(with_safe_apostrophes(self.text, text), parent.score, doubts=tuple(doubts))

    def renderings(self, hypothesis: Hypothesis) -> list[tuple[str, str]]:
        """Each name that was spotted, and what the system wrote for it."""
        return [(s.use.term.name, hypothesis.text[s.start : s.end]) for s in self.spots(hypothesis)]


class Draft(NamedTuple):
    text: str
    model: float
    blendgen: float = 0.0
    doubts: tuple[str, ...] = ()
    """Words that may not agree with a name."""


class _Judged(NamedTuple):
    scored: Scored
    faults: list[str]
    doubts: Sequence[str]


def rerank(
    source: Sequence[str],
    lists: Sequence[Sequence[Hypothesis]],
    terms: Terminology | Sequence[Terminology],
    namer: Namer,
    *,
    candidates: int = 5,
    weights: Weights = Weights(),
    scorer: ModelScore | None = None,
    best_only: bool = False,
) -> Reranked:
    """Without a `scorer`, an added hypothesis keeps the score of the one it was made from.

    With `best_only`, a list may end at the first hypothesis that no other could beat.
    """
    by_line = terms if isinstance(terms, Sequence) else [terms] * len(source)
    lines = [Line(*each) for each in zip(source, lists, by_line, strict=True)]
    holding = defaultdict(list)
    for line in lines:
        for name in {use.term.name for use in line.uses}:
            holding[name].append(line)

    unapproved, options = [], {}
    for term in [] if isinstance(terms, Sequence) else open_terms(source, terms):
        found = {} if term.draft else _options(term, holding[term.name], namer, candidates)
        if found:
            french = _choice(term, found, holding[term.name], weights, scorer)
            options[term.name] = found
            namer.settle(term, french)
        else:
            french = term.draft or term.name
        origin = "kept" if french == term.name else "draft" if term.draft else "coined"
        unapproved.append(Unapproved(term.name, french, origin))

    chosen = {name.name: name.french for name in unapproved}
    settled = [_settled(line, chosen) for line in lines]
    pools: list[Iterable[Draft]] = [
        _pool(*each, options) for each in zip(lines, settled, strict=True)
    ]
    if scorer:
        drafts = [list(pool) for pool in pools]
        pairs = [(line.text, d.text) for line, own in zip(lines, drafts, strict=True) for d in own]
        scores = iter(scorer(pairs))
        pools = [[draft._replace(model=next(scores)) for draft in own] for own in drafts]

    ranked, problems = [], []
    for line, wanted, pool in zip(lines, settled, pools, strict=True):
        judged = []
        for draft in pool:
            judged.append(_judged(line, wanted, draft, weights))
            # The pool comes in the order of the model's scores, unless these are new.
            if best_only and not scorer and not judged[-1].faults:
                break
        best_first = sorted(judged, key=lambda each: -each.scored.score)
        ranked.append([each.scored for each in best_first])
        best, faults, doubts = best_first[0]
        code = checking.changed_code(line.text, line.uses, best.text)
        problems.append([*faults, *doubts, *code])
    return Reranked(ranked, problems, unapproved)


def _judged(line: Line, settled: Mapping[str, Term], draft: Draft, weights: Weights) -> _Judged:
    missing = _missing_terms(line, settled, draft.text)
    wrong = checking.wrong_markup(line.text, draft.text)
    scored = weights.scored(
        draft.text,
        model=draft.model,
        blendgen=draft.blendgen,
        glossary=-len(missing),
        markup=-len(wrong),
    )
    lost = (f"no place for {term.name} → {term.french}" for term in missing)
    return _Judged(scored, [*lost, *wrong], draft.doubts)


def _options(term: Term, lines: Sequence[Line], namer: Namer, n: int) -> dict[str, float]:
    """blendgen's score for its own candidates, and for what the system most often wrote."""
    own = candidates_or_none(namer, term, n)
    written = Counter(
        french.capitalize() if french.isupper() or french.islower() else french
        for line in lines
        for hypothesis in line.hypotheses
        for name, french in line.renderings(hypothesis)
        if name == term.name and len(french) <= MAX_NAME
    )
    # A copy is what a system writes when it has nothing to propose.
    proposals = [f for f, _ in written.most_common(_PROPOSALS) if not _is_copy(f, term.name)]
    theirs = namer.ranked(term, proposals) if own else []
    return {candidate.name: candidate.score for candidate in (*own, *theirs)}


def _is_copy(french: str, name: str) -> bool:
    return fold(french).removesuffix("s") == fold(name).removesuffix("s")


def _choice(
    term: Term,
    options: Mapping[str, float],
    lines: Sequence[Line],
    weights: Weights,
    scorer: ModelScore | None,
) -> str:
    model = model_scores(term, list(options), lines, scorer) if scorer else {}
    return max(
        options, key=lambda f: weights.blendgen * options[f] + weights.model * model.get(f, 0)
    )


def model_scores(
    term: Term, options: Sequence[str], lines: Sequence[Line], scorer: ModelScore
) -> dict[str, float]:
    """For each French name, the mean log-probability of the lines when they carry it."""
    pairs = [
        (line.text, line.carrying(line.frame, {term.name: replace(term, french=french)}).text)
        for french in options
        for line in lines
    ]
    scores = iter(scorer(pairs))
    return {french: fmean(next(scores) for _ in lines) for french in options}


def _settled(line: Line, chosen: Mapping[str, str]) -> dict[str, Term]:
    """The line's terms that now have a translation."""
    terms = (use.term for use in line.uses)
    filled = (t if t.french else replace(t, french=chosen.get(t.name, "")) for t in terms)
    return {term.name: term for term in filled if term.french}


def _pool(
    line: Line, settled: Mapping[str, Term], options: Mapping[str, Mapping[str, float]]
) -> Iterator[Draft]:
    """The drafts of a line, each text once."""
    seen = set()
    for draft in _drafts(line, settled, options):
        if draft.text not in seen:
            seen.add(draft.text)
            yield draft


def _drafts(
    line: Line, settled: Mapping[str, Term], options: Mapping[str, Mapping[str, float]]
) -> Iterator[Draft]:
    """Each hypothesis with the settled names; then with the other candidates; then as it was."""
    opened = [name for name in settled if name in options]

    def scored(draft: Draft, french: Mapping[str, str]) -> Draft:
        own = sum(options[n].get(french.get(n, ""), min(options[n].values())) for n in opened)
        return draft._replace(blendgen=own)

    chosen = {name: term.french for name, term in settled.items()}
    for parent in line.hypotheses:
        yield scored(line.carrying(parent, settled), chosen)
    for name in opened:
        for french in options[name]:
            other = {**settled, name: replace(settled[name], french=french)}
            yield scored(line.carrying(line.frame, other), chosen | {name: french})
    for parent in line.hypotheses:
        # One that lacks no name differs from its first form only by its faults of agreement.
        if _missing_terms(line, settled, parent.text):
            yield scored(Draft(parent.text, parent.score), dict(line.renderings(parent)))


def _missing_terms(line: Line, settled: Mapping[str, Term], french: str) -> list[Term]:
    names = [use.term.name for use in line.uses]
    language = blanked(french) if settled else ""
    return [
        term
        for name, term in settled.items()
        for _ in range(names.count(name) - len(occurrences(term, language)))
    ]
