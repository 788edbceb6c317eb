"""Each part of each file in `probes/` gets the diagnostics that it marks, and its compiler agrees."""

import os
from random import Random

import pytest

from tests.support.checks import check_against_llvm, check_diagnostics, marked
from tests.support.command import Folder
from tests.support.llvm import SPLITTER
from tests.support.samples import PROBES

each_file = pytest.mark.parametrize("name", PROBES)


@each_file
def test_marked_diagnostics(name):
    check_diagnostics(PROBES[name].read_text())


@each_file
def test_llvm_agrees(name):
    check_against_llvm(PROBES[name].read_text().split(SPLITTER))


@each_file
def test_a_part_alone_in_a_cold_process(name, tmp_path):
    """One part of each file, or with ALL_PROBES set, every part."""
    folder, parts = Folder(tmp_path), PROBES[name].read_text().split(SPLITTER)
    if not os.environ.get("ALL_PROBES"):
        parts = [Random(name).choice([part for part in parts if marked(part)] or parts)]
    for part in parts:
        folder.write("part.mlir", part)
        found = folder.found("--isolated", keys="severity line code")
        assert {each[1:] for each in found if each[0] != "hint"} == marked(part), part
