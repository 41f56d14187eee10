"""Ranking: one score for every draft, then a checked and varied list."""
