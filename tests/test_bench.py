"""The measuring tools, on a gold folder of invented names."""

import numpy as np
import pytest

import blendgen
from bench import gold, quality

ABOUT = "Mouse; storm. It rides the wind."
HEADER = "id\tfamily\ten\tfr\ten_parts\tfr_parts\tabout\n"
BLENDS = "blend\tfirst\tsecond\torigin\ncrabbage\tcrab\tcabbage\twiktionary\n"


def figures(folder, group, french, words="mulot|orage"):
    """On a name with these answers, then on one whose answers the engine cannot give."""
    hit = f"1\t1\tStormouse\t{french}\tstorm|mouse\t{words}\t{ABOUT}\n"
    miss = "2\t2\tCrabbage\tZzyzx\tcrab|lettuce\tzut|flûte\tCrab; plant. It eats leaves.\n"
    (folder / "names.dev.tsv").write_text(HEADER + hit + miss, "utf-8")
    (folder / "blends.test.tsv").write_text(BLENDS)
    return dict(group(gold.names(folder, "dev"), gold.blends(folder, "test")))


def test_the_figures_count_hits_and_misses(tmp_path):
    # The right answers are the engine's own, so that its ranking has no say.
    found = blendgen.suggest("Stormouse", ABOUT)
    best, fused = found.candidates[0].name, blendgen.fuse("mulot", "orage")[0].name
    for group, french, label in (
        (quality.split, best, "split.names@5"),
        (quality.fuse, fused, "fuse.fr@5"),
        (quality.suggest, best, "suggest.official@100"),
        (quality.suggest, best, "suggest.words@50"),
    ):
        words = found.words[0].text if "words" in label else "mulot|orage"
        assert figures(tmp_path, group, french, words)[label] == [True, False], label

    line_ups = (("Stormouse", ABOUT, best), ("Crabbage", "Crab; plant. It eats leaves.", "Zzyzx"))
    wins = [blendgen.rank(en, [best, "Zzyzx"], about)[0].name == fr for en, about, fr in line_ups]
    assert figures(tmp_path, quality.pick, best)["pick@1"] == wins


def test_the_interval_is_wilsons():
    assert "20.0  [5.7, 51.0]  n=10" in quality.line("x", [True] * 2 + [False] * 8)


def test_a_network_learns_a_choice():
    pytest.importorskip("torch", reason="training needs the extra 'build' or 'mt'")
    from bench.training.fitting import Choice, Settings, fit

    chance = np.random.default_rng(0)
    sizes = chance.normal(100, 20, (200, 8))
    choices = [Choice({"size": row}, row == row[abs(row - 100).argmin()], "") for row in sizes]
    network = fit(choices, Settings(hidden=8, epochs=10, decay=0.0001, members=2))
    assert network({"size": np.array([60.0, 100.0, 140.0])}).argmax() == 1
