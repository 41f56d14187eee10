import pytest

from blendgen.formats.segments import Segment
from blendgen.glossary.established import find_established


def found(names, *pairs):
    established = find_established(names, [Segment(*pair) for pair in pairs])
    return {name: [a.french for a in proposals] for name, proposals in established.items()}


def test_a_label_outranks_sentences_that_keep_the_english():
    assert found(
        ["Rockitten"],
        ("Here is Rockitten.", "Voici Rockitten."),
        ("I like Rockitten.", "J'aime Rockitten."),
        ("Rockitten", "Ptichaillou"),
    ) == {"Rockitten": ["Ptichaillou", "Rockitten"]}


@pytest.mark.parametrize(
    "decorated",
    [
        ("Wimpod (%d)", "Sovkipou (%d)"),
        ("{player} Wimpod", "Sovkipou de {player}"),
        ("Wimpod!", "Un Sovkipou !"),
        ('"Wimpod"', "“Sovkipou”"),
        ("- Wimpod ♂", "— Sovkipou ♂"),
        ("Look!\\nWimpod flees.", "Regarde !\\nSovkipou fuit."),
    ],
)
def test_what_surrounds_a_name_is_no_part_of_it(decorated):
    sentence = ("I saw a Wimpod.", "J'ai vu un Sovkipou.")
    segments = [Segment(*decorated), Segment(*sentence)]
    (proposal,) = find_established(["Wimpod"], segments)["Wimpod"]
    assert (proposal.french, proposal.count) == ("Sovkipou", 2)


def test_names_are_found_in_sentences_alone():
    assert found(
        ["Wimpod", "Rockat", "Dune Pincher", "Unseen"],
        ("Wimpod fled from Anna.", "Anna a fait fuir Sovkipou."),
        ("Rockat beats WIMPOD.", "SOVKIPOU perd contre Chaillou."),
        ("Two Wimpods hide.", "Deux Sovkipous se cachent."),
        ("Look, a Dune Pincher!", "Regarde, un Pinceur des Dunes !"),
    ) == {"Wimpod": ["Sovkipou"], "Rockat": ["Chaillou"], "Dune Pincher": ["Pinceur des Dunes"]}


def test_a_common_noun_is_found_when_it_recurs():
    assert found(
        ["fizzbrew"],
        ("I drink fizzbrew.", "Je bois du pétibulle."),
        ("The fizzbrew is cold.", "Le pétibulle est froid."),
    ) == {"fizzbrew": ["pétibulle"]}


def test_nothing_is_proposed_without_evidence():
    assert not found(
        ["Wimpod"],
        ("Catch the Wimpod.", "Attrape-le vite."),
        ("Wimpod is shy.", "Il est timide."),
        ("Wimpod", "Brouillon", "", 0, False),
    )


def test_a_proposal_carries_the_sentences_that_show_it():
    pair = ("I saw a Wimpod.", "J'ai vu un Sovkipou.")
    (proposal,) = find_established(["Wimpod"], [Segment(*pair)])["Wimpod"]
    assert (proposal.count, proposal.examples) == (1, (pair,))
