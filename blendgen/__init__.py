"""Translates wordplay names from English into French."""
