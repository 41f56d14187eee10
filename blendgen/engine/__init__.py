"""The engine. `stages.py` runs the stages in order; importing this package loads none of them."""
