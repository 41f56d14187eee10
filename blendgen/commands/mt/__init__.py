"""The commands for machine translation."""
