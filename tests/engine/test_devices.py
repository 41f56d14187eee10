import pytest

import blendgen
from bench.judging import judge_of
from blendgen import Device
from blendgen.engine import inventing
from blendgen.engine.request import Request
from blendgen.text import fold


def coined(name, **steering):
    """Every name that the judge is shown."""
    return [each.name for each in inventing.coin(judge_of(Request(name, **steering)), 1)]


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Terrible Terror", "Terreur terrible"),
        ("Iron Moth", "Mite de fer"),
        ("Queen of Hearts", "Reine de cœur"),
        ("Heart Queen", "Reine de cœur"),
        ("Big Rat", "Gros rat"),
        ("Butter Beer", "Bière au beurre"),
        ("Dollfin", "Dofin"),
        ("Golem", "Golem"),
        ("Toxtricity", "Toxtricité"),
    ],
)
def test_each_device_coins_its_name(name, expected):
    assert expected in coined(name)


def test_a_word_is_put_in_place_of_a_like_stretch_of_another():
    assert "Éclacousser" in coined("Shybulb", include=("lac", "éclabousser"))


def test_a_reversal_is_answered_with_one():
    first = blendgen.suggest("Tsorf").candidates[0]
    assert (first.device, fold(first.name)[::-1]) == (Device.REVERSAL, fold(first.parts[0]))


def test_a_blend_that_sounds_like_one_of_its_words_is_a_homophone():
    found = {candidate.name: candidate.device for candidate in blendgen.fuse("café", "fée", n=20)}
    assert found["Cafée"] is Device.HOMOPHONE


@pytest.mark.parametrize(
    ("words", "name", "device"),
    [
        (["bulbe", "balbutie"], "Bulbutie", Device.SOUND_SWAP),
        (["lac", "éclabousser"], "Éclacousser", Device.INSERTION),
    ],
)
def test_a_word_takes_the_place_of_a_like_stretch_of_another(words, name, device):
    [ranked] = blendgen.rank("Shybulb", [name], include=words)
    assert (ranked.device, set(ranked.parts)) == (device, set(words))


def test_rare_devices_stay_away_from_an_ordinary_blend():
    devices = {candidate.device for candidate in blendgen.suggest("Stormouse", n=50).candidates}
    assert devices.isdisjoint({Device.REVERSAL, Device.ANAGRAM, Device.KEPT})
