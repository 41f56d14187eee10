import os
import shlex
import sys

import pytest

from blendgen.commands import main
from blendgen.mt.model import Model, missing_packages

WORD_FOR_WORD = """
import re, sys
words = dict(the="le", a="un", of="de", to="à", my="mon", saw="a vu", sleeps="dort", I="Je")
words |= {k.title(): v.capitalize() for k, v in words.items()}
for line in sys.stdin.buffer:
    line = re.sub(r"\\w+", lambda word: words.get(word[0], word[0]), line.decode())
    sys.stdout.buffer.write(line.encode())
"""


@pytest.fixture
def blendgen_cli(tmp_path, monkeypatch, capfd):
    """Runs a command line in a folder of its own, and returns (status, output, messages)."""
    monkeypatch.chdir(tmp_path)

    def run(line, *more, **files):
        for name, text in files.items():
            (tmp_path / name.replace("_", ".")).write_text(text, encoding="utf-8")
        monkeypatch.setattr(sys, "argv", ["blendgen", *line.split(), *more])
        with pytest.raises(SystemExit) as stop:
            main()
        output, messages = capfd.readouterr()
        status = stop.value.code
        return (
            (1, output, messages + status)
            if isinstance(status, str)
            else (status, output, messages)
        )

    return run


@pytest.fixture
def program(tmp_path):
    """The command line of an MT program with the given source."""

    def write(source=WORD_FOR_WORD):
        path = tmp_path / "my mt.py"
        path.write_text(source, encoding="utf-8")
        return shlex.join([sys.executable, str(path)])

    return write


@pytest.fixture(scope="session")
def extra():
    if missing_packages() and os.environ.get("CI") != "true":
        pytest.skip(f"the extra mt is not installed (no {', '.join(missing_packages())})")


@pytest.fixture(scope="session")
def t5(extra):
    return Model("google-t5/t5-small", threads=1)
