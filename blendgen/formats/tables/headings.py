"""Finding a table's header, and the column of each field under it."""

import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from blendgen.errors import InputError
from blendgen.formats.tables.cells import Row
from blendgen.text import fold, unaccented

Headings = Mapping[str, Collection[str]]
"""For each field, the headings that stand for it besides its own name, best first."""

HEADER_DEPTH = 12
NO_COLUMN = "none"
_ASIDE = re.compile(r"[(\[](.*)[)\]]")
_LOCALE = re.compile("([a-z]{2}|eng|fra|fre|deu|ger|jpn|spa|ita)(?:[-_]([a-z0-9]{2,4}))?")
_SAME_LANGUAGE = {
    **dict.fromkeys(("us", "uk", "gb", "eng", "vo"), "en"),
    **dict.fromkeys(("fra", "fre", "vf"), "fr"),
}
# In a heading, these mean something else than Indonesian, Norwegian and so on.
_NOT_LANGUAGES = re.compile("id|no|is|to|or|as|an|be|my|so|la|mt|ok|ne")
_FRENCH_FIELDS = ("gender", "plural", "elides", "status")
_OF_A_NAME = (*_FRENCH_FIELDS, "about", "note")


class Heading(NamedTuple):
    text: str = ""
    subject: str = ""
    """Folded, and without its language or an aside: "Status [fr]" is about "status"."""
    language: str = ""
    region: str = ""
    """Empty for France."""
    aside: str = ""
    """Folded, unless it names the language: "French (draft)" has "draft"."""
    follows: int | None = None
    """For a heading that recurs, as a status does after each language: that language's column."""


def read_header(cells: Sequence[str]) -> list[Heading]:
    uses = Counter(cells)
    headings: list[Heading] = []
    leader = None
    for column, heading in enumerate(_heading(cell[:100]) for cell in cells):
        if heading.language and heading.subject in ("", "term", "name"):
            leader = column
        elif leader is not None and heading.text and uses[heading.text] > 1:
            language = heading.language or headings[leader].language
            heading = heading._replace(language=language, follows=leader)
        headings.append(heading)
    return headings


class Placer:
    """Matches headings to fields."""

    def __init__(self, headings: Headings, required: Collection[str], chosen: Mapping[str, str]):
        if unknown := [name for name in chosen if name not in headings]:
            raise InputError(f"--column takes one of {', '.join(headings)}, not {unknown[0]!r}")
        self.required = required
        self.chosen = chosen
        self.known = {name: [*map(fold, usual), fold(name)] for name, usual in headings.items()}

    def declines(self, field: str) -> bool:
        return self.chosen.get(field, "").lower() == NO_COLUMN

    def place(self, cells: Sequence[str]) -> dict[str, int]:
        """The column of each field: the user's choices, and the usual headings for the rest."""
        numbered = {
            name: int(choice) - 1
            for name, choice in self.chosen.items()
            if re.fullmatch("[1-9][0-9]{0,2}", choice)
        }
        headed = self._headed(cells)
        return {name: i for name, i in headed.items() if i not in numbered.values()} | numbered

    def _headed(self, cells: Sequence[str]) -> dict[str, int]:
        typed = [cell.casefold() for cell in cells]
        columns = {
            name: typed.index(choice.casefold())
            for name, choice in self.chosen.items()
            if choice.casefold() in typed and not choice.isdecimal()
        }
        headings = read_header(cells)
        # "French" comes before "French (Canada)" and "French (old)".
        order = sorted(
            range(len(cells)), key=lambda i: bool(headings[i].region + headings[i].aside)
        )
        keys = [self._keys(heading) for heading in headings]
        for name, usual in self.known.items():
            fitting = [i for i in order if _may_hold(headings[i], name)]
            matches = (i for heading in usual for i in fitting if heading in keys[i])
            free = next((i for i in matches if i not in columns.values()), None)
            if free is not None and name not in self.chosen:
                columns[name] = free
        return columns

    def _keys(self, heading: Heading) -> tuple[str, ...]:
        """A language decides: "Source (fr)" is the French name, and "Target (de)" neither."""
        names = (self.known.get(field, ()) for field in ("name", "french"))
        if not heading.subject and any(heading.aside in self.known.get(f, ()) for f in _OF_A_NAME):
            return (heading.aside,)  # "French (plural)"
        if heading.language and any(heading.subject in ("", *usual) for usual in names):
            return (heading.language,)
        return fold(heading.text), heading.subject

    def header_index(self, rows: Sequence[Row]) -> int | None:
        """The early row that places most fields, if it is surely a header and not a record."""
        top = rows[:HEADER_DEPTH]
        widths = [sum(map(bool, row.cells)) for row in top]
        best, most = None, 0
        for index, row in enumerate(top):
            placed = self._headed(row.cells)
            if _are_codes(row, top[max(index - 1, 0) : index + 2], placed.values()):
                continue
            above = max(widths[:index], default=0)
            # One familiar word among records is a name, unless only a title stands above it.
            leads = above < widths[index] or (above == 1 and _are_titles(top[:index], row))
            telling = any(name in placed for name in self.required) or widths[index] > 1
            if len(placed) > most and (len(placed) > 1 or (leads and telling)):
                best, most = index, len(placed)
        return best

    def header_score(self, rows: Sequence[Row]) -> int:
        index = self.header_index(rows)
        return 0 if index is None else len(self._headed(rows[index].cells))


def _are_codes(row: Row, around: Sequence[Row], columns: Collection[int]) -> bool:
    """EN and FR are no headings where the next row has EN and DE in their place."""

    def has_codes(one: Row) -> bool:
        cells = [one.cells[column] if column < len(one.cells) else "" for column in columns]
        return all(_LOCALE.fullmatch(cell.lower()) and sole_language(cell) for cell in cells)

    others = (other for other in around if other.cells != row.cells)
    return len(columns) > 1 and has_codes(row) and any(map(has_codes, others))


def _are_titles(above: Sequence[Row], row: Row) -> bool:
    is_parted = row.number > above[-1].number + 1
    return is_parted or all(len(" ".join(title.cells).split()) > 1 for title in above)


def _may_hold(heading: Heading, field: str) -> bool:
    """An English plural is not the French one, nor a French description the English."""
    if field in ("name", "french"):
        return True
    if field == "note":
        return heading.language in ("", "en", "fr")
    return heading.language in ("", "fr" if field in _FRENCH_FIELDS else "en")


@lru_cache(maxsize=4096)
def _heading(text: str) -> Heading:
    """'Term [fr]', 'French (Canada)', 'fr_description' or 'English_United_States_Def'."""
    bare, aside = _ASIDE.sub("", text), _ASIDE.search(text)
    words, remark = _words(bare), _words(aside[1] if aside else "")
    language, region, rest = _language_among(words)
    if language and not rest:  # the aside may begin with a region
        _, country, remark = _opening_language([language, *remark])
        return Heading(text, "", language, region or country, "".join(remark))
    named, country, others = _language_among(remark)
    # Among other words, two letters are no language: "Traduction (en cours)".
    if named and (not others or any(len(word) > 3 and sole_language(word) for word in remark)):
        return Heading(text, "".join(words), named, country)
    return Heading(text, "".join(rest), language, region, "".join(remark))


def _words(text: str) -> Sequence[str]:
    words = re.findall("[a-z0-9]+", unaccented(re.sub("(?<=[a-z]{2})(?=[A-Z])", " ", text)))
    return [  # without the "en" of "en français"
        word
        for word, following in zip(words, [*words[1:], ""], strict=False)
        if not (word in ("en", "in") and len(following) > 3 and sole_language(following))
    ]


def _language_among(words: Sequence[str]) -> tuple[str, str, Sequence[str]]:
    """The language that opens or closes the words, its region, and the words that are left."""
    for start in range(len(words)):
        language, region, rest = _opening_language(words[start:])
        if language and not (start and rest):
            return language, region, (*words[:start], *rest)
    return "", "", words


def _opening_language(words: Sequence[str]) -> tuple[str, str, Sequence[str]]:
    """The language that the words begin with, its region, and the words that are left."""
    language = sole_language(words[0]) if words and not _NOT_LANGUAGES.fullmatch(words[0]) else ""
    if not language:
        return "", "", words
    for end in (4, 3, 2):
        if len(words) >= end and (region := _region_names().get("".join(words[1:end]))):
            return language, "" if region == "fr" else region, words[end:]
    return language, "", words[1:]


def language_named(text: str) -> str:
    """'fr-CA', 'French (Canada)' or 'texte français' -> 'fr'; empty if it names no language."""
    return _heading(text[:100]).language


def sole_language(text: str) -> str:
    """As `language_named`, of a text that is nothing but a language's code or name."""
    if locale := _LOCALE.fullmatch(text.lower()):
        code = _SAME_LANGUAGE.get(locale[1], locale[1])
        return code if len(code) > 2 else _language_names().get(code, "")
    return _language_names().get(fold(text), "")


@cache
def _language_names() -> dict[str, str]:
    # Countries' codes often stand in for these.
    return _names("languages") | {"jp": "ja", "cn": "zh", "cz": "cs", "dk": "da"}


@cache
def _region_names() -> dict[str, str]:
    # After a language, MT is machine translation rather than Malta.
    return _names("territories") | {"uk": "gb", "usa": "us", "mt": ""}


def _names(table: str) -> dict[str, str]:
    """Each two-letter code, by itself and by its names in the languages that glossaries use."""
    from babel import Locale

    return {
        fold(word): code.lower()
        for spoken in ("it", "es", "de", "fr", "en")
        for code, name in getattr(Locale(spoken), table).items()
        if len(code) == 2
        for word in (code, name)
    }
