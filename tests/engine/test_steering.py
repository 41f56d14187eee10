import pytest

import blendgen
from blendgen.engine import stages
from blendgen.lexicon.ratings import french_ratings
from blendgen.lexicon.words import lexicon
from tests.engine.asking import names, palette


def test_a_pinned_word_leads_and_gets_its_accents():
    found = blendgen.suggest("Stormouse", include=["ECLAIR"])
    assert (found.words[0].text, found.words[0].route) == ("éclair", "pinned")
    assert sum("éclair" in candidate.parts for candidate in found.candidates) >= 5


def test_a_pinned_word_need_not_be_in_the_dictionary():
    assert "zourbille" in blendgen.suggest("Stormouse", include=["zourbille"]).candidates[0].parts


def test_a_banned_word_is_gone():
    assert "souris" in palette("Stormouse")
    assert "souris" not in palette("Stormouse", exclude=["Souris"])


def test_the_users_lexicon_beats_the_dictionaries():
    found = blendgen.suggest("Stormouse", lexicon=[("Mouse", "trottemenu"), ("cat", "greffier")])
    assert (found.words[0].text, found.words[0].path) == ("trottemenu", ("mouse", "trottemenu"))


def test_a_taken_name_is_not_suggested():
    first = names("Stormouse")[0]
    assert first not in names("Stormouse", taken=[first.upper()])


@pytest.mark.parametrize("ending", ["ix", "-ette", "tron", "é"])
def test_an_imposed_ending_ends_every_name(ending):
    found = names("Stormouse", ending=ending)
    assert len(found) == 10
    assert all(name.endswith(ending.strip("-")) for name in found)


def test_a_pin_that_is_spelt_like_the_ending_leaves_it_in_force():
    assert all(n.endswith("eau") for n in names("Stormouse", n=60, ending="eau", include=["eau"]))


def test_the_users_lexicon_serves_an_inflected_idea():
    assert palette("Stormouse", ideas="mice", lexicon={"mouse": "gaspard"})[0] == "gaspard"


@pytest.mark.parametrize("limit", [5, 8])
def test_the_length_limit_holds_and_the_list_stays_full(limit):
    found = names("Stormouse", max_length=limit)
    assert len(found) == 10
    assert max(map(len, found)) <= limit


def test_only_the_allowed_letters_are_used():
    assert not all(name.isascii() for name in names("Stormouse", n=30))
    assert all(name.isascii() for name in names("Stormouse", n=30, letters="a-z"))


def test_relatives_are_offered_a_shared_ending():
    found = names("Stormouse", family=["Ventouflette", "Brisouflette"])
    assert any(name.endswith("flette") for name in found[:5])


@pytest.mark.parametrize(
    "family",
    [{"Matonnerre": ["matou", "tonnerre"]}, {"Matonnerre": "matou + tonnerre"}, ["Matonnerre"]],
)
def test_a_relative_lends_one_of_its_real_words_and_crowds_nothing_out(family):
    alone = names("Frostiger", "a huge tiger of ice")
    found = blendgen.suggest("Frostiger", "a huge tiger of ice", family=family)
    assert {w.text for w in found.words if w.route == "family"} == {"matou", "tonnerre"}
    assert any({"matou", "tonnerre"} & set(c.parts) for c in found.candidates[:5])
    assert len(set(alone) & {candidate.name for candidate in found.candidates}) >= 5
    scores = [candidate.score for candidate in found.candidates]
    assert scores == sorted(scores, reverse=True)


def test_a_relative_is_never_suggested():
    first = blendgen.suggest("Stormouse").candidates[0]
    assert first.name not in names("Stormouse", n=50, family={first.name: first.parts})


def test_a_tone_brings_its_words():
    def leaning(tone):
        found = blendgen.suggest("Stormouse", "a mouse in a storm", tone=tone).candidates
        words = [lexicon("fr").number(part) for candidate in found for part in candidate.parts]
        return french_ratings().tone[words].mean()

    assert leaning("cute") < leaning("") < leaning("imposing")


def test_parts_may_be_one_string():
    for typed in ("storm mouse", "storm, mouse", "storm+mouse"):
        assert blendgen.suggest("Stormouse", parts=typed).readings[0].parts == ("storm", "mouse")


def test_a_banned_plural_bans_its_word():
    assert "ouragan" not in palette("Stormouse", exclude=["ouragans"])


@pytest.mark.parametrize(
    ("word", "ban"),
    [
        *(("eclair", "éclair"), ("Éclairs", "eclair"), ("diagonal", "diagonale")),
        *(("chatte", "chat"), ("belles", "beau"), ("sorcier", "sorciere"), ("œil", "yeux")),
    ],
)
def test_a_ban_removes_a_pin_in_any_spelling_gender_or_number(word, ban):
    found = blendgen.suggest("Stormouse", include=[word, "port"], exclude=[ban, "porte"])
    assert [each.text for each in found.words if each.route == "pinned"] == ["port"]


def test_a_ban_removes_the_other_gender_from_the_palette():
    assert "orageux" in palette("Stormouse", ideas="stormy")
    assert "orageux" not in palette("Stormouse", ideas="stormy", exclude=["orageuses"])


def test_what_is_remembered_of_a_name_holds_none_of_its_steering():
    steerings = [
        {},
        {"include": ["givre"], "exclude": ["souris"], "family": ["Tonnerat"], "tone": "cute"},
        {"kind": "place", "ending": "ac"},
        {"parts": ["store", "mouse"]},
        {"ideas": ["crab"]},
        {},
    ]

    def afresh(steering):
        stages._weigh.cache_clear()
        stages._read_family.cache_clear()
        stages._draft.cache_clear()
        return blendgen.suggest("Stormouse", **steering)

    expected = list(map(afresh, steerings))
    assert [blendgen.suggest("Stormouse", **steering) for steering in steerings] == expected
    assert stages._weigh.cache_info().misses == 4


@pytest.mark.parametrize("kind", ["creature", "title", "person", "place", "item"])
def test_a_pin_adds_names_and_takes_no_other_away(kind):
    before = blendgen.suggest("Stormouse", n=1000, kind=kind)
    word = before.words[5].text
    after = blendgen.suggest("Stormouse", n=1000, kind=kind, include=[word]).candidates
    rewarded = {c.name for c in after if any(reason.name == "pinned" for reason in c.reasons)}
    assert len(rewarded) >= 15
    assert rewarded == {candidate.name for candidate in after if word in candidate.parts}
    others = [c.name for c in before.candidates[:10] if not any(word[:4] in p for p in c.parts)]
    assert others and set(others) <= {name for c in after for name in (c.name, *c.variants)}


def test_the_words_stay_in_order_of_weight_when_the_best_is_pinned():
    best = blendgen.suggest("Stormouse").words[0].text
    weights = [word.weight for word in blendgen.suggest("Stormouse", include=[best]).words]
    assert weights == sorted(weights, reverse=True)


@pytest.mark.parametrize("kind", ["creature", "title", "person", "place", "item"])
@pytest.mark.parametrize("pin", ["-ette", "méga-", "pomme de terre", "h"])
def test_a_pin_may_be_an_affix_a_phrase_or_a_letter(kind, pin):
    assert len(names("Storm Mouse", kind=kind, include=[pin])) == 10
