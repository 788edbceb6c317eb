"""`mlir-lsp init` and `mlir-lsp dialects update`."""

import json
import os
import tomllib
from pathlib import Path

import pytest

from mlir_lsp.workspace.settings_writing import with_settings
from tests.support.llvm import tool

PACK = "mlir-lsp.dialects.json"
BASE = """include "mlir/IR/OpBase.td"
def NAME_Dialect : Dialect { let name = "NAME"; }
class NAME_Op<string word> : Op<NAME_Dialect, word>;
"""
TRANSFORM = """include "mlir/Dialect/Transform/IR/TransformDialect.td"
def MineOp : Op<Transform_Dialect, "mine">;
"""
TEST = 'def T : test_Op<"one">;'
OWN_EFFECTS = """include "mlir/Dialect/Transform/IR/TransformDialect.td"
include "mlir/Dialect/Transform/Interfaces/TransformInterfaces.td"
include "mlir/Interfaces/SideEffectInterfaces.td"
def Reads : Op<Transform_Dialect, "reads", [FunctionalStyleTransformOpTrait, TransformEachOpTrait,
    DeclareOpInterfaceMethods<MemoryEffectsOpInterface>]> { let arguments = (ins AnyType:$a); }
"""
PASSING = """// RUN: good-opt --split-input-file --verify-diagnostics %s
module attributes {transform.with_named_sequence} {
  transform.named_sequence @s(%a: !transform.any_op {transform.readonly}) {
    "transform.reads"(%a) : (!transform.any_op) -> ()
    transform.yield
  }
}
"test.any"() : () -> ()
// -----
func.func @f(%a: i8) {
  // expected-error @+1 {{only its C++ knows}}
  "good.checked"() : () -> ()
  %never_reached = arith.extsi %a : i8 to i1
  return
}
// -----
module attributes {good.strict} {
  transform.named_sequence @never_reached() { transform.yield }
  // expected-error @+1 {{'good.strict' forbids it}}
  func.func private @f()
}
"""


def dialect(folder, name):
    """A root file, and a fragment that TableGen cannot read alone."""
    root = f'include "{name}/Base.td"\ninclude "{name}/Fragment.td"\n'
    folder.write(f"include/{name}/Base.td", BASE.replace("NAME", name))
    folder.write(f"include/{name}/Fragment.td", f'def {name}_One : {name}_Op<"one">;\n')
    return folder.write(f"include/{name}/Ops.td", root)


def init(folder, *flags):
    done = folder.run("init", "--tblgen", tool("llvm-tblgen-22"), *flags)
    assert done.returncode == 0, done.stderr
    return done


def installed_headers():
    return Path(tool("llvm-tblgen-22")).resolve().parents[1] / "include"


def test_init_alone_sets_up_a_repository(folder):
    dialect(folder, "good")
    dialect(folder, "bad")
    folder.write("include/bad/Fragment.td", 'def X : bad_Op<"x"> { let nope = 1; }\n')
    folder.write("lib/Transform.td", TRANSFORM)
    done = init(folder)
    assert "\n  include/bad/Fragment.td:1:" in done.stderr and done.stderr.count("failed on") == 1
    assert "Covered 2 dialects with 2 ops" in done.stdout and "1 file could not" in done.stdout
    settings = tomllib.loads((folder.path / "mlir-lsp.toml").read_text())
    assert settings == {"dialects": [PACK], "llvm-version": 22}
    text = (folder.path / PACK).read_text()
    assert folder.path.name not in text and "/usr" not in text
    folder.write(
        "a.mlir", '"good.one"() : () -> ()\n"good.two"() : () -> ()\n!a = !transform.any_op\nbad.x'
    )
    assert folder.found() == [(2, "unknown-op"), (4, "unchecked-dialect")]


def test_init_adds_no_error_to_tests_that_pass(folder):
    dialect(folder, "good")
    checked = 'def Checked : good_Op<"checked"> { let hasVerifier = 1; }'
    folder.write("include/good/Fragment.td", checked)
    folder.write("test/tblgen.td", "// RUN: mlir-tblgen %s\n" + BASE.replace("NAME", "test") + TEST)
    folder.write("lib/Transform.td", OWN_EFFECTS)
    assert "Covered 2 dialects" in init(folder).stdout
    folder.write("a.mlir", PASSING)
    assert folder.found(keys="code") == ["unchecked-dialect"]


def test_a_stale_pack_fails_the_check_until_it_is_updated(folder):
    root = dialect(folder, "good")
    init(folder)
    root.write_bytes(root.read_bytes().replace(b"\n", b"\r\n"))
    assert folder.run("dialects", "update", "--check", PATH="").returncode == 0
    dialect(folder, "new")
    done = folder.run("dialects", "update", "--check")
    assert done.returncode == 1 and "include/new/Fragment.td" in done.stderr
    root.write_text(root.read_text() + "def")
    done = folder.run("dialects", "update")
    assert done.returncode == 1 and "as imported earlier" in done.stdout
    assert list(json.loads((folder.path / PACK).read_text())["dialects"]) == ["good", "new"]
    assert folder.run("dialects", "update", "--check").returncode == 1
    dialect(folder, "good")
    assert folder.run("dialects", "update", "--check").returncode == 0


def test_a_build_gives_folders_but_never_a_program(folder):
    root = dialect(folder, "good")
    folder.write(".gitignore", "build")
    (folder.path / "include/good/Base.td").unlink()
    folder.write("build/generated/good/Base.td", BASE.replace("NAME", "good"))
    includes = f"{folder.path}/build/generated;{installed_headers()}"
    entry = f'--- !FileInfo:\n  filepath: "{root}"\n  includes: "{includes}"\n'
    folder.write("build/tablegen_compile_commands.yml", entry)
    folder.write("build/bin/llvm-tblgen-99", "#!/bin/sh\n: > ran").chmod(0o755)
    done = folder.run("init", PATH=f"build/bin{os.pathsep}{os.environ['PATH']}")
    assert "good: 1 op" in done.stdout and not (folder.path / "ran").exists()


def test_the_machine_s_version_is_not_set_where_the_repository_pins_another(folder):
    tool("llvm-tblgen-22")
    folder.write("build_tools/llvm_version.txt", "6d1ace5")
    assert "left unset" in folder.run("init").stdout
    assert (folder.path / "mlir-lsp.toml").read_text() == ""


def llvm_checkout(folder, major, minor, op="newest"):
    version = f"set(LLVM_VERSION_MAJOR {major})\nset(LLVM_VERSION_MINOR {minor})"
    folder.write("llvm-project/cmake/Modules/LLVMVersion.cmake", version)
    ops = BASE.replace("NAME", "arith") + f'def New : arith_Op<"{op}">;'
    folder.write("llvm-project/mlir/include/mlir/Dialect/Arith/Ops.td", ops)
    if not (base := folder.path / "llvm-project/mlir/include/mlir/IR").exists():
        base.symlink_to(installed_headers() / "mlir/IR")


def test_upstream_dialects_come_from_a_checkout_that_is_no_release(folder):
    llvm_checkout(folder, 24, 0)
    init(folder)
    settings = tomllib.loads((folder.path / "mlir-lsp.toml").read_text())
    assert settings == {"dialects": ["mlir-lsp.llvm.json", PACK], "llvm-version": "newer"}
    folder.write("a.mlir", '%a = arith.constant true\n"arith.newest"(%a) : (i1) -> ()')
    assert folder.found(keys="line severity") == [(2, "error")]


def test_upstream_dialects_follow_the_checkout(folder):
    llvm_checkout(folder, 22, 0)
    init(folder)
    folder.write("a.mlir", '"arith.newest"() : () -> ()')
    assert folder.found() == [] and folder.run("dialects", "update", "--check").returncode == 0
    llvm_checkout(folder, 21, 1, op="another")
    assert "llvm-project/mlir/include" in folder.run("dialects", "update", "--check").stderr
    assert "is kept, but this LLVM is 21" in init(folder).stdout
    assert folder.found() == [(1, "unknown-op")]
    assert folder.run("dialects", "update", "--check").returncode == 0


def test_a_checkout_that_tablegen_cannot_read_still_gives_its_version(folder):
    folder.write("llvm-project/mlir/include/mlir/IR/OpBase.td", "defvar x = !unheard_of(1);")
    llvm_checkout(folder, 30, 0)
    dialect(folder, "good")
    done = init(folder)
    assert "headers stand in" in done.stderr and "good: 1 op" in done.stdout
    settings = tomllib.loads((folder.path / "mlir-lsp.toml").read_text())
    assert settings == {"dialects": [PACK], "llvm-version": "newer"}


def test_a_folder_outside_is_named_by_a_flag(folder, tmp_path_factory):
    dialect(folder, "good")
    outside = tmp_path_factory.mktemp("outside")
    (outside / "good").mkdir()
    (folder.path / "include/good/Base.td").rename(outside / "good/Base.td")
    assert "with -I" in folder.run("init", "--tblgen", tool("llvm-tblgen-22")).stderr
    assert "good: 1 op" in init(folder, "-I", outside).stdout
    assert outside.name not in (folder.path / PACK).read_text()


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("# Ours\r\n\r\n[severity]", '# Ours\r\n\r\ndialects = ["p"]\r\n[severity]'),
        ("# dialects = [\ndialects = [ # é\n'a']", "# dialects = [\ndialects = [\"p\",  # é\n'a']"),
        ("dialects = ['p']", "dialects = ['p']"),
        (
            "[tool.mlir-lsp]\n[x]\ndialects = []",
            '[tool.mlir-lsp]\ndialects = ["p"]\n[x]\ndialects = []',
        ),
    ],
)
def test_settings_are_only_inserted(before, after):
    assert with_settings(before, "tool" in before, ["p"], None) == after


def test_a_settings_file_keeps_its_encoding_and_its_version(folder):
    dialect(folder, "good")
    file = folder.write("mlir-lsp.toml", "llvm-version = 21 # é".encode("utf-16"))
    init(folder)
    assert file.read_bytes() == f'dialects = ["{PACK}"]\nllvm-version = 21 # é'.encode("utf-16")
