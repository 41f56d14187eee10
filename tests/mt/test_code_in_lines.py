"""Through a system that translates every word that it is shown, and so reveals what it saw."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from blendgen.formats.markup import choices
from blendgen.formats.nbest import Hypothesis
from blendgen.formats.terms import Term
from blendgen.mt.branching import branches
from blendgen.mt.terminology import Terminology
from blendgen.mt.translation import translate

TERMS = Terminology(
    [
        Term("Stormouse", "Souragan", gender="m"),
        Term("Owlbear", "Oursibou", gender="m"),
        Term("Bloomy", "Fleurette", gender="f"),
    ]
)
FRENCH = dict(
    pair.split("=")
    for pair in """the=le a=un of=de is=est are=sont here=ici hello=bonjour player=joueur
    name=nom feed=nourris red=rouge egg=œuf eggs=œufs you=vous have=avez
    one=un other=autre plural=pluriel items=objets take=prends and=et
    gold=or wait=attends big=grand coin=pièce coins=pièces if=si
    color=couleur title=titre open=ouvre door=porte damage=dégâts
    happy=heureux""".split()  # noqa: SIM905
)


class WordForWord:
    def __init__(self, *, backwards=False):
        self.backwards = backwards

    def can_write(self, character):
        return True

    def translate(self, sentences, n):
        def french(word):
            found = FRENCH.get(word[0].lower(), word[0])
            return found[0].upper() + found[1:] if word[0][0].isupper() else found

        texts = (re.sub("[A-Za-z]+", french, sentence) for sentence in sentences)
        return [[Hypothesis(" ".join(t.split()[::-1]) if self.backwards else t)] for t in texts]


def one(line, **options):
    (done,) = translate([line], WordForWord(**options), TERMS)
    return done.text, " ".join(done.problems)


@pytest.mark.parametrize(
    "code",
    [
        *r"""%name% %n% %player.name% %name @name :name :gold: $name $(name)
        $t(egg.name) $1 $gold|Y$ £gold£ |name| [player_name!t] [Player]
        [gold:,] [items[0]] [items[0].name!t] [name] [Root.GetName] [gold+1]
        %'d %.*f %e %<PRIu64> %lld %,d %+v %[1]s %L1 %2$*1$d %<name>s %{name}
        %#@eggs@ %dx%d %s%d %d%% \V[\V[1]] \G ~INPUT_OPEN~ __name__
        __ITEM__red-egg__ red_egg <#ff8800> </> <sprite="coin"> {n}km {name}s
        {gold:N2} [[name]] ]1,Inf[""".split(),  # noqa: SIM905
        '<sprite="coin" index=0>', "<<if $gold > 3>>", "<%= name %>", "{% if gold %}",
        "[wave color=red name=big]", '<a title="one > other" open>', "{Player Name}",
        "{name, date, short}", "<!-- the name -->",
    ],
)  # fmt: skip
def test_an_engines_code_comes_back_as_it_was(code):
    assert one(f"Take {code} and wait.") == (f"Prends {code} et attends.", "")


@pytest.mark.parametrize(
    ("opening", "closing"),
    [
        ("{b}", "{/b}"), ("{wave}", "{/wave}"), ("{color=#f00}", "{/color}"), ("<Red>", "</>"),
        ("<#ff8800>", "</color>"), ("<0>", "</0>"), ("[color=red]", "[/color]"), ("**", "**"),
        ("[", "](door.md)"), ("\x1b[31m", "\x1b[0m"), ("\\C[2]", "\\C[0]"), ("§Y", "§!"),
        ("|cffff0000", "|r"), ("~r~", "~s~"),
    ],
)  # fmt: skip
def test_the_words_in_a_tag_are_translated_and_agree(opening, closing):
    tagged = f"{opening}%s{closing}"
    line = f"Feed the {tagged % 'big'} egg and the {tagged % 'Owlbear'}."
    assert one(line) == (f"Nourris le {tagged % 'grand'} œuf et l'{tagged % 'Oursibou'}.", "")


@pytest.mark.parametrize(
    ("english", "french"),
    [
        ("A 20% damage and 5%-damage, 50%gold", "Un 20% dégâts et 5%-dégâts, 50%or"),
        ("If HP <10 the Owlbear is red and MP >5", "Si HP <10 l'Oursibou est rouge et MP >5"),
        ("If x<y the egg is red and z>3", "Si x<y le œuf est rouge et z>3"),
        ("Hello... {w}open {n}coins", "Bonjour... {w}ouvre {n}pièces"),
        ("[Open the door] <Take the egg>", "[Ouvre le porte] <Prends le œuf>"),
        ("Take: egg(s), gold/coins, $50, #1!", "Prends: œuf(s), or/pièces, $50, #1!"),
        ("One egg|%count% eggs", "Un œuf|%count% œufs"),
        ("door.title=Open the door", "door.title=Ouvre le porte"),
        ("The %dth egg", "Le %de œuf"),
    ],
)
def test_language_that_resembles_code_is_translated(english, french):
    assert one(english) == (french, "")


@pytest.mark.parametrize(
    "code",
    ["~name~", "#name", "((name))", "*name*", "player.name", "!name", "&Open", "open()", "/open",
     "[player name]", "<Player name>", "title=Open", "^name", "_name", "{n, plural, one {egg}"],
)  # fmt: skip
def test_unknown_code_that_changes_is_reported(code):
    assert "looks like code" in one(f"Take {code} here.")[1]


@pytest.mark.parametrize(
    "code",
    ["{ $n -> [one] egg *[other] eggs }", '[plural value={$n} one="egg" other="eggs"/]',
     "{~Hello|Wait}", "{n, plural, one {egg} other}", "[Owlbear]"],
)  # fmt: skip
def test_words_that_stay_inside_code_are_reported(code):
    french, problems = one(f"Take {code}.")
    assert french == f"Prends {code}."
    assert "left in English" in problems


@pytest.mark.parametrize(
    ("english", "french"),
    [
        ("You have {n, plural, one {one Stormouse} other {# Stormouses}}.",
         "Vous avez {n, plural, one {un Souragan} other {# Souragans}}."),
        ("{g, select, male {The Bloomy is here.} other {The Owlbear is here.}}",
         "{g, select, male {La Fleurette est ici.} other {L'Oursibou est ici.}}"),
        ("{g, select, a {{n, plural, offset:1 =0 {Wait} other {# eggs of {name}}}} other {Hello}}",
         "{g, select, a {{n, plural, offset:1 =0 {Attends} other {# œufs de {name}}}} "
         "other {Bonjour}}"),
        ("{a, plural, one {# egg} other {# eggs}} and {b, plural, one {# coin} other {# coins}}",
         "{a, plural, one {# œuf} other {# œufs}} et {b, plural, one {# pièce} other {# pièces}}"),
        ("The {g, select, f {Bloomy} other {Stormouse}} is happy.",
         "{g, select, f {La Fleurette est heureuse} other {Le Souragan est heureux}}."),
        ("{g, select, other {Feed the <b>Owlbear</b> '{'}}",
         "{g, select, other {Nourris l’<b>Oursibou</b> '{'}}"),
        ("{n} egg{n, plural, one {} other {s}}", "{n} {n, plural, one {œuf} other {œufs}}"),
        ("{n, selectordinal, one {#st} other {#th}}", "{n, selectordinal, one {#er} other {#e}}"),
        ("It''s the Owlbear of {0}", "It''s l''Oursibou de {0}"),
        ("You have {n} {n}|plural(one=egg,other=eggs) of the Stormouse.",
         "Vous avez {n} {n}|plural(one=œuf,other=œufs) du Souragan."),
        ("Here {n}|plural(one=is,other=are) {n} {n}|plural(one=egg,other=eggs).",
         "Ici {n}|plural(one=est,other=sont) {n} {n}|plural(one=œuf,other=œufs)."),
        (r'{n}|plural(one="egg, \"big\"", other=eggs)',
         r'{n}|plural(one="œuf, \"grand\"", other=œufs)'),
        ("{g}|gender(The Bloomy,The Owlbear) is here",
         "{g}|gender(La Fleurette,L'Oursibou) est ici"),
        ("Take {n:plural:one egg|{} eggs}", "Prends {n:plural:un œuf|{} œufs}"),
        ("Take {0,choice,1#one egg|1<{0} eggs}", "Prends {0,choice,1#un œuf|1<{0} œufs}"),
    ],
)  # fmt: skip
def test_each_branch_of_a_choice_is_translated_in_its_sentence(english, french):
    assert one(english) == (french, "")


def test_a_count_stays_in_its_own_choice_whatever_the_word_order():
    line = "{a, plural, one {# egg} other {# eggs}} and {b, plural, one {# coin} other {# coins}}"
    french, _ = one(line, backwards=True)
    outer = "{a, plural, one {%s} other {%s}}"
    inner = "{b, plural, one {pièce # et %s} other {pièces # et %s}}"
    assert french == outer % tuple(inner % (egg, egg) + " #" for egg in ("œuf", "œufs"))


def test_too_many_choices_in_a_sentence_are_translated_apart_and_reported():
    line = " and ".join(f"{{n{at}, plural, one {{egg}} other {{eggs}}}}" for at in range(40))
    french, problems = one(line)
    assert [branches(choice) for _, choice in choices(french)] == [["œuf", "œufs"]] * 40
    assert "in pieces" in problems


PIECES = [*"{}[]<>|%#'\"()\\, ", "{n, plural, one {", "} other {", "}}", "{n}|plural(one=", "word"]


@settings(max_examples=300)
@given(st.lists(st.sampled_from([*PIECES, "<b>", "</b>", "**", "\0", "Bloomy"]), max_size=14))
def test_no_jumble_of_code_loses_a_word(pieces):
    french, _ = one("".join(pieces))
    assert french.count("word") >= pieces.count("word")


@pytest.mark.parametrize(
    ("english", "french"),
    [
        ("You have %dcoins and %sgold", "Vous avez %dpièces et %sor"),
        ("Take %iitems, %ucoins and %ldeggs", "Prends %iobjets, %upièces et %ldœufs"),
        ("Egg %dof %d", "Œuf %dde %d"),
        ("Hello %fname, %days and %selected_one", "Bonjour %fname, %days et %selected_one"),
        ("Feed %dStormouses", "Nourris %dSouragans"),
        ("Hello %date and %site_name", "Bonjour %date et %site_name"),
        ("Open the door #line:door01", "Ouvre le porte #line:door01"),
    ],
)
def test_code_is_told_from_the_word_that_touches_it(english, french):
    [translation] = translate([english], WordForWord(), TERMS)
    assert (translation.text, translation.problems) == (french, ())


@pytest.mark.parametrize("code", ["%sword", "%stones", "%skills", "%fpath"])
def test_code_that_may_be_a_variable_and_a_word_is_kept_and_reported(code):
    assert one(f"Take {code}") == (
        f"Prends {code}",
        f"{code} was kept as one variable, but may be {code[:2]} and a word",
    )


def test_a_changed_member_in_capitals_is_reported():
    [translation] = translate(["Hello Player.Name"], WordForWord(), TERMS)
    assert translation.problems == ("Player.Name looks like code, and was changed",)
