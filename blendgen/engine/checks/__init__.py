"""What to know about a French name before choosing it: rude readings, sound, clashes, limits."""

from blendgen.engine.checks.checker import Checked, Checker, grammar_finding
from blendgen.engine.checks.rude_words import is_rude_in_english, word_severity

__all__ = ["Checked", "Checker", "grammar_finding", "is_rude_in_english", "word_severity"]
