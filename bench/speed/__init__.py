"""Measures of speed. Each is a ratio to a yardstick that is timed in the same run."""

from collections.abc import Sequence
from statistics import median


def ratio(label: str, values: Sequence[float], note: str = "") -> str:
    return f"{label:40}{median(values):8.2f}  [{min(values):.2f}, {max(values):.2f}]  {note}"
