"""Each part of each file in `probes/` gets the diagnostics that it marks, and mlir-opt agrees."""

from pathlib import Path

import pytest

from tests.support.checks import check_against_llvm, check_diagnostics
from tests.support.llvm import SPLITTER

FOLDER = Path(__file__).parent / "probes"
each_file = pytest.mark.parametrize(
    "path", sorted(FOLDER.rglob("*.mlir")), ids=lambda path: path.relative_to(FOLDER).as_posix()
)


@each_file
def test_marked_diagnostics(path):
    check_diagnostics(path.read_text())


@each_file
def test_llvm_agrees(path):
    check_against_llvm(path.read_text().split(SPLITTER))
