"""The adviser's list, which the page shows beside the engine's own, as it takes far longer."""

from dataclasses import dataclass
from multiprocessing.pool import ThreadPool
from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Request
from pydantic import Field

from blendgen.adviser import Adviser
from blendgen.errors import InputError
from blendgen.values import Candidate, Idea
from blendgen.web.routes.common import OpenProject
from blendgen.web.routes.suggestions import Explained, Limits, grammars

router = APIRouter(tags=["adviser"])


async def _adviser(request: Request) -> Adviser | None:
    adviser: Adviser | None = request.app.state.adviser
    return adviser


GivenAdviser = Annotated[Adviser | None, Depends(_adviser)]


class Wishes(Limits):
    n: Annotated[int, Field(ge=1, le=100)] = 10


@dataclass(frozen=True)
class Advice(Explained):
    cuts: tuple[Candidate, ...]
    """The candidates' variants, explained."""
    ideas: tuple[Idea, ...]
    adviser_problem: str
    """If not empty, the candidates are the engine's own, and this says why."""


@router.get("/adviser")
def adviser_model(adviser: GivenAdviser) -> dict[str, str | None]:
    """The adviser's model, or null if the server was started without one."""
    return {"model": adviser.chat.model if adviser else None}


@router.post("/entries/{number}/advise")
def advise(
    request: Request, project: OpenProject, adviser: GivenAdviser, number: int, body: Wishes
) -> Advice:
    """The adviser's choice, without the rejected names. Only new steering asks it again."""
    if adviser is None:
        raise InputError("there is no adviser; start `blendgen serve` with --adviser")
    entry = project.entry(number)
    options = body.model_dump(exclude={"n"}) | {"cuts": True}
    # The server waits for every request before it stops, but not for this pool's thread.
    with ThreadPool(1) as pool:
        work = pool.apply_async(project.suggest, [entry, body.n, adviser], options)
        while not work.ready():
            if request.app.state.is_stopping():
                raise HTTPException(503, "the server is stopping")
            work.wait(0.1)
    found = work.get()
    grammar = grammars(entry, (*found.candidates, *found.cuts))
    return Advice(found.candidates, grammar, found.cuts, found.ideas, found.adviser_problem)
