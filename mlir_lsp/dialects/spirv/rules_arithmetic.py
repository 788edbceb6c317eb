"""Arithmetic, shifts, selection and dot products."""

from collections.abc import Iterator

from mlir_lsp.codes.spirv import SPIRV_ARITHMETIC
from mlir_lsp.dialects.shared.dialect_types import as_kind
from mlir_lsp.dialects.spirv import types
from mlir_lsp.dialects.spirv.names import ops
from mlir_lsp.ir.base import Type, differ
from mlir_lsp.ir.types import I32, DialectType, IntegerType, VectorType, bit_width, element_of
from mlir_lsp.syntax.tree.finding import Finding
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.verify.checks import has_type
from mlir_lsp.verify.rules import Rules
from mlir_lsp.verify.values import result_of, value_of
from mlir_lsp.verify.wording import must

rules = Rules()


@rules.local(SPIRV_ARITHMETIC, on=ops("IAddCarry ISubBorrow SMulExtended UMulExtended"))
def extended_arithmetic(form: Form) -> Iterator[Finding]:
    left, right = form.operands
    yield from has_type(value_of(form, right, "second operand"), left.type)
    result = as_kind(form.result_type, types.STRUCT)
    if result and _is_no_pair_of(result, left.type):
        yield must(result_of(form), f"be a struct of two '{left.type}'")


def _is_no_pair_of(struct: DialectType, wanted: Type) -> bool:
    members = struct.get("members")
    return len(members) != 2 or any(differ(member, wanted) for member in members)


@rules.local(SPIRV_ARITHMETIC, on=ops("ShiftLeftLogical ShiftRightArithmetic ShiftRightLogical"))
def shift(form: Form) -> Iterator[Finding]:
    return has_type(result_of(form), form.operands[0].type)


@rules.local(SPIRV_ARITHMETIC, on="spirv.Select")
def select(form: Form) -> Iterator[Finding]:
    condition = form.operands[0]
    if isinstance(condition.type, VectorType):
        count = types.lanes(condition.type)
        if types.lanes(form.result_type) != count:
            yield must(result_of(form), f"be a vector of {count}, like the condition")


@rules.local(SPIRV_ARITHMETIC, on="spirv.VectorTimesScalar")
def vector_times_scalar(form: Form) -> Iterator[Finding]:
    vector, scalar = form.operands
    yield from has_type(result_of(form), vector.type)
    yield from has_type(value_of(form, scalar, "scalar"), element_of(vector.type))


@rules.local(SPIRV_ARITHMETIC, on="spirv.GL.Ldexp")
def ldexp(form: Form) -> Iterator[Finding]:
    significand, exponent = form.operands
    count = types.lanes(significand.type)
    if types.lanes(exponent.type) != count:
        wanted = f"a vector of {count}" if count > 1 else "a scalar"
        yield must(value_of(form, exponent, "exponent"), f"be {wanted}, like the significand")


@rules.local(SPIRV_ARITHMETIC, on="spirv.GL.FrexpStruct")
def frexp(form: Form) -> Iterator[Finding]:
    operand, result = form.operands[0].type, as_kind(form.result_type, types.STRUCT)
    if result is None or not result.understood:
        return
    members, count = result.get("members"), types.lanes(operand)
    if not (
        len(members) == 2
        and members[0] is operand
        and isinstance(element_of(members[1]), IntegerType)
        and types.total_bits(members[1]) == 32 * count
        and types.lanes(members[1]) == count
    ):
        exponent = VectorType((count,), I32) if count > 1 else I32
        yield must(result_of(form), f"be a struct of '{operand}' and '{exponent}'")


@rules.local(SPIRV_ARITHMETIC, on=ops("SDot SUDot UDot SDotAccSat SUDotAccSat UDotAccSat"))
def integer_dot(form: Form) -> Iterator[Finding]:
    factor, has_format = form.operands[0], "format" in form.attributes
    bits = types.total_bits(factor.type) or 0
    if isinstance(factor.type, IntegerType):
        if not has_format:
            message = f"'{form.name}' needs '<PackedVectorFormat4x8Bit>' for scalar operands"
            yield Finding(form.name_span, message)
        elif bits != 32:
            yield must(value_of(form, factor, "packed vector"), "be 32 bits wide")
    elif has_format:
        message = f"'{form.name}' takes a packed format only for scalars, not for '{factor.type}'"
        yield Finding(form.attribute_span("format"), message)
    if bits > (bit_width(form.result_type) or bits):
        yield must(result_of(form), f"be at least {bits} bits wide, like '{factor.type}'")
