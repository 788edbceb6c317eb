"""`--fix`, `--unsafe-fixes` and `--diff`."""

import os
import subprocess
from random import Random

import pytest

from mlir_lsp.cli.diffs import unified_diff
from mlir_lsp.lint import fix_all as fixing
from mlir_lsp.lint.settings import Settings
from mlir_lsp.rewrite.actions import Action
from mlir_lsp.rewrite.edits import TextEdit, apply_edits
from mlir_lsp.workspace.sources import decode
from mlir_lsp.workspace.writing import replace_contents
from tests.support.checks import document_of
from tests.support.command import ENCODINGS, FILL, FIXED_FILL
from tests.support.llvm import assert_valid, tool

MANY = """\
func.func @f(%v: f64, %m: memref<4xf32>, %i: i32, %c: i1) -> i32 {
  %v_f32_1 = arith.constant 1 : f64
  linalg.fill ins(%v : f64) outs(%m : memref<4xf32>)
  scf.if %c {
    linalg.fill ins(%v : f64) outs(%m : memref<4xf32>)
  }
  linalg.fill ins(%v_f32_1 : f64) outs(%m : memref<4xf32>) linalg.fill ins(%v : f64) outs(%m : memref<4xf32>)
  %a = spirv.Bitcast %i : i32 to i32
  %b = spirv.Bitcast %a : i32 to i32 // kept
  linalg.fill ins(%b : i32) outs(%m : memref<4xf32>)
  return %b : i32
}
"""


def test_fixes_reach_a_fixed_point_that_llvm_accepts(folder):
    file = folder.write("a.mlir", MANY + MANY.replace("@f", "@g"))
    done = folder.check("--fix")
    assert (done.returncode, done.stdout[:28]) == (0, "Fixed 16 findings in 1 file.")
    assert_valid(fixed := file.read_text())
    assert fixed.count("// kept") == 2 and fixed.count("%v_f32 =") == 2
    assert folder.check("--diff").stdout == ""


def test_guesses_need_asking_for(folder):
    text = "func.func @f(%value: i32) -> i32 {\n  return %valeu : i32\n}\n"
    file = folder.write("a.mlir", text)
    assert folder.check("--fix").returncode == 1 and file.read_text() == text
    assert folder.check("--fix", "--unsafe-fixes").returncode == 0
    assert file.read_text() == text.replace("valeu", "value")


def test_every_other_byte_stays(folder):
    def saved(text):
        text = ("// café \t\n" + text.rstrip()).replace("\n", "\r\n")
        return [(mark + text).encode(name) for mark, name in ENCODINGS]

    files = [folder.write(f"real/{n}.txt", data) for n, data in enumerate(saved(FILL))]
    for file in files:
        file.chmod(0o750)
        (folder.path / f"{file.stem}.mlir").symlink_to(file)
    assert folder.check("--fix").returncode == 0
    assert [file.read_bytes() for file in files] == saved(FIXED_FILL)
    assert {file.stat().st_mode & 0o777 for file in files} == {0o750}
    assert all(link.is_symlink() for link in folder.path.glob("*.mlir"))
    assert len(os.listdir(folder.path / "real")) == len(files)


def test_standard_input_is_fixed_to_standard_output(folder):
    assert folder.check("--fix", "-", stdin=FILL).stdout == FIXED_FILL


def test_the_diff_is_what_fix_would_do(folder):
    text = MANY + "\n" * 9 + FILL.replace("@f", "@g").rstrip()
    file = folder.write("a.mlir", text)
    done = folder.check("--diff")
    assert done.returncode == 1 and file.read_text() == text and done.stdout.count("@@ -") == 2
    apply = [tool("git"), "apply", "-p0"]
    subprocess.run(apply, input=done.stdout, text=True, cwd=folder.path, check=True)
    assert file.read_text() == folder.check("--fix", "-", stdin=text).stdout


def test_a_diff_of_any_edits_applies(folder):
    random, patch, wanted = Random(0), b"", {}

    def some_text(size):
        return "".join(random.choices(["a", "b", "\n", "\n", "\r\n", "\udce9"], k=size))

    for number in range(300):
        data = (random.choice(["", "\ufeff"]) + some_text(80)).encode(errors="surrogateescape")
        source = decode(data)
        cuts = sorted(random.sample(range(len(source.text) + 1), 6))
        edits = [
            TextEdit(start, random.choice([start, end]), some_text(random.randrange(4)) + "x")
            for start, end in zip(cuts[::2], cuts[1::2], strict=True)
        ]
        wanted[folder.write(str(number), data)] = source.encode(apply_edits(source.text, edits))
        patch += unified_diff(str(number), source, edits)
    apply = [tool("git"), "apply", "-p0", "--whitespace=nowarn"]
    subprocess.run(apply, input=patch, cwd=folder.path, check=True)
    assert {file: file.read_bytes() for file in wanted} == wanted


def test_a_diff_shows_only_the_lines_that_change(folder):
    diff = folder.check("--diff", "-", stdin=FILL).stdout
    assert "".join(line[0] for line in diff.splitlines()) == "-+@ -++  "


def test_a_type_too_long_for_a_message_is_written_whole(folder):
    long = f"tuple<{', '.join(['i32'] * 200)}>"
    text = f"func.func @f(%x: {long}) -> i32 {{\n  return %x : {long}\n}}\n"
    fixed = folder.check("--fix", "--unsafe-fixes", "-", stdin=text).stdout
    assert fixed == text.replace("-> i32", f"-> {long}")


def test_a_fix_that_does_harm_is_dropped_alone(monkeypatch):
    honest = fixing.safe_fixes

    def fixes(document, diagnostic):
        if document.store.slice(*diagnostic[:2]) == "%w":
            return [Action("Harm", lambda: [TextEdit(*diagnostic[:2], "%nowhere")], safe=True)]
        return honest(document, diagnostic)

    monkeypatch.setattr(fixing, "safe_fixes", fixes)
    other = FILL.replace("@f", "@g").replace("%v", "%w")
    fixed = fixing.fix_all(document_of(other + FILL), Settings())
    assert apply_edits(other + FILL, fixed.edits) == other + FIXED_FILL


def test_a_changed_file_or_a_failed_write_loses_nothing(folder, monkeypatch):
    file = folder.write("a.mlir", "newer")
    with pytest.raises(ValueError, match="changed meanwhile"):
        replace_contents(file, b"older", b"fixed")

    def full_disk(_):
        raise OSError("no space")

    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(OSError, match="no space"):
        replace_contents(file, b"newer", b"fixed")
    assert file.read_text() == "newer" and os.listdir(folder.path) == ["a.mlir"]
