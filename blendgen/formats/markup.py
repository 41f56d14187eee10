"""The parts of a line that are not language: variables, tags, addresses."""

import re

_BRACES = r"\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\}"
_UNNUMBERED = r"%[-+#0]*\d*(?:\.\d+)?(?:hh?|ll?|z)?[sdifuxXcgr@]"
_VARIABLE = "|".join(
    (
        r"%[A-Z_]{2,}%|%%",
        r"%(?:\d+\$|\(\w+\))[-+#0]*\d*(?:\.\d+)?(?:hh?|ll?|z)?[a-zA-Z@]",
        _UNNUMBERED,
        r"%\d+",  # Qt
        r"\$[A-Za-z_]\w*\$?",
        r"\\[A-Za-z]\[\w+\]",  # RPG Maker
        r"&#?\w+;",
        r"\b(?:https?://|www\.)[^\s<>\"]*[^\s<>\".,;:!?)]",
        r"(?<![\w.+-])[\w.+-]+@\w+(?:[.-]\w+)+",
    )
)
_TAG = r"</?\w[^<>]*>|\[/?[a-z_][\w.]*(?:=[^\[\]]*)?\]"
# What ends a sentence by itself: a line break, real or escaped, or an HTML block.
_BREAK = r"[\t\n\r\v\f\x1c-\x1e\x85\u2028\u2029]|\\[nrt](?!\[)|</?(?i:br|p|li|div)\b[^<>]*>"
# In ICU's "{n, plural, one {Wimpod} other {Wimpods}}", the inner braces hold text.
_ICU_CHOICE = re.compile(r", *(?:plural|select|selectordinal) *,")
_ICU_BRANCH = re.compile(r"([,}]\s*+[\w=]++\s*+)\{")


def _markup(enclosed: str) -> re.Pattern[str]:
    return re.compile(f"(?P<stop>{_BREAK})|(?P<tag>{_TAG})|(?P<variable>{enclosed}|{_VARIABLE})")


# A model must be shown nothing of an ICU message or of code. A reader must see the words in them.
MARKUP = _markup(rf"[$#%]?{_BRACES}|`[^`\n]+`")
_WORDLESS = _markup(r"[$#%]?\{{1,3}[\w:.-]*\}{1,3}")
TAG = re.compile(_TAG)
UNNUMBERED = re.compile(_UNNUMBERED)


def markup_in(text: str) -> list[str]:
    """'Hi <b>{name}</b>' -> ['<b>', '{name}', '</b>']."""
    return [found[0] for found in MARKUP.finditer(text)]


def blanked(text: str) -> str:
    """The text at the same length, with nothing in its markup that could be taken for a word."""
    return MARKUP.sub(lambda found: "\0" * len(found[0]), text)


def readable(text: str) -> str:
    """The text at the same length, with spaces for its markup, but with the words inside braces."""
    if _ICU_CHOICE.search(text):
        text = _ICU_BRANCH.sub(r"\1 ", text)
    return _WORDLESS.sub(lambda found: re.sub(r"\S", " ", found[0]), text)
