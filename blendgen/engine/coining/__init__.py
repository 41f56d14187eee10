"""Coining: from palette words to draft names."""
