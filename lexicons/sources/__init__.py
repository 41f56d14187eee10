"""Readers for the sources, each in the folder where `fetch` unpacked it."""
