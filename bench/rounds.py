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
from bench.judging import judge_of
from blendgen.engine.derivation import Derivation
from blendgen.engine.inventing import coin
from blendgen.lexicon.templates import templates
from blendgen.values import Kind

app = typer.Typer()
_TOP, _NEXT, _TAIL, _DEPTH = 11, 5, 2, 80
_VARIANTS, _SHAPES, _COINED = 2, 4, 0.4
_JOINS_OF_EACH, _JOINS_ON_SHEET = 45, 1400


@app.command()
def draw(folder: Path, count: int, seed: int = 0, kinds: str = ",".join(Kind)) -> None:
    """Write sheets for so many invented names, and a key with each candidate's derivation."""
    chance, done, coined = random.Random(seed), invented.grades(), invented.coined()
    names = [name for name in invented.names() if name.kind in kinds.split(",")]
    chance.shuffle(names)
    # Those with the fewest grades come first; of those, a share with freely coined names.
    coined_too = [n for n in names if n.name in coined and n.name not in done]
    coined_too = coined_too[: int(_COINED * count)]
    others = [name for name in names if name.name in done or name.name not in coined]
    others.sort(key=lambda name: len(done.get(name.name, ())))
    blocks, key = [], {}
    for name in [*coined_too, *others][:count]:
        drawn = {each.name: ("", "") for each in coined.get(name.name, ())} | _drawn(name, chance)
        graded = {each.name for each in done.get(name.name, ())}
        key[name.name] = {french: drawn[french] for french in drawn if french not in graded}
        blocks.append(sheets.Block(name.name, name.about, key[name.name]))
    chance.shuffle(blocks)
    sheets.write(folder, blocks)
    (folder / "key.json").write_text(json.dumps(key), "utf-8")


def _drawn(name: invented.Invented, chance: random.Random) -> dict[str, tuple[str, str]]:
    """French names, each with its words and its frame."""
    judge = judge_of(name.request)
    derivations = coin(judge, threads=1)
    found = blendgen.suggest(name.english, name.about, _DEPTH, kind=name.kind).candidates
    scores = judge.score(derivations, judge.words.texts).totals()
    best_last = [derivations[row] for row in scores.argsort()]
    chosen = [each.name for each in found[:_TOP]]
    for pool, size in ((found[_TOP:35], _NEXT), (found[35:], _TAIL)):
        chosen += [each.name for each in chance.sample(pool, min(size, len(pool)))]
    # Another cut of the same words shows what the join alone is worth.
    others = [other for each in found[:_TOP] for other in each.variants[:1]]
    chosen += chance.sample(others, min(_VARIANTS, len(others)))
    # A shape that the judge never lets near the top would never be graded.
    by_name, shapes = {d.name: d for d in best_last}, {_shape(d): d.name for d in best_last}
    unseen = sorted(shapes.keys() - {_shape(by_name[french]) for french in chosen})
    chosen += [shapes[shape] for shape in chance.sample(unseen, min(_SHAPES, len(unseen)))]
    return {
        french: (
            "; ".join(judge.words.texts[word] for word in by_name[french].words),
            invented.frame_texts(by_name[french].frame),
        )
        for french in chosen
    }


def _shape(name: Derivation) -> tuple[bool, int, bool, bool, int]:
    frame = name.frame
    sort = int(templates().sorts[frame.template]) if frame.template >= 0 else -1
    return bool(frame.lead), sort, " " in name.play, frame.host == name.play, len(name.words)


@app.command()
def collect(folder: Path, number: int) -> None:
    """Add the verdicts to `bench/data/grades.tsv`, as that round's."""
    key = json.loads((folder / "key.json").read_text("utf-8"))
    with (invented.FOLDER / "grades.tsv").open("a", encoding="utf-8") as file:
        for english, name, grade in sheets.verdicts(folder):
            if (derivation := key.get(english, {}).pop(name, None)) is not None:
                words, frame = derivation
                cells = number, english, name, words, grade, *filter(None, [frame])
                print(*cells, sep="\t", file=file)


@app.command()
def draw_joins(folder: Path, count: int, seed: int = 0) -> None:
    """Write sheets of so many blends for `briefs/joins.md`, and a key with their words."""
    chance, key = random.Random(seed), dict[str, tuple[str, ...]]()
    for name in chance.sample(invented.names(), 2 * count // _JOINS_OF_EACH):
        found = blendgen.suggest(name.english, name.about, _DEPTH).candidates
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
