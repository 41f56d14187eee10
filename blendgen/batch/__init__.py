"""Suggestions for a whole cast at once, and the files that report them."""
