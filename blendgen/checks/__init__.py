"""What to know about a French name before choosing it: rude readings, sound, clashes, limits."""

from blendgen.checks.checker import Checker, grammar_finding
from blendgen.checks.rude_words import is_rude_in_english, word_severity

__all__ = ["Checker", "grammar_finding", "is_rude_in_english", "word_severity"]
