"""The files that `translate` takes: what there is to translate in each, and how it goes back."""

import io
import re
from collections.abc import Sequence
from typing import Protocol

from blendgen.glossary.files import Document
from blendgen.glossary.markup import language_code
from blendgen.glossary.segments import PO_SUFFIXES, XLIFF_SUFFIXES, read_catalog
from blendgen.mt.xliff import XliffFile

_KEY = re.compile(r"[A-Za-z0-9]+(?:_[\w.]+|(?:\.\w+){2,})")


class Translatable(Protocol):
    texts: list[str]
    places: list[str]
    """Where each text stands, for messages: "line 3"."""
    remarks: list[str]

    def filled(self, french: Sequence[str]) -> bytes:
        """The file, with a translation for each of its texts."""


def translatable(document: Document) -> Translatable:
    if document.suffix in PO_SUFFIXES:
        return PoFile(document)
    if document.suffix in XLIFF_SUFFIXES:
        return XliffFile(document)
    return TextFile(document)


class TextFile:
    def __init__(self, document: Document) -> None:
        self.texts = document.lines
        self.places = [f"line {number}" for number in range(1, len(self.texts) + 1)]
        self.remarks: list[str] = []

    def filled(self, french: Sequence[str]) -> bytes:
        return "".join(f"{line}\n" for line in french).encode()


class PoFile:
    """Empty messages are filled and marked fuzzy. An English catalogue becomes a French one."""

    def __init__(self, document: Document) -> None:
        self._catalog = catalog = read_catalog(document)
        language = language_code(catalog.locale_identifier or "fr")
        if language not in ("en", "fr"):
            raise document.error(f"its language is {catalog.locale_identifier}, not French")
        self.texts: list[str] = []
        self.places: list[str] = []
        self._open = []
        keys = kept = 0
        # Babel flags whatever looks like a Python format, in any program's catalogue.
        text = document.text
        guessed = {flag for flag in ("python-format", "python-brace-format") if flag not in text}
        messages = list(catalog)[1:]
        # In a keyed catalogue the msgid is a key, and the msgstr is the English.
        worded = sum(any(_forms(m.string or "")) and m.string != m.id for m in messages)
        keyed = language == "en" and 2 * worded > len(messages)
        for message in messages:
            message.flags -= guessed
            ids, strings = _forms(message.id), _forms(message.string or "")
            if language == "fr" and any(strings):
                kept += 1
            elif not any(strings) and (keyed or _KEY.fullmatch(ids[0])):
                keys += 1
            else:
                english = [own or key for key, own in zip(ids, [*strings, ""], strict=False)]
                self._open.append(message)
                self.texts += english
                self.places += [f"line {message.lineno}"] * len(english)
        self.remarks = [f"messages already translated, and left alone: {kept:,}"] * bool(kept)
        self.remarks += [f"messages with a key and no English, left empty: {keys:,}"] * bool(keys)
        if language == "en" or not catalog.locale_identifier:
            catalog.locale = "fr"
            catalog.language_team = "French"
        if language == "en" or "nplurals=" not in text or "nplurals=INTEGER" in text:
            catalog.mime_headers = [("Plural-Forms", "nplurals=2; plural=(n > 1);")]

    def filled(self, french: Sequence[str]) -> bytes:
        from babel.messages.pofile import write_po

        texts = iter(french)
        for message in self._open:
            forms = [next(texts) for _ in _forms(message.id)]
            # Some French catalogues have a third form, for millions.
            plurals = (*forms, *forms[-1:] * (self._catalog.num_plurals - 2))
            message.string = plurals if message.pluralizable else forms[0]
            message.flags.add("fuzzy")
        self._catalog.charset = "utf-8"
        output = io.BytesIO()
        write_po(output, self._catalog, include_previous=True)
        return output.getvalue()


def _forms(text: str | Sequence[str]) -> list[str]:
    return [text] if isinstance(text, str) else list(text)
