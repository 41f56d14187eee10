"""Read-only look-ups on the built packs: words, sounds and links."""
