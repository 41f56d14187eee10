import pytest

import blendgen
from blendgen import Idea, Role


def roles(*arguments, **steering):
    found = blendgen.suggest(*arguments, n=0, **steering).ideas
    return {role: [idea.text for idea in found if idea.role == role] for role in Role}


def test_a_name_gives_a_body_and_a_trait():
    found = roles("Stormouse")
    assert (found["body"][0], found["trait"][0]) == ("mouse", "storm")


def test_a_description_gives_what_a_name_does_not():
    found = roles("Xqzvkw", "a sleepy otter that floats in the river")
    assert found["body"][0] == "otter"
    assert "sleepy" in found["trait"]


def test_a_description_overrules_a_reading():
    assert roles("Flamingoat")["body"][0] in ("flamingo", "goat")
    assert roles("Flamingoat", "lizard; fire. A lizard with a burning tail.")["body"][0] == "lizard"


def test_a_body_that_nothing_names_is_inferred():
    assert roles("Xqzvkw", "It hoots at night from a hollow tree.")["body"] == ["owl"]


def test_a_bare_name_is_read_in_more_than_one_way():
    found = blendgen.suggest("Wimpod")
    ideas = {word.text: word.idea for word in found.words}
    said = {ideas[part] for candidate in found.candidates for part in candidate.parts}
    assert {"-pod", "wimp"} <= said


@pytest.mark.parametrize(
    "ideas",
    [
        "crab, shy",
        "a crab that is shy",
        ["body:crab", "Trait: shy"],
        [Idea("crab", Role.BODY), "shy"],
    ],
)
def test_the_users_ideas_overrule_the_name(ideas):
    found = blendgen.suggest("Stormouse", ideas=ideas)
    assert [(idea.text, idea.role) for idea in found.ideas] == [("crab", "body"), ("shy", "trait")]
    assert {word.idea for word in found.words} <= {"crab", "shy", ""}


def test_found_ideas_can_be_given_back():
    found = blendgen.suggest("Stormouse")
    assert blendgen.suggest("Stormouse", ideas=found.ideas).ideas == found.ideas


def test_the_forms_of_one_word_are_shown_once():
    found = blendgen.suggest("Stormaul", "A huge storm tiger.", n=0).ideas
    assert len({"storm", "storms", "stormed"} & {idea.text for idea in found}) == 1
