"""Scoring names and translated texts as the JOKER and WMT tasks do."""
