"""Every Python that the package admits gives the same findings."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.llvm import tool

REPOSITORY = Path(__file__).parent.parent


def findings_under(python):
    command = [python, "-B", "-m", "mlir_lsp", "check", "--exit-zero", "tests/probes"]
    packages = os.pathsep.join(path for path in sys.path if path.endswith("site-packages"))
    environment = os.environ | {"PYTHONPATH": packages}
    return subprocess.check_output(command, cwd=REPOSITORY, env=environment, text=True)


@pytest.mark.parametrize("version", ["3.11.0", "3.14"])
def test_the_probes_have_the_same_findings(version):
    found = findings_under(tool(f"python-{version}"))
    assert "fill-type-mismatch" in found
    assert found == findings_under(sys.executable)


def plain_groups_repeated_possessively(line):
    tokens = re.finditer(r"\\.|\[(?:\\.|[^]\\])*\]|\(\?>|\(|\)(?:(?:[*+?]|\{+\d*,\d*\}+)\+)?", line)
    opened = []
    for token in (match[0] for match in tokens):
        if token[0] == "(":
            opened.append(token)
        elif token[0] == ")":
            opener = opened.pop() if opened else None
            if token != ")" and opener != "(?>":
                yield line


@pytest.mark.parametrize(
    ("pattern", "count"),
    [("(?:ab?c)*+", 1), ("(?:a(b)){{0,9}}+", 1), ("(?>a[(]b)*+", 0), (r"(?:ab)*\)++", 0)],
)
def test_the_search_finds_the_groups_that_old_pythons_mismatch(pattern, count):
    assert len([*plain_groups_repeated_possessively(pattern)]) == count


def test_no_pattern_has_such_a_group():
    sources = (REPOSITORY / "mlir_lsp").rglob("*.py")
    lines = [line for path in sources for line in path.read_text().splitlines()]
    assert [fault for line in lines for fault in plain_groups_repeated_possessively(line)] == []
