"""The parts of the pack recipes that need no download."""

import gzip
import tarfile
from dataclasses import replace

import numpy as np
import pytest

from blendgen import arrays
from blendgen.lexicon.links import links
from blendgen.lexicon.ratings import french_ratings
from blendgen.lexicon.words import lexicon
from lexicons import fetch, written
from lexicons.exercises import exercises
from lexicons.fiction import is_fiction, is_real_name
from lexicons.sources import wikdict


@pytest.mark.parametrize(
    ("word", "definitions", "invented"),
    [
        ("Zorbul", ["A fictional wizard."], True),
        ("Zorbul", ["Héros d'une série de bandes dessinées.", "Un satellite."], True),
        ("zorbul", ["A member of a fictional race.", "A short person."], False),
        ("Zorbul", ["A fictional beast of Norse mythology."], False),
        ("zorbul", [], False),
    ],
)
def test_fiction_is_told_by_its_definition(word, definitions, invented):
    assert is_fiction(word, definitions) is invented


def test_a_name_must_be_defined_as_something_real():
    assert is_real_name("Zorbul", ["Ville du sud."])
    assert not is_real_name("Zorbul", ["Nom d'un monstre."])
    assert not is_real_name("Zorbul", ["Ville fictive."])


def test_a_dictd_entry_is_read(tmp_path):
    folder = tmp_path / "wikdict/usr/share/dictd"
    folder.mkdir(parents=True)
    text = "bulb /b/ <n>\n1. a, b 2.\nA lamp.\n 3.\nA root.\n2. c\n"
    (folder / "freedict-eng-spa.dict.dz").write_bytes(gzip.compress(text.encode()))
    (folder / "freedict-eng-spa.index").write_text("00databaseinfo\tA\tB\nbulb\tA\tBA\n")
    expected = wikdict.Entry("bulb", "n", [["a", "b"], ["c"]], ["A lamp.", "A root."])
    assert list(wikdict.entries(tmp_path, "eng", "spa")) == [expected]


def test_a_source_with_another_checksum_is_refused(tmp_path, monkeypatch):
    tarfile.open(tmp_path / "words.tgz", "w:gz").close()
    source = replace(fetch.SOURCES["cuss"], files={"words.tgz": "0" * 64})
    monkeypatch.setitem(fetch.SOURCES, "cuss", source)
    with pytest.raises(SystemExit, match="checksum"):
        fetch.fetch("cuss", tmp_path)
    assert not (tmp_path / "cuss").exists()


def test_made_up_words_keep_a_sound_for_each_letter():
    made = set(
        exercises(
            {"cabane": ("k", "a", "b", "a", "n", ""), "banale": ("b", "a", "n", "a", "l", "")}
        )
    )
    assert all(len(spelling) == len(sounds) for spelling, sounds in made)
    assert ("kabane", ("k", "a", "b", "a", "n", "")) in made
    assert "cabanale" in dict(made)


def test_the_packs_hold_the_written_tables():
    english, french = lexicon("en"), lexicon("fr")
    for entry in written.thesaurus()[::50]:
        listed = {word for word in map(french.number, entry.says) if word >= 0}
        _, linked, _ = links("en-fr-says").follow(np.array([english.number(entry.english)]))
        assert set(linked.tolist()) == listed
    for row in written.rows("french-ratings")[::50]:
        word = french.number(row["word"])
        if word >= 0 and french.texts[word] == row["word"]:
            assert french_ratings().known[word] == int(row["known"])


@pytest.mark.parametrize(
    ("model", "table", "language"), [("usage", "counts", "en"), ("favour", "favour", "fr")]
)
def test_a_model_with_a_row_for_each_word_follows_its_pack(model, table, language):
    assert len(arrays.load(arrays.MODELS / f"{model}.npz")[table]) == len(lexicon(language)) + 1
