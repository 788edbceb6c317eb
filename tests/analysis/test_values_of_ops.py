"""What single ops give for constants: each value as it is shown, and as mlir-runner computes it."""

import itertools

import pytest

from mlir_lsp.analysis.values.display import literal
from mlir_lsp.analysis.values.model import Aggregate, Constant
from mlir_lsp.analysis.values.shaped_ops import listed
from mlir_lsp.ir.elements import element_width
from mlir_lsp.ir.types import ComplexType, FloatType, RankedTensorType, VectorType, element_of
from mlir_lsp.rewrite.edits import apply_edits
from mlir_lsp.rewrite.folding_actions import fold_op
from tests.support.checks import document_of, errors
from tests.support.llvm import execute, verdicts

GLOBALS = """
memref.global "private" constant @table : memref<2x3xi32> = dense<[[1, 2, 3], [4, 5, 6]]>
memref.global "private" @changing : memref<i32> = dense<1>
llvm.mlir.global internal constant @answer(42 : i32) : i32
llvm.mlir.global internal constant @grid(dense<[[1, 2], [3, 4]]> : tensor<2x2xi16>) : !llvm.array<2 x array<2 x i16>>
llvm.mlir.global internal constant @word("abc")
llvm.mlir.global weak constant @weak(42 : i32) : i32
llvm.mlir.global internal @variable(42 : i32) : i32
llvm.func @twice(%a: i32) -> i32 {
  %b = llvm.add %a, %a : i32
  llvm.return %b : i32
}
llvm.func weak @replaceable(%a: i32) -> i32 {
  llvm.return %a : i32
}
"""
NOT_LOWERED = """
ml_program.global private @fixed(dense<[1, 2]> : tensor<2xi32>) : tensor<2xi32>
ml_program.global private mutable @state(dense<[1, 2]> : tensor<2xi32>) : tensor<2xi32>
"""
GRID = "dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>"
SQUARE = "dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>"
LANES = "dense<[1, 2, 3, 4]> : vector<4xi32>"
TABLE = "%g = memref.get_global @table : memref<2x3xi32>"
PAIR = "%a = complex.constant [1.0 : f32, 2.0 : f32] : complex<f32>; %b = complex.constant [3.0 : f32, -4.0 : f32] : complex<f32>"

RUNNABLE = {
    "%a = llvm.mlir.constant(1.0 : f32) : f32; %r = llvm.bitcast %a : f32 to i32": "1065353216",
    "%a = llvm.mlir.constant(dense<[1, 2]> : vector<2xi32>) : vector<2xi32>; %r = llvm.bitcast %a : vector<2xi32> to i64": "8589934593",
    "%a = llvm.mlir.constant(-2 : index) : i32; %b = llvm.mlir.zero : i32; %r = llvm.sub %b, %a : i32": "2",
    "-7 : i8; 2 : i8; %r = llvm.udiv %0, %1 : i8": "124",
    "-7 : i8; 2 : i8; %r = llvm.srem %0, %1 : i8": "-1",
    "-7 : i8; 2 : i8; %r = llvm.ashr %0, %1 : i8": "-2",
    '-7 : i8; 2 : i8; %r = llvm.icmp "ugt" %0, %1 : i8': "true",
    '1.0 : f32; 0x7FC00000 : f32; %r = llvm.fcmp "ult" %0, %1 : f32': "true",
    '1.0 : f32; %r = llvm.fcmp "_false" %0, %0 : f32': "false",
    "7.5 : f32; 2.0 : f32; %r = llvm.frem %0, %1 : f32": "1.5",
    "-1 : i8; %r = llvm.uitofp %0 : i8 to f32": "255.0",
    "0.1 : f64; %r = llvm.fptrunc %0 : f64 to f32": "0.1",
    "100 : i8; %r = llvm.intr.sadd.sat(%0, %0) : (i8, i8) -> i8": "127",
    "1 : i8; 2 : i8; %r = llvm.intr.usub.sat(%0, %1) : (i8, i8) -> i8": "0",
    "0x1234 : i16; %r = llvm.intr.bswap(%0) : (i16) -> i16": "13330",
    "3 : i8; -128 : i8; 9 : i8; %r = llvm.intr.fshl(%0, %1, %2) : (i8, i8, i8) -> i8": "7",
    "3 : i8; -128 : i8; 9 : i8; %r = llvm.intr.fshr(%0, %1, %2) : (i8, i8, i8) -> i8": "-64",
    '0 : i8; %r = "llvm.intr.ctlz"(%0) <{is_zero_poison = false}> : (i8) -> i8': "8",
    f"{LANES}; 2 : i8; %r = llvm.extractelement %0[%1 : i8] : vector<4xi32>": "3",
    f"{LANES}; 1 : i32; %r = llvm.insertelement %1, %0[%1 : i32] : vector<4xi32>": "dense<[1, 1, 3, 4]>",
    f"{LANES}; %p = llvm.mlir.poison : vector<4xi32>; %r = llvm.shufflevector %0, %p [3, 0] : vector<4xi32>": "dense<[4, 1]>",
    "21 : i32; %r = llvm.call @twice(%0) : (i32) -> i32": "42",
    "%p = llvm.mlir.addressof @answer : !llvm.ptr; %r = llvm.load %p : !llvm.ptr -> i32": "42",
    "1 : i64; %p = llvm.mlir.addressof @grid : !llvm.ptr; %q = llvm.getelementptr %p[0, %0, 0] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.array<2 x array<2 x i16>>; %r = llvm.load %q : !llvm.ptr -> i16": "3",
    "%p = llvm.mlir.addressof @word : !llvm.ptr; %q = llvm.getelementptr %p[2] : (!llvm.ptr) -> !llvm.ptr, i8; %r = llvm.load %q : !llvm.ptr -> i8": "99",
    f"1 : index; {TABLE}; %r = memref.load %g[%0, %0] : memref<2x3xi32>": "5",
    f"1 : index; {TABLE}; %r = affine.load %g[%0 - 1, %0 * 2] : memref<2x3xi32>": "3",
    f"1 : index; {TABLE}; %c = memref.cast %g : memref<2x3xi32> to memref<?x?xi32>; %r = vector.load %c[%0, %0] : memref<?x?xi32>, vector<2xi32>": "dense<[5, 6]>",
    "sparse<[[0, 1], [1, 2]], [7, 9]> : tensor<2x3xi32>; %r = arith.addi %0, %0 : tensor<2x3xi32>": "dense<[[0, 14, 0], [0, 0, 18]]>",
    "sparse<[0, 2], 1.5> : vector<3xf32>; %r = arith.negf %0 : vector<3xf32>": "dense<[-1.5, -0.0, -1.5]>",
    f"{PAIR}; %r = complex.add %a, %b : complex<f32>": "(4.0, -2.0)",
    f"{PAIR}; %r = complex.sub %a, %b : complex<f32>": "(-2.0, 6.0)",
    f"{PAIR}; %r = complex.mul %a, %b : complex<f32>": "(11.0, 2.0)",
    f"{PAIR}; %p = complex.mul %a, %b : complex<f32>; %r = complex.div %p, %a : complex<f32>": "(3.0, -4.0)",
    f"{PAIR}; %r = complex.neg %b : complex<f32>": "(-3.0, 4.0)",
    f"{PAIR}; %r = complex.conj %b : complex<f32>": "(3.0, 4.0)",
    f"{PAIR}; %r = complex.neq %a, %b : complex<f32>": "true",
    "dense<0x200000001> : vector<2xi64>; %r = vector.bitcast %0 : vector<2xi64> to vector<4xi32>": "dense<[1, 2, 1, 2]>",
    "dense<[[1, 2], [3, 4]]> : vector<2x2xi8>; %r = vector.bitcast %0 : vector<2x2xi8> to vector<2x1xi16>": "dense<[[513], [1027]]>",
    "dense<[true, false, true, true, false, false, false, false]> : vector<8xi1>; %r = vector.bitcast %0 : vector<8xi1> to vector<1xi8>": "dense<13>",
    f"{LANES}; dense<0> : vector<2x4xi32>; %r = vector.insert %0, %1[1] : vector<4xi32> into vector<2x4xi32>": "dense<[[0, 0, 0, 0], [1, 2, 3, 4]]>",
    f"{LANES}; dense<9> : vector<1xi32>; %r = vector.shuffle %0, %1 [4, 3, 0] : vector<4xi32>, vector<1xi32>": "dense<[9, 4, 1]>",
    "dense<[[1, 2], [3, 4]]> : vector<2x2xi8>; %r = vector.shuffle %0, %0 [3, 0] : vector<2x2xi8>, vector<2x2xi8>": "dense<[[3, 4], [1, 2]]>",
    "dense<[[[1, 2, 3]], [[4, 5, 6]]]> : vector<2x1x3xi8>; %r = vector.transpose %0, [2, 0, 1] : vector<2x1x3xi8> to vector<3x2x1xi8>": "dense<[[[1], [4]], [[2], [5]], [[3], [6]]]>",
    "%r = vector.step : vector<3xindex>": "dense<[0, 1, 2]>",
    "%r = vector.constant_mask [1, 2] : vector<2x3xi1>": "dense<[[true, true, false], [false, false, false]]>",
    "7 : index; %r = vector.create_mask %0 : vector<3xi1>": "dense<true>",
    f"{LANES}; 5 : i32; %r = vector.reduction <mul>, %0, %1 : vector<4xi32> into i32": "120",
    "dense<[1, -1]> : vector<2xi8>; %r = vector.reduction <maxui>, %0 : vector<2xi8> into i8": "-1",
    "dense<[1.0e8, 1.0, -1.0e8, 1.0]> : vector<4xf32>; 2.0 : f32; %r = vector.reduction <add>, %0, %1 : vector<4xf32> into f32": "1.0",
    f"{GRID}; %r = tensor.collapse_shape %0 [[0, 1]] : tensor<2x3xi32> into tensor<6xi32>": "dense<[1, 2, 3, 4, 5, 6]>",
    f"{GRID}; %r = tensor.expand_shape %0 [[0], [1, 2]] output_shape [2, 3, 1] : tensor<2x3xi32> into tensor<2x3x1xi32>": "dense<[[[1], [2], [3]], [[4], [5], [6]]]>",
    f"{GRID}; dense<[3, 2]> : tensor<2xindex>; %r = tensor.reshape %0(%1) : (tensor<2x3xi32>, tensor<2xindex>) -> tensor<3x2xi32>": "dense<[[1, 2], [3, 4], [5, 6]]>",
    f"{GRID}; 1 : index; %r = tensor.extract_slice %0[%1, 0] [1, 2] [1, 2] : tensor<2x3xi32> to tensor<2xi32>": "dense<[4, 6]>",
    f"{GRID}; dense<[8, 9]> : tensor<2xi32>; %r = tensor.insert_slice %1 into %0[0, 1] [2, 1] [1, 1] : tensor<2xi32> into tensor<2x3xi32>": "dense<[[1, 8, 3], [4, 9, 6]]>",
    f"{GRID}; 1 : index; 0 : i32; %r = tensor.insert %2 into %0[%1, %1] : tensor<2x3xi32>": "dense<[[1, 2, 3], [4, 0, 6]]>",
    "29 : index; %q, %r, %s = affine.delinearize_index %0 into (2, 3, 4) : index, index, index": "1",
    "-5 : index; 4 : index; %r, %s = affine.delinearize_index %0 into (%1) : index, index": "-2",
    "-5 : index; %q, %r = affine.delinearize_index %0 into (4) : index, index": "3",
    "2 : index; 3 : index; %r = affine.linearize_index [%0, %1] by (9, 5) : index": "13",
    f"{SQUARE}; %r = linalg.matmul ins(%0, %0 : tensor<2x2xi32>, tensor<2x2xi32>) outs(%0 : tensor<2x2xi32>) -> tensor<2x2xi32>": "dense<[[8, 12], [18, 26]]>",
    "dense<[[-1]]> : tensor<1x1xi8>; dense<0.5> : tensor<1x1xf32>; %r = linalg.matmul {cast = #linalg.type_fn<cast_unsigned>} ins(%0, %0 : tensor<1x1xi8>, tensor<1x1xi8>) outs(%1 : tensor<1x1xf32>) -> tensor<1x1xf32>": "dense<65025.5>",
    f"{GRID}; %e = tensor.empty() : tensor<3x2xi32>; %r = linalg.transpose ins(%0 : tensor<2x3xi32>) outs(%e : tensor<3x2xi32>) permutation = [1, 0]": "dense<[[1, 4], [2, 5], [3, 6]]>",
    "dense<[1, 2]> : tensor<2xi32>; %e = tensor.empty() : tensor<2x2xi32>; %r = linalg.broadcast ins(%0 : tensor<2xi32>) outs(%e : tensor<2x2xi32>) dimensions = [1]": "dense<[[1, 1], [2, 2]]>",
    f"{GRID}; 0 : i32; %e = tensor.empty() : tensor<2xi32>; %z = linalg.fill ins(%1 : i32) outs(%e : tensor<2xi32>) -> tensor<2xi32>; %r = linalg.reduce {{ arith.subi }} ins(%0 : tensor<2x3xi32>) outs(%z : tensor<2xi32>) dimensions = [1]": "dense<[-6, -15]>",
    f"{SQUARE}; %r = linalg.map {{ arith.muli }} ins(%0, %0 : tensor<2x2xi32>, tensor<2x2xi32>) outs(%0 : tensor<2x2xi32>)": "dense<[[1, 4], [9, 16]]>",
    f"{SQUARE}; %r = linalg.elementwise kind=#linalg.elementwise_kind<add> ins(%0, %0 : tensor<2x2xi32>, tensor<2x2xi32>) outs(%0 : tensor<2x2xi32>) -> tensor<2x2xi32>": "dense<[[2, 4], [6, 8]]>",
    "dense<[1, 2, 3, 4]> : tensor<4xi32>; dense<[10, 1]> : tensor<2xi32>; dense<0> : tensor<3xi32>; %r = linalg.conv_1d ins(%0, %1 : tensor<4xi32>, tensor<2xi32>) outs(%2 : tensor<3xi32>) -> tensor<3xi32>": "dense<[12, 23, 34]>",
    '10 : index; %e = tensor.empty() : tensor<3xindex>; %r = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]} outs(%e : tensor<3xindex>) { ^bb0(%o: index): %i = linalg.index 0 : index %s = arith.addi %i, %0 : index linalg.yield %s : index } -> tensor<3xindex>': "dense<[10, 11, 12]>",
    "5 : index; 0 : index; %e = tensor.empty(%0) : tensor<?xi8>; %r = tensor.dim %e, %1 : tensor<?xi8>": "5",
}

# No lowering that mlir-runner can use takes these.
WRITTEN = {
    '%r = "tosa.const"() <{values = dense<[1, 2]> : tensor<2xi8>}> : () -> tensor<2xi8>': "dense<[1, 2]>",
    "%r = tosa.const_shape {values = dense<[4, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>": "[4, -1]",
    '%r = "emitc.constant"() <{value = 7 : i32}> : () -> i32': "7",
    '%r = "emitc.constant"() <{value = 7 : index}> : () -> !emitc.size_t': "7",
    "%r = shape.const_shape [2, 2] : !shape.shape": "[2, 2]",
    "%r = shape.const_shape [2, 3] : tensor<2xindex>": "dense<[2, 3]>",
    "%s = shape.const_size 4; %r = shape.size_to_index %s : !shape.size": "4",
    "%r = shape.const_witness true": "true",
    "%r = ml_program.global_load_const @fixed : tensor<2xi32>": "dense<[1, 2]>",
    f"{TABLE}; %r = bufferization.to_tensor %g : memref<2x3xi32> to tensor<2x3xi32>": "dense<[[1, 2, 3], [4, 5, 6]]>",
    "sparse<> : tensor<100000xi8>; %r = arith.ori %0, %0 : tensor<100000xi8>": "dense<0>",
    "sparse<1, 5> : tensor<2x2xi8>; %r = arith.ori %0, %0 : tensor<2x2xi8>": "dense<[[0, 0], [0, 5]]>",
    "dense<[-1, 1]> : tensor<2xi8>; %r = tensor.bitcast %0 : tensor<2xi8> to tensor<2xui8>": "dense<[255, 1]>",
    f"{PAIR}; %r = complex.bitcast %a : complex<f32> to i64": str(0x400000003F800000),
    "%r = vector.constant_mask [4] : vector<[4]xi1>": "dense<true>",
    "12 : i32; %r = spirv.GL.FindILsb %0 : i32": "2",
    "0 : i32; %r = spirv.GL.FindUMsb %0 : i32": "-1",
    "-9 : i32; %r = spirv.GL.FindSMsb %0 : i32": "3",
    "-2.5 : f32; %r = spirv.GL.FSign %0 : f32": "-1.0",
    "-2.25 : f32; %r = spirv.GL.Fract %0 : f32": "0.75",
    "-1.5 : f32; -1 : i8; %r = spirv.GL.Ldexp %0 : f32, %1 : i8 -> f32": "-0.75",
    "-12.0 : f32; %r = spirv.GL.FrexpStruct %0 : f32 -> !spirv.struct<(f32, i32)>": "[-0.75, 4]",
    "dense<[1.0, 2.0]> : vector<2xf32>; %r = spirv.GL.PackHalf2x16 %0 : vector<2xf32> -> i32": str(
        0x40003C00
    ),
    "0x40003C00 : i32; %r = spirv.GL.UnpackHalf2x16 %0 : i32 -> vector<2xf32>": "dense<[1.0, 2.0]>",
    "dense<[2.0, -1.0, 0.25, 0.0]> : vector<4xf32>; %r = spirv.GL.PackSnorm4x8 %0 : vector<4xf32> -> i32": str(
        0x0020817F
    ),
    "0x0081807F : i32; %r = spirv.GL.UnpackSnorm4x8 %0 : i32 -> vector<4xf32>": "dense<[1.0, -1.0, -1.0, 0.0]>",
}

NOT_CERTAIN = [
    "%g = memref.get_global @changing : memref<i32>; %r = memref.load %g[] : memref<i32>",
    f"2 : index; {TABLE}; %r = memref.load %g[%0, %0] : memref<2x3xi32>",
    f"1 : index; {TABLE}; %r = vector.load %g[%0, %0] : memref<2x3xi32>, vector<3xi32>",
    "%r = ml_program.global_load @state : tensor<2xi32>",
    "%p = llvm.mlir.addressof @weak : !llvm.ptr; %r = llvm.load %p : !llvm.ptr -> i32",
    "%p = llvm.mlir.addressof @variable : !llvm.ptr; %r = llvm.load %p : !llvm.ptr -> i32",
    "%p = llvm.mlir.addressof @answer : !llvm.ptr; %r = llvm.load volatile %p : !llvm.ptr -> i32",
    "%p = llvm.mlir.addressof @answer : !llvm.ptr; %r = llvm.load %p : !llvm.ptr -> i16",
    "%p = llvm.mlir.addressof @answer : !llvm.ptr; %q = llvm.getelementptr %p[1] : (!llvm.ptr) -> !llvm.ptr, i32; %r = llvm.load %q : !llvm.ptr -> i32",
    "1 : i32; %r = llvm.call @replaceable(%0) : (i32) -> i32",
    "%r = llvm.mlir.constant(true) : i32",
    "3 : i8; 1 : i8; %r = llvm.or disjoint %0, %1 : i8",
    "-1 : i8; %r = llvm.zext nneg %0 : i8 to i32",
    "127 : i8; %r = llvm.add %0, %0 overflow<nsw> : i8",
    "-128 : i8; -1 : i8; %r = llvm.srem %0, %1 : i8",
    "0x7F800000 : f32; %r = llvm.fadd %0, %0 {fastmathFlags = #llvm.fastmath<ninf>} : f32",
    '0 : i8; %r = "llvm.intr.ctlz"(%0) <{is_zero_poison = true}> : (i8) -> i8',
    "%p = llvm.mlir.poison : i8; %r = llvm.freeze %p : i8",
    f"{LANES}; %r = vector.shuffle %0, %0 [0, -1] : vector<4xi32>, vector<4xi32>",
    f"{LANES}; %m = vector.constant_mask [1] : vector<4xi1>; %s = vector.mask %m {{ %r = vector.reduction <add>, %0 : vector<4xi32> into i32 }} : vector<4xi1> -> i32",
    "dense<[1.0e8, 1.0]> : vector<2xf32>; %r = vector.reduction <add>, %0 fastmath<reassoc> : vector<2xf32> into f32",
    "dense<-0.0> : vector<2xf32>; %r = vector.reduction <add>, %0 : vector<2xf32> into f32",
    "%r = vector.step : vector<[4]xindex>",
    "4 : index; %r = vector.create_mask %0 : vector<[4]xi1>",
    "dense<0x200000001> : vector<[1]xi64>; %r = vector.bitcast %0 : vector<[1]xi64> to vector<[2]xi32>",
    "%r = arith.constant sparse<[0, 0], [1, 2]> : tensor<2xi8>",
    "%a = complex.constant [1.0e30 : f32, 1.0e30 : f32] : complex<f32>; %r = complex.div %a, %a : complex<f32>",
    "dense<[0.1, 2.0]> : vector<2xf32>; %r = spirv.GL.PackHalf2x16 %0 : vector<2xf32> -> i32",
    "1.0 : f32; 200 : i32; %r = spirv.GL.Ldexp %0 : f32, %1 : i32 -> f32",
    "7 : index; 0 : index; %q, %r = affine.delinearize_index %0 into (%1) : index, index",
    f"{GRID}; 2 : index; %r = tensor.extract_slice %0[0, %1] [1, 2] [1, 1] : tensor<2x3xi32> to tensor<2xi32>",
    f"{SQUARE}; %e = tensor.empty() : tensor<2x2xi32>; %r = linalg.matmul ins(%0, %0 : tensor<2x2xi32>, tensor<2x2xi32>) outs(%e : tensor<2x2xi32>) -> tensor<2x2xi32>",
    "dense<1> : tensor<64x64xi32>; %r = linalg.matmul ins(%0, %0 : tensor<64x64xi32>, tensor<64x64xi32>) outs(%0 : tensor<64x64xi32>) -> tensor<64x64xi32>",
]


def function(ops, name="f", more=""):
    """`ops` are parted by semicolons, and one with no `=` is an `arith.constant` named by position."""
    lines = [op.strip() for op in ops.split(";")]
    lines = [op if " = " in op else f"%{n} = arith.constant {op}" for n, op in enumerate(lines)]
    return (
        f"func.func @{name}() {{\n"
        + "".join(f"  {line}\n" for line in lines)
        + f"{more}  return\n}}\n"
    )


def program(ops):
    return function(ops) + GLOBALS + NOT_LOWERED


def result_of(text):
    document = document_of(text)
    (value,) = document.parts[0].checker.definitions.by_name["r"]
    return document, value, document.evaluator_of(value.op).evaluate(value)


@pytest.mark.parametrize(("ops", "shown"), (RUNNABLE | WRITTEN).items())
def test_an_op_has_its_value(ops, shown):
    _, _, known = result_of(program(ops))
    assert isinstance(known, Constant | Aggregate) and not getattr(known, "doubt", "")
    assert literal(known) == shown


@pytest.mark.parametrize("ops", NOT_CERTAIN)
def test_an_op_has_no_certain_value(ops):
    document, value, known = result_of(program(ops))
    assert not errors(program(ops))
    assert not isinstance(known, Constant) or known.doubt
    assert fold_op(document, value.op) is None


def test_each_case_is_valid_before_and_after_its_fold():
    texts = [*map(program, [*RUNNABLE, *WRITTEN, *NOT_CERTAIN])]
    folded = []
    for text in texts:
        document, value, _ = result_of(text)
        if action := fold_op(document, value.op):
            folded.append(apply_edits(text, action.build()))
    assert len(folded) > 70
    texts += folded
    assert [text for text, verdict in zip(texts, verdicts(texts), strict=True) if verdict] == []


def printing(type_):
    """Ops that print the bits of each element of `%r`."""
    element, shape = element_of(type_), getattr(type_, "shape", ())
    lines = []
    for n, place in enumerate(itertools.product(*map(range, shape))):
        scalar = f"%element{n}" if shape else "%r"
        if isinstance(type_, RankedTensorType):
            lines += [f"%at{n}_{d} = arith.constant {at} : index" for d, at in enumerate(place)]
            subscripts = ", ".join(f"%at{n}_{d}" for d in range(len(place)))
            lines.append(f"{scalar} = tensor.extract %r[{subscripts}] : {type_}")
        elif isinstance(type_, VectorType):
            lines.append(f"{scalar} = vector.extract %r{list(place)} : {element} from {type_}")
        if isinstance(element, ComplexType):
            lines += [f"%{part} = complex.{part} %r : {element}" for part in ("re", "im")]
            lines += ["%pair = vector.from_elements %re, %im : vector<2xf32>"]
            lines += [
                "%bits = llvm.bitcast %pair : vector<2xf32> to i64",
                "vector.print %bits : i64",
            ]
        elif isinstance(element, FloatType):
            lines.append(f"%bits{n} = arith.bitcast {scalar} : {element} to i{element.width}")
            lines.append(f"vector.print %bits{n} : i{element.width}")
        else:
            lines.append(f"vector.print {scalar} : {element}")
    return "".join(f"  {line}\n" for line in [*lines, 'vector.print str "end\\n"'])


def test_each_value_is_the_one_that_is_computed():
    known = [result_of(program(ops))[2] for ops in RUNNABLE]
    functions = [
        function(ops, f"f{n}", printing(each.type))
        for n, (ops, each) in enumerate(zip(RUNNABLE, known, strict=True))
    ]
    calls = "".join(f"  func.call @f{n}() : () -> ()\n" for n in range(len(functions)))
    lowering = (
        "--convert-elementwise-to-linalg --one-shot-bufferize --convert-linalg-to-loops"
        " --expand-strided-metadata --affine-expand-index-ops --lower-affine --convert-scf-to-cf"
        " --convert-complex-to-standard --convert-vector-to-llvm --convert-to-llvm"
        " --reconcile-unrealized-casts"
    )
    text = f"{GLOBALS}{''.join(functions)}func.func @main() {{\n{calls}  return\n}}"
    printed = execute(text, *lowering.split()).split("end\n")[:-1]
    for ops, each, numbers in zip(RUNNABLE, known, printed, strict=True):
        modulus = 2 ** element_width(each.element)
        assert tuple(int(number) % modulus for number in numbers.split()) == listed(each), ops


@pytest.mark.parametrize(
    "layout",
    ['llvm.data_layout = "E-m:e"', 'dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "big">'],
)
def test_lanes_are_not_regrouped_on_a_big_endian_target(layout):
    ops = "dense<[1, 2]> : vector<2xi32>; %r = llvm.bitcast %0 : vector<2xi32> to "
    regrouped, kept = (
        result_of(f"module attributes {{{layout}}} {{\n{function(ops + target)}}}")[2]
        for target in ("i64", "vector<2xf32>")
    )
    assert not isinstance(regrouped, Constant) and kept.elements == (1, 2)
