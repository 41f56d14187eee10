"""The recipes that build the language packs from open sources: `python -m lexicons`."""
