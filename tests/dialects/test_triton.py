"""Triton's dialects: their packs, other releases' spellings, values, fixes and real kernels."""

import os
import re
import subprocess
import sys
from itertools import combinations
from pathlib import Path

import pytest

from mlir_lsp.analysis.diagnostics import diagnostics
from mlir_lsp.catalog.bundled import BUNDLED
from mlir_lsp.catalog.pack import pack_text
from mlir_lsp.dialects import bundled_catalog, new_catalog
from mlir_lsp.ide.hover.op_docs import describe_op
from mlir_lsp.ide.hover.values import value_hover
from mlir_lsp.ir.base import differ
from mlir_lsp.rewrite.generic import generic_text
from mlir_lsp.syntax.declarative.item_parser import type_from_text
from tests.support.checks import actions_at, apply_action, document_of, errors
from tests.support.llvm import SPLITTER, TOOLS, opt, tool, verdicts
from tests.support.snippets import snippets_of
from tools.generate_triton_packs import DIALECTS, generate

ALIASES = """\
#row = #ttg.blocked<{sizePerThread = [1], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#wide = #ttg.blocked<{sizePerThread = [2], threadsPerWarp = [32], warpsPerCTA = [4], order = [0]}>
#tile = #ttg.blocked<{sizePerThread = [1, 1], threadsPerWarp = [4, 8], warpsPerCTA = [4, 1], order = [1, 0]}>
"""


def kernel(arguments, *ops, results=""):
    body = "".join(f"  {op}\n" for op in ops) + ("" if results else "  tt.return\n")
    function = f"tt.func @f({arguments}){results} {{\n{body}}}"
    return f'{ALIASES}module attributes {{"ttg.num-warps" = 4 : i32}} {{\n{function}\n}}\n'


def codes(text):
    return [found.code for found in diagnostics(document_of(text))]


@pytest.fixture
def wheel():
    tool("triton-verify")
    return TOOLS / "triton"


@pytest.fixture
def include(wheel):
    return next(wheel.glob("lib/*/site-packages/triton/include"))


@pytest.fixture
def llvm_include():
    return Path(tool("llvm-tblgen-22")).resolve().parents[1] / "include"


def test_the_generator_gives_the_packs(include, llvm_include):
    made = generate(include, llvm_include, tool("llvm-tblgen-22"))
    for name, data in made.items():
        assert pack_text({name: data}) == (BUNDLED / f"{name}.json").read_text()


def test_every_op_has_a_link_and_a_summary_that_is_not_tritons(include):
    theirs = " ".join(" ".join(p.read_text().lower().split()) for p in include.rglob("*.td"))
    catalog = bundled_catalog()
    for op in map(catalog.op, (name for each in DIALECTS for name in catalog.op_names(each))):
        assert op.summary.lower().rstrip(".") not in theirs
        assert "https://triton-lang.org/" in describe_op(op, catalog)


ARGUMENTS = "%p: !tt.ptr<f32>, %x: f32, %t: !ttg.async.token"


@pytest.mark.parametrize(
    "op",
    [
        "%0 = tt.load %p evictionPolicy = evict_last cacheModifier = cg : !tt.ptr<f32>",
        "%0 = tt.load %p {cache = 1 : i32, evict = 1 : i32} : !tt.ptr<f32, 1>",
        "%0 = ttg.async_commit_group %t",
        "ttng.tc_gen5_mma %x, %x, %x, %x, %x : (!tt.ptr<f32>, f32, f32, i1, i1) -> ()",
        "%0 = ub.poison : !tt.tensordesc<tensor<8xf16>>",
    ],
)
def test_what_earlier_releases_dump_is_read(op):
    assert codes(kernel(ARGUMENTS, op)) == []


def test_a_pointer_to_a_block_is_loaded():
    ops = "%0 = tt.load %p : !tt.ptr<tensor<8xf32>>", "%1 = arith.negf %0 : tensor<4xf32>"
    assert codes(kernel("%p: !tt.ptr<tensor<8xf32>>", *ops)) == ["type-mismatch"]


@pytest.mark.parametrize(
    "op",
    [
        "%0 = tt.advance %p, [%x] : <tensor<8xf32>>",
        '%0 = "ttg.unheard_of"(%x) : (f32) -> f32',
        "%0 = amdgpu.buffer_load %p[%x] : tensor<8xf32>",
        "%0 = nvgpu.cluster_id",
        "%0 = nvgpu.ldmatrix %p, m8n8, 16 : (!llvm.ptr<3>) -> i32",
        "%0 = tt.load %p coherent : !tt.ptr<f32>",
        "%0 = tt.load %p : !tt.ptr<f32> -> f32",
        "%0 = tt.fp_to_fp %x, rounding = stochastic : f32 -> f16",
        "%0 = tt.precise_sqrt %x, %x : f32",
        "%0 = tt.splat %x {a = #tt.unheard_of<1>} : f32 -> tensor<8xf32>",
        "%0 = ub.poison : !tt.memdesc<8xf32>",
        "%0 = ub.poison : !tt.ptr<f32, 1, readonly>",
        "%0 = tt.make_tensor_descriptor %p, [], [] : <f32>, <f32, #row, im2col>",
        "%0 = ub.poison : tensor<8xf32, #ttg.slice<{dim = 0, parent = #tile, fresh = 1}>>",
    ],
)
def test_what_we_lack_is_a_hint_and_values_still_flow(op):
    assert codes(kernel(ARGUMENTS, op, "ub.poison : i1")) == ["other-release"]
    assert codes(
        kernel(ARGUMENTS, op, 'tt.print "" {hex = true, isSigned = array<i32: 0>} : %1 : f32')
    ) == [
        "other-release",
        "undefined-value",
    ]


@pytest.mark.parametrize(
    "op",
    [
        "%0 = tt.splat %x : f32",
        "%0 = tt.splat %x : f32 -> tensor<8xf33>",
        "%0 = tt.splat x : f32 -> tensor<8xf32>",
        "%0 = tt.store %p, %x, more : !tt.ptr<f32>",
        "%0 = tt.atomic_load acquire, gpu, %p : f32",
        "%0 = ub.poison : !tt.ptr<f33>",
        "%0 = nvgpu.ldmatrix %p, 0 : memref<8xf16, 3> -> vector<1x2xf16>",
    ],
)
def test_what_no_release_reads_is_an_error(op):
    assert codes(kernel(ARGUMENTS, op)) == ["syntax"]


LAYOUTS = """\
nvidia_mma<{versionMajor = 2, versionMinor = 0, warpsPerCTA = [2, 2], instrShape = [16, 8]}>
nvidia_mma<{instrShape = [0x10, 8], CGALayout = [], warpsPerCTA = [2 : i32, 2], versionMajor = 2}>
nvidia_mma<{versionMajor = 2, warpsPerCTA = [2, 2], instrShape = [16, 8], ignored = 1}>
nvidia_mma<{versionMajor = 2, warpsPerCTA = [2, 2], instrShape = [16, 8], CGALayout = [[0, 0]]}>
amd_mfma<{version = 3, warpsPerCTA = [2, 2], instrShape = [32, 32, 8], isTransposed = true}>
amd_mfma<{version = 3, warpsPerCTA = [2, 2], instrShape = [32, 32, 8], isTransposed = true, elementBitWidth = 32}>
amd_mfma<{version = 3, warpsPerCTA = [2, 2], instrShape = [32, 32, 8], isTransposed = true, tilesPerWarp = [1, 1, 1]}>
amd_mfma<{version = 3, warpsPerCTA = [2, 2], instrShape = [32, 32, 8], isTransposed = false}>
amd_wmma<{version = 2, ctaLayout = {warp = [[0, 1]]}}>
amd_wmma<{version = 2, isTranspose = false, rank = 2, ctaLayout = {register = [], warp = [[0, 1]]}, instrShape = [16, 16, 16]}>
nvmma_shared<{swizzlingByteWidth = 32, elementBitWidth = 16, CGALayout = [[0, 0, 1]]}>
nvmma_shared<{swizzlingByteWidth = 32, transposed = false, elementBitWidth = 16, rank = 3, CGALayout = [[0, 0, 1]]}>
shared_linear<{offset = [[1], [2]]}, alignment = 16>
shared_linear<{block = [], offset = [[1], [2]]}, alignment = 16>
shared_linear<{offset = [[1], [2]]}, alignment = 32>
padded_shared<[4:+2] {order = [1, 0], shape = [2, 4]}>
padded_shared<[4:+2] {offset = [[0, 1], [0, 2], [1, 0]], block = []}>
padded_shared<[4:+2] {order = [0, 1], shape = [2, 4]}>
""".splitlines()


def test_spellings_of_a_layout_are_one_object_exactly_where_triton_says_so():
    texts = [f"tensor<4xf32, #ttg.{layout}>" for layout in LAYOUTS]
    ours = [type_from_text(text, bundled_catalog()) for text in texts]
    declarations = (f"tt.func private @f({text})" for text in texts + [t.exact_text for t in ours])
    done = opt(SPLITTER.join(declarations), judge="triton-verify")
    assert done.returncode == 0, done.stderr
    printed = [output.strip() for output in done.stdout.split("// -----\n")]
    assert printed[: len(texts)] == printed[len(texts) :]
    assert sum(not type_.understood for type_ in ours) == 2
    for (a, first), (b, second) in combinations(zip(ours, printed, strict=False), 2):
        if a.understood and b.understood:
            assert (a is b) == (first == second), (a, b)
        assert not (differ(a, b) and first == second), (a, b)


def test_the_generic_form_of_partitions_is_tritons():
    partition = "partition{}(%y: f32) num_warps(4) {{ ttg.warp_return }}"
    op = "ttg.warp_specialize(%x) default { ttg.warp_yield }"
    text = kernel("%x: f32", f"{op} {partition.format(0)} {partition.format(1)} : (f32) -> ()")
    ours = generic_text(each for each in document_of(text).parts[0].root if each.form.is_op)
    printed = [opt(each, judge="triton-verify").stdout for each in (text, ours)]
    assert printed[0] == printed[1] != ""


def test_a_snippet_holds_the_attributes_that_the_op_needs():
    catalog = bundled_catalog()
    [(_, _, snippet)] = snippets_of(catalog, "tt.make_range")
    assert snippet.endswith(" {start = ${1:start} : i32, end = ${2:end} : i32} : ${3:result_type}")


def test_our_syntax_and_rules_outlast_an_import_of_the_real_files(include, llvm_include, tmp_path):
    source = include / "triton/Dialect/Triton/IR/TritonOps.td"
    flags = ("-I", include, "-I", llvm_include, "-o", tmp_path / "pack.json")
    subprocess.run(
        [sys.executable, "-m", "mlir_lsp", "dialects", "import", source, *flags], check=True
    )
    text = kernel("%x: f32", "%0 = tt.splat %x : f32 -> tensor<3xf32>")
    found = diagnostics(document_of(text, new_catalog([tmp_path / "pack.json"])))
    assert [each.code for each in found] == ["triton-tensor-size"]


RANGE = "%r = tt.make_range {start = 2 : i32, end = 6 : i32} : tensor<4xi32>"
SQUARE = f"{RANGE}; %s = tt.reshape %r : tensor<4xi32> -> tensor<2x2xi32>"
THIRD = "%a = arith.constant 0.33333334 : f32"


@pytest.mark.parametrize(
    ("ops", "shown"),
    [
        (RANGE, "[2, 3, 4, 5]"),
        (
            f"{THIRD}; %0 = tt.splat %a : f32 -> tensor<8xf32, #row>; %1 = ttg.convert_layout %0 : tensor<8xf32, #row> -> tensor<8xf32, #wide>",
            "dense<0.33333334>",
        ),
        (
            f"{RANGE}; %0 = tt.expand_dims %r {{axis = 1 : i32}} : tensor<4xi32> -> tensor<4x1xi32>; %1 = tt.broadcast %0 : tensor<4x1xi32> -> tensor<4x2xi32>",
            "[[2, 2], [3, 3], [4, 4], [5, 5]]",
        ),
        (
            f"{SQUARE}; %0 = tt.trans %s {{order = array<i32: 1, 0>}} : tensor<2x2xi32> -> tensor<2x2xi32>",
            "[[2, 4], [3, 5]]",
        ),
        (
            f"{SQUARE}; %0:2 = tt.split %s : tensor<2x2xi32> -> tensor<2xi32>; %1 = tt.join %0#1, %0#0 : tensor<2xi32> -> tensor<2x2xi32>",
            "[[3, 2], [5, 4]]",
        ),
        (f"{RANGE}; %0 = tt.reshape %r allow_reorder : tensor<4xi32> -> tensor<2x2xi32>", None),
        (
            "%0 = tt.splat %x : f32 -> tensor<1xf32>; %1 = tt.unsplat %0 : tensor<1xf32>",
            "Folds to `%x`",
        ),
        ("%a = arith.constant -1 : i32; %0 = tt.mulhiui %a, %a : i32", "-2"),
        (f"{THIRD}; %0 = tt.fp_to_fp %a, rounding = rtz : f32 -> bf16", "0x3EAA"),
        (f"{THIRD}; %0 = tt.fp_to_fp %a, rounding = rtne : f32 -> bf16", "0x3EAB"),
        (f"{THIRD}; %0 = tt.fp_to_fp %a, rounding = rtne : f32 -> f8E5M2", "Targets differ"),
        (f"{THIRD}; %0 = tt.bitcast %a : f32 -> i32", "0x3EAAAAAB"),
        (
            f"{THIRD}; %b = tt.precise_divf %a, %a : f32; %0 = tt.clampf %b, %a, %a, propagateNan = none : f32",
            "0.33333334",
        ),
    ],
)
def test_values(ops, shown):
    document = document_of(kernel("%x: f32", *ops.split("; ")))
    *_, last, _ = document.parts[0].root.walk()
    hover = value_hover(document, last.results[0])
    assert shown in hover if shown else "Folds" not in hover and "Value" not in hover


def test_a_fold_keeps_the_layout():
    ops = THIRD, "%0 = tt.sp$0lat %a : f32 -> tensor<8xf32, #row>"
    result = apply_action(kernel("", *ops), "fold")
    assert "arith.constant dense<0.33333334> : tensor<8xf32, #row>" in result
    assert verdicts([result]) == [None]


CASTS = [
    ("f32", "tensor<8xf32, #row>", "tt.splat"),
    ("i32", "tensor<8xf16>", "arith.sitofp tt.splat"),
    ("!tt.ptr<f32>", "tensor<8x!tt.ptr<f32>>", "tt.splat"),
    ("!tt.ptr<f32>", "!tt.ptr<i32>", "tt.bitcast"),
    ("!tt.ptr<f32>", "i64", "tt.ptr_to_int"),
    ("tensor<8xi64>", "tensor<8x!tt.ptr<f32>>", "tt.int_to_ptr"),
    ("tensor<8xf32, #row>", "tensor<8xf32, #wide>", "ttg.convert_layout"),
    ("tensor<8xf32, #row>", "tensor<8xf16, #wide>", "arith.truncf ttg.convert_layout"),
    ("tensor<8x1xf32>", "tensor<8x4xf32>", "tt.broadcast"),
    ("tensor<8xf32, #row>", "tensor<1x8xf32, #tile>", "ttg.convert_layout tt.expand_dims"),
    ("f32", "f8E5M2", "tt.fp_to_fp"),
    ("f8E5M2", "i32", "tt.fp_to_fp arith.fptosi"),
    ("tensor<8xf32>", "tensor<4xf32>", ""),
    ("tensor<8xf32>", "tensor<8x8xf32>", ""),
    ("tensor<8xf32>", "tensor<8xf32, #row>", ""),
    ("!tt.ptr<f32>", "f32", ""),
]


def test_casts_use_tritons_ops_and_triton_accepts_them():
    fixed = []
    for source, target, wanted in CASTS:
        text = kernel(f"%x: {source}", f"tt.return %x$0 : {target}", results=f" -> {target}")
        titles = [a.title for a in actions_at(text, "quickfix") if " with " in a.title]
        results = [apply_action(text, "quickfix", title) for title in titles]
        used = re.findall(r"%\w+ = (\S+)", results[0]) if results else []
        assert used == wanted.split(), (source, target)
        assert not any(map(errors, results))
        fixed += results
    assert "ttg.convert_layout %x : tensor<8xf32, #row> -> tensor<8xf32, #wide>" in "".join(fixed)
    assert not any(verdicts(fixed))


def test_dumped_kernels_are_clean_and_typed(wheel, tmp_path):
    script = Path(__file__).parents[1] / "support" / "triton_kernels.py"
    environment = os.environ | {"TRITON_CACHE_DIR": str(tmp_path / "cache")}
    command = [wheel / "bin" / "python", script, tmp_path, "cuda:100", "hip:gfx942"]
    subprocess.run(command, env=environment, check=True, capture_output=True)
    dumps = sorted(tmp_path.glob("*ir"))
    assert len(dumps) == 16
    for path in dumps:
        document = document_of(path.read_text())
        hints = {"unchecked-dialect", "newer-llvm"}  # Triton is built on an LLVM after 22.
        assert {found.code for found in diagnostics(document)} <= hints, path.name
        for op in document.parts[0].root.walk():
            for value in (*op.results, *(v for region in op.regions for v in region.arguments)):
                assert f"{value.spelling} : " in value_hover(document, value), (path.name, op.name)
