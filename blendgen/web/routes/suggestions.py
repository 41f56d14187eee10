"""The engine, steered by the project. These change nothing; POST keeps names out of addresses."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Annotated

from fastapi import APIRouter
from pydantic import Field

import blendgen
from blendgen.glossary.decisions import grammar_of
from blendgen.glossary.entries import Entry
from blendgen.text import fold
from blendgen.values import Candidate, Device, Grammar, Idea, Kind, Reading, Word
from blendgen.web.columns import Column, columns
from blendgen.web.routes.common import Body, OpenProject

router = APIRouter(tags=["suggestions"])

DEPTH = 200
"""The longest list, and how far down a filter looks."""
READINGS = 12


class Limits(Body):
    ending: str = ""
    max_length: int | None = None


class Filters(Limits):
    n: Annotated[int, Field(ge=1, le=DEPTH)] = 10
    device: Device | None = None
    like: list[str] = Field([], description="A candidate's parts: keep names built on one of them.")


class Names(Limits):
    names: Annotated[list[str], Field(max_length=DEPTH)]


class Lookup(Body):
    word: str


@dataclass(frozen=True)
class Explained:
    candidates: tuple[Candidate, ...]
    grammar: dict[str, Grammar]
    """By candidate's name."""


@dataclass(frozen=True)
class Found(Explained):
    readings: tuple[Reading, ...]
    convincing: bool
    kind: Kind
    ideas: tuple[Idea, ...]
    columns: list[Column]
    cuts: list[Candidate]
    """The candidates' variants, explained."""
    more: bool
    """Whether a larger `n` may give more candidates."""


@router.post("/entries/{number}/suggest")
def suggest(project: OpenProject, number: int, body: Filters) -> Found:
    """The readings, the ideas and their French words, and the candidates not rejected."""
    entry = project.entry(number)
    like = _liked(body.like, entry) if body.like else ()
    depth = DEPTH if body.device or like else body.n
    found = project.suggest(
        entry, depth, include=like, ending=body.ending, max_length=body.max_length, cuts=True
    )
    liked = set(map(fold, like))
    fit = {cut.name: cut for cut in found.cuts if body.device in (None, cut.device)}
    candidates = [
        replace(candidate, variants=tuple(name for name in candidate.variants if name in fit))
        for candidate in found.candidates
        if body.device in (None, candidate.device)
        and (not liked or liked.intersection(map(fold, candidate.parts)))
    ][: body.n]
    cuts = [fit[name] for candidate in candidates for name in candidate.variants]
    return Found(
        candidates=tuple(candidates),
        grammar=grammars(entry, (*candidates, *cuts)),
        readings=found.readings[:READINGS],
        convincing=found.convincing,
        kind=found.kind,
        ideas=found.ideas,
        columns=columns(found),
        cuts=cuts,
        more=len(candidates) == body.n < DEPTH,
    )


@router.post("/entries/{number}/split")
def split(project: OpenProject, number: int) -> tuple[Reading, ...]:
    """The engine's own readings, even if the entry has been given its parts."""
    entry = project.entry(number)
    return blendgen.split(entry.name, entry.about, READINGS)


@router.post("/entries/{number}/rank")
def rank(project: OpenProject, number: int, body: Names) -> Explained:
    """Explain, score and check anyone's French names for this one."""
    entry = project.entry(number)
    candidates = project.rank(entry, body.names, ending=body.ending, max_length=body.max_length)
    return Explained(candidates, grammars(entry, candidates))


@router.post("/relatives")
def relatives(body: Lookup) -> tuple[Word, ...]:
    """The synonyms of a French word, and the words linked to it by definitions."""
    return blendgen.relatives(body.word, 40)


@router.post("/lookup")
def lookup(body: Lookup) -> tuple[Word, ...]:
    """The French translations of an English word."""
    return blendgen.lookup(body.word)


def _liked(parts: list[str], entry: Entry) -> tuple[str, ...]:
    """An ending is shared by unrelated names, and a ban outranks a liking."""
    from blendgen.engine.palette.bans import spared  # numpy is slow to import

    return spared((part for part in parts if not part.startswith("-")), entry.banned)


def grammars(entry: Entry, candidates: Iterable[Candidate]) -> dict[str, Grammar]:
    return {c.name: grammar_of(entry, c.name, entry.words.get(c.name, c.parts)) for c in candidates}
