"""Palette: from the ideas of a name to weighted French words."""

from blendgen.palette.choosing import Field, Palette
from blendgen.palette.ideas import Ideas, gather

__all__ = ["Field", "Ideas", "Palette", "gather"]
