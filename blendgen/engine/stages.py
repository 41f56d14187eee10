"""The stages in order: reading, ideas, palette, coining, judging.

A user comes back to one name again and again, so each stage remembers its last few results.
"""

from collections.abc import Callable, Container, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import accumulate, chain, pairwise
from typing import NamedTuple

import numpy as np

from blendgen.engine import ideas, reading
from blendgen.engine.checks import Checker
from blendgen.engine.inventing import coin
from blendgen.engine.palette import Weighing
from blendgen.engine.palette.explaining import explain, glosses
from blendgen.engine.ranking.judge import Judge
from blendgen.engine.ranking.listing import Scored
from blendgen.engine.ranking.pool import Lot, Pool
from blendgen.engine.ranking.reading_back import Reader, suspects
from blendgen.engine.ranking.reading_frames import framings
from blendgen.engine.ranking.variety import Variety
from blendgen.engine.reading.description import describe
from blendgen.engine.reading.kinds import guess_kind
from blendgen.engine.request import MOST_RELATIVES, Family, Request
from blendgen.engine.threads import on_one_thread
from blendgen.values import Candidate, Kind, Reading, Suggestions, Word

_REMEMBERED = 4
_LESS_PLAUSIBLE = 0.5
"""By how much an explanation of a name must beat the one before it."""


class _Draft(NamedTuple):
    words: tuple[Word, ...]
    pool: Pool


@on_one_thread
def suggest(
    request: Request, count: int, skip: Callable[[str], bool], threads: int, with_cuts: bool
) -> Suggestions:
    readings, weighing = understand(request)
    words, pool = _draft(_unchecked(request), threads)
    variety = Variety(pool, _checker(request), skip)
    candidates = variety.first(count)
    cuts = tuple(variety.cut(n) for c in candidates for n in c.variants) if with_cuts else ()
    is_sure, kind = reading.is_convincing(readings) or not request.name, Kind(weighing.request.kind)
    shown = weighing.survey.ideas.shown
    return Suggestions(request.name, readings, is_sure, words, candidates, shown, kind, cuts)


@on_one_thread
def rank(request: Request, names: Sequence[str], threads: int) -> list[Candidate]:
    readings, weighing = understand(request)
    own = None
    if weighing.request.kind != Kind.CREATURE:
        own = set(map(str.lower, _draft(_unchecked(request), threads).pool.names))
    _, scored, rows = read_back(readings, weighing, names, own=own)
    return scored.candidates(rows, _checker(request))


def _checker(request: Request) -> Checker:
    return Checker(request.taken, request.max_length, request.letters)


def _unchecked(request: Request) -> Request:
    """Without what only the checks need."""
    return replace(request, taken=(), letters="")


@lru_cache(maxsize=_REMEMBERED)
def _draft(request: Request, threads: int) -> _Draft:
    """The palette and the judged names. Pins add their names to those found without them."""
    readings, weighing = understand(request)
    palette, known, lots = weighing.palette(), dict[str, Word](), list[Lot]()
    if palette.rows_of("pinned"):
        unpinned = _draft(replace(request, include=()), threads)
        known, lots = {word.text: word for word in unpinned.words}, list(unpinned.pool.lots)
    top = (lots[0].palette if lots else palette).relevance[0]
    words = explain(palette, weighing.survey, known, top)
    judge = Judge(weighing.request, readings, palette)
    scored = judge.score(coin(judge, threads), [word.sense for word in words])
    return _Draft(words, Pool([*lots, Lot(scored, palette)]))


def understand(request: Request) -> tuple[tuple[Reading, ...], Weighing]:
    """The weighing's request has a kind, and its relatives' words."""
    readings, weighing = _weigh(_subject(request))
    family = _read_family(replace(_unchecked(request), include=()))
    request = replace(request, kind=weighing.request.kind, family=family)
    return readings, replace(weighing, request=request)


def _subject(request: Request) -> Request:
    """What says what the thing is, without the wishes about its French name."""
    return Request(request.name, request.about, request.kind, request.parts, request.ideas)


@lru_cache(maxsize=2 * _REMEMBERED)
def _weigh(request: Request) -> tuple[tuple[Reading, ...], Weighing]:
    name, description = request.name, describe(request.about)
    kind = request.kind or guess_kind(name, description)
    readings = (
        reading.given(name, request.parts) if request.parts else reading.read(name, description)
    )
    found = (
        ideas.given(request.ideas) if request.ideas else ideas.work_out(readings, description, kind)
    )
    return readings, Weighing.of(replace(request, kind=kind), found)


@lru_cache(maxsize=_REMEMBERED)
def _read_family(request: Request) -> Family:
    """A relative's words, where they are not given, are sought among this name's ideas first."""
    unread = [name for name, words in request.family[:MOST_RELATIVES] if not words]
    if not unread:
        return request.family
    _, scored, rows = read_back(*understand(replace(request, family=())), unread)
    found = {name: scored.parts(row) for name, row in zip(unread, rows, strict=True)}
    return tuple((name, words or found.get(name, ())) for name, words in request.family)


def read_back(
    readings: Sequence[Reading],
    weighing: Weighing,
    names: Sequence[str],
    also: Sequence[int] = (),
    own: Container[str] | None = None,
) -> tuple[Judge, Scored, list[int]]:
    """The ways to explain some names, and the best for each.

    The palette has the words `also`. Given blendgen's `own` names, in lower case, the others
    get a second opinion.
    """
    plays = framings(names, weighing.request.kind)
    suspected = suspects(chain(*plays), weighing.relevance)
    palette = weighing.palette([*also, *chain(*suspected.values())])
    judge = Judge(weighing.request, readings, palette)
    reader = Reader(palette, judge.words, suspected)
    options = [[reader.explanations(*play) for play in each] for each in plays]
    explained = list(chain(*chain(*options)))
    is_novel = None if own is None else np.array([e.name.lower() not in own for e in explained])
    scored = judge.score(explained, glosses(palette.numbers), is_novel)
    doubts = [place for each in chain(*options) for place in range(len(each))]
    # Wit makes up for what an explanation lacks, so it must not choose one.
    totals = scored.totals() - scored.terms.get("wit", 0) - _LESS_PLAUSIBLE * np.array(doubts)
    bounds = pairwise(accumulate((sum(map(len, each)) for each in options), initial=0))
    return judge, scored, [start + int(totals[start:stop].argmax()) for start, stop in bounds]
