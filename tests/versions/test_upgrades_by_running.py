"""An upgraded op computes what the older LLVM made of it."""

import re

import pytest

from tests.support.llvm import SPLITTER, opt
from tests.support.tensor_programs import Data, Program, assert_same_results
from tests.versions.test_upgrades import upgraded

_PASSES = """tosa-to-linalg-named, tosa-to-linalg, tosa-to-arith{include-apply-rescale}, tosa-to-tensor,
tosa-to-scf, linalg-generalize-named-ops, convert-vector-to-scf"""
_WINDOW = "pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>"


def data(text):
    *sizes, element = text.split("x")
    return Data(element, tuple(map(int, sizes)) if sizes else None)


def program(types, body, small_floats=False):
    """`$0`, `$1` and so on stand for the types, of which the last is the result's."""
    arguments = [*map(data, types.split())]
    return Program(
        arguments, re.sub(r"\$(\d)", lambda m: str(arguments[int(m[1])]), body), small_floats
    )


def linalg(types, op, small_floats=False):
    count = len(types.split()) - 1
    names, written = (", ".join(f"{sigil}{n}" for n in range(count)) for sigil in ("%a", "$"))
    body = f"%r = linalg.{op} ins({names} : {written}) outs(%a{count} : ${count}) -> ${count}"
    return program(types, body, small_floats)


def tosa(types, op, attributes=""):
    count = len(types.split()) - 1
    names, written = (", ".join(f"{sigil}{n}" for n in range(count)) for sigil in ("%a", "$"))
    return program(types, f"%r = tosa.{op} {names} {{{attributes}}} : ({written}) -> ${count}")


def constant(literal, type_):
    return f'%k = "tosa.const"() {{value = dense<{literal}> : {type_}}} : () -> {type_}\n'


UNSIGNED = "cast = #linalg.type_fn<cast_unsigned>"
LINALG = [
    linalg("2x3xf32 2x4xf32 3x4xf32", "matmul_transpose_a"),
    linalg("3x2xi8 4x2xi8 3x4xi32", f"matmul_transpose_b {{{UNSIGNED}}}"),
    linalg("2x2x3xi8 2x2x4xi8 2x3x4xi32", f"batch_matmul_transpose_a {{{UNSIGNED}}}"),
    linalg("2x3x2xf32 2x4x2xf32 2x3x4xf32", "batch_matmul_transpose_b"),
    linalg("4xf32 4xf32 4xf32", "elemwise_binary"),
    linalg("f32 4xf32 4xf32", "elemwise_binary {fun = #linalg.binary_fn<sub>}"),
    linalg("4xi8 4xi8 4xi8", "elemwise_binary {fun = #linalg.binary_fn<max_unsigned>}"),
    linalg("4xi8 i16 4xf32", f"elemwise_binary {{fun = #linalg.binary_fn<div>, {UNSIGNED}}}"),
    linalg("4xf64 4xi8 4xi32", "elemwise_binary {fun = #linalg.binary_fn<mul>}", True),
    linalg("4xi8 4xf32", "elemwise_unary {fun = #linalg.unary_fn<abs>}"),
    linalg("4xf32 4xf32", "elemwise_unary {fun = #linalg.unary_fn<floor>}"),
]
TOSA = [
    tosa("2x3xf32 3x2xf32", "reshape", "new_shape = array<i64: -1, 2>"),
    tosa("3x4xi32 2x2xi32", "slice", "start = array<i64: 1, 2>, size = array<i64: 2, 2>"),
    tosa("1x2xi32 2x4xi32", "tile", "multiples = array<i64: 2, 2>"),
    tosa("4xi32 4xi32 4xi32", "mul", "shift = 31 : i8"),
    tosa(
        "4xi8 4xi8", "negate", "quantization_info = #tosa.unary_quant<input_zp = 7, output_zp = -9>"
    ),
    *(
        tosa(
            types, "clamp", "min_int = -20, max_int = 999, min_fp = -0.1 : f32, max_fp = 33.3 : f32"
        )
        for types in ("8xi8 8xi8", "8xf32 8xf32", "8xf16 8xf16")
    ),
    tosa(
        "2x2xi8 2x2xi8",
        "rescale",
        """input_zp = 5 : i32, output_zp = -3 : i32, multiplier = array<i32: 1500000000, 1100000000>,
        shift = array<i8: 32, 31>, scale32 = true, double_round = true, per_channel = true""",
    ),
    tosa(
        "1x2x3xi8 1x3x2xi8 1x2x2xi32",
        "matmul",
        "quantization_info = #tosa.matmul_quant<a_zp = 3, b_zp = -4>",
    ),
    tosa(
        "1x3x3x2xi8 2x2x2x2xi8 2xi32 1x2x2x2xi32",
        "conv2d",
        f"""{_WINDOW}, dilation = array<i64: 1, 1>,
        quantization_info = #tosa.conv_quant<input_zp = -128, weight_zp = 4>""",
    ),
    tosa(
        "1x2x2x1xi8 1x1x1x1xi8",
        "avg_pool2d",
        f"""{_WINDOW}, kernel = array<i64: 2, 2>, acc_type = i32,
        quantization_info = #tosa.unary_quant<input_zp = 9, output_zp = -5>""",
    ),
    tosa(
        "2x3xi8 4x3xi8 4xi32 2x4xi32",
        "fully_connected",
        "quantization_info = #tosa.conv_quant<input_zp = 11, weight_zp = -2>",
    ),
    program(
        "2x3x4xi32 4x2x3xi32",
        constant("[2, 0, 1]", "tensor<3xi32>")
        + "%r = tosa.transpose %a0, %k : ($0, tensor<3xi32>) -> $1",
    ),
    program(
        "1x2xi8 2x5xi8",
        constant("[[0, 1], [2, 1]]", "tensor<2x2xi32>")
        + """%r = tosa.pad %a0, %k {quantization_info = #tosa.pad_quant<input_zp = -7>}
        : ($0, tensor<2x2xi32>) -> $1""",
    ),
]
OTHERS = [
    program(
        "4xi32 4xi32 4xi32",
        """%r = linalg.map ins(%a0, %a1 : $0, $1) outs(%a2 : $2) (%x: i32, %y: i32) {
          %d = arith.subi %y, %x : i32
          linalg.yield %d : i32
        }""",
    ),
    program(
        "i32 i32 2xi32",
        """%far = arith.constant 200 : i8
        %v = vector.splat %a0 : vector<256xi32>
        %w = vector.insertelement %a1, %v[%far : i8] : vector<256xi32>
        %at = arith.constant 200 : index
        %one = arith.constant 1 : i32
        %x = vector.extractelement %w[%at : index] : vector<256xi32>
        %y = vector.extractelement %w[%one : i32] : vector<256xi32>
        %r = tensor.from_elements %x, %y : $2""",
    ),
]


def lowered(functions, version, pipeline):
    """To ops that all the versions share."""
    flags = "--split-input-file", "--mlir-print-local-scope", f"--pass-pipeline={pipeline}"
    done = opt(SPLITTER.join(functions), *flags, version=version)
    assert done.returncode == 0, done.stderr[:3000]
    modules = re.sub(r"to_tensor %\w+", r"\g<0> restrict", done.stdout).split("// -----\n")
    return [text.strip().removeprefix("module {").removesuffix("}") for text in modules]


@pytest.mark.parametrize(
    ("programs", "version", "pipeline"),
    [
        (LINALG, 19, "builtin.module(linalg-generalize-named-ops)"),
        (TOSA, 19, f"builtin.module(func.func({_PASSES}))"),
        (
            OTHERS,
            21,
            "builtin.module(one-shot-bufferize, convert-linalg-to-loops, convert-vector-to-llvm)",
        ),
    ],
    ids=["linalg", "tosa", "others"],
)
def test_the_results_stay(programs, version, pipeline):
    old = [each.function() for each in programs]
    new = [*map(upgraded, old)]
    assert_same_results(programs, lowered(old, version, pipeline), lowered(new, 22, pipeline))
