from types import SimpleNamespace

from blendgen import arrays
from blendgen.engine.checks.rude_words import read_list
from lexicons import rude


def test_a_listed_word_needs_a_rude_first_sense_or_to_be_slang(tmp_path, monkeypatch):
    for path, text in {
        "cuss/package/fr.js": "{\n  touffe: 2,\n  merdogène: 2,\n  yeule: 2,\n  bof: 0,\n}",
        "cuss/package/index.js": "{\n  frak: 2,\n  darn: 1,\n}",
        "naughty-words/package/fr.json": '["palucher", "yeule", "merde"]',
    }.items():
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_text(text, "utf-8")
    senses = {
        "touffe": ["Bouquet de brins.", "Vulve."],
        "palucher": ["Masturber."],
        "mentule": ["Pénis."],
        "caguer": ["Déféquer."],
    }
    arrays.save(tmp_path / "fr-words.npz", {"texts": arrays.from_strings(senses)}, "", [])
    sources = SimpleNamespace(definitions=lambda _: senses, lexique=lambda _: [])
    monkeypatch.setattr(rude, "french", sources)

    rude.build(tmp_path, tmp_path)

    assert {
        path.stem: {family.words[0]: family.severity for family in read_list(path)}
        for path in tmp_path.glob("*.tsv")
    } == {
        "en-rude-cuss": {"frak": "severe"},
        "fr-rude-cuss": {"merdogène": "severe", "yeule": "warning"},
        "fr-rude-naughty-words": {"palucher": "severe"},
        "fr-rude-wiktionnaire": {"mentule": "severe", "caguer": "warning"},
    }
