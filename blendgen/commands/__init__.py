"""The command line. Its modules import nothing heavy until a command runs."""

import gc
import io
import sys


def main() -> None:
    """Run the command line, turning bad input into one line on standard error."""
    # Imports make many objects and no garbage; collecting meanwhile costs a third of start-up.
    gc.set_threshold(1_000_000)

    if isinstance(sys.stdout, io.TextIOWrapper):
        # A console that cannot show IPA should still show the names.
        sys.stdout.reconfigure(errors="backslashreplace")

    from blendgen.commands.app import app
    from blendgen.errors import InputError

    try:
        app(prog_name="blendgen")
    except (InputError, OSError) as error:
        sys.exit(f"blendgen: {error}")
    finally:
        # The interpreter's last collection would walk all of numba's objects for nothing.
        gc.freeze()
