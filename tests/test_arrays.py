import json

import numpy as np
import pytest

from blendgen import arrays


@pytest.mark.parametrize(
    "path", [*arrays.PACKS.glob("*.npz"), *arrays.MODELS.glob("*.npz")], ids=lambda path: path.name
)
def test_each_data_file_names_its_sources_and_licence(path):
    with np.load(path, allow_pickle=False) as file:
        about = json.loads(file["about"].tobytes())
    assert about["licence"]
    assert about["sources"]


def test_arrays_come_back_as_they_were_saved(tmp_path):
    saved = {
        "b": np.arange(3, dtype=np.uint8),
        "at_an_odd_place": np.arange(12.0).reshape(3, 4),
        "by_columns": np.arange(12, dtype=np.int16).reshape(3, 4).T,
        "one": np.array(0.5, dtype=np.float32),
        "none": np.zeros((0, 2), dtype=np.int64),
    }
    arrays.save(tmp_path / "pack.npz", saved, "MIT", ["a test"])
    loaded = arrays.load(tmp_path / "pack.npz")
    assert list(loaded) == list(saved)
    for name, array in loaded.items():
        np.testing.assert_array_equal(array, saved[name], strict=True)
        assert array.flags.aligned


def test_a_file_and_what_was_read_from_it_do_not_change_each_other(tmp_path):
    path = tmp_path / "pack.npz"
    arrays.save(path, {name: np.ones(9000, dtype=np.uint8) for name in "ab"}, "MIT", ["a test"])
    pack = arrays.OnDemand(path)
    pack["a"][:] = 2
    assert arrays.load(path)["a"].max() == 1
    arrays.save(path, {}, "MIT", ["a test"])
    assert pack["b"].sum() == 9000


def test_a_file_of_another_format_is_refused(tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(arrays, "FORMAT", arrays.FORMAT + 1)
        arrays.save(tmp_path / "pack.npz", {}, "MIT", ["a test"])
    with pytest.raises(OSError, match="reinstall"):
        arrays.load(tmp_path / "pack.npz")


def test_a_pickle_is_refused(tmp_path):
    about = arrays.from_strings([json.dumps({"format": arrays.FORMAT})])
    np.savez(tmp_path / "pack.npz", about=about, things=np.array([{}], dtype=object))
    with pytest.raises(OSError, match="holds objects"):
        arrays.load(tmp_path / "pack.npz")
