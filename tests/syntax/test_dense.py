import re
import shutil
import subprocess

import pytest

from mlir_lsp.ir.types import (
    F16,
    F32,
    I1,
    I8,
    INDEX,
    ComplexType,
    FloatType,
    IntegerType,
    OpaqueType,
    RankedTensorType,
    UnrankedTensorType,
    VectorType,
)
from mlir_lsp.syntax.parser.dense import check_dense, check_sparse

ELEMENTS = [I1, I8, IntegerType(8, "s"), IntegerType(8, "u"), IntegerType(4), INDEX, F16, FloatType("tf32"), ComplexType(I8), ComplexType(F16), VectorType((2,), F32)]  # fmt: skip
DENSE = """|1|-0|- 1|255|256|-128|-129|128|007|0xFF|-0x80|0x100|0XFF|1.|1e3|-1.5|.5|true|"a"|"0x"|"0xff"\
|"0x01"|"0x0102"|"0x010"|"0x01020304"|"0x010203"|"0xZZ"|[]|[[],[]]|[1]|[1,0]|[1,0,]|[1 0]|[1.0,2.0]|[255,0]\
|[256,0]|[-128,0]|[-129,0]|[128,0]|[-0,0]|[[1],[0]]|[[1],0]|[[1],[]]|1,0|["a","b,]"]|9223372036854775808\
|0x10000|[1, // x]\n 0]"""
PAIRS = "(1,0)|(1.0,2.0)|[(1,0),(0,1)]|[(1,0)]|[(1,0),1]|[[(1,0)],[(0,300)]]"
SPARSE = """|0,1|2,1|-1,1|[0],[1]|[0,1],[1,2]|[0,1],1|[[0],[1]],[1,2]|[[0,0],[1,0]],[1]|[[0,1]],[1]|[[0,0]],[[1]]\
|[],[]|[[]],[1]|[0],"0x01"|[0,1],"0x010203"|0|0,|[0.0],[1]|[[[0]]],[1]|0,[1,2]|[[0],[1]],1.0"""


def tensor(element, *shape):
    return RankedTensorType(shape, element)


@pytest.mark.skipif(not shutil.which("mlir-opt-22"), reason="needs mlir-opt-22")
def test_verdicts_are_those_of_mlir_opt():
    shapes = [(), (2,), (2, 1), (2, 0)]
    cases = [
        (keyword, literal, RankedTensorType(shape, element))
        for keyword, literals, elements in [
            ("dense", DENSE, ELEMENTS),
            ("dense", PAIRS, [ComplexType(I8), ComplexType(F16)]),
            ("sparse", SPARSE, [I8]),
        ]
        for literal in literals.split("|")
        for element in elements
        for shape in shapes
    ]
    parts = [
        f'"t.op"() {{case = {n}, a = {k}<{text}> : {t}}} : () -> ()'
        for n, (k, text, t) in enumerate(cases)
    ]
    done = subprocess.run(
        ["mlir-opt-22", "--allow-unregistered-dialect", "--split-input-file"],
        input="\n// -----\n".join(parts), capture_output=True, text=True, errors="replace",
    )  # fmt: skip
    accepted = {int(n) for n in re.findall(r"case = (\d+)", done.stdout)}
    check = {"dense": check_dense, "sparse": check_sparse}
    assert accepted
    assert [
        c for n, c in enumerate(cases) if (check[c[0]](*c[1:]) is None) != (n in accepted)
    ] == []


@pytest.mark.parametrize(
    ("literal", "type_", "marked", "words"),
    [
        ("[1,\n 300, 2]", tensor(I8, 3), "300", "out of range for 'i8'"),
        ("[1.0, 2]", tensor(F32, 2), "2", "write 2.0"),
        ("[1, 2.5]", tensor(I8, 2), "2.5", "is a float"),
        (" [1, 2] ", tensor(I8, 3), "[1, 2]", "have shape 2, but tensor<3xi8> needs 3"),
        ("[[1, 2], [3]]", tensor(I8, 2, 2), "[[1, 2], [3]]", "differ in length"),
        ('"0x01G2"', tensor(I8, 2), "G", "not a hex digit"),
        ('"0x010203"', tensor(I8, 2), '"0x010203"', "holds 3 bytes"),
        ("[(1, 2, 3)]", tensor(I8, 1), "[(1, 2, 3)]", "exactly two"),
        ("1", tensor(I8, None), "1", "static shape"),
        ("1", UnrankedTensorType(I8), "1", "static shape"),
        ("1", I8, "1", "tensor, vector or memref"),
    ],
)
def test_a_problem_is_marked_where_it_is(literal, type_, marked, words):
    start, end, message = check_dense(literal, type_)
    assert literal[start:end] == marked
    assert words in message


def test_a_dialects_types_may_take_anything():
    assert check_dense("[1, 2.0]", tensor(OpaqueType("npu.word"), 5)) is None
    assert check_dense("1", OpaqueType("npu.tile")) is None


def test_one_bad_element_is_found_among_many():
    row = "[" + ", ".join(["-128", "255"] * 500) + "]"
    good = "[" + ", ".join([row] * 100) + "]"
    assert check_dense(good, tensor(I8, 100, 1000)) is None
    at = good.index("255", len(good) // 2)
    assert check_dense(good[:at] + "256" + good[at + 3 :], tensor(I8, 100, 1000))[:2] == (
        at,
        at + 3,
    )


def test_huge_shapes_and_deep_nesting_need_no_memory_or_stack():
    assert check_dense("1", tensor(I8, 10**6, 10**6)) is None
    assert "have shape" in check_dense("[1]", tensor(I8, 10**12))[2]
    assert "have shape" in check_dense("[" * 100_000 + "1" + "]" * 100_000, tensor(I8, 1))[2]
