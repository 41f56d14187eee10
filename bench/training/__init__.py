"""Trains the models in blendgen/models from the train files: `python -m bench.training GOLD`."""
