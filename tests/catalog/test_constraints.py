import subprocess
import sys
from functools import partial

import pytest

from mlir_lsp.catalog.constraints.compile import compile_constraint, compile_expression
from mlir_lsp.catalog.constraints.model import Constraint
from mlir_lsp.catalog.constraints.transforms import transform
from mlir_lsp.dialects import bundled_catalog
from mlir_lsp.ir.attributes import ArrayAttr, DenseArrayAttr, IntegerAttr, StringAttr
from mlir_lsp.ir.types import (
    F32,
    I1,
    I32,
    I64,
    INDEX,
    UNKNOWN_TYPE,
    FunctionType,
    IntegerType,
    OpaqueType,
    RankedTensorType,
    UnrankedTensorType,
    VectorType,
)
from mlir_lsp.syntax.declarative.item_parser import type_from_text

read_type = partial(type_from_text, catalog=bundled_catalog())

FOREIGN = OpaqueType("other.thing")


def combined(kind, *children, **fields):
    return {"kind": {"def": f"PredCombiner{kind}"}, "children": children, **fields}


def constraint(predicate, keep_prose=False):
    """Compile C++ text, or a `combined` predicate, beside a dialect with one type."""
    records = {
        "!instanceof": {"Dialect": ["Toy"], "AttrOrTypeDef": ["Box"]},
        "Toy": {"name": "toy", "cppNamespace": "::toy"},
        "Box": {"cppClassName": "BoxType", "mnemonic": "box", "dialect": {"def": "Toy"}},
    }

    def add(part):
        record = {"predExpr": part} if isinstance(part, str) else dict(part)
        record["children"] = [add(child) for child in record.get("children", ())]
        name = f"predicate{len(records)}"
        records[name] = record
        return {"def": name}

    records["It"] = {"!superclasses": [], "predicate": add(predicate), "summary": "their words"}
    return Constraint.load(compile_constraint("It", records, keep_prose), read_type)


@pytest.mark.parametrize(
    ("cpp", "node", "answer"),
    [
        ("$_self.isSignlessInteger(32)", I32, True),
        ("$_self.isSignlessInteger(32)", IntegerType(32, "u"), False),
        ("$_self.isInteger(32)", IntegerType(32, "u"), True),
        ("$_self.isF32()", UNKNOWN_TYPE, None),
        ("$_self.isF32()", FOREIGN, False),
        ("::llvm::isa<::mlir::FloatType>($_self)", FOREIGN, None),
        ("::llvm::isa<::mlir::ShapedType>($_self)", FOREIGN, None),
        ("::llvm::isa<::mlir::TensorType, ::mlir::IndexType>($_self)", INDEX, True),
        ("::llvm::isa<::toy::BoxType>($_self)", OpaqueType("toy.box", "<1>"), True),
        ("::llvm::isa<::toy::BoxType>($_self)", OpaqueType("toy", '<"box">'), None),
        ("::llvm::isa<::toy::BoxType>($_self)", FOREIGN, False),
        ("::llvm::isa<::toy::HandWrittenType>($_self)", I32, False),
        ("::llvm::isa<::toy::HandWrittenType>($_self)", OpaqueType("toy.box"), None),
        ("::llvm::isa<::toy::SomeInterface>($_self)", I32, None),
        ("mystery($_self)", I32, None),
        ("!mystery($_self)", I32, None),
        ("mystery($_self) || $_self.isIndex()", INDEX, True),
        ("mystery($_self) || $_self.isIndex()", I32, None),
        ("mystery($_self) && $_self.isIndex()", I32, False),
        ("for (;;) {", I32, None),
        ("$_self.isIndex(1, 2)", I32, None),
        ("cast<ShapedType>($_self).getRank() < 2", RankedTensorType((2, 3), F32), False),
        ("cast<ShapedType>($_self).getRank() < 2", UnrankedTensorType(F32), None),
        ("all_of($_self.getShape(), [](auto v) { return v != 0; })", VectorType((2,), F32), True),
        ("any_of($_self.getShape(), [](auto v) { return v == 2; })", VectorType((3,), F32), False),
        ("!cast<IntegerAttr>($_self).getValue().isNegative()", IntegerAttr(-1), False),
        ("is_contained({1, 4}, cast<IntegerAttr>($_self).getInt())", IntegerAttr(4), True),
        ('cast<StringAttr>($_self).getValue() == "a"', StringAttr("b"), False),
        ("cast<DenseArrayAttr>($_self).size() == 2", DenseArrayAttr(I64, (1,)), False),
        ("::llvm::hasNItemsOrLess($_self, 1)", 2, False),
    ],
)
def test_three_answers(cpp, node, answer):
    assert constraint(cpp).holds(node) is answer


def test_a_leaf_that_is_not_understood_spoils_no_other():
    either = constraint(combined("Or", "for (;;) {", "$_self.isIndex()"))
    assert (either.holds(INDEX), either.holds(I32)) == (True, None)


def test_nested_lambdas_keep_their_variables_apart():
    def each(inner):
        return combined(
            "Concat",
            combined("SubstLeaves", inner, pattern="$_self", replacement="attr"),
            prefix="all_of(cast<ArrayAttr>($_self), [&](Attribute attr) { return attr && (",
            suffix="); })",
        )

    table = constraint(each(each("isa<StringAttr>($_self)")))
    assert table.holds(ArrayAttr((ArrayAttr((StringAttr("a"),)),))) is True
    assert table.holds(ArrayAttr((ArrayAttr((IntegerAttr(1),)),))) is False


def test_an_operator_from_a_later_version_is_unknown():
    assert Constraint(["not", ["novelty", ["self"]]], read_type).holds(I32) is None


def test_prose_is_kept_only_on_request():
    assert constraint("$_self.isIndex()").describe() == "index"
    assert constraint("$_self.isIndex()", keep_prose=True).describe() == "their words"


@pytest.mark.parametrize(
    ("op", "words"),
    [
        ("arith.addf", "a float, or a vector or tensor of those"),
        ("memref.load", "a ranked memref"),
        ("complex.abs", "a complex number of floats"),
    ],
)
def test_descriptions(op, words):
    assert bundled_catalog().op(op).operands[0].constraint.describe() == words


@pytest.mark.parametrize(
    ("cpp", "node", "made"),
    [
        ("$_builder.getIntegerType(32)", None, I32),
        ("::mlir::VectorType::get({4}, $_builder.getF32Type())", None, VectorType((4,), F32)),
        ("::getI1SameShape($_self)", VectorType((4,), F32), VectorType((4,), I1)),
        ("::getI1SameShape($_self)", FOREIGN, None),
        ("cast<FunctionType>($_self).getInputs()", FunctionType((I32, F32), ()), (I32, F32)),
        ("cast<ShapedType>($_self).getElementType()", I32, None),
        (
            "[&]() -> VectorType { auto v = cast<VectorType>($_self); VectorType::Builder b(v);"
            " if (v.getRank() == 0) return v; return b.setDim(0, v.getDimSize(0) * 2); }()",
            VectorType((4,), F32),
            VectorType((8,), F32),
        ),
    ],
)
def test_transforms(cpp, node, made):
    assert transform(compile_expression(cpp, {}), read_type)(node) == made


def test_a_transform_that_is_not_understood_is_none():
    assert compile_expression("mystery($_self)", {}) is None


def test_checking_needs_no_compiler():
    script = (
        "import sys, mlir_lsp.catalog.constraints.model, mlir_lsp.catalog.constraints.transforms;"
        "sys.exit('lark' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
