"""The parts of a line that are not language: variables, tags, addresses, the frame of a choice."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from blendgen.formats.markup.choices import Choice, choice_in
from blendgen.formats.markup.glued import printf_before_word
from blendgen.formats.markup.patterns import MARKUP, PRINTF, SIGN, WORDLESS

TAG_FILL, STOP_FILL = "\0", "\1"
FIXED = " fixed"
"""In a tag, says that it may not change places with another that is so marked."""

_TAG_NAME = re.compile(r"(?P<bracket>[<\[{])(?P<closes>/?)(?P<name>#|[\w-]*)")
CLOSERS = ("</", "[/", "{/", "](")
# "%sword" may be Drupal's variable, or printf's before a word.
_IN_TURN = re.compile(rf"(?:{PRINTF}|%[sd]\w+|\{{(?:[:!][^{{}}]*)?\}}|<.*{FIXED}/?>)")
_FILL = re.compile(f"[{TAG_FILL}{STOP_FILL}]")
_COUNTED = re.compile(f"{MARKUP.pattern}|(?P<count>#)")


class Piece(NamedTuple):
    start: int
    end: int
    text: str
    kind: str
    """"stop", "tag", "variable", or a choice's "frame" or "count"."""

    @property
    def closes(self) -> bool:
        return self.text.startswith(CLOSERS)

    @property
    def is_positional(self) -> bool:
        """Whether it is known by its turn alone, as `%s` and `{}` are."""
        return bool(_IN_TURN.fullmatch(self.text)) and self.text[1:2] != "n"


@lru_cache(maxsize=256)
def pieces(text: str) -> tuple[Piece, ...]:
    """In order. The branches of a choice are language, with their own markup."""
    return tuple(_pieces(text, 0, None)) if SIGN.search(text) else ()


def _pieces(text: str, offset: int, counting: Choice | None) -> Iterator[Piece]:
    sign = counting.count_sign if counting else ""
    for found in (_COUNTED if sign == "#" else MARKUP).finditer(text):
        start, end = offset + found.start(), offset + found.end()
        if counting and found[0] == sign:
            yield Piece(start, end, counting.count_mark, "count")
        elif choice := choice_in(found[0]):
            yield from _choice_pieces(choice, start, choice if choice.count_sign else counting)
        elif (glued := printf_before_word(found[0])) and glued.is_sure:
            yield Piece(start, start + len(glued.variable), glued.variable, "variable")
        else:
            kind = next(kind for kind in ("stop", "tag", "variable") if found[kind])
            yield Piece(start, end, found[0], kind)


def _choice_pieces(choice: Choice, offset: int, counting: Choice | None) -> Iterator[Piece]:
    end = len(choice.source)
    for code, (first, last) in zip(choice.frame, (*choice.spans, (end, end)), strict=True):
        bare = re.sub(r'[\s"]', "", code)
        yield Piece(offset + first - len(code), offset + first, bare, "frame")
        yield from _pieces(choice.source[first:last], offset + first, counting)


def choices(text: str) -> list[tuple[int, Choice]]:
    """The outermost ones, each after the place where it starts."""
    if not any(piece.kind == "frame" for piece in pieces(text)):
        return []
    return [(m.start(), choice) for m in MARKUP.finditer(text) if (choice := choice_in(m[0]))]


def pairs(text: str) -> list[tuple[Piece, Piece]]:
    """The tags that are opened and then closed, in the order of their closing."""
    opened: defaultdict[str, list[Piece]] = defaultdict(list)
    closed: dict[Piece, Piece] = {}
    for piece in pieces(text):
        keys = _keys(piece)
        waiting = opened[keys[0]] if keys else []
        while waiting and waiting[-1] in closed:
            waiting.pop()
        if waiting and (piece.closes or piece.text == "**"):
            closed[waiting.pop()] = piece
        elif not piece.closes:
            for key in keys:
                opened[key].append(piece)
    return list(closed.items())


def _keys(piece: Piece) -> list[str]:
    """What a tag shares with the one that closes it: its name or, for `</>`, just its bracket."""
    if piece.text == "**":
        return ["**"]
    if piece.text == "[" or piece.text.startswith("]("):
        return ["link"]
    tag = _TAG_NAME.match(piece.text)
    if not tag or piece.kind in ("frame", "count") or piece.text[1:].endswith(("/>", "/]"), 1):
        return []
    name = "color" if tag["name"] == "#" else tag["name"].lower()
    return [tag["bracket"] + name, tag["bracket"]]


def markup_in(text: str) -> list[str]:
    """'Hi <b>{name}</b>' -> ['<b>', '{name}', '</b>']."""
    return [piece.text for piece in pieces(text)]


def blanked(text: str, stop_fill: str = TAG_FILL) -> str:
    """The text at the same length, with nothing in its markup that could be taken for a word."""
    parts: list[str] = []
    done = 0
    for start, end, _, kind in pieces(text):
        fill = stop_fill if kind in ("stop", "frame") else TAG_FILL
        parts += text[done:start], fill * (end - start)
        done = end
    return "".join(parts) + text[done:]


def veiled(text: str) -> str:
    """Blanked, but with what ends a sentence told from the rest."""
    return blanked(text, STOP_FILL)


def hidden(text: str) -> str:
    """All that blanking takes out of a text."""
    return "".join(text[piece.start : piece.end] for piece in pieces(text))


def revealed(veiled_text: str, markup: str) -> str:
    """A veiled text, whose words may have changed, with the characters of its markup back."""
    characters = iter(markup)
    return _FILL.sub(lambda _: next(characters), veiled_text) if markup else veiled_text


def readable(text: str) -> str:
    """The text at the same length, with spaces for its markup, but with the words inside braces."""
    if not SIGN.search(text):
        return text
    letters = list(text)
    for start, end, _, kind in pieces(text):
        if kind == "frame":
            letters[start:end] = " " * (end - start)
    return WORDLESS.sub(lambda found: re.sub(r"\S", " ", found[0]), "".join(letters))
