import pytest

from blendgen.lang.en import words as english
from blendgen.lang.fr import spelling as french
from blendgen.lexicon import letters
from blendgen.lexicon.words import lexicon
from blendgen.text import fold


def test_folding_keeps_ligatures():
    assert fold("Œil-de-Bœuf 2") == "oeildeboeuf2"
    assert letters.accented("Œuf-gelé") == "oeufgelé"


@pytest.mark.parametrize(
    ("text", "ipa"),
    [
        ("ville", "vil"),
        ("blanc", "blɑ̃"),
        ("taxi", "taksi"),
        ("Carapuce", "kaʁapys"),
        ("Rochiot", "ʁoʃjo"),
        ("Kokon", "kokɔ̃"),
        ("Métallix", "metaliks"),
        ("terreur affreuse", "teʁœʁafʁøz"),
    ],
)
def test_french_is_read_as_the_french_read_it(text, ipa):
    words, mid_vowels = lexicon("fr"), str.maketrans("ɔɛ", "oe")
    assert words.sounds.ipa(words.pronounce(text)).translate(mid_vowels) == ipa.translate(
        mid_vowels
    )


@pytest.mark.parametrize(
    ("key", "a", "b"),
    [
        (english.sound_key, "dollfin", "dolphin"),
        (english.sound_key, "jem", "gem"),
        (french.sound_key, "sovkipeu", "sauvkipeut"),
        (french.sound_key, "kadoizo", "cadoiseau"),
    ],
)
def test_spellings_that_sound_alike_meet(key, a, b):
    assert key(a)[0] == key(b)[0] != key(a + "la")[0]


def test_a_phrase_is_respelt_by_ear():
    assert french.respell(lexicon("fr").pronounce("sauve-qui-peut")) == "sovkipeu"


@pytest.mark.parametrize(
    ("head", "shared", "sound", "tail", "mended"),
    [
        ("roc", "", "k", "ile", "rok"),
        ("drag", "", "ɡ", "ile", "dragu"),
        ("pinc", "", "s", "on", "pinç"),
        ("anxiété", "te", "e", "rrible", "anxiéte"),
        ("volaille", "lé", "", "gume", "volaillé"),
    ],
)
def test_a_seam_keeps_its_sound(head, shared, sound, tail, mended):
    assert french.mend(head, shared, sound, tail) == mended


@pytest.mark.parametrize(
    ("word", "ending", "name"),
    [
        ("métallurgique", "ix", "métallurgix"),
        ("bourrasque", "ette", "bourrasquette"),
        ("bourrasque", "or", "bourrascor"),
        ("acier", "ix", "acix"),
        ("orage", "us", "oragus"),
        ("roc", "tron", "rocotron"),
    ],
)
def test_an_ending_takes_the_place_of_a_words_own(word, ending, name):
    assert french.with_ending(word, ending) == name


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize("name", ["pikachu", "pokemon", "charmander", "dracaufeu", "gandalf"])
def test_the_packs_have_no_names_from_fiction(language, name):
    assert lexicon(language).find(name) is None
