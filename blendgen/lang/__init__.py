"""Everything that is a fact of one language, once."""
