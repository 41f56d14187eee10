from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from threadpoolctl import ThreadpoolController

import blendgen
from blendgen import Idea, InputError, Role, Severity
from blendgen.engine.checks import word_severity
from blendgen.lexicon.ratings import Mark, french_ratings
from blendgen.lexicon.words import lexicon
from blendgen.text import fold
from tests.engine.asking import palette

NAMES = ["Wimpod", "Stormouse", "butterbeer", "Terrible Terror", "Eyeball Egg", "Nogard", "K9"]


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


@pytest.mark.parametrize("name", ["Cockroach", "Pussycat", "Assfart", "Bitchhiker"])
def test_nothing_obscene_is_suggested(name):
    found = blendgen.suggest(name, n=40)
    assert all(word_severity(word.text) is not Severity.SEVERE for word in found.words)
    numbers = [lexicon("fr").number(word.text) for word in found.words if word.route != "ending"]
    assert french_ratings().marks[numbers].max() < Mark.ETHNIC
    assert {"cock", "pussy", "ass", "bitch"}.isdisjoint(p for r in found.readings for p in r.parts)
    for candidate in found.candidates:
        assert Severity.SEVERE not in [f.severity for f in blendgen.check(candidate.name)]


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


def test_the_sound_of_a_phrase_has_its_spaces():
    [ranked] = blendgen.rank("Storm Mouse", ["Souris de l'orage"])
    assert ranked.ipa == "suʁi də loʁaʒ"
