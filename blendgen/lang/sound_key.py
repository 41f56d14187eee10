"""Keys under which spellings that sound alike meet. They are no pronunciations."""

import re
from collections.abc import Sequence


class SoundKey:
    """Rewrites plain letters by the first rule that fits at each place; doubles become single."""

    def __init__(self, rules: Sequence[tuple[str, str]]) -> None:
        self._sounds = [sound for _, sound in rules]
        patterns = [f"({pattern})" for pattern, _ in rules]
        self._spelling = re.compile("|".join([*patterns, r"(?P<letter>.)(?P=letter)*"]))

    def __call__(self, plain: str) -> tuple[str, list[int]]:
        """The key, and the letter of `plain` at which each of its own letters begins."""
        key, starts = "", []
        for match in self._spelling.finditer(plain):
            sound = match["letter"] or self._sounds[(match.lastindex or 0) - 1]
            key += sound
            starts += [match.start()] * len(sound)
        return key, starts
