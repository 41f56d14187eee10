"""What to know about a French name before choosing it: rude readings, sound, clashes, limits."""

from blendgen.checks.checker import Checker, grammar_finding
from blendgen.checks.rude_words import word_severity

__all__ = ["Checker", "grammar_finding", "word_severity"]
