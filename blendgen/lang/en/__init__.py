"""Facts of English."""
