"""Runs the extension's tests, which live in editors/vscode/test."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.llvm import tool

REPOSITORY = Path(__file__).parents[2]
EXTENSION = REPOSITORY / "editors" / "vscode"


def run(*command, **variables):
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    environment = {**os.environ, "PATH": path, **variables}
    result = subprocess.run(
        command, cwd=EXTENSION, env=environment, capture_output=True, text=True, timeout=1200
    )
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.fixture(scope="module")
def passed_tests(find_tool):
    """Runs one file of tests, and counts those that passed."""
    if not (EXTENSION / "node_modules").is_dir():
        pytest.skip("the extension's packages are missing; .ci/install-editors installs them")
    run(find_tool("npm"), "run", "build:tests")

    def run_file(name, **variables):
        script = f"dist/test/{name}.test.js"
        report = run(find_tool("node"), "--test", "--test-reporter=tap", script, **variables)
        return int(re.search(r"^# pass (\d+)", report, re.MULTILINE)[1])

    return run_file


def test_grammar(passed_tests):
    assert passed_tests("grammar") > 1


def test_choice_of_server(passed_tests):
    assert passed_tests("locate") > 1


def test_packaged_extension_in_vs_code(passed_tests, find_tool):
    variables = {
        "CODE_SERVER": find_tool("code-server"),
        "CHROMIUM": find_tool("chromium"),
        "PYTHON": str(Path(sys.executable).resolve()),
        "MLIR_OPT": tool("mlir-opt-22"),
        "VSIX": str(EXTENSION / "mlir-lsp.vsix"),
        "SCREENSHOTS": str(REPOSITORY / "build" / "screenshots"),
    }
    run(find_tool("npm"), "run", "package")
    assert passed_tests("editor", **variables) > 1
    assert passed_tests("dumps", **variables) == 1
    assert passed_tests("files", **variables) == 1
    assert passed_tests("typing", **variables) == 2
