"""Files: a module for each format, which reads and writes it, behind `registry`."""
