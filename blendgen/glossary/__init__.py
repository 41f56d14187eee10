"""A project: a cast, the decisions made on it, and its names in a translation."""
