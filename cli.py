"""Runs the command line from a checkout: `python cli.py suggest Wimpod`."""

from blendgen.commands import main

if __name__ == "__main__":
    main()
