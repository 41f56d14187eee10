"""What `bench/data` holds: model-written names, and model-labelled grades of French ones."""

from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from lexicons.written import read_table

FOLDER = Path(__file__).with_name("data")
JOINS = ("poor", "acceptable", "seamless")


@dataclass(frozen=True)
class Invented:
    name: str
    kind: str
    parts: tuple[str, ...]
    body: tuple[str, ...]
    traits: tuple[str, ...]
    about: str

    def described(self, turn: int) -> tuple[str, str]:
        """A way in which users describe things, taken in turn, and the description in that way."""
        body, trait, last = self.body[0], self.traits[0], self.traits[-1]
        prose = self.about.rpartition(". ")[2]
        ways = [
            *[("written", self.about)] * 6,
            ("tags", f"{body}; {last}. {prose}"),
            ("tags", f"{trait}; {last}. {prose}"),
            ("brief", f"a {last} {body} that is {trait}"),
            ("bare", ""),
        ]
        return ways[turn % len(ways)]


@dataclass(frozen=True)
class French:
    """A French name. `grade` runs from 0 to 3, or to 2 for a join."""

    name: str
    words: tuple[str, ...]
    grade: int = 0
    is_coined: bool = False
    """Whether a model made it up freely, rather than the engine."""


def names() -> list[Invented]:
    return [
        Invented(
            row["name"],
            row["kind"],
            _items(row["parts"]),
            _items(row["body"]),
            _items(row["traits"]),
            row["description"],
        )
        for row in read_table(FOLDER / "invented.tsv")
    ]


def coined() -> dict[str, list[French]]:
    """By English name."""
    found = defaultdict(list)
    for row in read_table(FOLDER / "coined.tsv"):
        found[row["english"]].append(French(row["french"], _items(row["words"]), is_coined=True))
    return found


def grades() -> dict[str, list[French]]:
    """By English name. Grade R counts as 0."""
    found = defaultdict(list)
    for row in read_table(FOLDER / "grades.tsv"):
        words, grade = _items(row["words"]), int(row["grade"].replace("R", "0"))
        found[row["english"]].append(French(row["french"], words, grade, not words))
    return found


def joins() -> list[French]:
    rows = read_table(FOLDER / "joins.tsv")
    return [French(row["french"], _items(row["words"]), JOINS.index(row["grade"])) for row in rows]


def _items(cell: str) -> tuple[str, ...]:
    return tuple(filter(None, cell.split("; ")))
