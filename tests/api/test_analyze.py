"""`mlir_lsp.analyze` and `analyze_file`."""

import doctest
import json
import math
import subprocess
import sys
from dataclasses import FrozenInstanceError, asdict
from pathlib import Path

import pytest

import mlir_lsp
from mlir_lsp import Constant, SettingsError, analyze, analyze_file
from tests.support.command import FILL, FIXED_FILL, Folder

ROOT = Path(__file__).parents[2]


def codes(result):
    return [found.code for found in result.diagnostics]


def test_the_manual_runs_and_names_every_export():
    manual = ROOT / "docs/python-api.md"
    failed, tried = doctest.testfile(str(manual), module_relative=False, encoding="utf-8")
    assert tried and not failed
    for name in mlir_lsp.__all__:
        assert getattr(mlir_lsp, name).__name__ in manual.read_text("utf-8")


def test_importing_loads_nothing_and_analyzing_changes_nothing():
    script = """
import gc, sys
def state(): return sys.getrecursionlimit(), gc.isenabled(), gc.get_threshold()
before = state()
import mlir_lsp
assert [name for name in sys.modules if name.startswith("mlir_lsp")] == ["mlir_lsp"]
deep = mlir_lsp.analyze("module {" * 400 + "}" * 400)
assert (deep.diagnostics, len(list(deep.walk())), deep.fixed()) == ((), 400, deep.text)
assert state() == before and not {"click", "pygls"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_a_file_is_checked_and_fixed_as_the_command_does(tmp_path):
    folder = Folder(tmp_path)
    folder.write("mlir-lsp.toml", 'severity.fill-type-mismatch = "warning"')
    text = f'{FILL}func.call @"café"() : () -> ()\n'.replace("\n", "\r\n")
    file = folder.write("a.mlir", text.encode("latin-1"))
    result = analyze_file(file)
    printed = json.loads(folder.check("--output-format", "json", file).stdout)
    assert [found["severity"] for found in printed] == ["warning", "error"]
    assert json.loads(json.dumps([asdict(found) for found in result.diagnostics])) == printed
    folder.check("--fix")
    assert result.fixed() != result.text
    assert result.fixed().encode(errors="surrogateescape") == file.read_bytes()


def test_settings_files_are_read_anew_and_only_for_a_path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert codes(analyze(FILL, path="a.mlir")) == ["fill-type-mismatch"]
    (tmp_path / "mlir-lsp.toml").write_text('ignore = ["fill-type-mismatch"]')
    ignored = analyze(FILL, path="a.mlir")
    assert (codes(ignored), ignored.fixed()) == ([], FILL)
    assert codes(analyze(FILL, path="a.mlir", select={"fill-type-mismatch"}))
    assert codes(analyze(FILL))


def test_a_pack_holds_for_one_call():
    pack = ROOT / "tests/ods/audio-format-1.json"
    assert codes(analyze("audio.nonsense", dialects=[pack])) == ["unknown-op"]
    assert codes(analyze("audio.nonsense")) == ["unchecked-dialect"]


@pytest.mark.parametrize(
    ("choices", "said"),
    [
        ({"selct": []}, "did you mean 'select'"),
        ({"ignore": "syntax"}, "'ignore' must be a list"),
        ({"severity": {"syntax": "loud"}}, "'severity.syntax' must be one of"),
        ({"dialects": ["none.json"]}, "'dialects' cannot be loaded"),
    ],
)
def test_a_bad_argument_is_named(choices, said):
    with pytest.raises(SettingsError, match=said):
        analyze("", **choices)


def test_fixing_keeps_a_mark_and_guesses_only_when_asked():
    assert analyze("\ufeff" + FILL).fixed() == "\ufeff" + FIXED_FILL
    result = analyze("func.func @f(%value: i32) -> i32 {\n  return %valeu : i32\n}\n")
    assert result.fixed(unsafe=True) == result.text.replace("valeu", "value")
    assert result.fixed() == result.text


def test_a_result_is_immutable():
    result = analyze(FILL)
    for owner, name in [(result, "ops"), (result.ops[0], "name"), (result.diagnostics[0], "line")]:
        with pytest.raises(FrozenInstanceError):
            setattr(owner, name, None)
    with pytest.raises(TypeError):
        result.ops[0].attributes["sym_name"] = "g"


def test_blocks_and_the_values_that_join_them():
    result = analyze("""!int = i32
func.func @f(%c: i1) {
  %r:2 = "my.pair"() : () -> (i1, !int)
  cf.br ^next(%r#1 : i32)
^next(%x: i32):
  arith.addi %x, %missing : i32
  return
}
// -----
module {}""")
    function, module = result.ops
    entry, following = function.regions[0].blocks
    (pair, branch), (add, _) = entry.ops, following.ops
    assert (entry.label, following.label, branch.successors) == (None, "^next", ("^next",))
    assert [(v.name, v.type) for v in entry.arguments] == [("%c", "i1")]
    assert branch.operands == pair.results[1:] and add.operands[0] is following.arguments[0]
    assert [(v.name, v.type) for v in pair.results] == [("%r#0", "i1"), ("%r#1", "i32")]
    assert (add.operands[1].name, add.operands[1].place) == ("%missing", None)
    assert [(v.name, v.type) for v in add.results] == [(None, "i32")]
    assert (module.name, module.place.line) == ("builtin.module", 10)


def test_long_types_and_attributes_are_whole_or_absent():
    long = f"tuple<{', '.join(['i32'] * 500)}>"
    (op,) = analyze(f'%a = "my.op"() {{t = [{long}], u = #missing}} : () -> {long}').ops
    assert (op.results[0].type, op.attributes) == (long, {"t": f"[{long}]", "u": None})
    doubling = "".join(f"!t{n + 1} = tuple<!t{n}, !t{n}>\n" for n in range(60))
    (op,) = analyze(f'!t0 = i1\n{doubling}%a = "my.op"() : () -> !t60').ops
    assert op.results[0].type is None


def test_an_op_of_unknown_syntax_says_so():
    first, second = analyze("%a:2 = my.make twice\nmy.take %a#0 and %a#1").ops
    assert (first.parsed, first.results[0].type) == (False, None)
    assert [value.name for value in second.operands] == ["%a#0", "%a#1"]


@pytest.mark.parametrize(
    ("text", "constant"),
    [
        ("arith.constant true", Constant("true", True)),
        ("%a = arith.constant 0.1 : f16", Constant("0.1", 0.0999755859375)),
        ("%a = arith.constant 0xFF800000 : f32", Constant("0xFF800000", -math.inf)),
        ("%a = spirv.Constant 255 : ui8", Constant("255", 255)),
        ("%a = arith.constant dense<[[1], [255]]> : vector<2x1xi8>", Constant("dense<[[1], [-1]]>", (1, -1))),
        ("%a = arith.constant dense<7> : tensor<9999x9999xi8>", Constant("dense<7>", (7,))),
        ("%a = complex.constant [1.0, 2.0] : complex<f64>", Constant("(1.0, 2.0)", (1.0, 2.0))),
        ("%a = spirv.Constant [1 : i32, 2 : i32] : !spirv.array<2 x i32>", Constant("[1, 2]", (1, 2))),
        ("%a = arith.constant 0 : i8\n%b = arith.divsi %a, %a : i8", None),
    ],
)  # fmt: skip
def test_folded_values(text, constant):
    assert analyze(text).ops[-1].results[0].constant == constant
