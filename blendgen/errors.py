"""The one exception that users are meant to see."""


class InputError(ValueError):
    """Something given to blendgen cannot be used. The message is one line, and names the cause."""
