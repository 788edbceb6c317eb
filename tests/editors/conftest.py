"""Finds the editors that .ci/install-editors installs, or the machine's own."""

import os
import shutil
from pathlib import Path

import pytest

TOOLS = Path(__file__).parents[2] / ".tools"


@pytest.fixture(scope="session")
def find_tool():
    def find(name):
        folders = [*map(str, sorted(TOOLS.glob("*/bin"))), os.environ.get("PATH", "")]
        found = shutil.which(name, path=os.pathsep.join(folders))
        if found is None:
            pytest.skip(f"{name} is not installed; .ci/install-editors installs it")
        return found

    return find
