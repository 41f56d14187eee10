"""A blind reading under JOKER's four criteria: `python -m bench.blind draw|tally …`.

`draw` writes a sheet for a judge, and a key that the judge must not see. The judge answers each
French name of the sheet with a line: its number, a tab, the words that it is made of, a tab, and
five digits 0 or 1 for lexical field, sense, comprehensible, wordplay, and fit to show a client.
"""

import json
import random
from collections import defaultdict
from pathlib import Path
from typing import Annotated

import typer

import blendgen
from bench.quality import line
from blendgen.engine.request import LONGEST_NAME
from blendgen.glossary.casts import read_cast
from blendgen.lexicon.letters import accented

app = typer.Typer()
_NAMES, _EACH = 60, 10


@app.command()
def draw(
    cast: Path,
    folder: Path,
    seed: int,
    earlier: Annotated[Path, typer.Option(help="JSON: an earlier engine's list for each name.")],
) -> None:
    """Write sheet.txt and key.json for names drawn from a cast."""
    chance, before = random.Random(seed), json.loads(earlier.read_text("utf-8"))
    terms = [term for term in read_cast(cast).terms if len(term.name) <= LONGEST_NAME]
    sheet, key = [], []
    for number, term in enumerate(chance.sample(terms, _NAMES), 1):
        found = blendgen.suggest(term.name, term.about, _EACH)
        systems = {
            "blendgen": [candidate.name for candidate in found.candidates],
            "earlier": before[term.name][:_EACH],
            "random splices": [_splice(found.words[:50], chance) for _ in range(_EACH)],
        }
        names = sorted({name for listed in systems.values() for name in listed})
        chance.shuffle(names)
        labels = {name: f"{number}.{place}" for place, name in enumerate(names, 1)}
        sheet += [f"\n# {term.name}: {term.about}", *(f"{labels[n]}\t{n}" for n in names)]
        key.append({system: [labels[n] for n in listed] for system, listed in systems.items()})
    folder.mkdir(exist_ok=True)
    (folder / "sheet.txt").write_text("\n".join(sheet) + "\n", "utf-8")
    (folder / "key.json").write_text(json.dumps(key))


def _splice(words: tuple[blendgen.Word, ...], chance: random.Random) -> str:
    """Two of the palette's best words, cut anywhere."""
    first, second = (accented(word.text) for word in chance.sample(words, 2))
    head, tail = first[: chance.randint(2, len(first))], second[chance.randrange(len(second) - 1) :]
    return (head + tail).capitalize()


@app.command()
def tally(key: Path, verdicts: list[Path]) -> None:
    """Count the judge's verdicts for each system."""
    rows = [
        row.split("\t") for file in verdicts for row in file.read_text("utf-8").splitlines() if row
    ]
    marks = {row[0]: row[-1].strip() for row in rows}
    figures: dict[str, list[bool]] = defaultdict(list)
    for systems in json.loads(key.read_text()):
        for system, labels in systems.items():
            figures[f"{system}: any fit"].append(any(marks[label] == "11111" for label in labels))
            figures[f"{system}: first, all four"].append(marks[labels[0]].startswith("1111"))
            figures[f"{system}: each, all four"] += [marks[n].startswith("1111") for n in labels]
    for label, hits in figures.items():
        print(line(label.ljust(34), hits))


if __name__ == "__main__":
    app()
