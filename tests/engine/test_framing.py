import re

import pytest

import blendgen
from blendgen import Device, InputError, Kind
from blendgen.engine import inventing, stages
from blendgen.engine.derivation import Derivation
from blendgen.engine.framing.mending import inflected, mended
from blendgen.engine.framing.swaps import frame_of
from blendgen.engine.ranking.judge import Judge
from blendgen.engine.request import Request
from blendgen.lang.fr.elision import elides
from blendgen.lang.fr.setting import run_together
from blendgen.lexicon.templates import Sort, Tag, templates
from blendgen.lexicon.words import Trait, lexicon
from blendgen.text import fold

THINGS = [
    ("Hex and the City", "A quest: three witches open a shop in town.", Kind.TITLE),
    ("Mrs Grumblethorpe", "A landlady who complains about everything.", Kind.PERSON),
    ("Snoozeville", "A town where everyone sleeps.", Kind.PLACE),
    ("Boots of Blundering", "Boots that make their wearer trip.", Kind.ITEM),
    ("Stormouse", "A mouse that lives in thunderclouds.", Kind.CREATURE),
]


def coined(name, about="", **steering):
    readings, weighing = stages.understand(Request(name, about, **steering))
    judge = Judge(weighing.request, readings, weighing.palette())
    return [each.name for each in inventing.coin(judge, 1)]


@pytest.mark.parametrize(("name", "about", "kind"), THINGS)
def test_the_kind_is_guessed_and_can_be_overruled(name, about, kind):
    assert blendgen.kind_of(name, about) is blendgen.suggest(name, about, n=0).kind is kind
    assert blendgen.suggest(name, about, n=0, kind="Place").kind is Kind.PLACE


def test_an_unknown_kind_is_refused():
    with pytest.raises(InputError, match=r"no kind 'shop'.*place"):
        blendgen.suggest("Snoozeville", kind="shop")


@pytest.mark.parametrize(("name", "about", "kind"), THINGS)
def test_every_kind_of_list_is_ranked_distinct_and_explained(name, about, kind):
    found = blendgen.suggest(name, about, n=40).candidates
    scores = [candidate.score for candidate in found]
    assert scores == sorted(scores, reverse=True)
    assert len({fold(candidate.name) for candidate in found}) == 40
    assert blendgen.suggest(name, about, n=7).candidates == found[:7]
    for candidate in found:
        assert candidate.name[0].isupper() and candidate.ipa
        assert candidate.parts or candidate.plays_on
        assert all(0 <= span.start < span.end <= len(candidate.name) for span in candidate.spans)
        assert sum(r.value for r in candidate.reasons) == pytest.approx(candidate.score, abs=0.01)


@pytest.mark.parametrize(("name", "about", "kind"), THINGS)
def test_limits_bans_and_pins_hold_for_every_kind(name, about, kind):
    word = blendgen.suggest(name, about).words[0].text
    found = blendgen.suggest(name, about, n=30, exclude=[word], max_length=16).candidates
    assert len(found) == 30
    assert all(len(c.name) <= 16 and word not in c.name.lower().split() for c in found)
    pinned = blendgen.suggest(name, about, include=["citrouille"]).candidates
    assert "citrouille" in pinned[0].parts


def test_a_brief_needs_no_english_name():
    found = blendgen.suggest("", about="a bakery for dogs")
    assert (found.kind, found.readings, found.convincing) == (Kind.PLACE, (), True)
    assert {"bakery", "dog"} <= {idea.text for idea in found.ideas}
    assert len(found.candidates) == 10


@pytest.mark.parametrize("about", ["", " ", "?!"])
def test_a_brief_needs_a_description(about):
    with pytest.raises(InputError, match="name is empty"):
        blendgen.suggest(" ", about)


def swapped(phrase, old, word):
    known, french = templates(), lexicon("fr")
    slot = next(s for s in known.slots_of(known.texts.index(phrase)) if known.slot_text(s) == old)
    is_adjective = french.has(french.number(word), Trait.ADJECTIVE)
    play, gender = inflected(word, Tag(int(known.slots.tag[slot])), is_adjective=is_adjective)
    frame = mended(frame_of(slot), slot, play, gender)
    return frame and Derivation(play, (), frame).name


@pytest.mark.parametrize(
    ("phrase", "old", "word", "expected"),
    [
        ("L'Île au trésor", "Île", "cil", "Le cil au trésor"),
        ("L'Île au trésor", "trésor", "aurore", "L'Île à l'aurore"),
        ("L'Île au trésor", "trésor", "flore", "L'Île à la flore"),
        ("sage comme une image", "image", "nuage", "sage comme un nuage"),
        ("dormir à poings fermés", "fermés", "faucher", "dormir à poings fauchés"),
        ("dormir à poings fermés", "poings", "main", "dormir à mains fermées"),
        ("dormir à poings fermés", "poings", "cheval", "dormir à chevaux fermés"),
        ("flocon de neige", "neige", "arpège", "flocon d'arpège"),
        ("Les Sables-d'Olonne", "Olonne", "colonne", "Les Sables-de-colonne"),
        ("Fort-de-France", "France", "ange", "Fort-d'ange"),
        ("Châteauneuf-du-Pape", "Pape", "cap", "Châteauneuf-du-cap"),
        ("Châteauneuf-du-Pape", "Pape", "plage", None),
        ("Châteauneuf-du-Pape", "Pape", "appel", None),
        ("Palavas-les-Flots", "Flots", "pot", None),
        ("noix de coco", "coco", "hibou", "noix de hibou"),
        ("Le Petit Prince", "Prince", "pince", "La Petite pince"),
        ("la nuit porte conseil", "nuit", "bruit", "le bruit porte conseil"),
    ],
)
def test_a_phrase_agrees_with_its_new_word(phrase, old, word, expected):
    assert swapped(phrase, old, word) == expected


@pytest.mark.parametrize("about", ["an owl on an island", "a hedgehog's hut", "eggs and ink"])
def test_no_phrase_has_a_wrong_elision_or_contraction(about):
    for name in coined("", about, kind="title"):
        assert not re.search(r"(?i)\b(?:de|à) les? ", name) or " le " in name.lower()
        for small, word in re.findall(r"(?i)(?<![\w-])(l[ea] |de |[ld]')(\w+)", name):
            assert small.endswith("'") == elides(word), name


@pytest.mark.parametrize(
    ("kind", "word", "expected"),
    [
        ("title", "limace", "Sage comme une limace"),
        ("title", "épousseter", "Les Trois Époussetaires"),
        ("place", "gâteau", "Gâteauroux"),
        ("place", "hiver", "Hiversailles"),
        ("place", "dodo", "Dodogne"),
        ("place", "dodo", "Dodoville"),
        ("person", "régiment", "Régis Ment"),
        ("person", "ananas", "Anna Nas"),
    ],
)
def test_each_device_sets_a_word_into_its_template(kind, word, expected):
    assert expected in coined("", "something", kind=kind, include=(word,))


def test_a_phrase_that_has_a_theme_word_is_offered_as_it_is():
    assert "Avoir une faim de loup" in coined("", "a wolf that is hungry", kind="title")


def test_a_phrase_is_run_together():
    assert run_together(["couler", "à", "pic"], ["couler"]) == "coulapic"


@pytest.mark.parametrize(
    ("name", "about", "lead"),
    [
        ("Captain Sinkwell", "Every ship of his goes down.", "Capitaine "),
        ("Mrs Grumblethorpe", "A landlady who complains.", "Madame "),
        ("Doctor Sneezewort", "She has a cold.", "Docteure "),
        ("Boots of Blundering", "Boots that make their wearer trip.", "Bottes "),
    ],
)
def test_a_title_or_a_head_noun_is_translated_and_kept_apart(name, about, lead):
    found = blendgen.suggest(name, about, n=20).candidates
    assert any(name.startswith(lead) for each in found for name in (each.name, *each.variants))


@pytest.mark.parametrize(("about", "other"), [("She bakes.", Sort.MAN), ("He bakes.", Sort.WOMAN)])
def test_a_first_name_suits_the_character(about, other):
    known = templates()
    names = blendgen.suggest("Pat Acake", about, 200, kind="person").candidates
    # A madeleine is also a cake.
    firsts = [n.name.split()[0] for n in names if n.name.split()[0].lower() not in n.parts]
    sorts = [known.sorts[known.first_names[n]] for n in firsts if n in known.first_names]
    assert len(sorts) > 50 and other not in sorts


def test_an_imposed_ending_is_found_before_it_is_added():
    assert "Idéfix" in coined("", "a dog obsessed with one idea", ending="ix")
    first = blendgen.suggest("Stormouse", "a magic mouse", ending="ette").candidates[0]
    assert "-ette" not in first.parts


@pytest.mark.parametrize(
    ("kind", "about", "name", "parts", "device", "plays_on"),
    [
        (
            "title",
            "a slug",
            "Sage comme une limace",
            ("limace",),
            "word swap",
            "sage comme une image",
        ),
        (
            "title",
            "a wolf",
            "Avoir une faim de loup",
            ("faim", "loup"),
            "idiom",
            "avoir une faim de loup",
        ),
        ("place", "a cake", "Gâteauroux", ("gâteau",), "insertion", "Châteauroux"),
        ("person", "a regiment", "Régis Ment", ("régiment",), "spoken name", "Régis"),
        ("person", "a mouse in a storm", "Madame Mulorage", ("mulot", "orage"), "overlap", ""),
    ],
)
def test_rank_explains_such_names(kind, about, name, parts, device, plays_on):
    [ranked] = blendgen.rank("", [name], about, kind=kind)
    assert (ranked.parts, ranked.device, ranked.plays_on) == (parts, Device(device), plays_on)


@pytest.mark.parametrize("kind", ["creature", "item", "title", "person", "place"])
@pytest.mark.parametrize(("name", "steering"), [("a b1r", {"about": "1"}), ("1", {"parts": "a"})])
def test_a_name_that_says_nothing_gives_a_list_all_the_same(kind, name, steering):
    assert blendgen.suggest(name, kind=kind, **steering).kind == kind


def test_a_phrase_with_an_unknown_word_in_it_is_still_ranked():
    [ranked] = blendgen.rank("", ["Sage comme une zqx"], "a slug", kind="title")
    assert (ranked.parts, ranked.plays_on) == ((), "sage comme une image")


def test_a_name_with_nothing_to_build_on_takes_an_ending():
    assert all(
        c.name.endswith("ix") for c in blendgen.suggest("Mr. T", "a", ending="ix").candidates
    )


@pytest.mark.parametrize("name", ["Major Yawnley", "Doctor Sneezewell", "Captain Dozy"])
def test_a_surname_does_not_repeat_its_form_of_address(name):
    for candidate in blendgen.suggest(name, "always tired", 100, kind="person").candidates:
        address, _, surname = candidate.name.lower().partition(" ")
        assert not surname or candidate.plays_on or address not in candidate.parts, candidate.name


@pytest.mark.parametrize("kind", ["place", "item"])
def test_no_thing_or_place_is_named_by_an_action(kind):
    found = blendgen.suggest("Misty Ruin", "old stones where it always drizzles", 300, kind=kind)
    openings = {each.plays_on.partition(" ")[0] for each in found.candidates if each.plays_on}
    assert openings
    assert openings.isdisjoint({"se", "tomber", "faire", "avoir", "mettre", "prendre", "jeter"})


def test_a_town_is_not_named_by_a_saying():
    found = blendgen.suggest("Mistleby", "a village where it always drizzles", 200, kind="place")
    known = templates()
    sayings = {known.texts[row] for row in known.of_sort(Sort.SAYING, Sort.TITLE)}
    on_sayings = [each for each in found.candidates if each.plays_on in sayings]
    assert all(each.name.startswith(each.parts[0].capitalize()) for each in on_sayings)
    assert any(each.plays_on for each in found.candidates[:10])
