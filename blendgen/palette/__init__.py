"""Palette: from the ideas of a name to weighted French words."""

from blendgen.palette.choosing import Palette, Weighing
from blendgen.palette.ideas import Ideas, gather

__all__ = ["Ideas", "Palette", "Weighing", "gather"]
