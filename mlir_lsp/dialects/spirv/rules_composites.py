"""Constants, and building, reading and shuffling composites."""

from collections.abc import Iterator

from mlir_lsp.codes.spirv import SPIRV_COMPOSITE, SPIRV_CONSTANT
from mlir_lsp.dialects.shared.dialect_types import BadIndex, as_kind
from mlir_lsp.dialects.spirv import types
from mlir_lsp.dialects.spirv.composites import member_at
from mlir_lsp.dialects.spirv.names import ops
from mlir_lsp.ir.attributes import (
    ArrayAttr,
    DenseElementsAttr,
    FloatAttr,
    IntegerAttr,
    SparseElementsAttr,
    type_of,
)
from mlir_lsp.ir.base import Attribute, Type, differ
from mlir_lsp.ir.types import (
    DialectType,
    OpaqueType,
    RankedTensorType,
    RankedType,
    VectorType,
    element_of,
)
from mlir_lsp.syntax.parser.dense import check_dense
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.text.plurals import counted
from mlir_lsp.verify.checks import has_type
from mlir_lsp.verify.rules import Rules
from mlir_lsp.verify.values import result_of, value_of
from mlir_lsp.verify.wording import must

rules = Rules()

_UNDEFINED_LANE = -1


@rules.local(SPIRV_COMPOSITE, on=ops("CompositeExtract CompositeInsert"))
def indexed_member(form: Form) -> Iterator[Finding]:
    composite = form.operand("composite").type
    try:
        member = member_at(composite, form.attributes["indices"])
    except BadIndex as fault:
        yield Finding(form.attribute_span("indices"), f"in '{form.name}', {fault}")
        return
    if inserted := form.optional_operand("object"):
        yield from has_type(value_of(form, inserted, "inserted value"), member)
    yield from has_type(result_of(form), composite if inserted else member)


def _wrong_count(form: Form, given: int, wanted: int) -> Finding:
    message = (
        f"'{form.name}' gets {counted(given, 'member')}, but '{form.result_type}' has {wanted}"
    )
    return Finding(form.result_span(), message)


@rules.local(SPIRV_COMPOSITE, on="spirv.CompositeConstruct")
def construct(form: Form) -> Iterator[Finding]:
    result, operands = form.result_type, form.operands
    count = 1 if as_kind(result, types.COOPERATIVE_MATRIX) else types.member_count(result)
    if count == len(operands):
        for index, operand in enumerate(operands):
            role = f"member {index}"
            yield from has_type(value_of(form, operand, role), types.member_type(result, index))
    elif isinstance(result, VectorType):
        for operand in operands:
            if differ(element_of(operand.type), result.element):
                yield must(
                    value_of(form, operand, "part"), f"be '{result.element}' or a vector of it"
                )
                return
        if (given := sum(map(types.lanes, form.operand_types))) != count:
            yield _wrong_count(form, given, types.lanes(result))
    elif count is not None:
        yield _wrong_count(form, len(operands), count)


@rules.local(SPIRV_COMPOSITE, on="spirv.VectorShuffle")
def shuffle(form: Form) -> Iterator[Finding]:
    selectors, span = form.integers("components"), form.attribute_span("components")
    if selectors is None:
        return
    available = sum(map(types.lanes, form.operand_types))
    if len(selectors) != types.lanes(form.result_type):
        yield must(result_of(form), f"be a vector of {len(selectors)}, one lane for each selector")
    elif outside := [n for n in selectors if n != _UNDEFINED_LANE and not 0 <= n < available]:
        yield Finding(span, f"'{form.name}' selects lane {outside[0]}, but has only {available}")


def _constant_fault(value: Attribute, type_: Type) -> str | None:
    if isinstance(type_, OpaqueType):
        return None
    if isinstance(value, ArrayAttr):
        array = as_kind(type_, types.ARRAY)
        if array is None:
            return f"a list needs a '!spirv.array', not '{type_}'"
        faults = (_constant_fault(item, array.get("element")) for item in value.items)
        return next(filter(None, faults), None)
    if isinstance(value, DenseElementsAttr | SparseElementsAttr):
        return _literal_fault(value) or _elements_fault(value.type, type_)
    if isinstance(value, IntegerAttr | FloatAttr):
        return f"'{value}' is no '{type_}'" if differ(value.type, type_) else None
    return f"'{value}' cannot be a SPIR-V constant" if value.understood else None


def _literal_fault(value: DenseElementsAttr | SparseElementsAttr) -> str | None:
    """The parser checks a literal only against builtin types."""
    if not isinstance(value.type, DialectType) or not isinstance(value, DenseElementsAttr):
        return None
    shaped = as_kind(value.type, types.COOPERATIVE_MATRIX, types.ARM_TENSOR)
    if shaped is None or shaped.get("shape") is None:
        return f"a 'dense' literal cannot have the type '{value.type}'"
    fault = check_dense(value.literal, RankedTensorType(shaped.get("shape"), shaped.get("element")))
    return fault[2] if fault else None


def _elements_fault(literal: Type, type_: Type) -> str | None:
    if not differ(literal, type_):
        return None
    if not as_kind(type_, types.ARRAY):
        return f"a literal of '{literal}' needs that type or a '!spirv.array', not '{type_}'"
    if not isinstance(literal, RankedType) or not type_.understood:
        return None
    count, element = 1, type_
    while array := as_kind(element, types.ARRAY):
        count, element = count * array.get("count"), array.get("element")
    if differ(element, literal.element) or count != literal.element_count:
        return f"'{type_}' holds {count} of '{element}', but the literal is a '{literal}'"
    return None


@rules.local(SPIRV_CONSTANT, on="spirv.Constant")
def constant(form: Form) -> Iterator[Finding]:
    if fault := _constant_fault(form.attributes["value"], form.result_type):
        yield Finding(form.attribute_span("value"), f"in '{form.name}', {fault}")


@rules.local(SPIRV_CONSTANT, on="spirv.EXT.ConstantCompositeReplicate")
def replicated_constant(form: Form) -> Iterator[Finding]:
    value, depth = form.attributes["value"], list[int]()
    while isinstance(value, ArrayAttr) and value.items:
        depth.append(len(value.items))
        value = value.items[0]
    given, member = type_of(value), form.result_type
    if given is None or not given.understood or not member.understood:
        return
    while types.is_composite(member) and types.member_count(member) != 0:
        member = inner = types.member_type(member, 0)
        for count in depth:
            array = as_kind(inner, types.ARRAY)
            if array is None or array.get("count") != count or array.get("stride"):
                break
            inner = array.get("element")
        else:
            if inner is given:
                return
    message = f"'{form.name}' repeats a value of which '{form.result_type}' is not made"
    yield Finding(form.attribute_span("value"), message)


@rules.local(SPIRV_CONSTANT, on="spirv.SpecConstant")
def spec_constant(form: Form) -> Iterator[Finding]:
    value = form.attributes["default_value"]
    if (form.integer("spec_id") or 0) < 0:
        yield Finding(form.attribute_span("spec_id"), "a 'spec_id' cannot be negative")
    elif not isinstance(value, IntegerAttr | FloatAttr) or not types.is_scalar(value.type):
        message = f"the default of '{form.name}' must be a SPIR-V scalar, but is '{value}'"
        yield Finding(form.attribute_span("default_value"), message)
