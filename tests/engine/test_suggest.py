from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from threadpoolctl import ThreadpoolController

import blendgen
from blendgen import Device, Idea, InputError, Role, Severity
from blendgen.engine import inventing, stages
from blendgen.engine.checks import word_severity
from blendgen.engine.ranking.judge import Judge
from blendgen.engine.request import Request
from blendgen.lexicon.ratings import Mark, french_ratings
from blendgen.lexicon.words import lexicon
from blendgen.text import fold

NAMES = ["Wimpod", "Stormouse", "butterbeer", "Terrible Terror", "Eyeball Egg", "Nogard", "K9"]


def names(*arguments, **steering):
    return [candidate.name for candidate in blendgen.suggest(*arguments, **steering).candidates]


def palette(*arguments, **steering):
    return [word.text for word in blendgen.suggest(*arguments, **steering).words]


@pytest.mark.parametrize("name", NAMES)
def test_the_list_is_ranked_distinct_and_explained(name):
    found = blendgen.suggest(name, n=60)
    scores = [candidate.score for candidate in found.candidates]
    assert len({fold(candidate.name) for candidate in found.candidates}) == 60
    assert len({(frozenset(c.parts), c.plays_on) for c in found.candidates}) == 60
    assert scores == sorted(scores, reverse=True)
    texts = {word.text for word in found.words}
    for candidate in found.candidates:
        assert set(candidate.parts) <= texts
        assert {span.part for span in candidate.spans} == set(range(len(candidate.parts)))
        assert all(0 <= span.start < span.end <= len(candidate.name) for span in candidate.spans)
        assert sum(r.value for r in candidate.reasons) == pytest.approx(candidate.score, abs=0.01)
        assert candidate.ipa


def test_skipping_names_moves_no_other():
    whole = blendgen.suggest("Stormouse", n=13).candidates
    varied = next(candidate for candidate in whole[5:] if candidate.variants)
    skipped = {whole[0].name, whole[1].name, whole[4].name, varied.variants[0]}
    assert blendgen.suggest("Stormouse", skip=skipped.__contains__).candidates == tuple(
        replace(candidate, variants=tuple(v for v in candidate.variants if v not in skipped))
        for candidate in whole
        if candidate.name not in skipped
    )


def test_spans_replay_an_overlap():
    overlaps = [c for c in blendgen.suggest("Stormouse", n=30).candidates if c.device == "overlap"]
    assert overlaps
    for candidate in overlaps:
        first, second = (fold(candidate.name[s.start : s.end]) for s in candidate.spans)
        assert candidate.spans[1].start < candidate.spans[0].end
        assert fold(candidate.parts[0]).startswith(first[:2])
        assert second[-2:] in fold(candidate.parts[1])


def test_each_word_keeps_its_path():
    words = blendgen.suggest("Stormouse", parts=["storm", "mouse"]).words
    assert len(words) >= 300
    assert all(word.path[-1] == word.text for word in words)
    by_text = {word.text: word for word in words}
    assert (by_text["souris"].path, by_text["souris"].sense) == (("mouse", "souris"), "mouse")
    assert {word.route for word in words[:5]} == {"thesaurus"}


@pytest.mark.parametrize(("word", "gloss"), [("singe", "monkey"), ("doré", "golden")])
def test_a_word_is_glossed_in_its_common_sense(word, gloss):
    found = blendgen.suggest("Otterfish", include=[word], n=0)
    assert (found.words[0].text, found.words[0].sense) == (word, gloss)


@pytest.mark.parametrize(
    ("name", "category"),
    [("Sandlizard", "reptile"), ("Glowalrus", "mammifère"), ("Brickbat", "matériau")],
)
def test_category_words_fall_away(name, category):
    assert all(category not in c.parts for c in blendgen.suggest(name).candidates)


def test_the_first_name_joins_both_ideas():
    found = blendgen.suggest("Stormouse", parts=["storm", "mouse"])
    ideas = {word.text: word.idea for word in found.words}
    assert {ideas[part] for part in found.candidates[0].parts} == {"storm", "mouse"}


def test_the_description_chooses_among_senses():
    garden, lamp = (
        palette("Shybulb", about, parts=["shy", "bulb"])
        for about in ("a garden plant with roots", "an electric lamp that lights a room")
    )
    assert garden[0] == "bulbe"
    assert lamp.index("ampoule") < 3 < garden.index("ampoule")


def test_a_shorter_list_starts_a_longer():
    longer = blendgen.suggest("Crabbage", n=70).candidates
    assert blendgen.suggest("Crabbage", n=7).candidates == longer[:7]
    assert blendgen.fuse("dragon", "givre", n=3) == blendgen.fuse("dragon", "givre", n=30)[:3]


@pytest.mark.parametrize("typed", ["CRABBAGE", " crabbage ", "Crab-bage", "Crâbbagé", "Ｃrabbage"])
def test_case_hyphens_and_accents_do_not_matter(typed):
    assert replace(blendgen.suggest(typed), name="Crabbage") == blendgen.suggest("Crabbage")


def test_threads_change_nothing():
    alone = [blendgen.suggest(name, threads=1) for name in NAMES]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(blendgen.suggest, NAMES)) == alone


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


@pytest.mark.parametrize("name", ["Cockroach", "Pussycat", "Assfart", "Bitchhiker"])
def test_nothing_obscene_is_suggested(name):
    found = blendgen.suggest(name, n=40)
    assert all(word_severity(word.text) is not Severity.SEVERE for word in found.words)
    numbers = [lexicon("fr").number(word.text) for word in found.words if word.route != "ending"]
    assert french_ratings().marks[numbers].max() < Mark.ETHNIC
    assert {"cock", "pussy", "ass", "bitch"}.isdisjoint(p for r in found.readings for p in r.parts)
    for candidate in found.candidates:
        assert Severity.SEVERE not in [f.severity for f in blendgen.check(candidate.name)]


def coined(name, **steering):
    """Every name that the judge is shown."""
    request = Request(name, **steering)
    readings, weighing = stages.understand(request)
    return [
        each.name
        for each in inventing.coin(Judge(weighing.request, readings, weighing.palette()), 1)
    ]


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


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"name": "  "}, "empty"),
        ({"name": "?!"}, "no letters"),
        ({"name": "ピカ"}, "Latin"),
        ({"name": "Wimpод"}, "Latin"),
        ({"name": "a" * 101}, "100 characters"),
        ({"name": "Wimpod", "about": "a" * 5001}, "5,000"),
        ({"name": "Wimpod", "target": "de"}, "'de'"),
        ({"name": "Wimpod", "include": ["a" * 25]}, "24 letters"),
        ({"name": "Wimpod", "parts": ["42"]}, "no letters"),
        ({"name": "Wimpod", "max_length": 1}, "at least"),
        ({"name": "Wimpod", "threads": -1}, "threads"),
        ({"name": "Wimpod", "include": ["connard"]}, "obscene"),
        ({"name": "Wimpod", "tone": "loud"}, "'cute' and 'imposing'"),
        ({"name": "Wimpod", "ideas": ["head:crab"]}, "body:crab"),
        ({"name": "Wimpod", "ideas": ["42"]}, "no letters"),
        ({"name": "Wimpod", "ideas": [Idea("crab", Role.BODY, float("nan"))]}, "0 to 1"),
        ({"name": "Wimpod", "ending": "x2"}, "digit"),
        ({"name": "Wimpod", "n": -1}, "negative"),
    ],
)
def test_bad_input_is_named(arguments, cause):
    with pytest.raises(InputError, match=cause):
        blendgen.suggest(**arguments)


TYPED = st.text("abeilnorstuxzhéœ19 '-♀", min_size=1, max_size=30)


@settings(max_examples=60)
@given(TYPED, TYPED, st.sampled_from(["about", "parts", "ideas", "include", "family", "ending"]))
def test_any_text_gives_a_result_or_a_clear_error(name, text, field):
    try:
        found = blendgen.suggest(name, n=3, **{field: text})
        ranked = blendgen.rank(name, [text])
        fused = blendgen.fuse(name, text, n=3)
    except InputError as error:
        assert "\n" not in str(error)
    else:
        for candidate in (*found.candidates, *ranked, *fused):
            assert all(0 <= s.start <= s.end <= len(candidate.name) for s in candidate.spans)
            assert abs(candidate.score) < 200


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


def test_an_ending_never_opens_a_name():
    found = blendgen.suggest("Xq", parts=["xqzv", "zzkq"], n=30).candidates
    assert found
    assert not any(candidate.parts[0].startswith("-") for candidate in found)


def test_cuts_are_explained_on_request():
    found = blendgen.suggest("Stormouse", cuts=True)
    variants = [name for candidate in found.candidates for name in candidate.variants]
    assert variants and [cut.name for cut in found.cuts] == variants
    assert all(cut.parts and cut.spans for cut in found.cuts)
    assert replace(found, cuts=()) == blendgen.suggest("Stormouse")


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


def test_an_english_word_is_not_offered_as_french():
    assert "walrus" not in palette("Glowrus", ideas=["walrus"])


def test_linear_algebra_has_one_thread_during_a_call_and_its_own_number_after(monkeypatch):
    monkeypatch.delenv("OPENBLAS_NUM_THREADS", raising=False)
    blas, during = ThreadpoolController().select(internal_api="openblas"), []

    def threads():
        return min(library["num_threads"] for library in blas.info())

    with blas.limit(limits=2):
        blendgen.suggest("Stormouse", n=1, skip=lambda name: during.append(threads()))
        assert (set(during), threads()) == ({1}, 2)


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


def test_the_sound_of_a_phrase_has_its_spaces():
    [ranked] = blendgen.rank("Storm Mouse", ["Souris de l'orage"])
    assert ranked.ipa == "suʁi də loʁaʒ"


@pytest.mark.parametrize("kind", ["creature", "title", "person", "place", "item"])
@pytest.mark.parametrize("pin", ["-ette", "méga-", "pomme de terre", "h"])
def test_a_pin_may_be_an_affix_a_phrase_or_a_letter(kind, pin):
    assert len(names("Storm Mouse", kind=kind, include=[pin])) == 10
