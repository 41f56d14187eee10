import os

import pytest

from blendgen.mt.model import Model, missing_packages


@pytest.fixture(scope="session")
def extra():
    if missing_packages() and os.environ.get("CI") != "true":
        pytest.skip(f"the extra mt is not installed (no {', '.join(missing_packages())})")


@pytest.fixture(scope="session")
def t5(extra):
    return Model("google-t5/t5-small", threads=1)
