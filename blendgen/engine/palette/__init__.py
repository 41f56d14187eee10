"""Palette: from the ideas of a name to weighted French words."""

from blendgen.engine.palette.choosing import Palette, Weighing
from blendgen.engine.palette.ideas import Ideas, gather

__all__ = ["Ideas", "Palette", "Weighing", "gather"]
