"""Measurements of machine translation with terms, and of its T5 peer."""
