"""A round of grading, to train the judge: `python -m bench.rounds COMMAND …`.

A ranker exploits whatever its grades never covered. So each round grades the present engine's top
and some of its tail, with freely coined names among them, on invented names that have no grades.
"""

import json
import random
from pathlib import Path

import typer

import blendgen
from bench import invented, sheets

app = typer.Typer()
_TOP, _NEXT, _TAIL, _DEPTH = 11, 5, 2, 80
_VARIANTS, _COINED = 2, 0.4
_JOINS_OF_EACH, _JOINS_ON_SHEET = 45, 1400


@app.command()
def draw(folder: Path, count: int, seed: int = 0) -> None:
    """Write sheets for so many invented names, and a key with each candidate's words."""
    chance, done, coined = random.Random(seed), invented.grades(), invented.coined()
    waiting = [name for name in invented.names() if name.name not in done]
    chance.shuffle(waiting)
    coined_too = [name for name in waiting if name.name in coined][: int(_COINED * count)]
    blocks, key = [], {}
    for name in [*coined_too, *(name for name in waiting if name.name not in coined)][:count]:
        found = blendgen.suggest(name.name, name.about, _DEPTH).candidates
        chosen = list(found[:_TOP])
        for pool, size in ((found[_TOP:35], _NEXT), (found[35:], _TAIL)):
            chosen += chance.sample(pool, min(size, len(pool)))
        words = {candidate.name: candidate.parts for candidate in chosen}
        # Another cut of the same words shows what the join alone is worth.
        others = [(other, each.parts) for each in found[:_TOP] for other in each.variants[:1]]
        words |= chance.sample(others, min(_VARIANTS, len(others)))
        key[name.name] = {each.name: () for each in coined.get(name.name, ())} | words
        blocks.append(sheets.Block(name.name, name.about, key[name.name]))
    chance.shuffle(blocks)
    sheets.write(folder, blocks)
    (folder / "key.json").write_text(json.dumps(key), "utf-8")


@app.command()
def collect(folder: Path, number: int) -> None:
    """Add the verdicts to `bench/data/grades.tsv`, as that round's."""
    key = json.loads((folder / "key.json").read_text("utf-8"))
    with (invented.FOLDER / "grades.tsv").open("a", encoding="utf-8") as file:
        for english, name, grade in sheets.verdicts(folder):
            if (words := key.get(english, {}).pop(name, None)) is not None:
                print(number, english, name, "; ".join(words), grade, sep="\t", file=file)


@app.command()
def draw_joins(folder: Path, count: int, seed: int = 0) -> None:
    """Write sheets of so many blends for `briefs/joins.md`, and a key with their words."""
    chance, key = random.Random(seed), dict[str, tuple[str, ...]]()
    for name in chance.sample(invented.names(), 2 * count // _JOINS_OF_EACH):
        found = blendgen.suggest(name.name, name.about, _DEPTH).candidates
        blends = [each for each in found if len(each.parts) == 2 and each.name.isalpha()]
        cuts = [(cut, each.parts) for each in blends for cut in (each.name, *each.variants[:1])]
        key |= chance.sample(cuts, min(_JOINS_OF_EACH, len(cuts)))
        if len(key) >= count:
            break
    lines = [f"{name} = {' + '.join(key[name])}" for name in chance.sample(list(key), len(key))]
    sheets.save(folder, [lines[n : n + _JOINS_ON_SHEET] for n in range(0, count, _JOINS_ON_SHEET)])
    (folder / "key.json").write_text(json.dumps(key), "utf-8")


@app.command()
def collect_joins(folder: Path) -> None:
    """Add the verdicts to `bench/data/joins.tsv`."""
    key = json.loads((folder / "key.json").read_text("utf-8"))
    with (invented.FOLDER / "joins.tsv").open("a", encoding="utf-8") as file:
        for _, name, grade in sheets.verdicts(folder):
            if grade in "012" and (words := key.pop(name, None)):
                print(name, "; ".join(words), invented.JOINS[int(grade)], sep="\t", file=file)


if __name__ == "__main__":
    app()
