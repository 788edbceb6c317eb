"""Finds the editors that .ci/install-editors installs, or the machine's own."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

TOOLS = Path(__file__).parents[2] / ".tools"
PLUGIN = Path(__file__).parents[2] / "editors" / "nvim"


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


@pytest.fixture(params=[None, "oldest-nvim"], ids=["newest", "0.11"])
def neovim(request, find_tool, tmp_path):
    executable = find_tool("nvim", request.param)
    version = subprocess.run([executable, "--version"], capture_output=True, text=True).stdout
    if tuple(map(int, version.removeprefix("NVIM v").split(".")[:2])) < (0, 11):
        pytest.skip("Neovim is older than 0.11; .ci/install-editors installs a newer one")

    def run(*arguments, path=Path(sys.executable).parent):
        command = [executable, "--clean", "--headless", "-n", "--cmd", "set rtp+=$PLUGIN"]
        command += "--cmd", f"luafile {Path(__file__).with_name('neovim_helpers.lua')}"
        environment = {"HOME": tmp_path, "PLUGIN": PLUGIN, "PATH": f"{path}{os.pathsep}{tmp_path}"}
        result = subprocess.run(
            [*command, *arguments], cwd=tmp_path, env=environment, capture_output=True, timeout=180
        )
        assert result.returncode == 0, result.stderr.decode()
        return result.stdout.decode()

    return run
