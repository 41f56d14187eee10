"""Palette: from the ideas of a name to weighted French words."""

from blendgen.engine.palette.choosing import Palette, Weighing

__all__ = ["Palette", "Weighing"]
