"""Read-only look-ups on the packs."""
