"""What the endpoints share: the project, and the form of an entry."""

from typing import Annotated

from fastapi import Depends, Request
from pydantic import BaseModel, ConfigDict

from blendgen.glossary.entries import Attestation, Origin, Status
from blendgen.glossary.project import Project


async def _project(request: Request) -> Project:
    project: Project = request.app.state.project
    return project


OpenProject = Annotated[Project, Depends(_project)]


class Body(BaseModel):
    """A misspelt field is refused, since ignoring it would lose a decision."""

    model_config = ConfigDict(extra="forbid", str_max_length=100_000)


class EntryView(BaseModel):
    """A name of the cast, with everything decided about it."""

    model_config = ConfigDict(from_attributes=True)

    number: int
    revision: int
    name: str
    id: str
    about: str
    family: str
    status: Status
    parts: tuple[str, ...]
    ideas: tuple[str, ...]
    tone: str
    pinned: tuple[str, ...]
    banned: tuple[str, ...]
    shortlist: tuple[str, ...]
    rejected: tuple[str, ...]
    note: str
    french: str
    words: dict[str, tuple[str, ...]]
    draft: str
    gender: str
    plural: str
    elides: bool | None
    origin: Origin
    former: tuple[str, ...]
    established: str
    found: tuple[Attestation, ...]
