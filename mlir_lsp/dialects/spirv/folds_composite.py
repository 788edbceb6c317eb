"""SPIR-V's constants, and the ops that build or take apart vectors, arrays and structs."""

from collections.abc import Sequence
from math import prod

from mlir_lsp.analysis.values import integer_ops, shaped_ops
from mlir_lsp.analysis.values.approximate_ops import APPROXIMATE
from mlir_lsp.analysis.values.constants import ConstantOp, read_constant
from mlir_lsp.analysis.values.elementwise import Kernel, Lane
from mlir_lsp.analysis.values.folds import Fold, Folded, Folds
from mlir_lsp.analysis.values.model import Aggregate, Constant, Known, NoValue, Variable, constant
from mlir_lsp.analysis.values.shaped_ops import integer_of, listed
from mlir_lsp.dialects.shared.dialect_types import as_kind
from mlir_lsp.ir.attributes import ArrayAttr
from mlir_lsp.ir.base import Attribute, Type
from mlir_lsp.ir.types import DialectType, FloatType, OpaqueType, RankedTensorType, VectorType
from mlir_lsp.numeric import floats
from mlir_lsp.numeric.integers import wrap
from mlir_lsp.syntax.tree.form import Form

folds = Folds()

_UNDEFINED_LANE = 0xFFFFFFFF


def _aggregate(members: Sequence[Folded]) -> Aggregate | None:
    kept = tuple(member for member in members if isinstance(member, Constant | Aggregate))
    return Aggregate(kept) if kept and len(kept) == len(members) else None


def _is_aggregate(type_: Type) -> bool:
    named = isinstance(type_, DialectType | OpaqueType) and type_.name
    return named in ("spirv.array", "spirv.struct", "spirv.matrix")


def _read(attribute: Attribute | None) -> Constant | Aggregate | None:
    if isinstance(attribute, ArrayAttr):
        return _aggregate([_read(item) for item in attribute.items])
    found = read_constant(attribute)
    return None if found and isinstance(found.type, RankedTensorType) else found


def _dense_array(flat: Constant | None, type_: Type) -> Folded:
    """A dense attribute lists the scalars of nested arrays, whatever its own shape."""
    sizes = []
    while array := as_kind(type_, "spirv.array"):
        sizes.append(array.get("count"))
        type_ = array.get("element")
    elements = listed(flat) if flat else None
    if not flat or not elements or not sizes or prod(sizes) != len(elements):
        return None
    members: Sequence[Constant | Aggregate] = [Constant(flat.element, (b,)) for b in elements]
    for size in reversed(sizes):
        starts = range(0, len(members), size)
        members = [Aggregate(tuple(members[at : at + size])) for at in starts]
    return members[0]


@folds.constant("spirv.Constant")
def constant_value(form: Form, operands: Sequence[Known]) -> Folded:
    attribute, type_ = form.attributes.get("value"), form.result_type
    if isinstance(attribute, ArrayAttr):
        return _read(attribute)
    found = read_constant(attribute)
    return _dense_array(found, type_) if _is_aggregate(type_) else found


folds.writes("spirv", ConstantOp("spirv.Constant"))


@folds.op("spirv.CompositeConstruct")
def construct(form: Form, operands: Sequence[Known]) -> Folded:
    if isinstance(form.result_type, VectorType):
        return shaped_ops.concatenate(form, operands)
    return _aggregate(operands) if _is_aggregate(form.result_type) else None


def _member(whole: Folded, at: int) -> Folded:
    if isinstance(whole, Aggregate):
        return whole.members[at] if 0 <= at < len(whole.members) else None
    if isinstance(whole, Variable) and whole.form and whole.op_name == "spirv.CompositeConstruct":
        one_each = _is_aggregate(whole.type) or (
            isinstance(whole.type, VectorType) and whole.type.shape == (len(whole.operands),)
        )
        return whole.operands[at] if one_each and 0 <= at < len(whole.operands) else None
    if isinstance(whole, Constant | Variable) and isinstance(whole.type, VectorType):
        return shaped_ops.extract(whole, [at], whole.type.element, poison=False)
    return None


@folds.op("spirv.CompositeExtract")
def extract(form: Form, operands: Sequence[Known]) -> Folded:
    found: Folded = operands[0]
    path = form.integers("indices")
    for at in path or ():
        found = _member(found, at)
    return found if path else None


@folds.op("spirv.VectorExtractDynamic")
def extract_dynamic(form: Form, operands: Sequence[Known]) -> Folded:
    at = integer_of(operands[1])
    return None if at is None else _member(operands[0], at)


def _inserted(whole: Known, path: Sequence[int], part: Known) -> Known | None:
    if not path:
        return part
    at = path[0]
    if isinstance(whole, Aggregate) and 0 <= at < len(whole.members):
        member = _inserted(whole.members[at], path[1:], part)
        return _aggregate([*whole.members[:at], member, *whole.members[at + 1 :]])
    lanes = listed(whole)
    if not lanes or not isinstance(whole, Constant) or not isinstance(part, Constant):
        return None
    if not 0 <= at < len(lanes):
        return NoValue(f"subscript {at} is outside '{whole.type}'")
    lanes = (*lanes[:at], *part.elements, *lanes[at + 1 :])
    return constant(whole.type, lanes) if part.type is whole.element else None


@folds.op("spirv.CompositeInsert")
def insert(form: Form, operands: Sequence[Known]) -> Folded:
    path = form.integers("indices")
    return _inserted(operands[1], path, operands[0]) if path else None


@folds.op("spirv.VectorInsertDynamic")
def insert_dynamic(form: Form, operands: Sequence[Known]) -> Folded:
    at = integer_of(operands[2])
    return None if at is None else _inserted(operands[0], [at], operands[1])


@folds.op("spirv.VectorShuffle")
def shuffle(form: Form, operands: Sequence[Known]) -> Folded:
    first, second = (listed(operand) or () for operand in operands)
    picks = [wrap(pick, 32) for pick in form.integers("components") or ()]
    if not first or not second or len(picks) != shaped_ops.fixed_count(form.result_type):
        return None
    if _UNDEFINED_LANE in picks:
        return NoValue("one lane is left undefined")
    lanes = first + second
    if max(picks) >= len(lanes):
        return None
    return constant(form.result_type, (lanes[pick] for pick in picks))


@folds.op("spirv.Dot")
def dot(form: Form, operands: Sequence[Known]) -> Folded:
    """The order of the sum is open, so its rounding is too."""
    left, right = (listed(operand) or () for operand in operands)
    type_ = form.result_type
    if not left or len(left) != len(right) or not isinstance(type_, FloatType):
        return None
    total = 0
    for a, b in zip(left, right, strict=True):
        total = floats.fused_multiply_add(a, b, total, type_.format)
    return Constant(type_, (total,), doubt=APPROXIMATE)


def _pair(*kernels: Kernel) -> Fold:
    """The fold of an op that gives a struct of a low and a high part."""

    def parts(form: Form, operands: Sequence[Known]) -> Folded:
        left, right = (listed(operand) or () for operand in operands)
        if not left or len(left) != len(right):
            return None
        lane, type_ = Lane(form), form.operands[0].type
        rows = list(zip(left, right, strict=True))
        return _aggregate(
            [constant(type_, (wrap(k(lane, *row), lane.width) for row in rows)) for k in kernels]
        )

    return parts


folds.each(
    "spirv.",
    {
        "IAddCarry": _pair(integer_ops.low_sum, integer_ops.carry),
        "ISubBorrow": _pair(lambda lane, a, b: a - b, lambda lane, a, b: a < b),
        "SMulExtended": _pair(integer_ops.low_product, integer_ops.high_product_signed),
        "UMulExtended": _pair(integer_ops.low_product, integer_ops.high_product_unsigned),
    },
)
