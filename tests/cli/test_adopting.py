"""Baselines and unchecked dialects, with which an old repository can start."""

import pytest

from mlir_lsp.lint.linting import MOST_DIAGNOSTICS
from tests.support.command import FILL

SLIP = "%7 = arith.constant 1 : f32\n"
WITH_BASELINE = ("--baseline", "known.json")


def test_only_new_findings_fail(folder):
    folder.write("a.mlir", FILL + SLIP)
    assert folder.run("check", "--write-baseline", "known.json").returncode == 0
    folder.write("a.mlir", "// moved\n   " + SLIP.replace("%7", "%12") + "\n" + FILL)
    done = folder.run("check", *WITH_BASELINE)
    assert (done.returncode, "The baseline holds 2 more." in done.stdout) == (0, True)
    folder.write("a.mlir", FILL + SLIP + SLIP.replace("%7", "%8"))
    folder.write("b.mlir", SLIP)
    found = folder.found(*WITH_BASELINE, keys="path code")
    assert found == [("a.mlir", "invalid-literal"), ("b.mlir", "invalid-literal")]
    assert folder.run("check", *WITH_BASELINE).returncode == 1


def test_a_baseline_reaches_past_the_limit_on_findings(folder):
    many = "".join(f"%{n} = arith.constant 1 : f32\n" for n in range(MOST_DIAGNOSTICS + 5))
    folder.write("a.mlir", many)
    folder.run("check", *WITH_BASELINE, "--write-baseline")
    folder.write("a.mlir", many + FILL)
    assert folder.found(*WITH_BASELINE, keys="code") == ["fill-type-mismatch"]


def test_recording_some_files_keeps_the_others(folder):
    for name in ("a.mlir", "sub/b.mlir"):
        folder.write(name, SLIP)
        folder.run("check", name, "--write-baseline", "lint/known.json")
    assert folder.found("--baseline", "lint/known.json") == []


def test_a_stored_baseline_of_format_1_opens(folder):
    folder.write("a.mlir", SLIP)
    row = '{"code": "invalid-literal", "line": "% = arith.constant 1 : f32", "count": 1}'
    folder.write("known.json", f'{{"mlir-lsp-baseline": 1, "files": {{"a.mlir": [{row}]}}}}')
    assert folder.found(*WITH_BASELINE) == []


@pytest.mark.parametrize("flag", ["--baseline", "--write-baseline"])
def test_another_file_is_neither_read_as_a_baseline_nor_overwritten(folder, flag):
    path = folder.write("a.mlir", SLIP)
    done = folder.run("check", flag, "a.mlir")
    assert (done.returncode, "a.mlir: not a baseline" in done.stderr) == (2, True)
    assert path.read_text() == SLIP


def test_an_unchecked_dialect_is_unknown(folder):
    folder.write("a.mlir", FILL + "linalg.nope\nlinalg.elemwise_unary\n" + SLIP)
    folder.write("mlir-lsp.toml", 'unchecked = ["linalg"]')
    assert folder.found(keys="code") == ["unchecked-dialect", "invalid-literal"]
    said = folder.run("check").stdout
    assert "as the settings say" in said and "Could not check 3 ops, in linalg" in said
