"""A name's words, and what follows from them. No test depends on which names come first."""

import pytest

from blendgen.formats.files import Document
from blendgen.formats.terms import Term
from blendgen.glossary.entries import Attestation
from blendgen.glossary.recipes import suggested_words
from blendgen.mt.terminology import grammar_of
from blendgen.values import Candidate, Device
from tests.formats.reading import read_glossary

WIMPOD, ROCKITTEN, ROCKAT = 1, 2, 3


def lent(project):
    found = project.suggest(project.entry(ROCKAT))
    return {word.text for word in found.words if word.route == "family"}


def test_a_suggestion_keeps_its_words_through_later_steering(project):
    candidate = project.suggest(project.entry(WIMPOD), 30).candidates[-1]
    project.edit(WIMPOD, shortlist=[candidate.name])
    project.edit(WIMPOD, ideas=["body:teapot"])
    assert project.approve(WIMPOD, candidate.name).words == {candidate.name: candidate.parts}


def test_an_approved_name_has_the_grammar_of_its_kind(project):
    project.edit(WIMPOD, kind="person")
    project.edit(ROCKAT, kind="item")
    assert project.approve(WIMPOD, "Pierre de Taille").gender == "m"
    assert project.approve(ROCKAT, "Pierre de Lune").gender == "f"


@pytest.mark.parametrize(
    ("english", "about", "gender"),
    [("Mr. Ashlar", "", "m"), ("Cut Stone", "A heavy block for building walls.", "f")],
)
def test_a_kind_that_is_not_given_is_guessed_for_the_grammar(english, about, gender):
    assert grammar_of(Term(english, "Pierre de Taille", about=about)).gender == gender


@pytest.mark.parametrize(
    ("english", "french", "gender", "plural"),
    [
        ("Dawn Stone", "Pierre Aube", "f", "Pierres Aubes"),
        ("Amber Shard", "Ambre brisé", "m", "Ambres brisés"),
        ("Rose Bush", "Rose trémière", "f", "Roses trémières"),
    ],
)
def test_a_thing_that_sounds_like_a_person_keeps_its_grammar(english, french, gender, plural):
    grammar = grammar_of(Term(english, french))
    assert (grammar.gender, grammar.plural) == (gender, plural)


def test_a_cut_has_its_candidates_words_with_its_own_opening_first():
    words = ("mafia", "malfaiteur")
    cuts = ("Malfrafia", "Mafiateur")
    candidate = Candidate("Mafiaiteur", words, 0, Device.SPLICE, (), (), "", (), variants=cuts)
    assert suggested_words([candidate]) == {
        "Mafiaiteur": words,
        "Malfrafia": words[::-1],
        "Mafiateur": words,
    }


def test_a_typed_name_has_the_words_that_rank_reads(project):
    (read,) = project.rank(project.entry(WIMPOD), ["Fromagirafe"])
    assert project.approve(WIMPOD, "Fromagirafe").words["Fromagirafe"] == read.parts != ()


def test_names_that_the_engine_cannot_read_are_still_approved(project):
    assert project.approve(ROCKITTEN, "Улитка").words == {"Улитка": ()}
    assert project.approve(project.add("地球").number, "Terre").words == {"Terre": ()}
    assert project.suggest(project.entry(ROCKAT)).candidates


def test_words_leave_with_an_unlisted_name_but_stay_with_a_former_one(project):
    project.edit(WIMPOD, shortlist=["Poupeur"], words={"Poupeur": ["pou", "peur"]})
    project.approve(WIMPOD, "Crabeur", words=["crabe", "peur"])
    project.reopen(WIMPOD)
    assert project.edit(WIMPOD, rejected=["Poupeur"]).words == {"Crabeur": ("crabe", "peur")}


def test_a_relative_lends_its_stored_words(project):
    project.approve(ROCKITTEN, "Matonnerre", words=["matou", "tonnerre"])
    assert lent(project) == {"matou", "tonnerre"}


def test_an_imported_relative_is_read_against_its_own_entry(project):
    cast = 'en,fr,ideas\nRockitten,Matonnerre,"body:tomcat, trait:thunder"'
    project.import_file(Document("cast.csv", cast.encode()))
    assert "matou" in lent(project) and not lent(project) & {"maton", "maton-"}


def test_a_relatives_name_is_never_suggested(project):
    best = project.suggest(project.entry(ROCKAT)).candidates[0]
    project.approve(ROCKITTEN, best.name, words=best.parts)
    assert best.name not in suggested_words(project.suggest(project.entry(ROCKAT), 100).candidates)


@pytest.mark.parametrize(("form", "suffix"), [("csv", "csv"), ("omegat", "txt")])
def test_elision_by_the_first_word_reaches_exports(project, form, suffix):
    project.approve(WIMPOD, "Homafieux", words=["homard", "mafieux"])
    (term,) = read_glossary(Document(f"a.{suffix}", project.export(form))).terms
    assert (term.elides, term.note) == (False, "")


def test_a_draft_and_a_found_name_elide_by_their_words_too(project):
    words = {"Homafieux": ["homard", "mafieux"]}
    assert project.edit(WIMPOD, shortlist=["Homafieux"], words=words).term.elides is False
    project.add("Mobster", ideas=["body:lobster", "trait:mafia"])
    project.record_found({"Mobster": [Attestation("Homafieux", 1, ())]})
    (found,) = project.approve_found()
    assert not grammar_of(found.term).elides


def test_the_users_own_elision_outlasts_new_words(project):
    project.approve(WIMPOD, "Homafieux", words=["homard", "mafieux"], elides=True)
    assert project.approve(WIMPOD, "Homafieux", gender="f").elides
    assert project.approve(WIMPOD, "Homafieux", words=["homard", "mafia"]).elides
