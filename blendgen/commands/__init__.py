"""The command line. Its modules import nothing heavy until a command runs."""

import gc
import sys


def main() -> None:
    """Run the command line, turning bad input into one line on standard error."""
    # Imports make many objects and no garbage; collecting meanwhile costs a third of start-up.
    gc.set_threshold(200_000)

    from blendgen.commands.app import app
    from blendgen.errors import InputError

    try:
        app(prog_name="blendgen")
    except (InputError, OSError) as error:
        sys.exit(f"blendgen: {error}")
