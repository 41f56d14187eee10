"""Facts of French."""
