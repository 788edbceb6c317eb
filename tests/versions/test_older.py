"""We agree with each release of LLVM where they differ.

In `differences.mlir`, `// error in 19 20: code` marks a line for those versions, and a part that
starts with `// only in 19 20` is left out of the others.
"""

import re
from pathlib import Path

import pytest

from mlir_lsp.catalog.versions import RELEASES
from mlir_lsp.dialects import bundled_catalog
from tests.support.checks import check_against_llvm, check_diagnostics, findings
from tests.support.llvm import SPLITTER
from tests.support.samples import samples

each_release = pytest.mark.parametrize("version", RELEASES)


def parts_for(version):
    def mark(found):
        return f"// error:{found[2]}" if str(version) in found[1] else ""

    parts = Path(__file__).with_name("differences.mlir").read_text().split(SPLITTER)
    return [
        re.sub(r"// error in ([\d ]+):(.*)", mark, part)
        for part in parts
        if not part.startswith("// only in") or str(version) in part.partition("\n")[0]
    ]


@each_release
def test_marked_diagnostics(version):
    check_diagnostics(SPLITTER.join(parts_for(version)), bundled_catalog().at(version))


@each_release
def test_llvm_agrees(version):
    check_against_llvm(parts_for(version), f"mlir-opt-{version}")


@pytest.mark.parametrize("version", RELEASES[:-1])
def test_no_rule_crashes_on_an_older_definition(version):
    for part in samples():
        found = findings(part, bundled_catalog().at(version))
        assert "internal-error" not in [each.code for each in found], part
