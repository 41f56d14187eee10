"""Reranking an MT system's n-best lists, with hypotheses added that carry blendgen's names.

Each open name is settled first, once for the whole text. It then counts as part of the glossary,
so the best hypothesis of every line gives it the same translation.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from statistics import fmean

from blendgen.formats.markup import blanked, markup_in
from blendgen.formats.nbest import Hypothesis, Scored
from blendgen.formats.terms import MAX_NAME, Term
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
    """`python -m bench.mt.weights` cannot tell it from 0. Just above, it orders the wordings."""
    blendgen: float = 1.0
    glossary: float = 1000.0
    """For each term that is missing. A rule, and so set to outweigh any score."""
    markup: float = 2000.0
    """For each variable or tag that is missing or added."""

    def scored(self, text: str, **features: float) -> Scored:
        total = sum(weight * features[name] for name, weight in asdict(self).items())
        return Scored(text, features, total)


@dataclass(frozen=True, slots=True)
class Reranked:
    lists: list[list[Scored]]
    """For each line, best first."""
    problems: list[list[str]]
    """For each line, what even its best hypothesis lacks."""
    unapproved: list[Unapproved]


class Line:
    """A source line and its hypotheses, with the place of each term in each."""

    def __init__(self, text: str, hypotheses: Sequence[Hypothesis], terms: Terminology) -> None:
        self.text = text
        self.uses: list[Use] = terms.uses(text)
        self.spots: dict[Hypothesis, list[Spot]] = {
            h: spot(text, self.uses, h.text) if self.uses else [] for h in hypotheses
        }
        self.frame = max(hypotheses, key=lambda h: (len(self.spots[h]), h.score))
        """The best of the hypotheses that have room for most names."""

    def carrying(self, parent: Hypothesis, terms: Mapping[str, Term]) -> Hypothesis:
        spots = [found for found in self.spots[parent] if found.use.term.name in terms]
        return Hypothesis(substituted(parent.text, spots, terms), parent.score)

    def renderings(self, hypothesis: Hypothesis) -> list[tuple[str, str]]:
        """Each name that was spotted, and what the system wrote for it."""
        return [(s.use.term.name, hypothesis.text[s.start : s.end]) for s in self.spots[hypothesis]]


def rerank(
    source: Sequence[str],
    lists: Sequence[Sequence[Hypothesis]],
    terms: Terminology | Sequence[Terminology],
    namer: Namer,
    *,
    candidates: int = 5,
    weights: Weights = Weights(),
    scorer: ModelScore | None = None,
) -> Reranked:
    """Without a `scorer`, an added hypothesis keeps the score of the one it was made from."""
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
    pools = [_pool(*each, options) for each in zip(lines, settled, strict=True)]
    if scorer:
        pairs = [(line.text, text) for line, p in zip(lines, pools, strict=True) for text in p]
        scores = iter(scorer(pairs))
        pools = [{text: (next(scores), own) for text, (_, own) in p.items()} for p in pools]

    ranked, problems = [], []
    for line, wanted, pool in zip(lines, settled, pools, strict=True):
        scored = [
            weights.scored(
                text,
                model=model,
                blendgen=own,
                glossary=-len(_missing_terms(line, wanted, text)),
                markup=-len(_wrong_markup(line.text, text)),
            )
            for text, (model, own) in pool.items()
        ]
        ranked.append(sorted(scored, key=lambda hypothesis: -hypothesis.score))
        best = ranked[-1][0].text
        problems.append(
            [f"no place for {t.name} → {t.french}" for t in _missing_terms(line, wanted, best)]
            + [f"{piece} is not as in the source" for piece in _wrong_markup(line.text, best)]
        )
    return Reranked(ranked, problems, unapproved)


def _options(term: Term, lines: Sequence[Line], namer: Namer, n: int) -> dict[str, float]:
    """blendgen's score for its own candidates, and for what the system most often wrote."""
    own = candidates_or_none(namer, term, n)
    written = Counter(
        french.capitalize() if french.isupper() or french.islower() else french
        for line in lines
        for hypothesis in line.spots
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
    filled = (replace(t, french=t.french or chosen.get(t.name, "")) for t in terms)
    return {term.name: term for term in filled if term.french}


def _pool(
    line: Line, settled: Mapping[str, Term], options: Mapping[str, Mapping[str, float]]
) -> dict[str, tuple[float, float]]:
    """Each text, with the model's score and blendgen's."""
    opened = [name for name in settled if name in options]
    pool: dict[str, tuple[float, float]] = {}

    def add(hypothesis: Hypothesis, french: Mapping[str, str]) -> None:
        own = sum(options[n].get(french.get(n, ""), min(options[n].values())) for n in opened)
        pool.setdefault(hypothesis.text, (hypothesis.score, own))

    chosen = {name: term.french for name, term in settled.items()}
    for parent in line.spots:
        add(line.carrying(parent, settled), chosen)
    for name in opened:
        for french in options[name]:
            other = {**settled, name: replace(settled[name], french=french)}
            add(line.carrying(line.frame, other), chosen | {name: french})
    for parent in line.spots:
        add(parent, dict(line.renderings(parent)))
    return pool


def _missing_terms(line: Line, settled: Mapping[str, Term], french: str) -> list[Term]:
    wanted = Counter(settled[use.term.name] for use in line.uses if use.term.name in settled)
    language = blanked(french)
    return list((wanted - Counter({t: len(occurrences(t, language)) for t in wanted})).elements())


def _wrong_markup(english: str, french: str) -> list[str]:
    given, found = Counter(markup_in(english)), Counter(markup_in(french))
    return list(((given - found) + (found - given)).elements())
