"""The names in a cell that should hold one French name, and why it may not be settled."""

import re
from typing import NamedTuple

from blendgen.formats.tables.cells import CELL_ERROR
from blendgen.formats.tables.headings import sole_language
from blendgen.formats.terms import gender_code
from blendgen.formats.verdicts import named_verdict, remark_verdict
from blendgen.lang.fr.alphabet import (
    foreign_characters,
    is_garbled,
    is_in_old_code_page,
    is_misread_utf_8,
)
from blendgen.text import fold, one_line, unaccented

_OLD_ENCODING = "the file may be in an old Mac or DOS encoding (see --encoding mac-roman or cp850)"

_ASIDE = re.compile(r"\s*[(\[<{]([^()\[\]<>{}]*)[)\]>}]")
_PLACEHOLDER = re.compile(
    r"\W*(?:x+|zzz+|n[/.]?a|n/?d|none|null|nan|undefined|true|false|missing|empty|idem|ditto|ok|ko|"
    r"unchanged|inchange|untranslated|non traduit|(?:needs?|missing) translation|"
    r"translation (?:needed|missing)|to translate|translate (?:me|this)|pas de (?:traduction|nom)|"
    r"aucune?(?: idee)?|(?:je ne |je )?sais pas|\d[\d.,]*e[-+]\d+)\W*"
    r"|a (?:traduire|faire|definir|trouver|venir|completer|renommer|trancher|decider)\b.*"
    r"|en attente d.*|cf\..+"
    r"|(?:tb[ad]|to ?do|fixme|same(?= as|$)|lorem|pas encore)\b.*|no(?:t|ne)? (?:.* )?yet\b.*"
    r"|(?:ask|see|check|needs?|not|a?waiting) .+|no (?:idea|name|translation).*|.* a trouver"
    r"|(?:voir|cf|demander)\W+(?:note|client|au|avec|ci)\b.*|\d{1,2}-[a-z]{3,4}\.?(?:-\d+)?"
)
_LANGUAGE = r"(?:eng?|fr[ae]?|v[of]|u[sk])(?:[-_][a-z]{2})?|english|french|anglais|francais"
_POINTER = (
    "as|in|en|the|l[ae]?|comme|cf|idem|pareil|meme|que?|keep|use|garder|only|name|nom|version"
)
# "EN", "comme en anglais" and "FR name" say where a name is to be had.
_OUR_LANGUAGES = re.compile(
    rf"\W*(?:(?:{_POINTER})\W+)*(?:{_LANGUAGE})(?:\W+(?:{_POINTER}|{_LANGUAGE}))*\W*"
)
# Wholly in brackets, a formula, a link, a string's key, or French Excel's true and false.
_NOT_TEXT = re.compile(r"[(\[<{][^()\[\]<>{}]*[)\]>}]+|=.*|\w+://.*|[A-Za-z0-9]+_\w+|VRAI|FAUX")
_MARKS = re.compile(r"[?/()\[\]<>{}~*]")
_QUOTES = '"«»“”'
_HEDGE = re.compile(r"^(?:(?:maybe|perhaps|peut-être|tbc|wip)\b[ :,]*|[~?*]+ *)", re.IGNORECASE)
_QUERY = re.compile(
    r"(?: ?[?*❓…]!?|\.\.\.| ?\(\?+\)|,? (?:tb[cd]|wip|nok|v\d|"
    r"[aà] (?:valider|confirmer|revoir|v[ée]rifier))){1,9}$",
    re.IGNORECASE,
)
_COMMENT = re.compile(r"( (?:[-–—#←]|<-+) | ?// ?| ?[,:] )")
_CHOICE = re.compile(
    r" ?(?:\b(?:and/or|et/ou)\b|(?<!/)/(?!/)|[|;\n\t\\]|\s\+\s|[-=]+>|→|(?<!\S)\d[.)] ) ?"
)
# These part two names, or else the two halves of one: "Pile ou Face", "Sovkipou : Le Retour".
_WORDED_CHOICE = re.compile(
    r"(?i),? (?:ou bien|ou alors|ou|or|sinon|voire|soit|vs\.?|versus|plutôt que) "
    r"(?:peut-être |maybe )?|, ?"
)
_CONJUNCTION = re.compile(r"(?i) (?:et|and|['’]?n['’]?|with|puis|aka|alias) | ?[&+=] ?")
_PAUSE = re.compile(r" (?:--?|[–—·#_]) | ?: |(?<=\w{5})[.…] ")
# English sets these without spaces, or otherwise than French: "Black-and-White", "Rex (Young)".
_IN_TWO_HALVES = re.compile(r"(?i)[-'’](?:and|n)[-'’]|\w[:–—/]\w|\w \(")


class Cell(NamedTuple):
    names: tuple[str, ...]
    doubt: str = ""
    """Why none of them is settled."""


def read_cell(english: str, cell: str, is_misread: bool) -> Cell:
    """The names in a cell. A mark that the English name has too is part of the name.

    If the file `is_misread`, no accent can be trusted.
    """
    if not cell:
        return Cell(())
    if _is_no_name(cell) and not (english and (_is_no_name(english) or _is_objection(english))):
        return Cell((), "it is no name")
    if _names_our_languages(cell) and not _speaks_of_language(english):
        return Cell((), "it names a language")
    if is_garbled(cell):
        return Cell((), f"it is {how_garbled(cell)}")
    if is_misread and not cell.isascii():
        return Cell((), f"other accents are garbled; {_OLD_ENCODING}")
    options = _options(english, cell)
    bare = (_without_doubts(english, option) for option in options)
    names = tuple(name for name in bare if any(map(str.isalpha, name)) or name == cell)
    if len(options) > 1:
        names = tuple(n for n in names if not (_is_no_name(n) or _names_our_languages(n)))
        return Cell(names, "it holds more than one name")
    if names != (one_line(cell),) or (_MARKS.search(cell) and not _MARKS.search(english)):
        return Cell(names, "it comes with a doubt or a comment")
    if _is_objection(cell) and not _is_objection(english):
        return Cell(names, "it may be a status")
    if _may_be_a_language(english, cell):
        return Cell(names, "it may name a language")
    if _is_a_remark(english, cell):
        return Cell(names, "it reads as a remark")
    if foreign := [
        char for char in foreign_characters(cell) if char.lower() not in english.lower()
    ]:
        return Cell(names, f"French names do not have {foreign[0]!r}")
    return Cell(names)


def without_gender(cell: str) -> tuple[str, str]:
    """'Fleurette (n.f.)' -> ('Fleurette', 'f')."""
    if (aside := _ASIDE.search(cell)) and (gender := gender_code(aside[1])):
        return _ASIDE.sub("", cell, count=1), gender
    return cell, ""


def how_garbled(text: str) -> str:
    if is_misread_utf_8(text):
        return "garbled: its UTF-8 was read in another encoding, as when a file mixes two"
    if is_in_old_code_page(text):
        return f"garbled; {_OLD_ENCODING}"
    return "garbled: an accent was lost to a wrong encoding, or left as a code"


def _is_no_name(text: str) -> bool:
    return (
        not any(map(str.isalpha, text))
        or bool(CELL_ERROR.fullmatch(text) or _NOT_TEXT.fullmatch(text))
        or bool(_PLACEHOLDER.fullmatch(unaccented(_ASIDE.sub("", text))))
        or (_is_objection(text) and not _may_be_a_word(text))
    )


def _names_our_languages(text: str) -> bool:
    return bool(_OUR_LANGUAGES.fullmatch(unaccented(text)))


def _speaks_of_language(english: str) -> bool:
    return bool(sole_language(english) or re.search("english|french", english, re.IGNORECASE))


def _may_be_a_language(english: str, cell: str) -> bool:
    """Two letters may be a word, as Os is, or translate initials, as IA does."""
    if len(fold(cell)) <= len("deu") and (english.isupper() or cell != fold(cell).upper()):
        return False
    return bool(sole_language(cell)) and not _speaks_of_language(english)


def _is_a_remark(english: str, cell: str) -> bool:
    """An invented name does not become everyday words in lower case, or an English sentence."""
    is_uncapitalised = english[:1].isupper() and cell[0].islower()
    if not is_uncapitalised and not (cell.isascii() and cell.count(" ") > 1):
        return False
    from blendgen.lexicon.languages import is_coined, is_english, is_ordinary  # slow to import

    if is_uncapitalised and is_coined(english) and is_ordinary(cell):
        return True
    return " " in cell and is_ordinary(cell) and is_english(english, cell)


def _is_objection(text: str) -> bool:
    return bool(named_verdict(text) or named_verdict(_ASIDE.sub("", text)))


def _may_be_a_word(text: str) -> bool:
    """Brouillon may say "draft", or be the French for Messy."""
    return " " not in text and len(text) > len("draft") and _are_everyday_words(text)


def _options(english: str, cell: str) -> list[str]:
    if not _CHOICE.search(english) and len(options := _CHOICE.split(cell)) > 1:
        return list(filter(str.strip, options))
    for joint, enough_of in ((_WORDED_CHOICE, all), (_CONJUNCTION, all), (_PAUSE, any)):
        if joint.search(english) or (
            joint is not _WORDED_CHOICE and _IN_TWO_HALVES.search(english)
        ):
            break
        if len(options := list(filter(str.strip, joint.split(cell)))) < 2:
            continue
        if _names_our_languages(options[0]):
            return options
        # "Bob, le Bricoleur" and "Pile ou Face" are one name each.
        runs_on = any(
            option[0].isupper() != cell[0].isupper() and _are_everyday_words(option.split()[0])
            for option in options
        )
        is_short = any(len(option.split()) < len(english.split()) for option in options)
        if not (runs_on or (is_short and enough_of(map(_are_everyday_words, options)))):
            return options
    return [cell]


def _are_everyday_words(text: str) -> bool:
    from blendgen.lexicon.languages import familiarity  # numpy is slow to import

    return all(familiarity("fr", word) > 3 for word in re.findall(r"\w{4,}", text.lower()))


def _without_doubts(english: str, name: str) -> str:
    """'maybe Sovkipou (ask the client)?' -> 'Sovkipou'. In "Joueur(se)" nothing is an aside."""
    name = one_line(name)
    if not set(_QUOTES) & set(english) and (
        name.count('"') == 1 or {name[0], name[-1]} <= set(_QUOTES)
    ):
        name = name.strip(_QUOTES + " ")
    if not _ASIDE.search(english):
        name = _ASIDE.sub(lambda m: "" if m[0][0] == " " or not m.start() else m[0], name).strip()
    if not _COMMENT.search(english) and len(pieces := _COMMENT.split(name, maxsplit=1)) > 1:
        head, mark, tail = pieces
        is_prose = mark.strip()[0] in "<←" or (mark.strip() not in ",:" and tail[:1].islower())
        name = head if is_prose or remark_verdict(tail) or _is_no_name(tail) else name
    for doubt in (_HEDGE, _QUERY):
        name = name if doubt.search(english) else doubt.sub("", name)
    return name
