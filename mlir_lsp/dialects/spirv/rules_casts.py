"""Bitcasts, numeric conversions and pointer casts."""

from collections.abc import Iterator

from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.codes.spirv import SPIRV_BITCAST_MISMATCH, SPIRV_BITCAST_SAME_TYPE, SPIRV_CONVERSION
from mlir_lsp.dialects.spirv import types
from mlir_lsp.dialects.spirv.names import ops
from mlir_lsp.dialects.spirv.remedies import RemoveCast
from mlir_lsp.ir.base import Type, differ
from mlir_lsp.ir.types import DialectType, VectorType, bit_width, is_signless
from mlir_lsp.syntax.tree.finding import Finding, Note
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Op
from mlir_lsp.verify.rules import Rules
from mlir_lsp.verify.wording import bad_cast

rules = Rules()

_RESIZES = ops("FConvert SConvert UConvert")
_ADDRESS_CASTS = ops("ConvertPtrToU ConvertUToPtr")


@rules.local(SPIRV_BITCAST_SAME_TYPE, on="spirv.Bitcast")
def bitcast_changes_type(form: Form) -> Iterator[Finding]:
    if form.operands[0].type is form.result_type and getattr(form.result_type, "name", True):
        yield bad_cast(form, "result type must be different from operand type", RemoveCast())


@rules.local(SPIRV_BITCAST_MISMATCH, on="spirv.Bitcast")
def bitcast_keeps_bits(form: Form) -> Iterator[Finding]:
    source, target = form.operands[0].type, form.result_type
    have, want = types.total_bits(source), types.total_bits(target)
    if have and want and have != want:
        yield bad_cast(form, f"the total width must stay, but {have} bits would become {want}")
    elif types.pointee_of(source) and want:
        yield bad_cast(form, "a pointer can only become a pointer; see 'spirv.ConvertPtrToU'")
    elif have and types.pointee_of(target):
        yield bad_cast(form, "only a pointer can become a pointer; see 'spirv.ConvertUToPtr'")


@rules.local(SPIRV_CONVERSION, on=ops("ConvertFToS ConvertFToU ConvertSToF ConvertUToF") + _RESIZES)
def conversion(form: Form) -> Iterator[Finding]:
    source, target = form.operands[0].type, form.result_type
    if form.catalog.version < 21 and DialectType in (type(source), type(target)):
        return
    if type(source) is not type(target):
        containers = VectorType | DialectType
        if isinstance(source, containers) or isinstance(target, containers):
            yield bad_cast(form, "both must be scalars, vectors or cooperative matrices")
    elif _sizes(source) != _sizes(target):
        yield bad_cast(form, "both must have the same rows and columns")
    elif form.name in _RESIZES:
        width = bit_width(types.component_of(source))
        if width and width == bit_width(types.component_of(target)):
            yield bad_cast(form, f"the width must change, but both have {width} bits")


def _sizes(type_: Type) -> object:
    return type_.get("shape") if isinstance(type_, DialectType) else None


def _pointer_and_other(form: Form, pointer_is_operand: bool) -> tuple[Type, Type]:
    source, target = form.operands[0].type, form.result_type
    return (source, target) if pointer_is_operand else (target, source)


@rules.local(SPIRV_CONVERSION, on=_ADDRESS_CASTS)
def address_is_signless(form: Form) -> Iterator[Finding]:
    _, address = _pointer_and_other(form, form.name == "spirv.ConvertPtrToU")
    if not is_signless(address):
        yield bad_cast(form, "an address must be a signless integer")


@rules.contextual(SPIRV_CONVERSION, on=_ADDRESS_CASTS)
def pointer_is_physical(op: Op, ctx: Context) -> Iterator[Finding]:
    module = ctx.nearest(op, lambda outer: outer.name == "spirv.module")
    if module is None:
        return
    pointer, _ = _pointer_and_other(op.form, op.name == "spirv.ConvertPtrToU")
    model = module.form.keyword("addressing_model")
    in_buffer = types.storage_of(pointer) in (None, "PhysicalStorageBuffer")
    if model == "Logical" or (model == "PhysicalStorageBuffer64" and not in_buffer):
        found = bad_cast(op.form, f"this pointer has no address in a '{model}' module")
        note = Note(module.form.attribute_span("addressing_model"), "declared here", module)
        yield found._replace(related=(note,))


@rules.local(SPIRV_CONVERSION, on=ops("PtrCastToGeneric GenericCastToPtr GenericCastToPtrExplicit"))
def generic_pointer_cast(form: Form) -> Iterator[Finding]:
    to_generic = form.name == "spirv.PtrCastToGeneric"
    specific, generic = _pointer_and_other(form, to_generic)
    roles = ("operand", "result") if to_generic else ("result", "operand")
    if types.storage_of(specific) not in (None, "Workgroup", "CrossWorkgroup", "Function"):
        yield bad_cast(form, f"the {roles[0]} must be in Workgroup, CrossWorkgroup or Function")
    elif types.storage_of(generic) not in (None, "Generic"):
        yield bad_cast(form, f"the {roles[1]} must be in Generic")
    elif differ(types.pointee_of(specific), types.pointee_of(generic)):
        yield bad_cast(form, "both must point to the same type")
