"""Declared constraints: where they point, and that they agree with mlir-opt across the catalog."""

import json
import re

import pytest

from mlir_lsp.catalog.bundled import bundled_data
from mlir_lsp.dialects import bundled_catalog
from mlir_lsp.syntax.declarative.item_parser import type_from_text
from tests.support.checks import errors
from tests.support.llvm import opt

TYPES = """i1 i32 i64 ui8 index f16 f32 complex<f32> vector<4xf32> vector<4xi1> vector<[4]xi32>
vector<2x4xi8> tensor<f32> tensor<?xi32> tensor<*xf32> memref<4xf32> memref<*xi8> !llvm.ptr
!llvm.ptr<3> !transform.any_op !pdl.value"""


def in_function(arguments, op):
    return f"func.func @f({arguments}) {{\n  {op}\n  return\n}}"


@pytest.mark.parametrize(
    ("arguments", "op", "message"),
    [
        (
            "%x: i32",
            "%r = arith.addf %x, %x : «i32»",
            "operand 'lhs' of 'arith.addf' must be a float, or a vector or tensor of those, but is 'i32'",
        ),
        (
            "%x: f32",
            '%r = "arith.negf"(%x, «%x») : (f32, f32) -> f32',
            "'arith.negf' needs 1 operand, but has 2",
        ),
        (
            "%x: f64, %m: memref<f32>",
            '"memref.store"(%x, %m) : («f64», memref<f32>) -> ()',
            "operand 'value' of 'memref.store' must be 'f32', as operand 'memref' is 'memref<f32>', but is 'f64'",
        ),
        (
            "",
            "%m = memref.alloc() {alignment = «-8»} : memref<f32>",
            "attribute 'alignment' of 'memref.alloc' must be an integer with type i64, value above 0 and value a power of two, but is '-8 : i64'",
        ),
    ],
)
def test_one_finding_that_points_at_the_slip(arguments, op, message):
    marked = in_function(arguments, op)
    (found,) = errors(re.sub("[«»]", "", marked))
    assert (found.start, found.end + 1) == (marked.index("«"), marked.index("»"))
    assert found.message == message


@pytest.mark.parametrize("type_", ["!other.number", "tensor<4x!other.number>"])
def test_an_unknown_type_may_be_a_float(type_):
    assert not errors(in_function(f"%x: {type_}", f"%r = arith.addf %x, %x : {type_}"))


def first_operands():
    """For each distinct constraint, a plain op whose first operand has it."""
    catalog, found = bundled_catalog(), {}
    for dialect in catalog.dialect_names():
        if "downstream" in bundled_data(dialect):
            continue  # mlir-opt lacks it.
        for op in map(catalog.op, catalog.op_names(dialect)):
            needs_more = op.regions or op.successors or op.parents
            needs_more = needs_more or any(each.required for each in op.attributes.values())
            single = all(value.arity == "single" for value in op.operands + op.results)
            if op.operands and op.results and single and not needs_more:
                constraint = op.operands[0].constraint
                found.setdefault(json.dumps(constraint and constraint.tree), op)
    return [op for op in found.values() if op.operands[0].constraint]


def test_type_constraints_agree_with_llvm():
    types = {text: type_from_text(text, bundled_catalog()) for text in TYPES.split()}
    cases = []
    for op in first_operands():
        # A result that cannot be right stops mlir-opt before any hand-written verifier.
        if (
            op.results[0].constraint
            and op.results[0].constraint.holds(types["!pdl.value"]) is False
        ):
            answers = {text: op.operands[0].constraint.holds(node) for text, node in types.items()}
            cases += [(op, text, answer) for text, answer in answers.items() if answer is not None]

    def probe(op, text):
        count, results = len(op.operands), ", ".join(["!pdl.value"] * len(op.results))
        uses, inputs = ", ".join(["%x"] * count), ", ".join([text] * count)
        return (
            f'%x = "other.make"() : () -> ({text}) "{op.name}"({uses}) : ({inputs}) -> ({results})'
        )

    # mlir-opt verifies every module, even after one has failed.
    modules = "\n".join(f"module {{ {probe(op, text)} }}" for op, text, _ in cases)
    done = opt(modules, "--mlir-disable-threading")
    refused = set(re.findall(r"'([\w.]+)' op operand #0 must be .*but got '(.*)'", done.stderr))
    wrong = [
        (op.name, text) for op, text, answer in cases if answer is ((op.name, text) in refused)
    ]
    assert len(cases) > 1000
    assert wrong == []
