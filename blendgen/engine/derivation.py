"""The one value that every device gives and the judge takes."""

from typing import NamedTuple


class Derivation(NamedTuple):
    """A name and its words. How they show in it is read off the name, never off its recipe."""

    name: str
    words: tuple[int, ...]
    """Rows of the palette, in the name's order."""
