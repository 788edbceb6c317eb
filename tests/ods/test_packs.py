import json
import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from mlir_lsp.analysis.diagnostics import diagnostics
from mlir_lsp.catalog.bundled import BUNDLED
from mlir_lsp.catalog.ods.tablegen import find_tablegen
from mlir_lsp.catalog.pack import PackError, pack_text
from mlir_lsp.dialects import bundled_catalog, catalog_with
from tests.support.checks import document_of
from tests.support.llvm import tool
from tools.generate_packs import SUMMARIES, generate

EXAMPLE = Path(__file__).parents[2] / "examples" / "dialect"
COMMAND = Path(sys.executable).with_name("mlir-lsp")
PRELUDE = 'include "mlir/IR/OpBase.td"\n'


def run(*arguments, cwd, **options):
    return subprocess.run(
        [COMMAND, *arguments], cwd=cwd, capture_output=True, text=True, timeout=120, **options
    )


def imported(folder, include, source, *flags, name="Ops.td"):
    (folder / name).write_text(source)
    done = run("dialects", "import", name, "-I", include, "-o", "pack.json", *flags, cwd=folder)
    assert done.returncode == 0, done.stderr
    return catalog_with([folder / "pack.json"]), done.stdout


def codes(text, catalog):
    return [
        found.code for found in diagnostics(document_of(text, catalog)) if found.severity != "hint"
    ]


def test_bundled_definitions():
    catalog = bundled_catalog()
    assert catalog.op("scf.for").implicit_terminator == "scf.yield"
    assert catalog.op("func.return").parents == ("func.func",)
    assert catalog.op("func.func").default_dialect == "func"
    assert {"IsIsolatedFromAbove", "SymbolOpInterface"} <= catalog.op("func.func").traits
    assert catalog.op("arith.addi").is_pure and not catalog.op("memref.load").is_pure
    assert catalog.op("arith.cmpi").attributes["predicate"].enum.cases["slt"] == 2
    assert catalog.op("affine.dma_start") and not catalog.op("arith.add")
    assert (
        catalog.dialect("llvm").allows_unknown_ops
        and not catalog.dialect("arith").allows_unknown_ops
    )


def test_bundled_packs_hold_no_prose_or_code():
    ours = {each for ops in tomllib.loads(SUMMARIES.read_text()).values() for each in ops.values()}
    for path in BUNDLED.rglob("*.json"):
        text = path.read_text()
        for summary in ours:
            text = text.replace(f'"summary":{json.dumps(summary)}', "")
        if '"downstream":' in text:
            text = text.replace('"summary":', "")  # These are our own sentences.
        assert not [
            mark for mark in ('"summary":', '"description":', "::", "$_") if mark in text
        ], path


def test_the_generator_gives_the_bundled_packs(include):
    tool("mlir-opt-22")
    made = {name: pack_text({name: data}) for name, data in generate(22, include).items()}
    assert made == {name: (BUNDLED / f"{name}.json").read_text() for name in made}


def test_the_example_is_checked_with_its_pack():
    done = run("check", "--output-format", "json", "voice.mlir", cwd=EXAMPLE)
    assert done.returncode == 1
    assert [(found["line"], found["code"]) for found in json.loads(done.stdout)] == [
        (16, "syntax"),
        (18, "type-mismatch"),
    ]


def test_the_example_pack_is_current(tmp_path, include):
    catalog, said = imported(tmp_path, include, (EXAMPLE / "Audio.td").read_text(), name="Audio.td")
    assert "audio: 4 ops, 1 type, 1 attribute" in said
    assert (tmp_path / "pack.json").read_text() == (EXAMPLE / "audio.json").read_text()
    assert catalog.op("audio.gain").description.startswith("Multiplies every sample")


def test_a_pack_of_format_1_still_opens():
    catalog = catalog_with([Path(__file__).with_name("audio-format-1.json")])
    body = "func.func @f(%s: !audio.stream<f32>) {{\n%0 = audio.filter low %s at {} : <f32, 1>\nreturn\n}}"
    assert codes(body.format(80), catalog) == []
    assert codes(body.format(0), catalog) == ["attribute-constraint"]


def test_json_needs_no_tablegen(tmp_path, include):
    command = [tool("llvm-tblgen-22"), "--dump-json", f"-I{include}", EXAMPLE / "Audio.td"]
    (tmp_path / "dump.json").write_bytes(
        subprocess.run(command, check=True, capture_output=True).stdout
    )
    done = run(
        "dialects",
        "import",
        "dump.json",
        "-o",
        "pack.json",
        cwd=tmp_path,
        env=os.environ | {"PATH": ""},
    )
    assert done.returncode == 0, done.stderr
    assert catalog_with([tmp_path / "pack.json"]).op("audio.map")


def test_a_pack_replaces_a_bundled_dialect_and_its_format_wins(tmp_path, include):
    source = (
        PRELUDE
        + """
        def D : Dialect { let name = "arith"; }
        def SelectOp : Op<D, "select"> {
          let arguments = (ins I1:$condition, I32:$a, I32:$b);
          let results = (outs I32:$result);
          let assemblyFormat = "$a `if` $condition `else` $b attr-dict";
        }"""
    )
    catalog, said = imported(tmp_path, include, source)
    assert "replaces the bundled dialect" in said
    body = "func.func @f(%c: i1, %i: i32) {{\n%0 = arith.{}\nreturn\n}}"
    assert codes(body.format("select %i if %c else %i"), catalog) == []
    assert codes(body.format("select %c, %i, %i : i32"), catalog) == ["syntax"]
    assert codes(body.format("addi %i, %i : i32"), catalog) == ["unknown-op"]
    extended, _ = imported(tmp_path, include, source, "--extend")
    assert codes(body.format("addi %i, %i : i32"), extended) == []
    assert codes(body.format("select %i if %c else %i"), extended) == []


def test_unchanged_ops_keep_their_hand_written_rules(tmp_path, include):
    catalog, _ = imported(tmp_path, include, 'include "mlir/Dialect/Affine/IR/AffineOps.td"')
    assert catalog.op_names("affine") == bundled_catalog().op_names("affine")
    assert all(catalog.op(name).native for name in catalog.op_names("affine"))


def test_each_file_decides_its_own_dialects(tmp_path, include):
    (tmp_path / "Math.td").write_text('include "mlir/Dialect/Math/IR/MathOps.td"')
    catalog, _ = imported(tmp_path, include, (EXAMPLE / "Audio.td").read_text(), "Math.td")
    assert [name for name in catalog.dialect_names() if not catalog.dialect(name).bundled] == [
        "audio",
        "math",
    ]


def test_an_op_from_before_an_optional_attribute_is_still_ours(tmp_path, include):
    source = (include / "mlir/Dialect/Func/IR/FuncOps.td").read_text()
    older = re.sub(r",\s*UnitAttr:\$no_inline", "", source)
    catalog, _ = imported(tmp_path, include, older)
    assert "no_inline" not in catalog.op("func.func").attributes and catalog.op("func.func").native
    newer, _ = imported(tmp_path, include, source.replace("$no_inline", "$new_flag"))
    assert not newer.op("func.func").native


def test_a_type_that_the_format_leaves_out_is_the_packs_own(tmp_path, include):
    catalog, _ = imported(
        tmp_path,
        include,
        PRELUDE
        + """
        def D : Dialect { let name = "lock"; let cppNamespace = "::lock"; }
        def Key : TypeDef<D, "Key"> { let mnemonic = "key"; }
        def Door : TypeDef<D, "Door"> { let mnemonic = "door"; }
        def OpenOp : Op<D, "open"> {
          let arguments = (ins Key:$key);
          let assemblyFormat = "$key attr-dict";
        }""",
    )
    body = "func.func @f(%x: !lock.{}) {{\nlock.open %x\nreturn\n}}"
    assert codes(body.format("key"), catalog) == []
    assert codes(body.format("door"), catalog) == ["type-mismatch"]


def test_an_included_upstream_dialect_stays_and_the_unknown_falls_back(tmp_path, include):
    catalog, _ = imported(
        tmp_path,
        include,
        """
        include "mlir/Dialect/Arith/IR/ArithOps.td"
        def D : Dialect { let name = "odd"; }
        def Strange : Type<CPred<"odd::isStrange($_self)">, "strange", "::odd::StrangeType">;
        def Mood : Attr<CPred<"isa<odd::MoodAttr>($_self)">> { let storageType = "odd::MoodAttr"; }
        def DirectiveOp : Op<D, "directive"> {
          let arguments = (ins I32:$a);
          let assemblyFormat = "custom<Mine>($a) attr-dict";
        }
        def ForeignOp : Op<D, "foreign"> {
          let arguments = (ins Strange:$a, OptionalAttr<Mood>:$mood);
          let assemblyFormat = "$a (`mood` $mood^)? attr-dict `:` type($a)";
        }
        def FutureOp : Op<D, "future"> { let assemblyFormat = "not-invented-yet attr-dict"; }
        def BoundedOp : Op<D, "bounded", [SingleBlockImplicitTerminator<"::elsewhere::EndOp">, HasParent<"Far">]> {
          let regions = (region SizedRegion<1>:$body);
          let assemblyFormat = "$body attr-dict";
        }""",
    )
    assert catalog.dialect("arith").bundled
    text = """
        func.func @f(%i: i32, %s: !odd.strange<3>) {
          odd.directive any <text> with %i
          odd.foreign %s mood [1, 2] : !odd.strange<3>
          odd.foreign %s : <3>
          odd.future 7
          odd.bounded {
            %0 = arith.addi %i, %i : i32
          }
          return
        }"""
    assert codes(text, catalog) == []
    assert codes(text.replace("%i, %i : i32", "%i, %i : i64"), catalog) == ["type-mismatch"] * 2


@pytest.mark.parametrize(
    ("name", "content", "flags", "message"),
    [
        ("Ops.td", "def X : Missing;", (), "Couldn't find class 'Missing'\n  def X : Missing;\n"),
        ("Ops.td", "def X;", (), "define no op"),
        ("Ops.td", "def X;", ("--tblgen", "no-such-tool"), "cannot run no-such-tool"),
        ("Ops.td", "def X;", ("--dialect", "mine"), "no dialect 'mine'"),
        ("Ops.td", None, (), "cannot read Ops.td"),
        ("dump.json", "[1", (), "not the JSON"),
        ("dump.json", '{"!instanceof": {"Op": ["X"]}}', (), "not those of MLIR's ODS"),
    ],
)
def test_a_failed_import_says_why_and_keeps_the_old_pack(tmp_path, name, content, flags, message):
    tool("llvm-tblgen-22")
    if content:
        (tmp_path / name).write_text(content)
    (tmp_path / "pack.json").write_text("old")
    done = run("dialects", "import", name, "-o", "pack.json", *flags, cwd=tmp_path)
    assert (done.returncode, (tmp_path / "pack.json").read_text()) == (2, "old")
    assert message in done.stderr and "Traceback" not in done.stderr


def test_a_missing_tablegen_is_named(tmp_path):
    done = run(
        "dialects",
        "import",
        EXAMPLE / "Audio.td",
        "-o",
        "p.json",
        cwd=tmp_path,
        env=os.environ | {"PATH": ""},
    )
    assert done.returncode == 2 and "no llvm-tblgen" in done.stderr


@pytest.mark.parametrize(("version", "newest"), [(9, "llvm-tblgen-21"), (23, "llvm-tblgen")])
def test_the_newest_tablegen_is_chosen(tmp_path, monkeypatch, version, newest):
    for name in ("llvm-tblgen", "llvm-tblgen-9", "llvm-tblgen-21"):
        (tmp_path / name).write_text(f"#!/bin/sh\necho LLVM version {version}.0.0\n")
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert Path(find_tablegen()).name == newest


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda text: text[: len(text) // 2], "damaged"),
        (lambda text: text.replace('"literal"', '"literl"', 1), "damaged"),
        (lambda text: text.replace('"mlir-lsp-pack":1', '"mlir-lsp-pack":2'), "upgrade mlir-lsp"),
        (lambda text: "[]", "not a dialect pack"),
    ],
)
def test_a_bad_pack_stops_the_check_with_a_reason(tmp_path, damage, message):
    shutil.copytree(EXAMPLE, tmp_path, dirs_exist_ok=True)
    (tmp_path / "audio.json").write_text(damage((EXAMPLE / "audio.json").read_text()))
    with pytest.raises(PackError, match=message):
        catalog_with([tmp_path / "audio.json"])
    done = run("check", "voice.mlir", cwd=tmp_path)
    assert done.returncode == 2 and message in done.stderr and "audio.json" in done.stderr


def test_a_reformatted_pack_is_not_damaged(tmp_path):
    pack = json.loads((EXAMPLE / "audio.json").read_text())
    (tmp_path / "pack.json").write_text(json.dumps(pack, indent=2, sort_keys=True), newline="\r\n")
    assert catalog_with([tmp_path / "pack.json"]).op("audio.gain")


def test_list_shows_imported_dialects():
    done = run("dialects", "list", "--output-format", "json", "audio", cwd=EXAMPLE)
    assert json.loads(done.stdout) == [
        {
            "dialect": "audio",
            "imported": True,
            "ops": 4,
            "unparsed": [],
            "with_verifier": 0,
            "unverified": [],
            "partly_verified": {},
        }
    ]


def test_the_table_in_the_docs_is_current(tmp_path):
    table = run("dialects", "list", "--output-format", "markdown", cwd=tmp_path).stdout
    assert "| arith |" in table
    page = EXAMPLE.parents[1] / "docs" / "dialect-coverage.md"
    assert page.read_text() == table, (
        f"run: mlir-lsp dialects list --output-format markdown > docs/{page.name}"
    )
