"""Finds the editors that .ci/install-editors installs, or the machine's own."""

import os
import shutil
from pathlib import Path

import pytest

TOOLS = Path(__file__).parents[2] / ".tools"


@pytest.fixture(scope="session")
def find_tool():
    def find(name, folder=None):
        """Given a folder of `.tools`, it looks only there."""
        folders = [*map(str, sorted(TOOLS.glob(f"{folder or '*'}/bin")))]
        folders += [] if folder else [os.environ.get("PATH", "")]
        found = shutil.which(name, path=os.pathsep.join(folders))
        if found is None:
            pytest.skip(f"{folder or name} is not installed; .ci/install-editors installs it")
        return found

    return find
