import csv
import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blendgen.errors import InputError
from blendgen.extraction import extract
from blendgen.formats.files import Document
from blendgen.glossary.project import Project


def names(*lines, **keyed):
    strings = keyed | {f"dialogue_{number}": line for number, line in enumerate(lines)}
    found = extract(Document("en.json", json.dumps(strings).encode())).names
    return {name.name: name for name in found}


@pytest.mark.parametrize(
    ("line", "wanted"),
    [
        ("I saw a Snorkelk by the lake.", ["Snorkelk"]),
        ("Snorkelk sleeps all day.", ["Snorkelk"]),
        ("Beware the SNORKELK, my friend.", ["Snorkelk"]),
        ("That is <b>Snorkelk</b>'s lake.", ["Snorkelk"]),
        ("One Snorkelk is fine, but two Snorkelks are loud.", ["Snorkelk"]),
        ("You have {n, plural, one {a Snorkelk} other {some Snorkelks}} here.", ["Snorkelk"]),
        ("Captain Barnabeak sails at dawn.", ["Captain Barnabeak"]),
        ("Ask Dr. Fizzwick for help.", ["Dr. Fizzwick"]),
        ("Visit the Tower of Naps with me.", ["Tower of Naps"]),
        ("Meet the Great Snorkelk. Is Snorkelk a snorkelk, or two snorkelks?", ["Snorkelk"]),
        ("Suddenly Snorkelk woke up.", ["Snorkelk"]),
        ("Hmmmm, Graaah! Hahaha. Zoinkers! Pfft.", []),
        ("Open the Leaderboards with the Hotkeys.", []),
        ("Mary left for London on Monday.", []),
        ("Give {PlayerName} the <Sparkleicon> from https://x.org/Blorpix now.", []),
        ("I'm gonna say that you DON'T know. Unbelievably, we're Recolouring it.", []),
    ],
)
def test_invented_names_are_found_in_running_text(line, wanted):
    assert list(names(line)) == wanted


def test_such_a_name_gets_the_sentence_that_says_what_it_is():
    found = names(
        "Run! I think that I saw a Snorkelk over there by the old mill.",
        "Listen. The Snorkelk is an elk that dives. It is shy.",
    )["Snorkelk"]
    assert (found.id, found.about, found.uses) == ("", "The Snorkelk is an elk that dives.", 2)


def test_uses_are_counted_in_the_plural_and_not_as_ordinary_words():
    found = names(
        "Two Snorkelks ate my Rope, and a SNORKELK ate a rope.",
        "Rope is cheap. Take the Snorkelk Egg.",
        monster_1_name="Snorkelk",
        item_1_name="Rope",
        item_2_name="Snorkelk Egg",
    )
    assert {n.name: n.uses for n in found.values()} == {"Snorkelk": 2, "Rope": 1, "Snorkelk Egg": 1}


def test_wordplay_comes_first_then_plain_and_proper_names():
    found = names(
        "We run on Blorpsoft® alone.",
        npc_1_name="Emma",
        item_1_name="Stormouse Egg",
        monster_1_name="Stormouse",
        monster_2_name="Hoarse",
        monster_2_desc="A horse that lost its voice.",
    )
    assert [(name.name, name.nature) for name in found.values()] == [
        ("Stormouse", "wordplay"),
        ("Hoarse", "wordplay"),
        ("Stormouse Egg", "plain"),
        ("Blorpsoft", "proper"),
        ("Emma", "proper"),
    ]


@pytest.mark.parametrize(
    ("kind", "name", "nature"),
    [
        ("quest", "A Sense of Porpoise", "wordplay"),
        ("item", "Bawling Ball", "wordplay"),
        ("item", "Spartan Tartan", "wordplay"),
        ("npc", "Sil Houette", "wordplay"),
        ("npc", "Sir Rated", "wordplay"),
        ("town", "Hoppenhagen", "wordplay"),
        ("quest", "The Final Battle", "plain"),
        ("quest", "Hunting and Fishing", "plain"),
        ("item", "Old Map", "plain"),
        ("item", "Fire Ball", "plain"),
        ("town", "Copenhagen", "proper"),
    ],
)
def test_a_pun_is_told_from_plain_words(kind, name, nature):
    assert names(**{f"{kind}_1_name": name})[name].nature == nature


def test_the_assets_of_a_thing_are_no_names():
    assets = "sound soundName SOUNDFILE portrait_2 modelId anim fileName voice_clip vfx url"
    monster = {field: f"Snorkelk{'abcdefghij'[n]}um" for n, field in enumerate(assets.split())}
    found = names(
        monster=monster | {"name": "Snorkelk", "big": "Snorkelk.WAV", "sounds": ["Zapzap"]},
        skill_battle_cry_name="Roarcall",
        skill_hero_voice="Singsing",
        skill_hero_voice_desc="It wakes the party.",
    )
    assert set(found) == {"Snorkelk", "Roarcall", "Singsing"}


def test_a_key_may_end_in_an_assets_word_by_chance():
    found = names(
        move_war_cry="Roarcall",
        item_paper_clip="Clipzor",
        location_forest_path="Mistleway",
        monster_7_sprite="Snorkelkum",
    )
    assert set(found) == {"Roarcall", "Clipzor", "Mistleway"}


def test_the_words_of_a_name_are_not_taken_for_its_keys_labels():
    found = names(
        button_masher="Button Masher",
        button_masher_desc="It pounds on doors.",
        **{"ui.shop.items.rope.name": "Rope", "items.menu.sort": "By Weight"},
    )
    assert set(found) == {"Button Masher", "Rope"}


def test_prompts_headings_and_plurals_are_no_names():
    found = names(
        input_pet_name="Name your pet",
        player_name="Player Name",
        inventory_title="Your Bag",
        quest_complete="Quest Complete",
        item_rope_name_plural="Ropes",
        item_got="Got {count} Gold",
        quest_1_title="Oh Deer!",
    )
    assert set(found) == {"Oh Deer!"}


def test_a_speaker_is_a_person():
    found = names(mill_baker="Baker", mill_baker1="Fresh bread!", **{"line_9.speaker": "Old Hob"})
    assert {name.name: name.kind for name in found.values()} == dict.fromkeys(
        ("Baker", "Old Hob"), "person"
    )


def test_namesakes_stay_apart_only_if_their_descriptions_differ():
    strings = {
        "a_name": "Snorkelk",
        "a_desc": "The male.",
        "b_name": "Snorkelk",
        "d_other": "Snorkelks",
    }
    strings |= {"c_name": "Snorkelk", "c_desc": "The female."}
    found = extract(Document("en.json", json.dumps(strings).encode())).names
    assert {(n.id, n.about) for n in found} == {("a_name", "The male."), ("c_name", "The female.")}


PIECES = st.sampled_from(
    [*"{}<>[]_.!?'’ -\n", "name", "desc", "Of", "of", "Mr", "地", "É", "1", "Zib"]
)
TEXTS = st.lists(PIECES, max_size=8).map("".join)


@settings(max_examples=150)
@given(st.dictionaries(TEXTS, TEXTS | st.lists(TEXTS, max_size=2), max_size=5))
def test_any_strings_give_usable_names_or_a_reason(strings):
    try:
        found = extract(Document("en.json", json.dumps(strings).encode())).names
    except InputError:
        return
    assert all(any(map(str.isalpha, n.name)) and n.name == n.name.strip() for n in found)


GAME = """keys,en
MON_1_NAME,Stormouse
MON_1_DESC,=A mouse that lives in thunderclouds.
ITEM_1_NAME,Rope
BTN_OK,OK
"""


@pytest.mark.parametrize("cast", ["cast.csv", "cast.xlsx", "cast.json"])
def test_a_project_takes_the_cast_as_it_is(blendgen_cli, cast):
    status, output, _ = blendgen_cli(f"extract en.csv -o {cast}", en_csv=GAME)
    assert (status, output) == (
        0,
        f"Read 4 strings. Wrote 2 names to {cast}: 1 wordplay, 1 plain.\n",
    )
    assert blendgen_cli(f"project import game.blendgen {cast}")[0] == 0
    assert [(e.id, e.name, e.about, e.french) for e in Project("game.blendgen").entries()] == [
        ("MON_1_NAME", "Stormouse", "=A mouse that lives in thunderclouds.", ""),
        ("ITEM_1_NAME", "Rope", "", ""),
    ]


def test_a_batch_takes_the_wordplay_alone(blendgen_cli):
    blendgen_cli("extract en.csv -o cast.csv --only wordplay", en_csv=GAME)
    assert blendgen_cli("batch cast.csv -o out.csv -n 1")[0] == 0
    [row] = csv.DictReader(Path("out.csv").read_text("utf-8-sig").splitlines())
    assert (row["ID"], row["Name"]) == ("MON_1_NAME", "Stormouse") and row["Suggestion"]


def test_no_names_is_an_error_and_writes_nothing(blendgen_cli):
    status, _, message = blendgen_cli("extract en.csv -o cast.csv", en_csv="keys,en\nBTN_OK,OK\n")
    assert (status, message) == (1, "blendgen: no names found in 1 string")
    assert not Path("cast.csv").exists()
