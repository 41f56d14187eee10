"""The measuring tools, on a gold folder of invented names."""

import numpy as np
import pytest

from bench import gold, quality

NAMES = """id\tfamily\ten\tfr\ten_parts\tfr_parts\tabout
1\t1\tStormouse\tMulorage\tstorm|mouse\tmulot|orage\tMouse; storm. It rides the wind.
2\t2\tCrabbage\tZzyzx\tcrab|lettuce\tzut|flûte\tCrab; plant. It eats leaves.
"""
BLENDS = "blend\tfirst\tsecond\torigin\ncrabbage\tcrab\tcabbage\twiktionary\n"


def test_the_figures_count_hits_and_misses(tmp_path):
    (tmp_path / "names.dev.tsv").write_text(NAMES)
    (tmp_path / "blends.test.tsv").write_text(BLENDS)
    data = gold.names(tmp_path, "dev"), gold.blends(tmp_path, "test")
    groups = quality.split, quality.fuse, quality.suggest, quality.pick
    figures = dict(figure for group in groups for figure in group(*data))
    for label in (
        "split.names@5",
        "fuse.fr@5",
        "suggest.words@50",
        "suggest.official@100",
        "pick@1",
    ):
        assert figures[label] == [True, False], label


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
