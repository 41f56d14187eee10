"""Compile the written tables after mending one: `python -m lexicons.written`."""

from lexicons.written.packs import build

build()
