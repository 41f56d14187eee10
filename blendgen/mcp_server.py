"""The engine as tools for an assistant, over the Model Context Protocol.

Docstrings and field descriptions are all that the assistant knows. Results are short lines of
text, since it pays for every word that it reads.
"""

import inspect
from collections.abc import Callable, Iterable, Sequence
from functools import wraps
from importlib.metadata import version
from threading import Thread
from typing import Annotated, Any, Literal

from mcp.server.mcpserver import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations
from pydantic import Field

import blendgen
from blendgen.values import Candidate, Finding, Reading

_INSTRUCTIONS = """\
blendgen coins French wordplay names for English ones. It searches a whole vocabulary by sound, \
and checks for rude readings, but it has little taste: steer it, then choose.
1. Work out what the English name plays on, and call suggest with the description and your ideas.
2. Read the whole list. Keep what a French child of ten would catch at once, with no explanation.
3. Try better words with suggest's include, or with fuse. Add names of your own.
4. Put your finalists through rank, which checks them, and never offer one marked severe."""
_READINGS, _WORDS_PER_IDEA, _TRANSLATIONS = 3, 8, 20

English = Annotated[str, Field(description="The English name.")]
About = Annotated[str, Field(description="What is named, in English. Always give it if known.")]
Count = Annotated[int, Field(ge=1, le=200, description="How many names.")]
Taken = Annotated[Sequence[str], Field(description="French names in use, to keep clear of.")]
MaxLength = Annotated[int | None, Field(description="The most characters that a name may have.")]
Letters = Annotated[str, Field(description='The only characters that the font has: "a-zéè-".')]
Ideas = Annotated[
    Sequence[str],
    Field(
        description="Single English words, in place of blendgen's guess: one or two for what the "
        'thing is, and two to four for what it is like or does. ["body:crab", "trait:shy"]'
    ),
]
NameKind = Annotated[
    Literal["creature", "item", "title", "person", "place"] | None,
    Field(description="Creatures and items get blends, and the others puns on phrases and names."),
]


def suggest(
    name: Annotated[str, Field(description="The English name; empty to work from about alone.")],
    about: About = "",
    ideas: Ideas = (),
    kind: NameKind = None,
    include: Annotated[
        Sequence[str], Field(description="French words to build on, which then lead the list.")
    ] = (),
    exclude: Annotated[Sequence[str], Field(description="French words to leave out.")] = (),
    tone: Annotated[
        Literal["cute", "imposing"] | None, Field(description="For a first or a last stage.")
    ] = None,
    family: Annotated[Sequence[str], Field(description="Relatives' French names, to echo.")] = (),
    ending: Annotated[str, Field(description="Letters with which every name must end.")] = "",
    taken: Taken = (),
    max_length: MaxLength = None,
    letters: Letters = "",
    n: Count = 40,
) -> str:
    """Coin French wordplay names for an English name or a description. Start here.

    Returns the ideas, the French words found for each, then a line for each name with the words
    that it is made from. If the ideas are wrong, so is the rest: call again with your own. The
    order is only a rough guide, and the best name is often far down the list.
    """
    found = blendgen.suggest(
        name,
        about,
        n,
        ideas=ideas,
        kind=kind or "",
        include=include,
        exclude=exclude,
        tone=tone or "",
        family=family,
        ending=ending,
        taken=taken,
        max_length=max_length,
        letters=letters,
    )
    lines = [f"Kind: {found.kind}"]
    if found.readings:
        lines.append(f"Read as: {'; '.join(map(_reading, found.readings[:_READINGS]))}")
    for idea in found.ideas:
        words = [word.text for word in found.words if word.idea == idea.text][:_WORDS_PER_IDEA]
        lines.append(f"{idea.role}:{idea.text} = {', '.join(words)}")
    return "\n".join((*lines, "", _candidates(found.candidates)))


def split(name: English, about: About = "") -> str:
    """Read an English name into the words that it plays on, the likeliest reading first.

    A low probability means doubt: trust your own reading over it.
    """
    return "\n".join(map(_reading, blendgen.split(name, about))) or "No reading was found."


def fuse(
    first: Annotated[str, Field(description="The word that opens the name, with its accents.")],
    second: Annotated[str, Field(description="The word that closes it.")],
    lang: Annotated[Literal["fr", "en"], Field(description="The words' language.")] = "fr",
    max_length: MaxLength = None,
    n: Count = 5,
) -> str:
    """Blend two words of your choice, the smoothest cut first. Try both orders."""
    return _candidates(blendgen.fuse(first, second, lang, n, max_length=max_length))


def rank(
    name: English,
    candidates: Annotated[list[str], Field(description="French names, from anyone.")],
    about: About = "",
    ideas: Ideas = (),
    kind: NameKind = None,
    taken: Taken = (),
    max_length: MaxLength = None,
    letters: Letters = "",
) -> str:
    """Explain, check and score a shortlist of French names for an English one.

    Each line has the words that a reader would find in the name, its score and any warnings.
    The score is the log odds that a localiser would show it. It favours plain blends and misses
    wit, so heed the warnings more than the order.
    """
    ranked = blendgen.rank(
        name,
        candidates,
        about,
        ideas=ideas,
        kind=kind or "",
        taken=taken,
        max_length=max_length,
        letters=letters,
    )
    return _candidates(ranked, with_scores=True)


def check(
    name: Annotated[str, Field(description="The French name.")],
    taken: Taken = (),
    max_length: MaxLength = None,
    letters: Letters = "",
) -> str:
    """Check a French name for rude readings, stumbles, clashes and limits, and give its grammar.

    Each finding is a note, a warning or severe. A name with a severe one must not be offered.
    """
    findings = blendgen.check(name, taken=taken, max_length=max_length, letters=letters)
    return "\n".join(map(_finding, findings))


def lookup(word: Annotated[str, Field(description="An English word.")]) -> str:
    """French words for an English one, the best first, to give to fuse or to suggest's include."""
    words = blendgen.lookup(word)[:_TRANSLATIONS]
    return ", ".join(_glossed(each.text, each.sense) for each in words) or "No word was found."


def serve() -> None:
    """Answer on standard input and output, until the assistant closes them."""
    server: MCPServer = MCPServer(
        "blendgen", instructions=_INSTRUCTIONS, version=version("blendgen"), log_level="WARNING"
    )
    harmless = ToolAnnotations(read_only_hint=True, idempotent_hint=True, open_world_hint=False)
    for tool in (suggest, split, fuse, rank, check, lookup):
        server.add_tool(
            _explaining_errors(tool),
            description=inspect.getdoc(tool),
            annotations=harmless,
            structured_output=False,
        )
    # The engine loads while the assistant thinks.
    Thread(target=suggest, args=["Warmadillo"], daemon=True).start()
    server.run("stdio")


def _explaining_errors(tool: Callable[..., str]) -> Callable[..., str]:
    """The SDK shows the assistant the message of no other exception."""

    @wraps(tool)
    def run(**arguments: Any) -> str:
        try:
            return tool(**arguments)
        except blendgen.InputError as error:
            raise ToolError(str(error)) from error

    return run


def _candidates(candidates: Iterable[Candidate], with_scores: bool = False) -> str:
    def line(candidate: Candidate) -> str:
        recipe = " + ".join(map(_glossed, candidate.parts, candidate.senses))
        pieces = (
            f"{candidate.name} = {recipe or 'no word that shows'}",
            f"on “{candidate.plays_on}”" if candidate.plays_on else "",
            f"score {candidate.score:.1f}" if with_scores else "",
            *(_finding(finding) for finding in candidate.findings if finding.is_worth_flagging),
        )
        return " | ".join(filter(None, pieces))

    return "\n".join(map(line, candidates)) or "No name meets these conditions."


def _glossed(word: str, sense: str) -> str:
    return word if sense in ("", word) else f"{word} ({sense})"


def _reading(reading: Reading) -> str:
    return f"{' + '.join(reading.parts)} ({reading.kind}, {reading.probability:.0%})"


def _finding(finding: Finding) -> str:
    return f"{finding.severity}: {finding.message}"
