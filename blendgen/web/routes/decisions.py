"""One name, and the decisions on it. Every write names the revision that it rests on."""

from dataclasses import dataclass

from fastapi import APIRouter
from pydantic import Field

from blendgen.engine.request import check_name
from blendgen.glossary.entries import Entry
from blendgen.glossary.project import Project
from blendgen.web.routes.common import Body, EntryView, OpenProject

router = APIRouter(prefix="/entries", tags=["decisions"])


class NewEntry(Body):
    name: str
    about: str = ""
    family: str = ""
    ideas: tuple[str, ...] = ()
    tone: str = ""


class Write(Body):
    revision: int


class Edit(Write):
    """Each field that is given replaces the entry's."""

    about: str | None = None
    family: str | None = None
    note: str | None = None
    parts: list[str] | None = None
    ideas: list[str] | None = Field(None, description="Each `body:crab`, `trait:shy` or a word.")
    tone: str | None = Field(None, description="`cute`, `imposing` or empty.")
    pinned: list[str] | None = None
    banned: list[str] | None = None
    shortlist: list[str] | None = None
    rejected: list[str] | None = None
    words: dict[str, list[str]] | None = Field(
        None, description="By name, the words of those that join the shortlist; else worked out."
    )


class Approval(Write):
    """The words and the grammar that are left out are worked out."""

    french: str
    words: list[str] | None = None
    gender: str = ""
    plural: str = ""
    elides: bool | None = None


@dataclass(frozen=True)
class Saved:
    entry: EntryView
    change: int | None
    """What to give `/undo`; null if nothing changed, or someone has written since."""


@router.post("", status_code=201)
def add(project: OpenProject, body: NewEntry) -> Saved:
    """Add a name to the cast."""
    check_name(body.name)
    return _saved(project, project.add(**body.model_dump()), None)


@router.get("/{number}")
def read(project: OpenProject, number: int) -> EntryView:
    """A name, with everything decided about it."""
    return EntryView.model_validate(project.entry(number))


@router.patch("/{number}")
def edit(project: OpenProject, number: int, body: Edit) -> Saved:
    """Set the reading, ideas or tone, pin or ban words, shortlist or reject names, keep a note."""
    return _saved(project, project.edit(number, **body.model_dump(exclude_none=True)), body)


@router.post("/{number}/approve")
def approve(project: OpenProject, number: int, body: Approval) -> Saved:
    """Settle the French name, or correct its grammar."""
    return _saved(project, project.approve(number, **body.model_dump()), body)


@router.post("/{number}/reopen")
def reopen(project: OpenProject, number: int, body: Write) -> Saved:
    """Withdraw the approved name."""
    return _saved(project, project.reopen(number, revision=body.revision), body)


@router.post("/{number}/remove")
def remove(project: OpenProject, number: int, body: Write) -> Saved:
    """Take a name out of the cast. The answer holds it as it last stood."""
    entry = project.remove(number, revision=body.revision)
    return Saved(EntryView.model_validate(entry), project.history(1, number)[0].number)


def _saved(project: Project, entry: Entry, write: Write | None) -> Saved:
    latest = project.history(1, entry.number)
    changed = write is None or write.revision != entry.revision
    # The latest change is this one only if the entry is still as it was saved.
    is_ours = changed and project.entry(entry.number).revision == entry.revision
    return Saved(EntryView.model_validate(entry), latest[0].number if is_ours else None)
