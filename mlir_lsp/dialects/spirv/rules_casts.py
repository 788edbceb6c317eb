"""Bitcasts, numeric conversions and pointer casts."""

from collections.abc import Iterator

from mlir_lsp.analysis.incremental.context import Context
from mlir_lsp.analysis.rules import context_rule, rule
from mlir_lsp.dialects.shared.faults import cast_fault
from mlir_lsp.dialects.spirv import types
from mlir_lsp.dialects.spirv.names import ops
from mlir_lsp.dialects.spirv.remedies import RemoveCast
from mlir_lsp.ir.base import Type, differ
from mlir_lsp.ir.types import DialectType, VectorType, bit_width, is_signless
from mlir_lsp.syntax.tree.finding import Finding, Note
from mlir_lsp.syntax.tree.form import Form
from mlir_lsp.syntax.tree.ops import Op

_RESIZES = ops("FConvert SConvert UConvert")
_ADDRESS_CASTS = ops("ConvertPtrToU ConvertUToPtr")


@rule("spirv-bitcast-same-type", on="spirv.Bitcast")
def bitcast_changes_type(form: Form) -> Iterator[Finding]:
    """A `spirv.Bitcast` has the same type on both sides.

    `arith.bitcast` allows this, but SPIR-V does not. The fix removes the cast.

    Wrong:
        func.func @f(%x: i32) -> i32 {
          %r = spirv.Bitcast %x : i32 to i32
          return %r : i32
        }

    Right:
        func.func @f(%x: i32) -> i32 {
          return %x : i32
        }
    """
    if form.operands[0].type is form.result_type and getattr(form.result_type, "name", True):
        yield cast_fault(form, "result type must be different from operand type", RemoveCast())


@rule("spirv-bitcast-mismatch", on="spirv.Bitcast")
def bitcast_keeps_bits(form: Form) -> Iterator[Finding]:
    """A `spirv.Bitcast` changes the total number of bits, or has a pointer on one side only.

    Wrong:
        func.func @f(%x: vector<3xf32>) -> i64 {
          %r = spirv.Bitcast %x : vector<3xf32> to i64
          return %r : i64
        }

    Right:
        func.func @f(%x: vector<2xf32>) -> i64 {
          %r = spirv.Bitcast %x : vector<2xf32> to i64
          return %r : i64
        }
    """
    source, target = form.operands[0].type, form.result_type
    have, want = types.total_bits(source), types.total_bits(target)
    if have and want and have != want:
        yield cast_fault(form, f"the total width must stay, but {have} bits would become {want}")
    elif types.pointee_of(source) and want:
        yield cast_fault(form, "a pointer can only become a pointer; see 'spirv.ConvertPtrToU'")
    elif have and types.pointee_of(target):
        yield cast_fault(form, "only a pointer can become a pointer; see 'spirv.ConvertUToPtr'")


@rule("spirv-conversion", on=ops("ConvertFToS ConvertFToU ConvertSToF ConvertUToF") + _RESIZES)
def conversion(form: Form) -> Iterator[Finding]:
    """A SPIR-V conversion does not fit its types.

    `spirv.FConvert`, `SConvert` and `UConvert` must change the width. Casts between pointers and
    integers need physical addresses, and casts to and from `Generic` keep the pointee.

    Wrong:
        func.func @f(%x: i32) {
          %r = spirv.SConvert %x : i32 to si32
          return
        }

    Right:
        func.func @f(%x: i32) {
          %r = spirv.SConvert %x : i32 to si64
          return
        }
    """
    source, target = form.operands[0].type, form.result_type
    if type(source) is not type(target):
        containers = VectorType | DialectType
        if isinstance(source, containers) or isinstance(target, containers):
            yield cast_fault(form, "both must be scalars, vectors or cooperative matrices")
    elif _sizes(source) != _sizes(target):
        yield cast_fault(form, "both must have the same rows and columns")
    elif form.name in _RESIZES:
        width = bit_width(types.component_of(source))
        if width and width == bit_width(types.component_of(target)):
            yield cast_fault(form, f"the width must change, but both have {width} bits")


def _sizes(type_: Type) -> object:
    return type_.get("shape") if isinstance(type_, DialectType) else None


def _pointer_and_other(form: Form, pointer_is_operand: bool) -> tuple[Type, Type]:
    source, target = form.operands[0].type, form.result_type
    return (source, target) if pointer_is_operand else (target, source)


@rule("spirv-conversion", on=_ADDRESS_CASTS)
def address_is_signless(form: Form) -> Iterator[Finding]:
    _, address = _pointer_and_other(form, form.name == "spirv.ConvertPtrToU")
    if not is_signless(address):
        yield cast_fault(form, "an address must be a signless integer")


@context_rule("spirv-conversion", on=_ADDRESS_CASTS)
def pointer_is_physical(op: Op, ctx: Context) -> Iterator[Finding]:
    module = ctx.nearest(op, lambda outer: outer.name == "spirv.module")
    if module is None:
        return
    pointer, _ = _pointer_and_other(op.form, op.name == "spirv.ConvertPtrToU")
    model = module.form.keyword("addressing_model")
    in_buffer = types.storage_of(pointer) in (None, "PhysicalStorageBuffer")
    if model == "Logical" or (model == "PhysicalStorageBuffer64" and not in_buffer):
        found = cast_fault(op.form, f"this pointer has no address in a '{model}' module")
        note = Note(module.form.attribute_span("addressing_model"), "declared here", module)
        yield found._replace(related=(note,))


@rule("spirv-conversion", on=ops("PtrCastToGeneric GenericCastToPtr GenericCastToPtrExplicit"))
def generic_pointer_cast(form: Form) -> Iterator[Finding]:
    to_generic = form.name == "spirv.PtrCastToGeneric"
    specific, generic = _pointer_and_other(form, to_generic)
    roles = ("operand", "result") if to_generic else ("result", "operand")
    if types.storage_of(specific) not in (None, "Workgroup", "CrossWorkgroup", "Function"):
        yield cast_fault(form, f"the {roles[0]} must be in Workgroup, CrossWorkgroup or Function")
    elif types.storage_of(generic) not in (None, "Generic"):
        yield cast_fault(form, f"the {roles[1]} must be in Generic")
    elif differ(types.pointee_of(specific), types.pointee_of(generic)):
        yield cast_fault(form, "both must point to the same type")
